// A float compare is a set of orderings, and a class test a set of classes, so tests of one value combine as sets do.

import { floatConstant, intOf, isAllOnesConstant, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { detailOf, flagsOf, laneKindOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { integerType } from "../../graph/types.ts";
import { Family, FloatPredicate, inFamily, Node, Op, swapPredicate, Type, TypeKind } from "../../ir.ts";
import { decodeFloat, encodeFloat, fitsInDouble, fractionBits } from "../../numbers/float.ts";
import { reverseBits } from "../../numbers/integer.ts";
import { abandon, begin, replaceIfNoLarger, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildCompare } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const MERGE_COMPARES = defineCombine("merge-fcmps", "Merges two compares of the same floats into one");
const CLASS_TEST = defineCombine("class-test", "Tests the class of a float with as few instructions as it can");

/** The bits of an `is.fpclass` mask. */
enum Mask {
  NaN = 0x3,
  MinusInfinity = 0x4,
  BelowZero = 0x1c,
  Zero = 0x60,
  SignClear = 0x3c0,
  BelowNormal = 0xfc,
  Infinity = 0x200,
  All = 0x3ff,
}

const NO_TEST = -1;

function join(op: Op, left: i32, right: i32): i32 {
  return op === Op.And ? left & right : op === Op.Or ? left | right : left ^ right;
}

export function mergeFloatTests(root: Node): bool {
  if (widthOf(root) !== 1) return false;
  const first = operand(root, 0);
  let op = opOf(root);
  let second = operand(root, 1);
  if (opOf(first) !== Op.FCmp && opOf(first) !== Op.IsFPClass) return false;
  // Both tests read the same values, so a select shields no poison but that of their flags, which are dropped.
  if (op === Op.Select) {
    if (typeOf(first) !== typeOf(root)) return false;
    op = isAllOnesConstant(second) ? Op.Or : Op.And;
    if (op === Op.Or) second = operand(root, 2);
    else if (!isZeroConstant(operand(root, 2))) return false;
  }
  return mergeCompares(root, op, first, second) || mergeClassTests(root, op, first, second);
}

function mergeCompares(root: Node, op: Op, first: Node, second: Node): bool {
  if (opOf(first) !== Op.FCmp || opOf(second) !== Op.FCmp) return false;
  const x = operand(first, 0);
  const y = operand(first, 1);
  const isSwapped = operand(second, 0) !== x;
  if (operand(second, isSwapped as i32) !== x || operand(second, !isSwapped as i32) !== y) return false;
  const predicate = join(op, detailOf(first), isSwapped ? swapPredicate(detailOf(second)) : detailOf(second));
  begin(root);
  return replaceIfNoLarger(MERGE_COMPARES, root, buildCompare(predicate, x, y, flagsOf(first) & flagsOf(second)));
}

function mergeClassTests(root: Node, op: Op, first: Node, second: Node): bool {
  const isNot = op === Op.Xor && opOf(first) === Op.IsFPClass && isAllOnesConstant(second);
  const left = maskOf(first);
  const right = isNot ? Mask.All : maskOf(second);
  if (left === NO_TEST || right === NO_TEST || (!isNot && subjectOf(first) !== subjectOf(second))) return false;
  begin(root);
  const mayCall = opOf(first) === Op.IsFPClass || opOf(second) === Op.IsFPClass;
  const test = buildTest(subjectOf(first), join(op, left, right), typeOf(root), mayCall ? Op.IsFPClass : Op.FAbs);
  return test === 0 ? abandon() : replaceIfSmaller(CLASS_TEST, root, test);
}

/** Looks through the sign operations under a test, and prefers a compare to `is.fpclass`. */
export function simplifyClassTest(root: Node): bool {
  if (opOf(root) === Op.FCmp && subjectOf(root) === operand(root, 0)) return false;
  const mask = maskOf(root);
  if (mask === NO_TEST) return false;
  begin(root);
  const test = buildTest(subjectOf(root), mask, typeOf(root), opOf(root));
  return test === 0 ? abandon() : replaceIfNoLarger(CLASS_TEST, root, test);
}

function isSignOperation(node: Node): bool {
  return opOf(node) === Op.FAbs || opOf(node) === Op.FNeg;
}

function subjectOf(test: Node): Node {
  const tested = operand(test, 0);
  return isSignOperation(tested) ? operand(tested, 0) : tested;
}

function mirrored(mask: i32): i32 {
  return (mask & Mask.NaN) | ((reverseBits(mask >> 2, 8) as i32) << 2);
}

/** The classes of a value whose magnitude is in `mask`. */
function ofMagnitude(mask: i32): i32 {
  const kept = mask & (Mask.NaN | Mask.SignClear);
  return kept | mirrored(kept);
}

/** The classes of its subject for which a test holds, or `NO_TEST` if more than the class decides it. */
function maskOf(test: Node): i32 {
  if (opOf(test) !== Op.FCmp && opOf(test) !== Op.IsFPClass) return NO_TEST;
  const tested = operand(test, 0);
  const constant = operand(test, 1);
  if (!inFamily(opOf(constant), Family.Number)) return NO_TEST;
  if (!hasPlainFloats() || !fitsInDouble(laneKindOf(tested))) return NO_TEST;
  const bits = intOf(constant);
  const mask =
    opOf(test) === Op.FCmp ? maskOfCompare(detailOf(test), bits, laneKindOf(tested)) : (bits as i32) & Mask.All;
  if (mask === NO_TEST || !isSignOperation(tested)) return mask;
  return opOf(tested) === Op.FAbs ? ofMagnitude(mask) : mirrored(mask);
}

function maskOfCompare(predicate: FloatPredicate, bits: u64, kind: TypeKind): i32 {
  const bound = decodeFloat(bits, kind);
  const orderings = predicate & FloatPredicate.Ord;
  const isLeastNormal = bits === (1 as u64) << (fractionBits(kind) as u64);
  let below = 0;
  let equal = 0;
  if (bound === 0) {
    below = Mask.BelowZero;
    equal = Mask.Zero;
  } else if (abs(bound) === Infinity) {
    below = bound > 0 ? Mask.All & ~(Mask.NaN | Mask.Infinity) : 0;
    equal = bound > 0 ? Mask.Infinity : Mask.MinusInfinity;
  } else if (isLeastNormal && (orderings === FloatPredicate.Olt || orderings === FloatPredicate.Oge)) {
    below = Mask.BelowNormal;
  } else {
    return NO_TEST;
  }
  const above = Mask.All & ~(Mask.NaN | below | equal);
  return (
    ((predicate & FloatPredicate.Uno) !== 0 ? Mask.NaN : 0) |
    ((predicate & FloatPredicate.Olt) !== 0 ? below : 0) |
    ((predicate & FloatPredicate.Oeq) !== 0 ? equal : 0) |
    ((predicate & FloatPredicate.Ogt) !== 0 ? above : 0)
  );
}

/** One compare of the value; failing that, a test that uses `fallback`, if that is `is.fpclass` or `fabs`; else 0. */
function buildTest(value: Node, mask: i32, type: Type, fallback: Op): Node {
  if (mask === 0 || mask === Mask.All) return smallConstant(type, (mask !== 0) as i64);
  const kind = laneKindOf(value);
  for (let choice = 0; choice !== (fallback === Op.FAbs ? 4 : 3); choice++) {
    const bits = encodeFloat(choice === 0 ? 0 : choice === 2 ? -Infinity : Infinity, kind);
    for (let predicate = FloatPredicate.Oeq; predicate !== FloatPredicate.True; predicate++) {
      const found = maskOfCompare(predicate, bits, kind);
      if ((choice === 3 ? ofMagnitude(found) : found) !== mask) continue;
      const tested = choice === 3 ? build(Op.FAbs, typeOf(value), value) : value;
      return buildCompare(predicate, tested, floatConstant(typeOf(value), bits));
    }
  }
  return fallback === Op.IsFPClass ? build(Op.IsFPClass, type, value, smallConstant(integerType(32), mask)) : 0;
}
