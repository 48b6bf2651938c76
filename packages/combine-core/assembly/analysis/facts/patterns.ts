// Small patterns that the analyses and their combines share.

import { intConstant, intOf, isAllOnesConstant, isZeroConstant } from "../../graph/constants.ts";
import { flagsOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { baseOpOf, Family, Flag, inFamily, isLogicOp, isSignedOp, Node, Op } from "../../ir.ts";
import { lowMask } from "../../numbers/integer.ts";
import { factsOf } from "./cache.ts";

export function keywordsOf(node: Node): i32 {
  return flagsOf(node) & Flag.Keywords;
}

/** Whether the node is an integer constant of up to 64 bits that is one number in every lane that is not poison. */
export function isNarrowConstant(node: Node): bool {
  if (opOf(node) === Op.Int) return widthOf(node) <= 64;
  return opOf(node) === Op.Vector && hasIntegerLanes(typeOf(node)) && widthOf(node) <= 64 && factsOf(node).isConstant;
}

/** The number of a narrow constant. */
export function numberOf(constant: Node): u64 {
  return opOf(constant) === Op.Int ? intOf(constant) : factsOf(constant).ones;
}

/** A narrow constant with its poison lanes filled. Any other node stays. */
export function withoutPoisonLanes(node: Node): Node {
  return opOf(node) === Op.Vector && isNarrowConstant(node) ? intConstant(typeOf(node), numberOf(node)) : node;
}

/** The constant amount of a shift if it is in range, else -1. */
export function shiftAmountOf(shift: Node): i32 {
  const amount = operand(shift, 1);
  return isNarrowConstant(amount) && numberOf(amount) < (widthOf(shift) as u64) ? (numberOf(amount) as i32) : -1;
}

export function isNot(node: Node): bool {
  if (opOf(node) !== Op.Xor) return false;
  const mask = operand(node, 1);
  return isNarrowConstant(mask) ? numberOf(mask) === lowMask(widthOf(mask)) : isAllOnesConstant(mask);
}

export function isNegationOf(node: Node, value: Node): bool {
  return opOf(node) === Op.Sub && operand(node, 1) === value && isZeroConstant(operand(node, 0));
}

/**
 * The second operand of a boolean `and` (if `truth`) or `or` (if not), also where it is spelled as a select: one whose
 * having the value `truth` gives that value to both operands. 0 for any other node.
 */
export function secondConjunct(node: Node, truth: bool): Node {
  if (opOf(node) === (truth ? Op.And : Op.Or)) return operand(node, 1);
  if (opOf(node) !== Op.Select || typeOf(operand(node, 0)) !== typeOf(node)) return 0;
  if (truth) return isZeroConstant(operand(node, 2)) ? operand(node, 1) : 0;
  return isAllOnesConstant(operand(node, 1)) ? operand(node, 2) : 0;
}

/** `add`, `sub` or `mul`: the operation of a `with.overflow` intrinsic. `Op.None` for any other opcode. */
export function checkedOperation(op: Op): Op {
  return inFamily(op, Family.Overflow) ? baseOpOf(op) : Op.None;
}

/** The wrap flag whose violation a `with.overflow` intrinsic reports, or a saturating one prevents. */
export function checkedFlag(op: Op): Flag {
  return isSignedOp(op) ? Flag.NoSignedWrap : Flag.NoUnsignedWrap;
}

/** How many of the node's first operands its facts tell something about. */
export function invertibleOperands(node: Node): i32 {
  const op = opOf(node);
  if (op === Op.Add || isLogicOp(op)) return 2;
  return (inFamily(op, Family.Shift | Family.Resize) || op === Op.Ctpop || op === Op.FAbs) as i32;
}
