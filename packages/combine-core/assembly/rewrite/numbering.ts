// Value numbering: finds an earlier pure instruction that computes the same thing.
import { isAvailableAt } from "../graph/dominators.ts";
import { mixHash, NodeSet } from "../graph/hash_set.ts";
import { blockOf, detailOf, isDead, operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
import { isCommutativeOp, isCompareOp, Node, Op, swapPredicate } from "../ir.ts";

// One node for each computation is enough: in dominator order, one that does not dominate a visit never will again.
const numbered = new NodeSet();

export function resetNumbering(instructions: i32): void {
  numbered.reset(instructions >> 1);
}

function canSwap(op: Op): bool {
  return isCommutativeOp(op) || isCompareOp(op);
}

function hashComputation(node: Node): i32 {
  const op = opOf(node);
  let hash = mixHash(op << 20, typeOf(node));
  let index = 0;
  if (canSwap(op)) {
    hash = mixHash(hash, min(operand(node, 0), operand(node, 1)));
    hash = mixHash(hash, max(operand(node, 0), operand(node, 1)));
    index = 2;
  }
  if (isCompareOp(op)) hash = mixHash(hash, min(detailOf(node), swapPredicate(detailOf(node))));
  else hash = mixHash(hash, op === Op.Phi ? blockOf(node) : detailOf(node));
  for (; index < operandCount(node); index++) hash = mixHash(hash, operand(node, index));
  return hash;
}

function hasSameOperandsFrom(start: i32, first: Node, second: Node): bool {
  for (let index = start; index < operandCount(first); index++) {
    if (operand(first, index) !== operand(second, index)) return false;
  }
  return true;
}

/** Whether two pure instructions differ at most in their flags. */
export function isSameComputation(first: Node, second: Node): bool {
  const op = opOf(first);
  if (op !== opOf(second) || typeOf(first) !== typeOf(second)) return false;
  if (operandCount(first) !== operandCount(second)) return false;
  if (op === Op.Phi && blockOf(first) !== blockOf(second)) return false;
  if (detailOf(first) === detailOf(second) && hasSameOperandsFrom(0, first, second)) return true;
  if (!canSwap(op) || operand(first, 0) !== operand(second, 1) || operand(first, 1) !== operand(second, 0))
    return false;
  return isCompareOp(op) ? detailOf(first) === swapPredicate(detailOf(second)) : hasSameOperandsFrom(2, first, second);
}

/** The slot of the computation, or the one where it belongs: an empty one, or one whose node has changed since. */
function findSlot(node: Node, hash: i32): i32 {
  let stale = -1;
  let slot = numbered.firstSlot(hash);
  for (; numbered.nodeAt(slot) !== 0; slot = numbered.nextSlot(slot)) {
    if (numbered.hashAt(slot) !== hash) continue;
    if (isSameComputation(numbered.nodeAt(slot), node)) return slot;
    if (hashComputation(numbered.nodeAt(slot)) !== hash) stale = slot;
  }
  return stale >= 0 ? stale : slot;
}

function canReplace(found: Node, node: Node, position: Node): bool {
  return found !== 0 && !isDead(found) && isSameComputation(found, node) && isAvailableAt(found, position);
}

/** A visited instruction that computes the same as `node` and can be used at `position`, or 0. */
export function findEqual(node: Node, position: Node): Node {
  const found = numbered.nodeAt(findSlot(node, hashComputation(node)));
  return canReplace(found, node, position) ? found : 0;
}

/** Like `findEqual` at the node itself. If there is none, the node stands for its computation from now on. */
export function findEqualOrRecord(node: Node): Node {
  const hash = hashComputation(node);
  const slot = findSlot(node, hash);
  const found = numbered.nodeAt(slot);
  if (found === node) return 0;
  if (canReplace(found, node, node)) return found;
  numbered.put(slot, hash, node);
  return 0;
}
