// The tree of natural loops, found on first use. A loop goes by the position of its header.
import { blocks, predecessor, predecessorCount } from "../graph/blocks.ts";
import { blockDominates, dominatorOrder, isReachable } from "../graph/dominators.ts";
import { functionLoaded } from "../graph/events.ts";
import { blockOf, detailOf } from "../graph/nodes.ts";
import { Node } from "../ir.ts";
import { List } from "../memory/list.ts";

export type Loop = i32;

/** Nothing branches to the entry block, so its position stands for the code outside all loops. */
export const NO_LOOP: Loop = 0;

// By block position.
const innermost = new List();
const isFinished = new List();
// By loop. `outermost` is a union-find forest over the loops found so far.
const parents = new List();
const outermost = new List();
const treeStarts = new List();
const treeSizes = new List();

const pending = new List();

functionLoaded.subscribe(() => {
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

/** False if some cycle has a second entry. */
function findNaturalLoops(): bool {
  for (let index = dominatorOrder.length - 1; index > 0; index--) {
    const header = dominatorOrder.get(index);
    isFinished.set(detailOf(header), 1);
    for (let edge = 0; edge < predecessorCount(header); edge++) {
      const from = predecessor(header, edge);
      if (isFinished.get(detailOf(from)) === 0) continue;
      if (!blockDominates(header, from)) return false;
      pending.push(from);
    }
    if (pending.length > 0) collectBody(detailOf(header));
  }
  return true;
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

/** With irreducible control flow, any block may run more often than any other. */
function makeEachBlockALoop(): void {
  pending.clear();
  treeSizes.reset(blocks.length);
  for (let position = 0; position < blocks.length; position++) {
    innermost.set(position, position);
    treeStarts.set(position, position);
  }
}

function findLoops(): void {
  innermost.reset(blocks.length);
  isFinished.reset(blocks.length);
  parents.reset(blocks.length);
  outermost.reset(blocks.length);
  treeStarts.reset(blocks.length);
  treeSizes.reset(blocks.length);
  if (findNaturalLoops()) numberLoops();
  else makeEachBlockALoop();
}

/** The innermost loop around an instruction. */
export function loopOf(instruction: Node): Loop {
  if (innermost.length === 0) findLoops();
  return innermost.get(detailOf(blockOf(instruction)));
}

export function isInLoop(instruction: Node, loop: Loop): bool {
  const inner = loopOf(instruction);
  return loop === NO_LOOP || ((treeStarts.get(inner) - treeStarts.get(loop)) as u32) <= (treeSizes.get(loop) as u32);
}
