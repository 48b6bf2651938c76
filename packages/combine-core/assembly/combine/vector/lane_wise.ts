// What the combines that move lane-wise operations need to know about them.

import { isLaneWise } from "../../analysis/lanes/splat.ts";
import { detailOf, hasAnyFlag, opOf, typeOf } from "../../graph/nodes.ts";
import { hasFloatLanes } from "../../graph/types.ts";
import {
  Family,
  Flag,
  hasProperty,
  Is,
  inFamily,
  isCommutativeOp,
  isCompareOp,
  Node,
  Op,
  returnsPair,
  Type,
} from "../../ir.ts";
import { build, buildFrom } from "../../rewrite/build.ts";

/** Whether the node can be computed on other lanes than its own. A freeze cannot: each copy would choose anew. */
export function canMoveLanes(node: Node): bool {
  return isLaneWise(node) && opOf(node) !== Op.Freeze && !returnsPair(opOf(node)) && !hasAnyFlag(node, Flag.Pinned);
}

/** Whether an intrinsic takes this operand as a scalar, also where the others are vectors. */
export function isAlwaysScalar(op: Op, index: i32): bool {
  if (inFamily(op, Family.FixedPoint)) return index === 2;
  return index === 1 && (hasProperty(op, Is.MaybePoison) || op === Op.PowI || op === Op.IsFPClass);
}

/** The operation of `model`, with another result type and other operands. */
export function buildInType(model: Node, type: Type, operands: Node[], flags: i32): Node {
  const op = opOf(model);
  if (!isCommutativeOp(op) && !isCompareOp(op)) return buildFrom(op, type, operands, flags, detailOf(model));
  return build(op, type, operands[0], operands[1], operands.length > 2 ? operands[2] : 0, flags, detailOf(model));
}

/** Whether computing the node twice gives the same bits. Float arithmetic chooses the bits of a NaN each time. */
export function isRepeatable(node: Node): bool {
  const op = opOf(node);
  if (!hasFloatLanes(typeOf(node))) return true;
  if (hasAnyFlag(node, Flag.NoSignedZeros)) return false;
  if (op === Op.UIToFP || op === Op.SIToFP) return true;
  return op === Op.FNeg || op === Op.FAbs || op === Op.CopySign || op === Op.BitCast || op === Op.Select;
}
