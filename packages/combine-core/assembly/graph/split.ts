// The one edit that makes blocks.

import { findEdges } from "../../../ir/assembly/model/blocks.ts";
import { findDominators } from "../../../ir/assembly/model/dominators.ts";
import { LABEL, VOID } from "../../../ir/assembly/model/types.ts";
import { Flag, List, Node, NodeField, Op, OperandField, Type } from "../ir.ts";
import { poisonOf } from "./constants.ts";
import { erase, insertBefore, replaceDebugUses, replaceUses, setOperand } from "./edit.ts";
import { edgesChanged } from "./events.ts";
import { current } from "./function.ts";
import {
  blockOf,
  detailOf,
  nextOf,
  operand,
  operandCount,
  opOf,
  previousOf,
  terminatorOf,
  typeOf,
  useAt,
} from "./nodes.ts";
import { field, Note, note, setField, setNote, setUseField } from "./rows.ts";
import { allocateNode } from "./spare_rows.ts";
import { linkUse } from "./uses.ts";

/** Links a new row into the function's list, for an edit that makes it along the way. */
function insertNew(op: Op, type: Type, operands: Node[], position: Node): Node {
  const node = allocateNode(operands.length);
  setField(node, NodeField.Op, op);
  setField(node, NodeField.Type, type);
  setField(node, NodeField.Block, op === Op.Block ? 0 : blockOf(position));
  setNote(node, Note.Order, note(position, Note.Order));
  for (let index = 0; index < operands.length; index++) {
    setUseField(useAt(node, index), OperandField.Value, operands[index]);
    linkUse(useAt(node, index));
  }
  insertBefore(node, position);
  setField(node, NodeField.Anchor, field(position, NodeField.Anchor));
  return node;
}

function renamePredecessor(successor: Node, old: Node, block: Node): void {
  for (let phi = nextOf(successor); opOf(phi) === Op.Phi; phi = nextOf(phi)) {
    for (let index = 1; index < operandCount(phi); index += 2) {
      if (operand(phi, index) === old) setOperand(useAt(phi, index), block);
    }
  }
}

/** Gives `first` and all after it to a new block. The old one is left without a terminator. */
function splitBefore(first: Node): Node {
  const head = blockOf(first);
  const terminator = terminatorOf(head);
  const block = insertNew(Op.Block, LABEL, [], first);
  setField(block, NodeField.A, detailOf(head));
  setField(block, NodeField.B, terminator);
  setNote(block, Note.HasAssume, note(head, Note.HasAssume));
  for (let node = first; node !== nextOf(terminator); node = nextOf(node)) setField(node, NodeField.Block, block);
  for (let index = 0; index < operandCount(terminator); index++) {
    if (opOf(operand(terminator, index)) === Op.Block) renamePredecessor(operand(terminator, index), head, block);
  }
  return block;
}

function terminate(block: Node, following: Node, operands: Node[]): Node {
  const branch = insertNew(Op.Br, VOID, operands, following);
  setField(branch, NodeField.Block, block);
  setField(branch, NodeField.Flags, Flag.Pinned);
  setField(block, NodeField.B, branch);
  return branch;
}

/**
 * Turns a select into a branch around the instructions from `first` up to it, which end in one of its arms and have
 * no other users. Appends the new instructions to `made`, the phi last. `chance` is a `Chance` of the condition, or 0.
 */
export function replaceByBranch(select: Node, first: Node, chance: i32, made: List): void {
  const head = blockOf(select);
  const isTrueArm = operand(select, 1) === previousOf(select);
  for (let node = first; node !== select; node = nextOf(node)) replaceDebugUses(node, poisonOf(typeOf(node)));
  // A branch on poison is undefined, where the select only gave poison.
  const condition = insertNew(Op.Freeze, typeOf(operand(select, 0)), [operand(select, 0)], first);
  const join = splitBefore(select);
  const jump = terminate(head, join, [join]);
  const arm = splitBefore(first);
  const branch = terminate(head, arm, [condition, isTrueArm ? arm : join, isTrueArm ? join : arm]);
  setField(branch, NodeField.A, chance);
  const inputs = [operand(select, 1), isTrueArm ? arm : head, operand(select, 2), isTrueArm ? head : arm];
  const phi = insertNew(Op.Phi, typeOf(select), inputs, select);
  setField(phi, NodeField.Name, field(select, NodeField.Name));
  replaceUses(select, phi);
  erase(select);
  made.push(condition);
  made.push(branch);
  made.push(jump);
  made.push(phi);
}

/** Until this is called, a new block counts as the one that it was split from, and has no predecessors of its own. */
export function finishSplits(): void {
  let position = 0;
  for (let block = current.entry; block !== 0; block = nextOf(terminatorOf(block))) {
    setField(block, NodeField.A, position++);
  }
  findEdges();
  findDominators();
  edgesChanged.announce();
}
