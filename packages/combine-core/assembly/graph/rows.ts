// Where the rows of the current function are, and how they grow.
import { Node, NodeField, OperandField, Use } from "../ir.ts";
import { reallocate } from "../memory/arena.ts";
import { List } from "../memory/list.ts";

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
  /** The sweep in which the node, or the number of its uses, last changed. */
  Changed,
  /** For a block, the range of `dominatorOrder` that it dominates, counted from 1. Both are 0 if it is unreachable. */
  TreeStart,
  TreeSize,
  /** Set for a block that came with an assume. No combine makes one. */
  HasAssume,
  Size,
}

const MOST_SPARE_ROWS = 1 << 21;
const NODE_BYTES: usize = (NodeField.Size as usize) << 2;
const NOTE_BYTES: usize = (Note.Size as usize) << 2;
const OPERAND_BYTES: usize = (OperandField.Size as usize) << 2;

export let nodeRows: usize = 0;
export let nodeCount: i32 = 0;
export let operandRows: usize = 0;
export let operandRowCount: i32 = 0;
/** The bits of constants wider than 64. */
export const words = new List();

let noteRows: usize = 0;
let nodeCapacity: i32 = 0;
let operandCapacity: i32 = 0;

/** Room for new rows costs nothing until it is written, and saves a copy that is never freed. */
export function nextCapacity(capacity: i32, count: i32): i32 {
  return max(count + min(count, MOST_SPARE_ROWS), capacity << 1);
}

function reserveNodes(count: i32): void {
  nodeCapacity = nextCapacity(nodeCapacity, count);
  nodeRows = reallocate(nodeRows, NODE_BYTES, nodeCount, nodeCapacity);
  noteRows = reallocate(noteRows, NOTE_BYTES, nodeCount, nodeCapacity);
}

function reserveOperands(count: i32): void {
  operandCapacity = nextCapacity(operandCapacity, count);
  operandRows = reallocate(operandRows, OPERAND_BYTES, operandRowCount, operandCapacity);
}

/** Makes room for the next function, whose rows the host then copies in. */
export function reserveRows(nodes: i32, operands: i32, wordCount: i32): void {
  nodeCount = 0;
  operandRowCount = 0;
  if (nodes > nodeCapacity) reserveNodes(nodes);
  if (operands > operandCapacity) reserveOperands(operands);
  nodeCount = nodes;
  operandRowCount = operands;
  memory.fill(noteRows, 0, nodes * NOTE_BYTES);
  words.reset(wordCount);
}

/** `memory.fill` would be a call out of the compiled code. */
export function clearWords(start: usize, bytes: usize): void {
  for (let offset: usize = 0; offset < bytes; offset += 4) store<i32>(start + offset, 0);
}

/** Zeroes a node and the operand rows that it gets. */
export function clearNode(node: Node, firstOperand: Use, operands: i32): void {
  clearWords(nodeRows + node * NODE_BYTES, NODE_BYTES);
  clearWords(noteRows + node * NOTE_BYTES, NOTE_BYTES);
  clearWords(operandRows + firstOperand * OPERAND_BYTES, operands * OPERAND_BYTES);
  setField(node, NodeField.FirstOperand, firstOperand);
  setField(node, NodeField.OperandCount, operands);
  for (let index = 0; index < operands; index++) setUseField(firstOperand + index, OperandField.User, node);
}

/** A new row of zeros, with `operands` operand rows. */
export function appendNode(operands: i32): Node {
  if (nodeCount === nodeCapacity) reserveNodes(nodeCount + 1);
  if (operandRowCount + operands > operandCapacity) reserveOperands(operandRowCount + operands);
  clearNode(nodeCount, operandRowCount, operands);
  operandRowCount += operands;
  return nodeCount++;
}

export function field(node: Node, name: NodeField): i32 {
  return load<i32>(nodeRows + node * NODE_BYTES + (name << 2));
}

export function setField(node: Node, name: NodeField, value: i32): void {
  store<i32>(nodeRows + node * NODE_BYTES + (name << 2), value);
}

export function note(node: Node, name: Note): i32 {
  return load<i32>(noteRows + node * NOTE_BYTES + (name << 2));
}

export function setNote(node: Node, name: Note, value: i32): void {
  store<i32>(noteRows + node * NOTE_BYTES + (name << 2), value);
}

export function useField(use: Use, name: OperandField): i32 {
  return load<i32>(operandRows + use * OPERAND_BYTES + (name << 2));
}

export function setUseField(use: Use, name: OperandField, value: i32): void {
  store<i32>(operandRows + use * OPERAND_BYTES + (name << 2), value);
}
