// The dominator tree of the current function, by the Semi-NCA algorithm, with no recursion.
import { Op } from "../../model/opcodes.ts";
import { List } from "../memory/list.ts";
import { Table } from "../memory/table.ts";
import { blockRow, predecessor, predecessorCount } from "./blocks.ts";
import { current } from "./function.ts";
import { Node, operand, operandCount, opOf, terminatorOf } from "./rows.ts";

/** A reachable block. Its row, and its links to others, are numbers in a depth-first search. */
@unmanaged
class Vertex {
  block: Node;
  ancestor: i32;
  /** The least semidominator on the path up to the ancestor. */
  least: i32;
  semidominator: i32;
  dominator: i32;
  /** An ancestor in the dominator tree, as in a skew-binary list, so that climbing takes logarithmic time. */
  jump: i32;
  depth: i32;
  /** How many operands of its terminator the search has yet to follow. */
  unsearched: i32;
  treeStart: i32;
  treeSize: i32;
}

/** The reachable blocks, each followed by those that it dominates; siblings are in reverse postorder. */
export const dominatorOrder = new List();

const vertices = changetype<Table<Vertex>>(memory.data(offsetof<Table<Vertex>>(), 4));
const postorder = new List();
const path = new List();

/** Call `findEdges` first. */
export function findDominators(): void {
  search();
  findSemidominators();
  findImmediateDominators();
  layOutTree();
}

export function isReachable(block: Node): bool {
  return blockRow(block).treeSize !== 0;
}

/** Its place in `dominatorOrder`, counted from 1. 0 if it is unreachable. */
export function dominatorRank(block: Node): i32 {
  return blockRow(block).treeStart;
}

/** 0 for the entry and for unreachable blocks. */
export function immediateDominator(block: Node): Node {
  return vertices.at(vertices.at(blockRow(block).searchNumber).dominator).block;
}

/** A reachable block dominates itself. False if either is unreachable. */
export function blockDominates(first: Node, second: Node): bool {
  const above = blockRow(first);
  return ((blockRow(second).treeStart - above.treeStart) as u32) < (above.treeSize as u32);
}

function search(): void {
  vertices.clear();
  vertices.push();
  postorder.clear();
  for (let number = enter(current.entry, 0); number !== 0; ) {
    const vertex = vertices.at(number);
    if (vertex.unsearched === 0) {
      postorder.push(number);
      number = vertex.ancestor;
    } else {
      const target = searchedOperand(terminatorOf(vertex.block), --vertex.unsearched);
      if (opOf(target) === Op.Block && blockRow(target).searchNumber === 0) number = enter(target, number);
    }
  }
}

/** Gives the block's number. */
function enter(block: Node, parent: i32): i32 {
  const number = vertices.length;
  const vertex = vertices.push();
  blockRow(block).searchNumber = number;
  vertex.block = block;
  vertex.ancestor = vertex.dominator = parent;
  vertex.least = number;
  vertex.unsearched = operandCount(terminatorOf(block));
  return number;
}

/** A branch's targets go by their place in the text, so that inverting the branch leaves the order as it is. */
function searchedOperand(terminator: Node, index: i32): Node {
  if (opOf(terminator) !== Op.Br || index === 0) return operand(terminator, index);
  const first = operand(terminator, 1);
  const second = operand(terminator, 2);
  return index === 1 ? min(first, second) : max(first, second);
}

function findSemidominators(): void {
  for (let number = vertices.length - 1; number > 1; number--) {
    const vertex = vertices.at(number);
    let least = vertex.dominator;
    // A lone predecessor is the parent in the search.
    const count = predecessorCount(vertex.block);
    for (let index = 0; count > 1 && index < count; index++) {
      const from = blockRow(predecessor(vertex.block, index)).searchNumber;
      if (from !== 0) least = min(least, leastSemidominator(from, number + 1));
    }
    vertex.semidominator = vertex.least = least;
  }
}

/** The least semidominator on the path from `number` up through the blocks from `firstLinked` on. Shortens the path. */
function leastSemidominator(number: i32, firstLinked: i32): i32 {
  let top = number;
  for (; vertices.at(top).ancestor >= firstLinked; top = vertices.at(top).ancestor) path.push(top);
  let above = vertices.at(top);
  while (path.length > 0) {
    const below = vertices.at(path.pop());
    below.ancestor = above.ancestor;
    below.least = min(below.least, above.least);
    above = below;
  }
  return above.least;
}

function findImmediateDominators(): void {
  vertices.at(1).jump = 1;
  for (let number = 2; number < vertices.length; number++) {
    const vertex = vertices.at(number);
    while (vertex.dominator > vertex.semidominator) {
      const above = vertices.at(vertex.dominator);
      vertex.dominator = above.jump > vertex.semidominator ? above.jump : above.dominator;
    }
    const parent = vertices.at(vertex.dominator);
    const far = vertices.at(parent.jump);
    vertex.depth = parent.depth + 1;
    vertex.jump = parent.depth - far.depth === far.depth - vertices.at(far.jump).depth ? far.jump : vertex.dominator;
  }
}

/** Gives each subtree a range of `dominatorOrder`, so that dominance is one comparison. */
function layOutTree(): void {
  dominatorOrder.allot(postorder.length);
  // In postorder a block's subtree is complete, and goes before the siblings seen so far.
  for (let index = 0; index < postorder.length; index++) {
    const vertex = vertices.at(postorder.get(index));
    const parent = vertices.at(vertex.dominator);
    parent.treeSize += ++vertex.treeSize;
    vertex.treeStart = -parent.treeSize;
  }
  for (let number = 1; number < vertices.length; number++) {
    const vertex = vertices.at(number);
    const parent = vertices.at(vertex.dominator);
    vertex.treeStart += parent.treeStart + parent.treeSize;
    dominatorOrder.set(vertex.treeStart, vertex.block);
    const row = blockRow(vertex.block);
    row.treeStart = vertex.treeStart + 1;
    row.treeSize = vertex.treeSize;
  }
}
