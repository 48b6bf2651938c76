// Use lists of arguments and instructions. Constants and blocks have none, and debug records are listed apart.
import { isInstructionOp, Node, NodeField, Op, OperandField, State, Use } from "../ir.ts";
import { opOf } from "./nodes.ts";
import { field, Note, note, setNote, setUseField, useField } from "./rows.ts";

/** Walk with `for (let use = firstUse(value); use !== 0; use = nextUse(use))`. The order means nothing. */
export function firstUse(value: Node): Use {
  return note(value, Note.FirstUse);
}

export function nextUse(use: Use): Use {
  return useField(use, OperandField.NextUse);
}

export function userOf(use: Use): Node {
  return useField(use, OperandField.User);
}

export function valueAt(use: Use): Node {
  return useField(use, OperandField.Value);
}

/** Which of its user's operands the use is. */
export function indexOfUse(use: Use): i32 {
  return use - field(userOf(use), NodeField.FirstOperand);
}

export function useCount(value: Node): i32 {
  return note(value, Note.UseCount);
}

export function addToUseCount(value: Node, change: i32): void {
  setNote(value, Note.UseCount, useCount(value) + change);
}

export function hasUseList(value: Node): bool {
  return isInstructionOp(opOf(value)) || opOf(value) === Op.Argument;
}

/** Whether the node's uses serve only debug info. */
export function isDebugUser(node: Node): bool {
  return opOf(node) === Op.Debug || (field(node, NodeField.State) & State.Salvaged) !== 0;
}

function listFor(use: Use): Note {
  return isDebugUser(userOf(use)) ? Note.FirstDebugUse : Note.FirstUse;
}

export function linkUse(use: Use): void {
  const value = valueAt(use);
  if (!hasUseList(value)) return;
  const list = listFor(use);
  const next = note(value, list);
  setUseField(use, OperandField.NextUse, next);
  setUseField(use, OperandField.PreviousUse, 0);
  if (next !== 0) setUseField(next, OperandField.PreviousUse, use);
  setNote(value, list, use);
  if (list === Note.FirstUse) addToUseCount(value, 1);
}

export function unlinkUse(use: Use): void {
  const value = valueAt(use);
  if (!hasUseList(value)) return;
  const list = listFor(use);
  const next = nextUse(use);
  const previous = useField(use, OperandField.PreviousUse);
  if (next !== 0) setUseField(next, OperandField.PreviousUse, previous);
  if (previous !== 0) setUseField(previous, OperandField.NextUse, next);
  else setNote(value, list, next);
  if (list === Note.FirstUse) addToUseCount(value, -1);
}
