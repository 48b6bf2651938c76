// An edit that is yet to be made: its new nodes, its changes to old ones, and what would die of it.

import { List, Node } from "../ir.ts";
import { functionLoaded } from "./events.ts";
import { isDead, isRemovable, operand, operandCount, useAt } from "./nodes.ts";
import { Note, note, setNote } from "./rows.ts";
import { releaseNode } from "./spare_rows.ts";
import { addToUseCount, unlinkUse, useCount, userOf, valueAt } from "./uses.ts";

export enum Change {
  Replace,
  Operand,
  Flags,
  Swap,
  Move,
  /** Comes first. The moves that follow it put the instructions of an arm just before its select. */
  Branch,
}

/** `weigh` stops counting here, so that a failed attempt takes bounded time. */
const MOST_DYING = 512;

/** The nodes built so far, operands first. After `weigh`, just those that are needed. */
export const added = new List();

/** After `weigh`: the instructions that the attempt would delete, users first. */
export const dying = new List();

/** Triples: a `Change`, the node or use that it applies to, and the new value, flags, position or chance. */
export const changes = new List();

function markDying(node: Node): void {
  if (note(node, Note.Dying) !== 0) return;
  setNote(node, Note.Dying, 1);
  dying.push(node);
}

function release(value: Node): void {
  addToUseCount(value, -1);
  if (useCount(value) === 0 && isRemovable(value) && dying.length < MOST_DYING) markDying(value);
}

/** Counts each proposed value as used once more, or undoes that. */
function holdProposedValues(step: i32): void {
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) <= Change.Operand) addToUseCount(changes.get(at + 2), step);
  }
}

function discard(node: Node): void {
  for (let index = 0; index < operandCount(node); index++) unlinkUse(useAt(node, index));
  releaseNode(node);
}

function discardUnneeded(): void {
  for (let index = added.length - 1; index >= 0; index--) {
    if (useCount(added.get(index)) === 0 && isRemovable(added.get(index))) discard(added.get(index));
  }
  let kept = 0;
  for (let index = 0; index < added.length; index++) {
    if (!isDead(added.get(index))) added.set(kept++, added.get(index));
  }
  added.resize(kept);
}

/** Fills `added` and `dying` for the proposed changes, by taking their uses away and giving them back. */
export function weigh(): void {
  holdProposedValues(1);
  discardUnneeded();
  dying.clear();
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) === Change.Replace) markDying(changes.get(at + 1));
    if (changes.get(at) === Change.Operand) release(valueAt(changes.get(at + 1)));
  }
  for (let at = 0; at < dying.length; at++) {
    const node = dying.get(at);
    for (let index = 0; index < operandCount(node); index++) release(operand(node, index));
  }
  for (let at = 0; at < dying.length; at++) {
    const node = dying.get(at);
    setNote(node, Note.Dying, 0);
    for (let index = 0; index < operandCount(node); index++) addToUseCount(operand(node, index), 1);
  }
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) === Change.Operand) addToUseCount(valueAt(changes.get(at + 1)), 1);
  }
  holdProposedValues(-1);
}

export function subjectOf(at: i32): Node {
  return changes.get(at) === Change.Operand ? userOf(changes.get(at + 1)) : changes.get(at + 1);
}

/** Takes the new nodes back, and forgets the changes. */
export function withdrawProposal(): void {
  while (added.length > 0) discard(added.pop());
  changes.clear();
}

// An error can cut a proposal short.
functionLoaded.subscribe(() => {
  added.clear();
  changes.clear();
});
