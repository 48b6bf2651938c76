// The math library and its intrinsics. A call that can set `errno` is computed only where it would not.

import { calleeNameOf, nameOfGlobal } from "../../analysis/attributes.ts";
import { factsOf } from "../../analysis/facts/cache.ts";
import { FloatClass } from "../../analysis/facts/facts.ts";
import { keywordsOf } from "../../analysis/facts/patterns.ts";
import { isFloatOne, isSignOperation, valueOfFloat } from "../../analysis/folding/floats.ts";
import { floatConstant, intOf, isZeroConstant, zeroOf } from "../../graph/constants.ts";
import { current, hasPlainFloats } from "../../graph/function.ts";
import {
  detailOf,
  flagsOf,
  hasAnyFlag,
  isConstant,
  laneKindOf,
  operand,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { kindOf } from "../../graph/types.ts";
import { firstUse, useCount, userOf } from "../../graph/uses.ts";
import {
  allowedFlags,
  Flag,
  FloatPredicate,
  intrinsicOf,
  isIntrinsicOp,
  Node,
  Op,
  opName,
  TypeKind,
} from "../../ir.ts";
import { encodeFloat, fitsInDouble } from "../../numbers/float.ts";
import { isOne } from "../../numbers/integer.ts";
import { begin, commit, propose, proposeFlags, proposeOperand, replaceWith } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { argument, onCall } from "./known.ts";

const MATH_CALL = defineCombine("math-call", "Replaces a call of the math library by its intrinsic or its exact value");
const TRIVIAL_POWER = defineCombine("trivial-power", "Computes a power of 1, or to the 0 or the 1");
const SYMMETRY = defineCombine("symmetry", "Drops a change of sign before an even function, or around an odd one");

const ROUNDINGS = "fabs floor ceil trunc round roundeven rint nearbyint";
const OTHERS = "sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10";

/** Each name also with the suffixes for `float` and `long double`. */
function inAllTypes(names: string): string {
  const spaced = names + " ";
  return spaced + spaced.replaceAll(" ", "f ") + spaced.replaceAll(" ", "l ").slice(0, -1);
}

/** The callee's name without its suffix, or "" if that does not suit the type. */
function stemOf(call: Node): string {
  const name = calleeNameOf(call);
  const kind = kindOf(typeOf(call));
  if (name.endsWith("f")) return kind === TypeKind.Float ? name.slice(0, -1) : "";
  if (name.endsWith("l") && name !== "ceil") return kind >= TypeKind.Double ? name.slice(0, -1) : "";
  return kind === TypeKind.Double ? name : "";
}

/** The float operation that has a name, or `Op.None`. */
export function floatOpNamed(name: string): Op {
  for (let op = Op.None; op < Op.Count; op++)
    if (allowedFlags(op) === Flag.FastMath && (isIntrinsicOp(op) ? intrinsicOf(op).name : opName(op)) === name)
      return op;
  return Op.None;
}

function opOfCall(call: Node): Op {
  const stem = hasPlainFloats() ? stemOf(call) : "";
  // A `floorf` that is written with `floor` must not come to call itself.
  const caller = nameOfGlobal(current.global);
  if (caller === stem || caller === stem + "f") return Op.None;
  if (stem === "fmin" || stem === "fmax") return stem === "fmin" ? Op.MinNum : Op.MaxNum;
  return stem === "fmod" ? Op.FRem : floatOpNamed(stem);
}

function buildAsIntrinsic(call: Node): Node {
  const op = opOfCall(call);
  const second = detailOf(call) > 1 ? argument(call, 1) : 0;
  return op === Op.None ? 0 : build(op, typeOf(call), argument(call, 0), second, 0, flagsOf(call));
}

/** Errors give an infinity, a NaN or an underflow. No fold gives a zero by underflow. */
function unlessError(value: Node): Node {
  const errors = FloatClass.NaN | FloatClass.Infinity | FloatClass.Subnormal;
  return opOf(value) === Op.Float && (factsOf(value).classes & errors) === 0 ? value : 0;
}

function foldExactly(call: Node): Node {
  return isConstant(argument(call, 0)) ? unlessError(buildAsIntrinsic(call)) : 0;
}

/** x^0 and 1^y are 1 even for a NaN, and x^1 is x. Or 0. */
function trivialPower(base: Node, exponent: Node): Node {
  const isInteger = opOf(exponent) === Op.Int;
  if (!fitsInDouble(laneKindOf(base)) || !hasPlainFloats()) return 0;
  if (
    isFloatOne(base) ||
    (isInteger ? isOne(intOf(exponent), widthOf(exponent)) && widthOf(exponent) > 1 : isFloatOne(exponent))
  )
    return base;
  const isZero = isInteger ? isZeroConstant(exponent) : opOf(exponent) === Op.Float && valueOfFloat(exponent) === 0;
  return isZero ? floatConstant(typeOf(base), encodeFloat(1, laneKindOf(base))) : 0;
}

/** For `pow` and `powi`. */
export function simplifyPower(node: Node): bool {
  return replaceWith(TRIVIAL_POWER, node, trivialPower(operand(node, 0), operand(node, 1)));
}

function foldPower(call: Node): Node {
  const trivial = stemOf(call) === "" ? 0 : trivialPower(argument(call, 0), argument(call, 1));
  return trivial !== 0 ? trivial : foldExactly(call);
}

function foldPositiveDifference(call: Node): Node {
  const x = argument(call, 0);
  const y = argument(call, 1);
  if (!isConstant(x) || !isConstant(y) || stemOf(call) === "") return 0;
  const value = buildSelect(buildCompare(FloatPredicate.Ole, x, y), zeroOf(typeOf(call)), buildBinary(Op.FSub, x, y));
  return hasAnyFlag(call, Flag.WritesMemory) ? unlessError(value) : value;
}

/** For the intrinsic of an even or odd function. Its attributes may not hold for the new operand or result. */
export function dropSign(node: Node): bool {
  const isOdd = opOf(node) !== Op.Cos && opOf(node) !== Op.CosH;
  const signed = operand(node, 0);
  if (!hasPlainFloats() || (isOdd ? opOf(signed) !== Op.FNeg : !isSignOperation(opOf(signed)))) return false;
  if (isOdd && (useCount(node) !== 1 || opOf(userOf(firstUse(node))) !== Op.FNeg)) return false;
  begin(node);
  if (isOdd) propose(userOf(firstUse(node)), node);
  proposeOperand(node, 0, operand(signed, 0));
  proposeFlags(node, keywordsOf(node));
  return commit(SYMMETRY);
}

export function knowMathCalls(): void {
  onCall(MATH_CALL, "", inAllTypes(ROUNDINGS), "ff", buildAsIntrinsic);
  onCall(MATH_CALL, "", inAllTypes("copysign fmin fmax"), "fff", buildAsIntrinsic);
  onCall(MATH_CALL, "", inAllTypes(OTHERS), "ff", foldExactly);
  onCall(MATH_CALL, "", inAllTypes("pow"), "fff", foldPower);
  onCall(MATH_CALL, "", inAllTypes("fmod"), "fff", foldExactly);
  onCall(MATH_CALL, "", inAllTypes("fdim"), "fff", foldPositiveDifference);
}
