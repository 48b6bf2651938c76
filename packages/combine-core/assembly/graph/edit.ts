// The primitive changes to the graph. They keep use lists right, and announce what they do. Only `commit` calls them.

import { Flag, isCompareOp, List, Node, NodeField, Op, OperandField, State, swapPredicate, Use } from "../ir.ts";
import { keepConstant } from "./constants.ts";
import { instructionAffected, instructionChanged } from "./events.ts";
import {
  addState,
  blockOf,
  detailOf,
  flagsOf,
  isDead,
  isRemovable,
  nextOf,
  operand,
  operandCount,
  opOf,
  previousOf,
  useAt,
} from "./nodes.ts";
import { field, Note, note, setField, setNote, setUseField } from "./rows.ts";
import { firstUse, hasUseList, isDebugUser, linkUse, nextUse, unlinkUse, useCount, userOf, valueAt } from "./uses.ts";

/** Past this many users, a change leaves them to the next sweep, so that it takes constant time. */
const MOST_USERS_AFFECTED = 16;

/** Values that lost a use and may be dead now. */
const released = new List();

function affectUsers(value: Node): void {
  if (useCount(value) > MOST_USERS_AFFECTED) return;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) instructionAffected.announce(userOf(use));
}

function noteChange(node: Node, state: State): void {
  addState(node, state);
  if (isDebugUser(node)) return;
  instructionChanged.announce(node);
  instructionAffected.announce(node);
}

function redirect(use: Use, value: Node): void {
  keepConstant(value);
  relink(use, value);
  noteChange(userOf(use), State.Spliced);
}

function relink(use: Use, value: Node): void {
  unlinkUse(use);
  setUseField(use, OperandField.Value, value);
  setUseField(use, OperandField.Changed, 1);
  linkUse(use);
}

export function setOperand(use: Use, value: Node): void {
  released.push(valueAt(use));
  redirect(use, value);
  affectUsers(userOf(use));
}

export function swapOperands(node: Node): void {
  const first = operand(node, 0);
  redirect(useAt(node, 0), operand(node, 1));
  redirect(useAt(node, 1), first);
  if (isCompareOp(opOf(node))) setField(node, NodeField.A, swapPredicate(detailOf(node)));
  addState(node, State.Reprinted);
}

/** Sets the keyword flags. Without `Flag.Annotated`, the node also loses what its attributes and metadata promise. */
export function setFlags(node: Node, flags: i32): void {
  const old = flagsOf(node);
  let kept = old & ~Flag.Keywords;
  if (((old ^ flags) & Flag.Keywords) !== 0) noteChange(node, State.Reflagged);
  if ((old & ~flags & Flag.Annotated) !== 0) {
    kept &= ~(Flag.Annotated | Flag.NoUndef | Flag.NonNull);
    setField(node, NodeField.Range, 0);
    noteChange(node, State.Stripped);
  }
  setField(node, NodeField.Flags, kept | (flags & Flag.Keywords));
  affectUsers(node);
}

export function replaceUses(old: Node, value: Node): void {
  while (firstUse(old) !== 0) redirect(firstUse(old), value);
  replaceDebugUses(old, value);
}

export function replaceDebugUses(old: Node, value: Node): void {
  while (note(old, Note.FirstDebugUse) !== 0) redirect(note(old, Note.FirstDebugUse), value);
}

/** `replaceUses` and `erase` between sweeps, when nothing is cached or queued, for a used node and its first operand. */
export function bypassNode(node: Node): void {
  const value = operand(node, 0);
  while (firstUse(node) !== 0) {
    addState(userOf(firstUse(node)), State.Spliced);
    relink(firstUse(node), value);
  }
  replaceDebugUses(node, value);
  unlist(node);
  unlinkUse(useAt(node, 0));
}

export function insertBefore(node: Node, position: Node): void {
  const previous = previousOf(position);
  setField(node, NodeField.Previous, previous);
  setField(node, NodeField.Next, position);
  setField(previous, NodeField.Next, node);
  setField(position, NodeField.Previous, node);
  // Debug records between a label and its first instruction must stay after every phi.
  const isFirstPhi = opOf(node) === Op.Phi && opOf(position) !== Op.Phi;
  setField(node, NodeField.Anchor, isFirstPhi ? previous : field(position, NodeField.Anchor));

  for (let index = 0; index < operandCount(node); index++) keepConstant(operand(node, index));
  instructionAffected.announce(node);
}

/** The node keeps its `Next`, so a sweep that stands on it can go on. */
function unlist(node: Node): void {
  addState(node, State.Dead);
  setField(previousOf(node), NodeField.Next, nextOf(node));
  setField(nextOf(node), NodeField.Previous, previousOf(node));
}

/** The instruction keeps its text, name and metadata. */
export function moveBefore(node: Node, position: Node): void {
  setField(previousOf(node), NodeField.Next, nextOf(node));
  setField(nextOf(node), NodeField.Previous, previousOf(node));
  setField(node, NodeField.Block, blockOf(position));
  setNote(node, Note.Order, note(position, Note.Order));
  insertBefore(node, position);
  instructionChanged.announce(node);
}

/** Deletes an instruction that nothing uses. */
export function erase(node: Node): void {
  unlist(node);
  for (let index = 0; index < operandCount(node); index++) {
    unlinkUse(useAt(node, index));
    released.push(operand(node, index));
  }
  if (note(node, Note.FirstDebugUse) !== 0) salvage(node);
}

/** Leaves a deleted instruction to the debug records that name it. The printer recomputes it from its operands. */
function salvage(node: Node): void {
  addState(node, State.Salvaged);
  for (let index = 0; index < operandCount(node); index++) linkUse(useAt(node, index));
}

/** Deletes all that died with the changes so far, and announces what may fold now that it has fewer uses. */
export function eraseReleased(): void {
  while (released.length > 0) {
    const value = released.pop();
    if (!hasUseList(value) || isDead(value)) continue;
    if (useCount(value) === 0 && isRemovable(value)) erase(value);
    else if (useCount(value) === 1) affectUsers(value);
  }
}
