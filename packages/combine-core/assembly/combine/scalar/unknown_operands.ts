import { isOpaque } from "../../analysis/facts/cache.ts";
import { guardsOf } from "../../analysis/facts/guards.ts";
import { operand, opOf } from "../../graph/nodes.ts";
import { isCastOp, Node, Op } from "../../ir.ts";
import { isNextToLimit } from "./compares.ts";

function isUnknownAt(value: Node, at: Node): bool {
  return isOpaque(value) && guardsOf(value, at).length === 0;
}

/** Most operators, casts and compares take loaded values and constants, for which the rules have done all there is. */
export function hasNothingKnown(node: Node): bool {
  const op = opOf(node);
  if (!isUnknownAt(operand(node, 0), node)) return false;
  if (isCastOp(op)) return true;
  const right = operand(node, 1);
  if (opOf(right) === Op.Int) return op !== Op.ICmp || !isNextToLimit(node);
  return opOf(right) === Op.Null || isUnknownAt(right, node);
}
