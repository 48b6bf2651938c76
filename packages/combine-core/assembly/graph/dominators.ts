// The dominator tree, by the Semi-NCA algorithm, with no recursion.
import { Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { blocks, predecessor, predecessorCount } from "./blocks.ts";
import { entryBlock } from "./function.ts";
import { blockOf, detailOf, isInstruction, nextOf, operand, operandCount, opOf, terminatorOf } from "./nodes.ts";
import { Note, note, setNote } from "./rows.ts";

/** The reachable blocks, each followed by those that it dominates; siblings are in reverse postorder. */
export const dominatorOrder = new List();

/** By block position: the block's number in a depth-first search, from 1. Unreachable blocks have 0. */
const searchNumbers = new List();
// By search number.
const searched = new List();
const ancestors = new List();
const labels = new List();
const semidominators = new List();
const dominators = new List();
/** How many operands of its terminator the search has yet to follow. */
const unsearched = new List();
const treeStarts = new List();
const treeSizes = new List();

const postorder = new List();
const stack = new List();

function numberOf(block: Node): i32 {
  return searchNumbers.get(detailOf(block));
}

/** Gives the block's number. */
function enter(block: Node, parent: i32): i32 {
  const number = searched.length++;
  searchNumbers.set(detailOf(block), number);
  searched.set(number, block);
  ancestors.set(number, parent);
  dominators.set(number, parent);
  labels.set(number, number);
  semidominators.set(number, number);
  unsearched.set(number, operandCount(terminatorOf(block)));
  return number;
}

/** A branch's targets go by their place in the text, so that inverting the branch leaves the order as it is. */
function searchedOperand(terminator: Node, index: i32): Node {
  if (opOf(terminator) !== Op.Br || index === 0) return operand(terminator, index);
  const first = operand(terminator, 1);
  const second = operand(terminator, 2);
  return index === 1 ? min(first, second) : max(first, second);
}

function search(): void {
  searchNumbers.reset(blocks.length);
  const size = blocks.length + 1;
  searched.allot(size);
  ancestors.allot(size);
  dominators.allot(size);
  labels.allot(size);
  semidominators.allot(size);
  unsearched.allot(size);
  searched.length = 0;
  searched.push(0);
  dominators.set(0, 0);
  postorder.clear();
  for (let number = enter(entryBlock, 0); number !== 0; ) {
    const remaining = unsearched.get(number);
    if (remaining === 0) {
      postorder.push(number);
      number = ancestors.get(number);
      continue;
    }
    unsearched.set(number, remaining - 1);
    const target = searchedOperand(terminatorOf(searched.get(number)), remaining - 1);
    if (opOf(target) === Op.Block && numberOf(target) === 0) number = enter(target, number);
  }
}

/** The least semidominator on the path from `number` up through the blocks from `firstLinked` on. Shortens the path. */
function leastSemidominator(number: i32, firstLinked: i32): i32 {
  let above = number;
  for (; ancestors.get(above) >= firstLinked; above = ancestors.get(above)) stack.push(above);
  while (stack.length > 0) {
    const below = stack.pop();
    ancestors.set(below, ancestors.get(above));
    if (semidominators.get(labels.get(above)) < semidominators.get(labels.get(below))) {
      labels.set(below, labels.get(above));
    }
    above = below;
  }
  return semidominators.get(labels.get(number));
}

function findImmediateDominators(): void {
  for (let number = searched.length - 1; number > 1; number--) {
    const block = searched.get(number);
    let least = dominators.get(number);
    // A lone predecessor is the parent in the search.
    const count = predecessorCount(block);
    for (let index = 0; count > 1 && index < count; index++) {
      const from = numberOf(predecessor(block, index));
      if (from !== 0) least = min(least, leastSemidominator(from, number + 1));
    }
    semidominators.set(number, least);
  }
  for (let number = 2; number < searched.length; number++) {
    let dominator = dominators.get(number);
    while (dominator > semidominators.get(number)) dominator = dominators.get(dominator);
    dominators.set(number, dominator);
  }
}

/** Gives each subtree a range of `dominatorOrder`, so that dominance is two comparisons. */
function layOutTree(): void {
  treeSizes.reset(searched.length);
  treeStarts.allot(searched.length);
  treeStarts.set(0, 0);
  dominatorOrder.allot(postorder.length);
  // In postorder a block's subtree is complete, and goes before the siblings seen so far.
  for (let index = 0; index < postorder.length; index++) {
    const number = postorder.get(index);
    const parent = dominators.get(number);
    treeSizes.set(number, treeSizes.get(number) + 1);
    treeSizes.set(parent, treeSizes.get(parent) + treeSizes.get(number));
    treeStarts.set(number, -treeSizes.get(parent));
  }
  for (let number = 1; number < searched.length; number++) {
    const parent = dominators.get(number);
    treeStarts.set(number, treeStarts.get(parent) + treeSizes.get(parent) + treeStarts.get(number));
    const block = searched.get(number);
    dominatorOrder.set(treeStarts.get(number), block);
    setNote(block, Note.TreeStart, treeStarts.get(number) + 1);
    setNote(block, Note.TreeSize, treeSizes.get(number));
  }
}

export function findDominators(): void {
  search();
  findImmediateDominators();
  layOutTree();
}

export function isReachable(block: Node): bool {
  return note(block, Note.TreeSize) !== 0;
}

/** 0 for the entry and for unreachable blocks. */
export function immediateDominator(block: Node): Node {
  return searched.get(dominators.get(numberOf(block)));
}

/** A reachable block dominates itself. False if either is unreachable. */
export function blockDominates(first: Node, second: Node): bool {
  return ((note(second, Note.TreeStart) - note(first, Note.TreeStart)) as u32) < (note(first, Note.TreeSize) as u32);
}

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
