// Expressions that tell cases apart: those made of compares, selects, minima and the arithmetic between them.

import { shiftAmountOf } from "../../../analysis/facts/patterns.ts";
import { operand, operandCount, opOf, widthOf } from "../../../graph/nodes.ts";
import { useCount } from "../../../graph/uses.ts";
import { Family, inFamily, Node, Op } from "../../../ir.ts";

/** Whether the node's result follows one formula or another, depending on its operands. */
export function isCaseSplit(node: Node): bool {
  const op = opOf(node);
  if (op === Op.LShr || op === Op.AShr) return shiftAmountOf(node) === widthOf(node) - 1;
  return (
    op === Op.Select ||
    op === Op.Abs ||
    inFamily(op, Family.Compare | Family.MinMax | Family.Saturating | Family.ThreeWay)
  );
}

/** Whether the node is an operation that can stand between case splits. */
export function isGlue(node: Node): bool {
  const op = opOf(node);
  return op === Op.Add || op === Op.Sub || inFamily(op, Family.Logic | Family.Resize);
}

function reachesSplit(value: Node, depth: i32): bool {
  if (isCaseSplit(value)) return true;
  if (depth === 0 || !isGlue(value)) return false;
  return (
    reachesSplit(operand(value, 0), depth - 1) ||
    (operandCount(value) > 1 && reachesSplit(operand(value, 1), depth - 1))
  );
}

/** A quick test of whether the node has a case split close below it. */
export function hasCases(node: Node): bool {
  if (!isCaseSplit(node) && !isGlue(node)) return false;
  for (let index = 0; index < operandCount(node); index++) if (reachesSplit(operand(node, index), 1)) return true;
  return false;
}

/** How many of `nodes` die with the last one. Operands come before their users in the list. */
export function countDying(nodes: Node[], dying: Node[] = []): i32 {
  dying.push(nodes[nodes.length - 1]);
  for (let at = nodes.length - 2; at >= 0; at--) {
    let uses = 0;
    for (let user = 0; user < dying.length; user++) {
      for (let index = 0; index < operandCount(dying[user]); index++) {
        if (operand(dying[user], index) === nodes[at]) uses++;
      }
    }
    if (uses === useCount(nodes[at])) dying.push(nodes[at]);
  }
  return dying.length;
}
