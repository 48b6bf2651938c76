// The checks that need a whole function: edges, phis and dominance.

import { isPadOp, Op } from "../model/opcodes.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import { FlowGraph } from "./flow_graph.ts";
import type { Parser } from "./parser.ts";
import type { RowBuilder } from "./row_builder.ts";

const graph = new FlowGraph();
/** For each block, edges from it that the phi being checked has yet to name. All 0 between checks. */
let unnamedEdges = new Int32Array(64);

export function checkFlow(parser: Parser, entry: number): void {
  const { rows } = parser;
  buildGraph(parser, entry);
  for (let block = entry; block !== 0; block = nextBlock(rows, block)) {
    const position = rows.get(block, NodeField.A);
    const end = nextBlock(rows, block);
    let node = rows.get(block, NodeField.Next);
    for (; rows.get(node, NodeField.Op) === Op.Phi; node = rows.get(node, NodeField.Next))
      checkPhi(parser, node, position);
    if (position === 0 && isPadOp(rows.op(node))) fail(parser, node, "the entry block cannot be an exception pad");
    if (!graph.isReachable(position)) continue;
    for (; node !== end; node = rows.get(node, NodeField.Next)) checkOperands(parser, node, block);
  }
}

function nextBlock(rows: RowBuilder, block: number): number {
  return rows.get(rows.get(block, NodeField.B), NodeField.Next);
}

function fail({ reader, rows }: Parser, node: number, reason: string): never {
  return reader.fail(reason, rows.get(node, NodeField.TextStart));
}

/** `reason` follows the operand's text. */
function failAtOperand({ sideReader, rows }: Parser, node: number, index: number, reason: string): never {
  const operand = rows.get(node, NodeField.FirstOperand) + index;
  sideReader.seek(rows.operands[operand * OperandField.Size + OperandField.TextStart]);
  return sideReader.fail(`'${sideReader.excerpt()}' ${reason}`);
}

function buildGraph(parser: Parser, entry: number): void {
  const { rows } = parser;
  let blockCount = 0;
  for (let block = entry; block !== 0; block = nextBlock(rows, block)) blockCount++;
  if (blockCount > unnamedEdges.length) unnamedEdges = new Int32Array(blockCount * 2);
  else unnamedEdges.fill(0, 0, blockCount);
  graph.reset(blockCount, rows.operandCount);
  for (let block = entry; block !== 0; block = nextBlock(rows, block)) {
    const terminator = rows.get(block, NodeField.B);
    const count = rows.get(terminator, NodeField.OperandCount);
    for (let index = 0; index < count; index++) {
      const target = rows.operand(terminator, index);
      if (rows.get(target, NodeField.Op) !== Op.Block) continue;
      if (target === entry) failAtOperand(parser, terminator, index, "is the entry block, which nothing can branch to");
      checkEdge(parser, terminator, index, target);
      graph.addEdge(rows.get(target, NodeField.A));
    }
    graph.endBlock();
  }
  graph.finish();
}

/** Exception pads are reached by unwinding, and only so. */
function checkEdge(parser: Parser, terminator: number, index: number, target: number): void {
  const { rows } = parser;
  const op = rows.op(terminator);
  if (op === Op.Resume) failAtOperand(parser, terminator, index, "is a block");
  const isLast = index === rows.get(terminator, NodeField.OperandCount) - 1;
  const unwinds = op === Op.CatchSwitch || op === Op.CleanupRet || (op === Op.Invoke && isLast);
  let first = rows.get(target, NodeField.Next);
  while (rows.get(first, NodeField.Op) === Op.Phi) first = rows.get(first, NodeField.Next);
  if (isPadOp(rows.op(first)) !== unwinds) {
    failAtOperand(parser, terminator, index, unwinds ? "is not an exception pad" : "can only be reached by unwinding");
  }
}

function checkPhi(parser: Parser, phi: number, position: number): void {
  const { rows } = parser;
  const count = graph.predecessorCount(position);
  const entries = rows.get(phi, NodeField.OperandCount) / 2;
  if (entries !== count) fail(parser, phi, `this phi has ${entries} entries for ${count} incoming edges`);
  for (let index = 0; index < count; index++) unnamedEdges[graph.predecessor(position, index)]++;
  for (let index = 0; index < 2 * count; index += 2) {
    const from = rows.get(rows.operand(phi, index + 1), NodeField.A);
    if (--unnamedEdges[from] < 0) failAtOperand(parser, phi, index + 1, "has no such edge to this block");
    const home = rows.get(rows.operand(phi, index), NodeField.Block);
    if (home !== 0 && graph.isReachable(from) && !graph.dominates(rows.get(home, NodeField.A), from)) {
      failAtOperand(parser, phi, index, "is not defined on every path to this use");
    }
  }
}

function checkOperands(parser: Parser, node: number, block: number): void {
  const { nodes, operands } = parser.rows;
  const first = nodes[node * NodeField.Size + NodeField.FirstOperand];
  const count = nodes[node * NodeField.Size + NodeField.OperandCount];
  for (let index = 0; index < count; index++) {
    const value = operands[(first + index) * OperandField.Size + OperandField.Value];
    const home = nodes[value * NodeField.Size + NodeField.Block];
    if (home === 0) continue;
    const defined =
      home === block
        ? value < node
        : graph.dominates(nodes[home * NodeField.Size + NodeField.A], nodes[block * NodeField.Size + NodeField.A]);
    if (!defined) failAtOperand(parser, node, index, "is not defined on every path to this use");
  }
}
