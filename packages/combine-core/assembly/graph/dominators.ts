// Dominance between instructions. The reader has computed the tree.

import { blockDominates } from "../../../ir/assembly/model/dominators.ts";
import { Node, Op } from "../ir.ts";
import { predecessorCount } from "./blocks.ts";
import { blockOf, isInstruction, nextOf, operand, operandCount, opOf, terminatorOf } from "./nodes.ts";
import { Note, note } from "./rows.ts";

export {
  blockDominates,
  dominatorOrder,
  dominatorRank,
  immediateDominator,
  isReachable,
} from "../../../ir/assembly/model/dominators.ts";

/** Whether one instruction is earlier than another of the same block. */
export function comesBefore(first: Node, second: Node): bool {
  const order = note(first, Note.Order);
  if (order !== note(second, Note.Order)) return order < note(second, Note.Order);
  for (let node = nextOf(first); node !== 0 && note(node, Note.Order) === order; node = nextOf(node)) {
    if (node === second) return true;
  }
  return false;
}

/** Whether `value` can be used by an instruction placed just before `position`. */
export function isAvailableAt(value: Node, position: Node): bool {
  if (!isInstruction(value)) return true;
  const block = blockOf(value);
  if (block === blockOf(position)) return comesBefore(value, position);
  if (value !== terminatorOf(block)) return blockDominates(block, blockOf(position));
  // The result of an invoke exists only along its normal edge.
  if (opOf(value) !== Op.Invoke) return false;
  const normal = operand(value, operandCount(value) - 2);
  return predecessorCount(normal) === 1 && blockDominates(normal, blockOf(position));
}
