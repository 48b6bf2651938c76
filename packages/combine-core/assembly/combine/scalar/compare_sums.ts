// A compare of sums that do not wrap is a test of the sign of their difference, in which equal terms cancel and all
// constants meet. An equality needs no such promise.

import { isLinear, LinearForm, Scope, Term } from "../../analysis/linear_form.ts";
import { intOf, smallConstant } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, invertPredicate, isCastOp, isEquality, Node, Op, Predicate } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary, buildCompare } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildCompareWith } from "./builders.ts";

const COMPARE_SUMS = defineCombine("compare-sums", "Cancels the terms and joins the constants of two compared sums");

/** More than any value has, so that every term is extended and nothing wraps. */
const UNBOUNDED_BITS = 65;
/** With scales and numbers below these, the sum of their products fits 64 bits. */
const SCALE_BITS = 20;
const NUMBER_BITS = 32;

class Summands extends Scope {
  override mayOpen(node: Node): bool {
    return opOf(node) !== Op.ShuffleVector;
  }
}

function fitsBits(number: i64, bits: i32): bool {
  return number >> bits === 0 || number >> bits === -1;
}

function isModest(value: Node, extension: Op): bool {
  if (!isNumber(value)) return true;
  return extension === Op.ZExt ? intOf(value) >> NUMBER_BITS === 0 : fitsBits(signedNumberOf(value), NUMBER_BITS);
}

/** The left side of a compare less the right. */
class Difference extends LinearForm {
  /** False if the form's own arithmetic may have wrapped. */
  isExact: bool = true;

  override add(value: Node, extension: Op, scale: i64): void {
    const op = opOf(value);
    const isFar = op === Op.Shl && isNumber(operand(value, 1)) && intOf(operand(value, 1)) > (SCALE_BITS as u64);
    if (isFar || !fitsBits(scale, SCALE_BITS) || !isModest(op === Op.Mul ? operand(value, 1) : value, extension)) {
      this.isExact = false;
    }
    super.add(value, extension, scale);
  }
}

function differenceOf(compare: Node, extension: Op): Difference {
  const left = operand(compare, 0);
  const difference = new Difference(extension === Op.None ? widthOf(left) : UNBOUNDED_BITS, new Summands());
  difference.inner.push(compare);
  difference.add(left, extension, 1);
  difference.add(operand(compare, 1), extension, -1);
  return difference;
}

function divideUp(dividend: i64, divisor: i64): i64 {
  return dividend / divisor + ((dividend % divisor > 0) as i64);
}

function orderOn(term: Term, order: Predicate, truth: bool): Predicate {
  const predicate = order | (term.extension === Op.SExt ? Predicate.Signed : 0);
  return truth ? predicate : invertPredicate(predicate);
}

/** `term < bound` if `truth`, else the opposite. Its scale is left out. */
function buildBound(compare: Node, term: Term, bound: i64, truth: bool): Node {
  const isSigned = term.extension === Op.SExt;
  const bits = widthOf(term.value) - (isSigned as i32);
  const isNever = isSigned ? bits < 63 && bound <= (-1 as i64) << bits : bound <= 0;
  const isAlways = bits < 63 && bound >= (1 as i64) << bits;
  if (isNever || isAlways) return smallConstant(typeOf(compare), (isAlways === truth) as i64);
  return buildCompareWith(orderOn(term, Predicate.Ult, truth), term.value, bound as u64);
}

/** `terms < bound` if `truth`, else the opposite. 0 if that takes new arithmetic. */
function buildBelow(compare: Node, terms: Term[], bound: i64, truth: bool): Node {
  if (terms.length === 0) return smallConstant(typeOf(compare), (bound > 0 === truth) as i64);
  const first = terms[0];
  const step = abs(first.scale);
  // -t < b is not t < 1 - b.
  const holds = first.scale > 0 ? truth : !truth;
  const limit = divideUp(first.scale > 0 ? bound : 1 - bound, step);
  if (terms.length === 1) return buildBound(compare, first, limit, holds);
  const second = terms[1];
  if (terms.length > 2 || second.extension !== first.extension || typeOf(second.value) !== typeOf(first.value))
    return 0;
  if (second.scale === -first.scale && (limit === 0 || limit === 1)) {
    return buildCompare(orderOn(first, limit === 0 ? Predicate.Ult : Predicate.Ule, holds), first.value, second.value);
  }
  if (second.scale !== first.scale || first.extension !== Op.ZExt || limit !== 1) return 0;
  return buildCompareWith(holds ? Predicate.Eq : Predicate.Ne, buildBinary(Op.Or, first.value, second.value), 0);
}

function buildOrder(compare: Node, extension: Op): Node {
  const difference = differenceOf(compare, extension);
  if (!difference.isExact) return 0;
  const order = detailOf(compare) & ~Predicate.Signed;
  const bound = ((order === Predicate.Ule || order === Predicate.Ugt) as i64) - difference.constant;
  return buildBelow(compare, difference.terms, bound, (order & Predicate.Ult) !== 0);
}

function buildEquality(compare: Node): Node {
  const difference = differenceOf(compare, Op.None);
  const terms = difference.terms;
  const predicate = detailOf(compare);
  if (terms.length === 0) {
    return smallConstant(typeOf(compare), ((difference.constant === 0) === (predicate === Predicate.Eq)) as i64);
  }
  for (let index = 0; index < terms.length; index++) {
    if (abs(terms[index].scale) !== 1 || typeOf(terms[index].value) !== typeOf(operand(compare, 0))) return 0;
  }
  const first = terms[0];
  const offset = difference.constant * first.scale;
  if (terms.length === 1) return buildCompareWith(predicate, first.value, -offset as u64);
  if (terms.length > 2 || terms[1].scale === first.scale) return 0;
  const moved = buildBinary(Op.Add, first.value, smallConstant(typeOf(first.value), offset));
  return buildCompare(predicate, moved, terms[1].value);
}

/** Whether a side is a sum that would die with the compare. Otherwise nothing can be saved. */
function hasOwnSum(compare: Node, extension: Op): bool {
  for (let index = 0; index < 2; index++) {
    const side = operand(compare, index);
    if (!isCastOp(opOf(side)) && isLinear(side, extension) && useCount(side) === 1) return true;
  }
  return false;
}

function compareAs(compare: Node, extension: Op): bool {
  if (!hasOwnSum(compare, extension)) return false;
  begin(compare);
  const simpler = extension === Op.None ? buildEquality(compare) : buildOrder(compare, extension);
  return simpler !== 0 && replaceIfSmaller(COMPARE_SUMS, compare, simpler);
}

export function compareSums(compare: Node): bool {
  const left = operand(compare, 0);
  const predicate = detailOf(compare);
  if (!hasIntegerLanes(typeOf(left)) || widthOf(left) > 64) return false;
  if (isEquality(predicate)) return compareAs(compare, Op.None);
  const isSigned = (predicate & Predicate.Signed) !== 0;
  if (compareAs(compare, isSigned ? Op.SExt : Op.ZExt)) return true;
  return hasAnyFlag(compare, Flag.SameSign) && compareAs(compare, isSigned ? Op.ZExt : Op.SExt);
}
