// Appends the rows of a template, with the slots of the statement that was last read.
import { Constant, ConstantKind, Job, Slot, SlotKind, Template, Use, UseKind } from "../memo/records.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import { isUsableAs } from "./host.ts";
import { namedNode, numberedNode } from "./locals.ts";
import {
  CONSTANT_ROWS,
  capacity,
  get,
  job,
  nodeAt,
  operandAt,
  pending,
  RECENT,
  RECENT_COUNT,
  set,
  setJob,
  slotAt,
  words,
} from "./memory.ts";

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
  nodeCount = job(Job.NodeCount);
  operandCount = 1;
  forwardCount = 0;
  memory.fill(RECENT, 0, RECENT_COUNT * 4);
  set(nodeAt(0), NodeField.Op, Op.None);
}

export function appendNode(op: i32, type: i32, flags: i32, a: i32, b: i32): i32 {
  const row = nodeAt(nodeCount);
  for (let offset: usize = 0; offset < 64; offset += 16) v128.store(row + offset, i32x4.splat(0));
  set(row, NodeField.Op, op);
  set(row, NodeField.Type, type);
  set(row, NodeField.Flags, flags);
  set(row, NodeField.A, a);
  set(row, NodeField.B, b);
  return nodeCount++;
}

function sharedConstant(op: i32, type: i32, flags: i32, a: i32, b: i32): i32 {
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

function appendOperand(value: i32, start: i32, end: i32): void {
  const row = operandAt(operandCount++);
  set(row, OperandField.Value, value);
  set(row, OperandField.TextStart, start);
  set(row, OperandField.TextEnd, end);
  set(row, OperandField.Changed, 0);
  set(row, OperandField.NextUse, 0);
  set(row, OperandField.PreviousUse, 0);
}

/** Gives `node` the last `count` operands. */
function attach(node: i32, count: i32): void {
  set(nodeAt(node), NodeField.FirstOperand, operandCount - count);
  set(nodeAt(node), NodeField.OperandCount, count);
  for (let operand = operandCount - count; operand < operandCount; operand++)
    set(operandAt(operand), OperandField.User, node);
}

/** Gives the instruction's row, or 0. */
export function stamp(template: usize): i32 {
  const constants = get(template, Template.ConstantCount);
  const count = get(template, Template.OperandCount);
  const shift = job(Job.TextShift);
  if (nodeCount + constants + count + 2 > capacity) return 0;
  let record = template + Template.Size * 4;
  for (let index = 1; index <= constants; index++) {
    const constant = stampConstant(record);
    if (constant === 0) return 0;
    set(CONSTANT_ROWS, index, constant);
    record += ((Constant.Size + get(record, Constant.Length)) as usize) * 4;
  }
  if (operandCount + count > capacity) return 0;
  for (let index = 0; index < count; index++, record += Use.Size * 4) {
    const kind = get(record, Use.Kind);
    const slot = slotAt(get(record, Use.Slot));
    const subject = get(record, Use.Subject);
    let start = get(slot, Slot.Start);
    let end = get(slot, Slot.End);
    let value: i32;
    if (kind === UseKind.Local) {
      value = findLocal(get(slot, Slot.Kind), start, end, get(slot, Slot.Value));
      if (value === 0) noteForward(slot, subject);
      else if (!hasType(value, subject)) return 0;
    } else if (kind === UseKind.Integer) {
      value = sharedConstant(Op.Int, subject, 0, get(slot, Slot.Value) & get(record, Use.Detail), 0);
    } else if (kind === UseKind.Global) {
      value = sharedConstant(Op.Global, subject, get(record, Use.Detail), get(slot, Slot.Value), 0);
    } else {
      value = get(CONSTANT_ROWS, subject);
      start = end + get(record, Use.Detail);
      end = start + get(record, Use.Length);
    }
    appendOperand(value, start + shift, end + shift);
  }
  const node = appendNode(
    get(template, Template.Op),
    get(template, Template.Type),
    get(template, Template.Flags),
    get(template, Template.A),
    get(template, Template.B),
  );
  set(nodeAt(node), NodeField.Range, get(CONSTANT_ROWS, get(template, Template.Range)));
  attach(node, count);
  return node;
}

function stampConstant(record: usize): i32 {
  const kind = get(record, Constant.Kind);
  const op = get(record, Constant.Op);
  const type = get(record, Constant.Type);
  const flags = get(record, Constant.Flags);
  if (kind === ConstantKind.Shared)
    return sharedConstant(op, type, flags, get(record, Constant.A), get(record, Constant.B));
  const node = appendNode(op, type, flags, get(record, Constant.A), get(record, Constant.B));
  const row = nodeAt(node);
  const length = get(record, Constant.Length);
  const rest = record + Constant.Size * 4;
  if (kind === ConstantKind.Expression) {
    set(row, NodeField.B, get(CONSTANT_ROWS, get(record, Constant.B)));
    set(row, NodeField.TextStart, get(rest, 0));
    set(row, NodeField.TextEnd, get(rest, 1));
  } else if (kind === ConstantKind.Wide) {
    const first = job(Job.WordCount);
    if (first + length > capacity) return 0;
    memory.copy(words + (first as usize) * 4, rest, (length as usize) * 4);
    set(row, NodeField.A, first);
    setJob(Job.WordCount, first + length);
  } else {
    if (operandCount + length > capacity) return 0;
    for (let index = 0; index < length; index++) appendOperand(get(CONSTANT_ROWS, get(rest, index)), 0, 0);
    attach(node, length);
  }
  return node;
}

/** `start` is the address of the `%`. */
function findLocal(kind: i32, start: i32, end: i32, key: i32): i32 {
  return kind === SlotKind.LocalNumber ? numberedNode(key) : namedNode((start + 1) as usize, end as usize, key);
}

function hasType(value: i32, written: i32): bool {
  const defined = get(nodeAt(value), NodeField.Type);
  return defined === written || isUsableAs(defined, written);
}

function noteForward(slot: usize, type: i32): void {
  const forward = pending + (forwardCount++ as usize) * Forward.Size * 4;
  set(forward, Forward.Operand, operandCount);
  set(forward, Forward.Type, type);
  set(forward, Forward.Kind, get(slot, Slot.Kind));
  set(forward, Forward.Value, get(slot, Slot.Value));
}

export function resolveForwardReferences(): bool {
  const shift = job(Job.TextShift);
  for (let index = 0; index < forwardCount; index++) {
    const forward = pending + (index as usize) * Forward.Size * 4;
    const row = operandAt(get(forward, Forward.Operand));
    const start = get(row, OperandField.TextStart) - shift;
    const end = get(row, OperandField.TextEnd) - shift;
    const value = findLocal(get(forward, Forward.Kind), start, end, get(forward, Forward.Value));
    if (value === 0 || !hasType(value, get(forward, Forward.Type))) return false;
    set(row, OperandField.Value, value);
  }
  return true;
}
