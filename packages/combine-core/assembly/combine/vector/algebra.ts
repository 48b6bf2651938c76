// What lets lanes with different operations, or with none, share one.

import { isKnownNonNegative, isNeverNaN } from "../../analysis/facts/mod.ts";
import { laneIn, Origin, SCALAR } from "../../analysis/lanes/origin.ts";
import { floatConstant, smallConstant } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { hasAnyFlag, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { isVector, kindOf, scalarOf } from "../../graph/types.ts";
import { Family, Flag, inFamily, isDivisionOp, isFloatBinaryOp, isIntegerBinaryOp, Node, Op, Type } from "../../ir.ts";
import { encodeFloat, fitsInDouble } from "../../numbers/float.ts";
import { isAlwaysScalar } from "./lane_wise.ts";

export function smallLane(type: Type, value: i64): Origin {
  return laneIn(smallConstant(scalarOf(type), value), SCALAR);
}

/** Whether `op` can stand for `other`, as a multiply can for a shift. */
export function generalises(op: Op, other: Op): bool {
  if (op === Op.Mul) return other === Op.Shl || other === Op.Sub;
  return (op === Op.Add && other === Op.Or) || (op === Op.SExt && other === Op.ZExt);
}

export function isNonNegativeExtension(extension: Node): bool {
  return hasAnyFlag(extension, Flag.NonNegative) || isKnownNonNegative(operand(extension, 0));
}

/** The right operand with which an operation returns its left one, or 0. */
export function neutralOperand(op: Op, value: Node): Origin {
  const type = scalarOf(typeOf(value));
  if (isIntegerBinaryOp(op)) {
    if (op === Op.URem || op === Op.SRem) return 0;
    return smallLane(type, op === Op.And ? -1 : op === Op.Mul || isDivisionOp(op) ? 1 : 0);
  }
  // Arithmetic may change the bits of a NaN.
  if (!isFloatBinaryOp(op) || op === Op.FRem || !hasPlainFloats() || !isNeverNaN(value)) return 0;
  if (!fitsInDouble(kindOf(type))) return 0;
  const neutral: f64 = op === Op.FAdd ? -0.0 : op === Op.FSub ? 0.0 : 1.0;
  return laneIn(floatConstant(type, encodeFloat(neutral, kindOf(type))), SCALAR);
}

export function readsOverflowPair(node: Node): bool {
  if (opOf(node) !== Op.ExtractValue) return false;
  const op = opOf(operand(node, 0));
  return inFamily(op, Family.Overflow) && !hasAnyFlag(operand(node, 0), Flag.Pinned);
}

/** Whether the operand is one value for all lanes, and so must be the same in each member. */
export function isShared(member: Node, index: i32): bool {
  const isScalar = !isVector(typeOf(operand(member, index)));
  return isAlwaysScalar(opOf(member), index) || (isScalar && isVector(typeOf(member)));
}
