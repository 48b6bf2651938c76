// The control-flow graph of the current function.
import { Op } from "../../model/opcodes.ts";
import { List } from "../memory/list.ts";
import { Table } from "../memory/table.ts";
import { current } from "./function.ts";
import { Node, nodes, operand, operandCount, opOf, terminatorOf } from "./rows.ts";

@unmanaged
export class BlockRow {
  firstPredecessor: i32;
  predecessorCount: i32;
  /** Its number in a depth-first search, from 1. This and the next two are 0 if it is unreachable. */
  searchNumber: i32;
  /** The range of `dominatorOrder` that it dominates, counted from 1. */
  treeStart: i32;
  treeSize: i32;
}

/** Every block, in source order. A block's field A is its position here. */
export const blocks = new List();
const blockRows = changetype<Table<BlockRow>>(memory.data(offsetof<Table<BlockRow>>(), 4));
const predecessors = new List();
/** The source and the target of each edge. */
const edges = new List();

export function blockRow(block: Node): BlockRow {
  return blockRows.at(nodes.at(block).a);
}

export function findEdges(): void {
  blocks.clear();
  for (let block = current.entry; block !== 0; block = nodes.at(terminatorOf(block)).next) blocks.push(block);
  blockRows.reset(blocks.length);
  edges.clear();
  for (let position = 0; position < blocks.length; position++) listEdges(blocks.get(position));
  // A counting sort: each block's range of `predecessors` is filled from its end.
  for (let position = 0, total = 0; position < blocks.length; position++) {
    total += blockRows.at(position).predecessorCount;
    blockRows.at(position).firstPredecessor = total;
  }
  predecessors.allot(edges.length >> 1);
  while (edges.length > 0) {
    const target = blockRow(edges.pop());
    predecessors.set(--target.firstPredecessor, edges.pop());
  }
}

function listEdges(block: Node): void {
  const terminator = terminatorOf(block);
  for (let index = 0; index < operandCount(terminator); index++) {
    const target = operand(terminator, index);
    if (opOf(target) !== Op.Block) continue;
    edges.push(block);
    edges.push(target);
    blockRow(target).predecessorCount++;
  }
}

/** Counts edges: a block that a switch names twice has that predecessor twice. */
export function predecessorCount(block: Node): i32 {
  return blockRow(block).predecessorCount;
}

export function predecessor(block: Node, index: i32): Node {
  return predecessors.get(blockRow(block).firstPredecessor + index);
}
