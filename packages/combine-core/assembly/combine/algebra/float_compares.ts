// Compares a converted value with a constant in the type that it was converted from.

import { floatConstant, intOf, smallConstant } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { detailOf, laneKindOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { FloatPredicate, isEquality, Node, Op, Predicate } from "../../ir.ts";
import { decodeFloat, encodeFloat, fitsInDouble, fractionBits, powerOfTwo } from "../../numbers/float.ts";
import { begin, replaceIfNoLarger } from "../../rewrite/attempt.ts";
import { buildCompare } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const NARROW_COMPARE = defineCombine("narrow-fcmp", "Compares with a constant before a conversion, instead of after");

/** Integer and float predicates have these three bits in common. */
const EQUAL: i32 = FloatPredicate.Oeq;
const GREATER: i32 = FloatPredicate.Ogt;
const LESS: i32 = FloatPredicate.Olt;
const ORDERED: i32 = FloatPredicate.Ord;

export function narrowFloatCompare(root: Node): bool {
  const cast = operand(root, 0);
  const constant = operand(root, 1);
  const op = opOf(cast);
  if (op !== Op.FPExt && op !== Op.UIToFP && op !== Op.SIToFP) return false;
  if (opOf(constant) !== Op.Float || !fitsInDouble(laneKindOf(cast)) || !hasPlainFloats()) return false;
  const bound = decodeFloat(intOf(constant), laneKindOf(cast));
  if (isNaN(bound) || (op !== Op.FPExt && !comparesExactly(cast, bound))) return false;
  begin(root);
  const narrow = op === Op.FPExt ? compareFloat(root, bound) : compareInteger(root, bound);
  return replaceIfNoLarger(NARROW_COMPARE, root, narrow);
}

/** The predicate against `near` that says the same, where no value lies between `near` and `bound`. */
function against(near: f64, bound: f64, predicate: i32): i32 {
  if (near === bound) return predicate;
  const sideOfNear = near < bound ? LESS : GREATER;
  return (predicate & ~EQUAL) | ((predicate & sideOfNear) !== 0 ? EQUAL : 0);
}

function compareFloat(root: Node, bound: f64): Node {
  const source = operand(operand(root, 0), 0);
  const near = encodeFloat(bound, laneKindOf(source));
  const predicate = against(decodeFloat(near, laneKindOf(source)), bound, detailOf(root));
  return buildCompare(predicate, source, floatConstant(typeOf(source), near));
}

/** Whether no integer is rounded onto the bound, or across it. */
function comparesExactly(cast: Node, bound: f64): bool {
  const precision = fractionBits(laneKindOf(cast)) + 1;
  const width = widthOf(operand(cast, 0));
  return (
    width <= precision || abs(bound) < powerOfTwo(precision) || (isFinite(bound) && abs(bound) > powerOfTwo(width))
  );
}

function compareInteger(root: Node, bound: f64): Node {
  const isSigned = opOf(operand(root, 0)) === Op.SIToFP;
  const source = operand(operand(root, 0), 0);
  const end = powerOfTwo(widthOf(source) - (isSigned as i32));
  const near = floor(bound);
  const least = isSigned ? -end : 0;
  const side = near >= end ? LESS : least > near ? GREATER : 0;
  if (side !== 0) return smallConstant(typeOf(root), ((detailOf(root) & side) !== 0) as i64);
  const predicate = against(near, bound, detailOf(root)) & ORDERED;
  if (predicate === 0 || predicate === ORDERED) return smallConstant(typeOf(root), (predicate !== 0) as i64);
  const isOrder = !isEquality(predicate);
  const signedness = isSigned && isOrder ? Predicate.Signed : 0;
  return buildCompare(predicate | signedness, source, smallConstant(typeOf(source), near as i64));
}
