// Edges that are never taken: out of unreachable blocks, or against a constant condition.
// Unreachable blocks can hold cyclic definitions. Once no phi reads from them, no other combine can meet one.

import { callsIntrinsic } from "../../analysis/attributes.ts";
import { objectOf } from "../../analysis/memory/address.ts";
import { blocks } from "../../graph/blocks.ts";
import { isZeroConstant, poisonOf, zeroOf } from "../../graph/constants.ts";
import { current } from "../../graph/function.ts";
import {
  detailOf,
  hasAnyFlag,
  isDead,
  isRemovable,
  nextOf,
  operand,
  operandCount,
  opOf,
  terminatorOf,
  typeOf,
} from "../../graph/nodes.ts";
import { hasConstants } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, List, Node, Op } from "../../ir.ts";
import { begin, commit, proposeOperand, remove, replaceWith } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const DEAD_EDGE = defineCombine("dead-edge", "Replaces values that come from blocks which never run by poison");

/** By block position: 0 if the block never runs, the one successor that it can go to, or `ANY_SUCCESSOR`. */
const successors = new List();
const ANY_SUCCESSOR = -1;
const pending = new List();
let hasConstantBranch = false;

function takenSuccessor(terminator: Node): Node {
  const op = opOf(terminator);
  if ((op !== Op.Br && op !== Op.Switch) || opOf(operand(terminator, 0)) !== Op.Int) return ANY_SUCCESSOR;
  const condition = operand(terminator, 0);
  if (op === Op.Br) return operand(terminator, isZeroConstant(condition) ? 2 : 1);
  for (let index = 2; index < operandCount(terminator); index += 2) {
    if (operand(terminator, index) === condition) return operand(terminator, index + 1);
  }
  return operand(terminator, 1);
}

function reach(block: Node): void {
  if (opOf(block) !== Op.Block || successors.get(detailOf(block)) !== 0) return;
  successors.set(detailOf(block), takenSuccessor(terminatorOf(block)));
  pending.push(block);
}

function findLiveBlocks(): void {
  successors.reset(blocks.length);
  reach(current.entry);
  while (pending.length > 0) {
    const block = pending.pop();
    const terminator = terminatorOf(block);
    if (successors.get(detailOf(block)) !== ANY_SUCCESSOR) reach(successors.get(detailOf(block)));
    else for (let index = 0; index < operandCount(terminator); index++) reach(operand(terminator, index));
  }
}

function cutDeadInputs(phi: Node, block: Node): void {
  begin(phi);
  for (let index = 0; index < operandCount(phi); index += 2) {
    const taken = successors.get(detailOf(operand(phi, index + 1)));
    if (taken === ANY_SUCCESSOR || taken === block || opOf(operand(phi, index)) === Op.Poison) continue;
    proposeOperand(phi, index, poisonOf(typeOf(phi)));
  }
  commit(DEAD_EDGE);
}

/** Intrinsics such as `lifetime.start` and `gcroot`, which stay, must be given a stack slot or a cast of one. */
function mayNameSlot(node: Node): bool {
  return opOf(objectOf(node)) === Op.Alloca;
}

function isPlainEffect(node: Node): bool {
  const isPlainCall = opOf(node) === Op.Call && !callsIntrinsic(node);
  return (isPlainCall || opOf(node) === Op.Store) && !hasAnyFlag(node, Flag.Pinned);
}

/** Frees what a `ret`, `br` or `switch` that never runs would keep alive. */
function clearTerminator(node: Node): void {
  const op = opOf(node);
  if ((op !== Op.Ret && op !== Op.Br && op !== Op.Switch) || operandCount(node) === 0) return;
  const value = operand(node, 0);
  if (!isRemovable(value) || !hasConstants(typeOf(value))) return;
  begin(node);
  proposeOperand(node, 0, op === Op.Ret ? poisonOf(typeOf(value)) : zeroOf(typeOf(value)));
  commit(DEAD_EDGE);
}

function clearBlock(block: Node): void {
  for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
    if (isDead(node) || (!isRemovable(node) && !isPlainEffect(node))) continue;
    if (useCount(node) === 0) remove(DEAD_EDGE, node);
    else if (!mayNameSlot(node)) replaceWith(DEAD_EDGE, node, poisonOf(typeOf(node)));
  }
  clearTerminator(terminatorOf(block));
}

export function clearDeadEdges(): void {
  findLiveBlocks();
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks.get(index);
    if (successors.get(index) === 0) clearBlock(block);
    for (let phi = nextOf(block); opOf(phi) === Op.Phi; phi = nextOf(phi)) {
      if (!isDead(phi)) cutDeadInputs(phi, block);
    }
  }
}

/** Asks for the whole function to be looked at once, when the sweep ends. */
export function noteConstantBranch(): void {
  hasConstantBranch = true;
}

export function clearDeadEdgesIfAny(): void {
  if (hasConstantBranch) clearDeadEdges();
  hasConstantBranch = false;
}
