// The control-flow graph, which never changes. Lists here are indexed by a block's position.
import { Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { entryBlock } from "./function.ts";
import { detailOf, nextOf, operand, operandCount, opOf, terminatorOf } from "./nodes.ts";

/** Every block, in source order. */
export const blocks = new List();
const firstPredecessor = new List();
const predecessors = new List();

export function findEdges(): void {
  blocks.clear();
  for (let block = entryBlock; block !== 0; block = nextOf(terminatorOf(block))) blocks.push(block);
  // A counting sort: count the edges into each block, sum the counts, then fill each block's range from its end.
  firstPredecessor.reset(blocks.length + 1);
  visitEdges(false);
  for (let index = 1; index <= blocks.length; index++) {
    firstPredecessor.set(index, firstPredecessor.get(index) + firstPredecessor.get(index - 1));
  }
  predecessors.allot(firstPredecessor.get(blocks.length));
  visitEdges(true);
}

// @inline
function visitEdges(fill: bool): void {
  for (let index = blocks.length - 1; index >= 0; index--) {
    const terminator = terminatorOf(blocks.get(index));
    for (let at = 0; at < operandCount(terminator); at++) {
      const target = operand(terminator, at);
      if (opOf(target) !== Op.Block) continue;
      const count = firstPredecessor.get(detailOf(target)) + (fill ? -1 : 1);
      firstPredecessor.set(detailOf(target), count);
      if (fill) predecessors.set(count, blocks.get(index));
    }
  }
}

/** Counts edges: a block that a switch names twice has that predecessor twice. */
export function predecessorCount(block: Node): i32 {
  return firstPredecessor.get(detailOf(block) + 1) - firstPredecessor.get(detailOf(block));
}

export function predecessor(block: Node, index: i32): Node {
  return predecessors.get(firstPredecessor.get(detailOf(block)) + index);
}
