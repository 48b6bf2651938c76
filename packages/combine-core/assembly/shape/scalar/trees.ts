// Trees of one associative operation within a block, and lists of instructions in a block's order.
import { comesBefore } from "../../graph/dominators.ts";
import { blockOf, isInstruction, operand, opOf } from "../../graph/nodes.ts";
import { firstUse, useCount, userOf } from "../../graph/uses.ts";
import { Node } from "../../ir.ts";

const DEEPEST = 4;

/** Whether the node's only user is in its block, and has the same operation. */
export function isInnerNode(node: Node): bool {
  if (!isInstruction(node) || useCount(node) !== 1) return false;
  const user = userOf(firstUse(node));
  return opOf(user) === opOf(node) && blockOf(user) === blockOf(node);
}

export function leavesOf(root: Node, leaves: Node[] = [], depth: i32 = 0): Node[] {
  for (let index = 0; index < 2; index++) {
    const child = operand(root, index);
    if (isInnerNode(child) && depth < DEEPEST) leavesOf(child, leaves, depth + 1);
    else leaves.push(child);
  }
  return leaves;
}

/** A use list has no order, so what is taken from one goes through this. */
export function insertInOrder(instructions: Node[], node: Node): void {
  let at = instructions.push(node) - 1;
  for (; at > 0 && comesBefore(node, instructions[at - 1]); at--) instructions[at] = instructions[at - 1];
  instructions[at] = node;
}
