// Appends the rows of the function being read.

import { Job, SlotKind } from "../../memo/records.ts";
import { Op } from "../../model/opcodes.ts";
import { NodeField, OperandField } from "../../model/rows.ts";
import { get, set } from "../access.ts";
import { isUsableAs } from "./host.ts";
import { namedNode, numberedNode } from "./locals.ts";
import { capacity, job, nodeAt, operandAt, pending, RECENT, RECENT_COUNT } from "./memory.ts";

export let nodeCount: i32 = 0;
export let operandCount: i32 = 0;
let forwardCount: i32 = 0;

/** An operand that names a value before its definition. */
enum Forward {
  Operand,
  Type,
  Kind,
  Value,
  Size,
}

export function resetRows(): void {
  nodeCount = 0;
  operandCount = 1;
  forwardCount = 0;
  memory.fill(RECENT, 0, RECENT_COUNT * 4);
  appendNode(Op.None, 0, 0, 0, 0);
}

/** Also for its constant, its instruction and that one's range. */
export function hasRoomForOperand(): bool {
  return max(nodeCount + 4, operandCount) < capacity;
}

export function appendNode(op: i32, type: i32, flags: i32, a: i32, b: i32): i32 {
  const row = nodeAt(nodeCount);
  const zeros = i32x4.splat(0);
  v128.store(row, zeros);
  v128.store(row, zeros, 16);
  v128.store(row, zeros, 32);
  v128.store(row, zeros, 48);
  set(row, NodeField.Op, op);
  set(row, NodeField.Type, type);
  set(row, NodeField.Flags, flags);
  set(row, NodeField.A, a);
  set(row, NodeField.B, b);
  return nodeCount++;
}

/** Gives a row its text, and makes it its own anchor. */
export function place(node: i32, start: usize, end: usize): void {
  const row = nodeAt(node);
  set(row, NodeField.Anchor, node);
  set(row, NodeField.TextStart, (start as i32) + job(Job.TextShift));
  set(row, NodeField.TextEnd, (end as i32) + job(Job.TextShift));
}

export function sharedConstant(op: i32, type: i32, flags: i32, a: i32, b: i32): i32 {
  const index = (a + op * 37 + type * 11) & (RECENT_COUNT - 1);
  let node = get(RECENT, index);
  const row = nodeAt(node);
  const difference =
    (get(row, NodeField.Op) ^ op) |
    (get(row, NodeField.Type) ^ type) |
    (get(row, NodeField.A) ^ a) |
    (get(row, NodeField.B) ^ b);
  if (difference !== 0) {
    node = appendNode(op, type, flags, a, b);
    set(RECENT, index, node);
  }
  return node;
}

/** An operand without text has both addresses at the source's offset 0. */
export function appendOperand(value: i32, start: usize, end: usize): void {
  const row = operandAt(operandCount++);
  const shift = job(Job.TextShift);
  set(row, OperandField.Value, value);
  set(row, OperandField.TextStart, (start as i32) + shift);
  set(row, OperandField.TextEnd, (end as i32) + shift);
  set(row, OperandField.Changed, 0);
  set(row, OperandField.NextUse, 0);
  set(row, OperandField.PreviousUse, 0);
}

/** 0 for a forward reference. */
export function valueAt(operand: i32): i32 {
  return get(operandAt(operand), OperandField.Value);
}

/** Gives `node` the operands from `first` on. */
export function attach(node: i32, first: i32): void {
  const end = operandCount;
  set(nodeAt(node), NodeField.FirstOperand, first);
  set(nodeAt(node), NodeField.OperandCount, end - first);
  for (let operand = first; operand < end; operand++) set(operandAt(operand), OperandField.User, node);
}

export function finishInstruction(op: i32, type: i32, flags: i32, a: i32, b: i32, firstOperand: i32): i32 {
  const node = appendNode(op, type, flags, a, b);
  attach(node, firstOperand);
  return node;
}

export function dropOperandsFrom(first: i32): void {
  operandCount = first;
  while (forwardCount > 0 && get(forwardAt(forwardCount - 1), Forward.Operand) >= first) forwardCount--;
}

function forwardAt(index: i32): usize {
  return pending + (index as usize) * Forward.Size * 4;
}

/** `start` is the address of the `%`, and `key` the number or the name's hash. */
function findLocal(kind: i32, start: usize, end: usize, key: i32): i32 {
  return kind === SlotKind.LocalNumber ? numberedNode(key) : namedNode(start + 1, end, key);
}

function hasType(value: i32, written: i32): bool {
  const defined = get(nodeAt(value), NodeField.Type);
  return defined === written || isUsableAs(defined, written);
}

/** Appends an operand that names a local. False if that has another type. */
export function appendLocal(kind: i32, start: usize, end: usize, key: i32, type: i32): bool {
  const value = findLocal(kind, start, end, key);
  if (value === 0) {
    const forward = forwardAt(forwardCount++);
    set(forward, Forward.Operand, operandCount);
    set(forward, Forward.Type, type);
    set(forward, Forward.Kind, kind);
    set(forward, Forward.Value, key);
  }
  appendOperand(value, start, end);
  return value === 0 || hasType(value, type);
}

export function resolveForwardReferences(): bool {
  const shift = job(Job.TextShift);
  for (let index = 0; index < forwardCount; index++) {
    const forward = forwardAt(index);
    const row = operandAt(get(forward, Forward.Operand));
    const start = (get(row, OperandField.TextStart) - shift) as usize;
    const end = (get(row, OperandField.TextEnd) - shift) as usize;
    const value = findLocal(get(forward, Forward.Kind), start, end, get(forward, Forward.Value));
    if (value === 0 || !hasType(value, get(forward, Forward.Type))) return false;
    set(row, OperandField.Value, value);
  }
  return true;
}
