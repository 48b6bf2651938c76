// Builders that several combines share.

import { highMask } from "../../analysis/facts/facts.ts";
import { Range } from "../../analysis/facts/range.ts";
import { intConstant, smallConstant } from "../../graph/constants.ts";
import { detailOf, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { Node, Op, Predicate } from "../../ir.ts";
import { moveTo } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildCompare, buildSelect } from "../../rewrite/build.ts";

export function buildWith(op: Op, value: Node, constant: u64): Node {
  return buildBinary(op, value, intConstant(typeOf(value), constant));
}

export function buildCompareWith(predicate: Predicate, value: Node, constant: u64): Node {
  return buildCompare(predicate, value, smallConstant(typeOf(value), constant as i64));
}

/** A condition that is `truth` just for the values in the range. */
export function buildRangeTest(inside: Range, truth: bool): Node {
  const range = truth ? inside : inside.complement();
  const subject = range.subject;
  const sign = highMask(1, widthOf(subject));
  if (range.size === 1) return buildCompareWith(Predicate.Eq, subject, range.first);
  if (range.size === range.mask) return buildCompareWith(Predicate.Ne, subject, range.end);
  if (range.first === sign) return buildCompareWith(Predicate.Slt, subject, range.end);
  if (range.end === sign) return buildCompareWith(Predicate.Sgt, subject, range.first - 1);
  if (range.first === 0) return buildCompareWith(Predicate.Ult, subject, range.end);
  if (range.end === 0) return buildCompareWith(Predicate.Ugt, subject, range.first - 1);
  return buildCompareWith(Predicate.Ult, buildWith(Op.Add, subject, (0 - range.first) & range.mask), range.size);
}

/** `and` if `truth`, else `or`. A logical one is a select, which hides the poison of `second` where it is not needed. */
export function buildJunction(first: Node, second: Node, truth: bool, isLogical: bool): Node {
  if (!isLogical) return buildBinary(truth ? Op.And : Op.Or, first, second);
  const decided = smallConstant(typeOf(first), !truth as i64);
  return buildSelect(first, truth ? second : decided, truth ? decided : second);
}

/** A copy of an instruction, in its place, with one operand replaced. */
export function rebuild(node: Node, index: i32, value: Node, flags: i32 = 0): Node {
  const count = operandCount(node);
  const x = index === 0 ? value : operand(node, 0);
  const y = index === 1 ? value : count > 1 ? operand(node, 1) : 0;
  const z = index === 2 ? value : count > 2 ? operand(node, 2) : 0;
  moveTo(node);
  return build(opOf(node), typeOf(node), x, y, z, flags, detailOf(node));
}

/** Shifts up by `distance`, or down if that is negative. */
export function buildShift(value: Node, distance: i32, rightShift: Op = Op.LShr): Node {
  return buildBinary(distance < 0 ? rightShift : Op.Shl, value, smallConstant(typeOf(value), abs(distance)));
}
