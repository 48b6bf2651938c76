// The checks that need a whole function: edges, phis and dominance.

import { isPadOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { List } from "../memory/list.ts";
import { decimal } from "../memory/text_buffer.ts";
import { blocks, findEdges, predecessor, predecessorCount } from "../model/blocks.ts";
import { blockDominates, findDominators, isReachable } from "../model/dominators.ts";
import { refuse } from "../model/errors.ts";
import { current } from "../model/function.ts";
import { Node, nodes, operand, operandCount, operandRow, operands, opOf, terminatorOf } from "../model/rows.ts";
import { showToken } from "./cursor.ts";
import { fail, seek } from "./lexer.ts";

const UNDOMINATED = "is not defined on every path to this use";

// By the position of a block.
const firstAfterPhis = new List();
/** The edges from it that the phi being checked has yet to name. All 0 between phis. */
const unnamedEdges = new List();

export function checkFlow(): void {
  findEdges();
  findDominators();
  unnamedEdges.reset(blocks.length);
  firstAfterPhis.allot(blocks.length);
  for (let position = 0; position < blocks.length; position++) {
    let node = nodes.at(blocks.get(position)).next;
    while (opOf(node) === Op.Phi) node = nodes.at(node).next;
    firstAfterPhis.set(position, node);
  }
  for (let position = 0; position < blocks.length; position++) checkEdges(terminatorOf(blocks.get(position)));
  for (let position = 0; position < blocks.length; position++) checkBlock(blocks.get(position));
}

/** `reason` follows the operand's text. */
function refuseUse(node: Node, index: i32, reason: string): void {
  seek(operandRow(node, index).textStart);
  fail(showToken() + " " + reason);
}

function isPad(block: Node): bool {
  return isPadOp(opOf(firstAfterPhis.get(nodes.at(block).a)));
}

/** Exception pads are reached by unwinding, and only so. */
function checkEdges(terminator: Node): void {
  const op = opOf(terminator);
  const count = operandCount(terminator);
  for (let index = 0; index < count; index++) {
    const target = operand(terminator, index);
    if (opOf(target) !== Op.Block) continue;
    if (target === current.entry) refuseUse(terminator, index, "is the entry block, which nothing can branch to");
    if (op === Op.Resume) refuseUse(terminator, index, "is a block");
    const unwinds = op === Op.CatchSwitch || op === Op.CleanupRet || (op === Op.Invoke && index === count - 1);
    if (isPad(target) !== unwinds) {
      refuseUse(terminator, index, unwinds ? "is not an exception pad" : "can only be reached by unwinding");
    }
  }
}

function checkBlock(block: Node): void {
  let node = nodes.at(block).next;
  for (; opOf(node) === Op.Phi; node = nodes.at(node).next) checkPhi(node, block);
  if (block === current.entry && isPad(block))
    refuse("the entry block cannot be an exception pad", nodes.at(node).textStart);
  if (!isReachable(block)) return;
  for (const end = nodes.at(terminatorOf(block)).next; node !== end; node = nodes.at(node).next)
    checkOperands(node, block);
}

function checkPhi(phi: Node, block: Node): void {
  const count = predecessorCount(block);
  const entries = operandCount(phi) >> 1;
  if (entries !== count) {
    const reason = "this phi has " + decimal(entries) + " entries for " + decimal(count) + " incoming edges";
    refuse(reason, nodes.at(phi).textStart);
  }
  for (let index = 0; index < count; index++) countEdge(predecessor(block, index), 1);
  for (let index = 0; index < 2 * count; index += 2) {
    const from = operand(phi, index + 1);
    if (countEdge(from, -1) < 0) refuseUse(phi, index + 1, "has no such edge to this block");
    const home = nodes.at(operand(phi, index)).block;
    if (home !== 0 && isReachable(from) && !blockDominates(home, from)) refuseUse(phi, index, UNDOMINATED);
  }
}

/** Gives the new count. */
function countEdge(from: Node, change: i32): i32 {
  const position = nodes.at(from).a;
  unnamedEdges.set(position, unnamedEdges.get(position) + change);
  return unnamedEdges.get(position);
}

function checkOperands(node: Node, block: Node): void {
  const first = nodes.at(node).firstOperand;
  for (let index = 0, count = operandCount(node); index < count; index++) {
    const value = operands.at(first + index).value;
    const home = nodes.at(value).block;
    const isDefined = home === 0 || (home === block ? value < node : blockDominates(home, block));
    if (!isDefined) refuseUse(node, index, UNDOMINATED);
  }
}
