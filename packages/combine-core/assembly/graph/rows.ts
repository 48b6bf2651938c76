// The core's access to the rows of the current function, which it edits in place, and its notes beside them.
import { nodes, operands } from "../../../ir/assembly/model/rows.ts";
import { Node, NodeField, OperandField, Use, Vector } from "../ir.ts";

export { words } from "../../../ir/assembly/model/rows.ts";

/** Fields of a node that only the core has. They start at 0. */
export enum Note {
  FirstUse,
  UseCount,
  FirstDebugUse,
  /** The place in the sweep. A new node shares it with the node before which it was inserted. */
  Order,
  /** Counts up with each node that the worklist takes; 0 while the node is not on it. */
  Queued,
  /** For a constant, the one row that stands for all that are equal to it. */
  Interned,
  /** Set for a new vector constant until the function uses it. */
  Unused,
  /** Set while an attempt has built the node but not yet placed it. */
  Tentative,
  /** Set while an attempt counts the node as dying. */
  Dying,
  /** Set for a block that came with an assume. No combine makes one. */
  HasAssume,
  /** For a block, how many rewrites had been made when one last affected it. */
  LastChange,
  Size,
}

const MOST_SPARE_ROWS = 1 << 21;
const NODE_BYTES: usize = (NodeField.Size as usize) << 2;
const NOTE_BYTES: usize = (Note.Size as usize) << 2;
const OPERAND_BYTES: usize = (OperandField.Size as usize) << 2;

/** At a fixed address, like the rows. */
const notes = changetype<Vector>(memory.data(offsetof<Vector>(), 4));

export function nodeCount(): i32 {
  return nodes.length;
}

export function operandRowCount(): i32 {
  return operands.length;
}

/** Room for new rows costs nothing until it is written, and saves a copy that is never freed. */
export function nextCapacity(capacity: i32, count: i32): i32 {
  return max(count + min(count, MOST_SPARE_ROWS), capacity << 1);
}

/** For a function that has just been read. */
export function resetNotes(): void {
  notes.clear();
  if (nodes.length > notes.capacity) notes.reserve(nextCapacity(notes.capacity, nodes.length), NOTE_BYTES);
  notes.length = nodes.length;
  memory.fill(notes.start, 0, notes.length * NOTE_BYTES);
}

/** `memory.fill` would be a call out of the compiled code. */
export function clearWords(start: usize, bytes: usize): void {
  for (let offset: usize = 0; offset < bytes; offset += 4) store<i32>(start + offset, 0);
}

/** Zeroes a node and the operand rows that it gets. */
export function clearNode(node: Node, firstOperand: Use, operandCount: i32): void {
  clearWords(nodes.start + node * NODE_BYTES, NODE_BYTES);
  clearWords(notes.start + node * NOTE_BYTES, NOTE_BYTES);
  clearWords(operands.start + firstOperand * OPERAND_BYTES, operandCount * OPERAND_BYTES);
  setField(node, NodeField.FirstOperand, firstOperand);
  setField(node, NodeField.OperandCount, operandCount);
  for (let index = 0; index < operandCount; index++) setUseField(firstOperand + index, OperandField.User, node);
}

/** A new row of zeros, with `operandCount` operand rows. */
export function appendNode(operandCount: i32): Node {
  const node = nodes.length;
  const firstOperand = operands.length;
  nodes.allot(node + 1);
  operands.allot(firstOperand + operandCount);
  notes.reserve(node + 1, NOTE_BYTES);
  notes.length = node + 1;
  clearNode(node, firstOperand, operandCount);
  return node;
}

export function field(node: Node, name: NodeField): i32 {
  return load<i32>(nodes.start + node * NODE_BYTES + (name << 2));
}

export function setField(node: Node, name: NodeField, value: i32): void {
  store<i32>(nodes.start + node * NODE_BYTES + (name << 2), value);
}

export function note(node: Node, name: Note): i32 {
  return load<i32>(notes.start + node * NOTE_BYTES + (name << 2));
}

export function setNote(node: Node, name: Note, value: i32): void {
  store<i32>(notes.start + node * NOTE_BYTES + (name << 2), value);
}

export function useField(use: Use, name: OperandField): i32 {
  return load<i32>(operands.start + use * OPERAND_BYTES + (name << 2));
}

export function setUseField(use: Use, name: OperandField, value: i32): void {
  store<i32>(operands.start + use * OPERAND_BYTES + (name << 2), value);
}
