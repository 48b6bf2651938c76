// The tree of natural loops, found on first use. A loop goes by the position of its header.
import { blocks, predecessor, predecessorCount } from "../graph/blocks.ts";
import { blockDominates, dominatorOrder, isReachable } from "../graph/dominators.ts";
import { edgesChanged } from "../graph/events.ts";
import { current } from "../graph/function.ts";
import { blockOf, detailOf } from "../graph/nodes.ts";
import { List, Node } from "../ir.ts";

export type Loop = i32;

/** Nothing branches to the entry block, so its position stands for the code outside all loops. */
export const NO_LOOP: Loop = 0;

// By block position.
const innermost = new List();
const isFinished = new List();
const previousBlocks = new List();
// By loop. `outermost` is a union-find forest over the loops found so far.
const parents = new List();
const outermost = new List();
const treeStarts = new List();
const treeSizes = new List();
const lastBlocks = new List();

const pending = new List();
let loopCount = 0;
let hasSecondEntry = false;

edgesChanged.subscribe(() => {
  innermost.clear();
});

function outermostAround(loop: Loop): Loop {
  while (outermost.get(loop) !== loop) {
    outermost.set(loop, outermost.get(outermost.get(loop)));
    loop = outermost.get(loop);
  }
  return loop;
}

function queuePredecessors(block: Node): void {
  for (let index = 0; index < predecessorCount(block); index++) {
    if (isReachable(predecessor(block, index))) pending.push(predecessor(block, index));
  }
}

/** Walks back from the pending latches to the header, taking in blocks and the inner loops met on the way. */
function collectBody(loop: Loop): void {
  loopCount++;
  innermost.set(loop, loop);
  outermost.set(loop, loop);
  while (pending.length > 0) {
    const position = detailOf(pending.pop());
    if (innermost.get(position) === NO_LOOP) {
      innermost.set(position, loop);
      queuePredecessors(blocks.get(position));
      continue;
    }
    const inner = outermostAround(innermost.get(position));
    if (inner === loop) continue;
    parents.set(inner, loop);
    outermost.set(inner, loop);
    treeStarts.set(inner, treeSizes.get(loop) + 1);
    treeSizes.set(loop, treeSizes.get(loop) + treeSizes.get(inner) + 1);
    queuePredecessors(blocks.get(inner));
  }
}

function findNaturalLoops(): void {
  for (let index = dominatorOrder.length - 1; index > 0; index--) {
    const header = dominatorOrder.get(index);
    isFinished.set(detailOf(header), 1);
    for (let edge = 0; edge < predecessorCount(header); edge++) {
      const from = predecessor(header, edge);
      if (isFinished.get(detailOf(from)) === 0) continue;
      if (blockDominates(header, from)) pending.push(from);
      else hasSecondEntry = true;
    }
    if (pending.length > 0) collectBody(detailOf(header));
  }
}

/** Gives each loop and those inside it a range of numbers. So far `treeStarts` counts from the parent's. */
function numberLoops(): void {
  let next = 0;
  for (let index = 1; index < dominatorOrder.length; index++) {
    const loop = detailOf(dominatorOrder.get(index));
    if (innermost.get(loop) !== loop) continue;
    const parent = parents.get(loop);
    treeStarts.set(loop, parent === NO_LOOP ? next + 1 : treeStarts.get(parent) + treeStarts.get(loop));
    if (parent === NO_LOOP) next += treeSizes.get(loop) + 1;
  }
}

function listBlocks(): void {
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    const loop = innermost.get(detailOf(block));
    previousBlocks.set(detailOf(block), lastBlocks.get(loop));
    lastBlocks.set(loop, block);
  }
}

function findLoops(): void {
  innermost.reset(blocks.length);
  isFinished.reset(blocks.length);
  previousBlocks.reset(blocks.length);
  parents.reset(blocks.length);
  outermost.reset(blocks.length);
  treeStarts.reset(blocks.length);
  treeSizes.reset(blocks.length);
  lastBlocks.reset(blocks.length);
  loopCount = 0;
  hasSecondEntry = false;
  findNaturalLoops();
  numberLoops();
  listBlocks();
}

/** The innermost loop around a block. */
export function loopOfBlock(block: Node): Loop {
  if (innermost.length === 0) findLoops();
  return innermost.get(detailOf(block));
}

/** The innermost loop around an instruction. */
export function loopOf(instruction: Node): Loop {
  return loopOfBlock(blockOf(instruction));
}

/** Whether some cycle has a second entry. Such a cycle is no loop here. */
export function isIrreducible(): bool {
  loopOfBlock(current.entry);
  return hasSecondEntry;
}

export function headerOf(loop: Loop): Node {
  return blocks.get(loop);
}

export function isHeader(block: Node): bool {
  return block !== current.entry && headerOf(loopOfBlock(block)) === block;
}

export function parentOf(loop: Loop): Loop {
  return parents.get(loop);
}

/** Walks the blocks of a loop that lie in no inner one, from the last in dominator order to the header. */
export function lastBlockOf(loop: Loop): Node {
  return lastBlocks.get(loop);
}

/** 0 after the header. */
export function previousBlockInLoop(block: Node): Node {
  return previousBlocks.get(detailOf(block));
}

export function isBlockInLoop(block: Node, loop: Loop): bool {
  const inner = loopOfBlock(block);
  return loop === NO_LOOP || ((treeStarts.get(inner) - treeStarts.get(loop)) as u32) <= (treeSizes.get(loop) as u32);
}

export function isInLoop(instruction: Node, loop: Loop): bool {
  return isBlockInLoop(blockOf(instruction), loop);
}

/** The one block from which a loop is entered, or 0. It may have other successors. */
export function entryOf(loop: Loop): Node {
  const header = headerOf(loop);
  let entry: Node = 0;
  for (let index = 0; index < predecessorCount(header); index++) {
    const from = predecessor(header, index);
    if (!isReachable(from) || isBlockInLoop(from, loop)) continue;
    if (entry !== 0 && entry !== from) return 0;
    entry = from;
  }
  return entry;
}

export function hasLoops(): bool {
  loopOfBlock(current.entry);
  return loopCount > 0;
}
