// Appends the rows of a template, with the slots of the statement that was last read.

import { Constant, ConstantKind, Job, Slot, Template, Use, UseKind } from "../../memo/records.ts";
import { Op } from "../../model/opcodes.ts";
import { NodeField } from "../../model/rows.ts";
import { get, set } from "../access.ts";
import { CONSTANT_ROWS, capacity, job, nodeAt, setJob, slotAt, words } from "./memory.ts";
import {
  appendLocal,
  appendNode,
  appendOperand,
  attach,
  finishInstruction,
  nodeCount,
  operandCount,
  sharedConstant,
} from "./rows.ts";

/** Gives the instruction's row, or 0. */
export function stamp(template: usize): i32 {
  const constants = get(template, Template.ConstantCount);
  const count = get(template, Template.OperandCount);
  if (nodeCount + constants + count + 2 > capacity) return 0;
  let record = template + Template.Size * 4;
  for (let index = 1; index <= constants; index++) {
    const constant = stampConstant(record);
    if (constant === 0) return 0;
    set(CONSTANT_ROWS, index, constant);
    record += ((Constant.Size + get(record, Constant.Length)) as usize) * 4;
  }
  const first = operandCount;
  if (first + count > capacity) return 0;
  for (let index = 0; index < count; index++, record += Use.Size * 4) if (!stampOperand(record)) return 0;
  const node = finishInstruction(
    get(template, Template.Op),
    get(template, Template.Type),
    get(template, Template.Flags),
    get(template, Template.A),
    get(template, Template.B),
    first,
  );
  set(nodeAt(node), NodeField.Range, get(CONSTANT_ROWS, get(template, Template.Range)));
  return node;
}

function stampOperand(use: usize): bool {
  const kind = get(use, Use.Kind);
  const slot = slotAt(get(use, Use.Slot));
  const subject = get(use, Use.Subject);
  const start = get(slot, Slot.Start) as usize;
  const end = get(slot, Slot.End) as usize;
  const key = get(slot, Slot.Value);
  if (kind === UseKind.Local) return appendLocal(get(slot, Slot.Kind), start, end, key, subject);
  const detail = get(use, Use.Detail);
  if (kind === UseKind.Integer) appendOperand(sharedConstant(Op.Int, subject, 0, key & detail, 0), start, end);
  else if (kind === UseKind.Global) appendOperand(sharedConstant(Op.Global, subject, detail, key, 0), start, end);
  else if (kind === UseKind.Metadata) appendOperand(appendMetadata(subject, key, start, end), start, end);
  else appendOperand(get(CONSTANT_ROWS, subject), end + detail, end + detail + get(use, Use.Length));
  return true;
}

function appendMetadata(type: i32, number: i32, start: usize, end: usize): i32 {
  const node = appendNode(Op.Expression, type, 0, ~number, 0);
  set(nodeAt(node), NodeField.TextStart, (start as i32) + job(Job.TextShift));
  set(nodeAt(node), NodeField.TextEnd, (end as i32) + job(Job.TextShift));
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
    const noText = -job(Job.TextShift) as usize;
    for (let index = 0; index < length; index++) appendOperand(get(CONSTANT_ROWS, get(rest, index)), noText, noText);
    attach(node, operandCount - length);
  }
  return node;
}
