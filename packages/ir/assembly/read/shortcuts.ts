// Reads the commonest instructions directly, in the plain form that LLVM writes. Whole GEPs, calls, phis and switches
// repeat too seldom for templates. A shortcut accepts only what the parser would, and never explains a refusal.

import { Job, Most } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, NodeField, Since, TypeField, TypeKind } from "../../model/rows.ts";
import { byteAt, get, hasText, isDigit } from "../access.ts";
import { readCall } from "./calls.ts";
import {
  cursor,
  eat,
  moveTo,
  readAttachments,
  readLocal,
  readOperandType,
  readPlainAttachments,
  readType,
  readValue,
} from "./cursor.ts";
import { job, nodeAt, setJob } from "./memory.ts";
import { dropOperandsFrom, finishInstruction, operandCount, valueAt } from "./rows.ts";
import { readNumber, skipBlanks, value } from "./text.ts";
import { kindOf, memberOf, typeField } from "./types.ts";

/** The first operand row of the statement. */
let first: i32 = 0;

/** The row of the instruction whose opcode is at `start`, or 0. The cursor is left at its end. */
export function takeShortcut(start: usize): i32 {
  if (job(Job.PointerType) === 0) return 0;
  first = operandCount;
  moveTo(start);
  const node = readInstruction();
  if (node === 0) dropOperandsFrom(first);
  return node;
}

function readInstruction(): i32 {
  switch (byteAt(cursor)) {
    case Byte.LowerB:
      return eat(ascii("br ")) ? readBranch() : 0;
    case Byte.LowerC:
    case Byte.LowerT:
      return hasText(cursor, ascii("call ")) || hasText(cursor, ascii("tail ")) ? readCall() : 0;
    case Byte.LowerG:
      return eat(ascii("geteleme")) && eat(ascii("ntptr ")) ? readAddress() : 0;
    case Byte.LowerL:
      return eat(ascii("load ")) ? readAccess(Op.Load, readType()) : 0;
    case Byte.LowerP:
      return eat(ascii("phi ")) ? readPhi() : 0;
    case Byte.LowerS:
      return eat(ascii("store ")) ? readStore() : eat(ascii("switch ")) ? readSwitch() : 0;
    default:
      return 0;
  }
}

function finish(op: Op, type: i32, flags: i32, a: i32): i32 {
  const attached = readPlainAttachments();
  return attached < 0 ? 0 : finishInstruction(op, type, flags | attached, a, 0, first);
}

function readNextLabel(): bool {
  return eat(ascii(", label ")) && readLocal(job(Job.LabelType));
}

function readNextPointer(): bool {
  return eat(ascii(", ptr ")) && readValue(job(Job.PointerType));
}

function readBranch(): i32 {
  const isWhole = eat(ascii("label "))
    ? readLocal(job(Job.LabelType))
    : eat(ascii("i1 ")) && readValue(job(Job.BooleanType)) && readNextLabel() && readNextLabel();
  return isWhole ? finish(Op.Br, 0, Flag.Pinned, 0) : 0;
}

function readStore(): i32 {
  const type = readOperandType();
  return type !== 0 && readValue(type) ? readAccess(Op.Store, type) : 0;
}

function readAccess(op: Op, type: i32): i32 {
  if (type === 0 || !readNextPointer() || !eat(ascii(", align ")) || !isDigit(byteAt(cursor))) return 0;
  moveTo(readNumber(cursor));
  const alignment = value;
  const attached = cursor === 0 || popcnt(alignment) !== 1 ? -1 : readAttachments();
  if (attached < 0) return 0;
  return op === Op.Load
    ? finishInstruction(op, type, Flag.ReadsMemory | attached, 0, alignment, first)
    : finishInstruction(op, 0, Flag.WritesMemory | (attached & Flag.Annotated), 0, alignment, first);
}

function readAddress(): i32 {
  let flags = 0;
  if (eat(ascii("inbounds"))) {
    if (!eat(ascii(" "))) return 0;
    flags = Flag.InBounds | Flag.NoSignedWrap;
  }
  if (eat(ascii("nuw "))) {
    flags |= Flag.NoUnsignedWrap;
    setJob(Job.Dialect, max<i32>(job(Job.Dialect), Since.GepFlags));
  }
  const source = readType();
  if (source === 0 || !readNextPointer()) return 0;
  for (let reached = source; hasText(cursor, ascii(", i")); ) {
    moveTo(cursor + 2);
    const type = readOperandType();
    if (kindOf(type) !== TypeKind.Integer || !readValue(type)) return 0;
    if (operandCount > first + 2) reached = indexInto(reached, type);
    if (reached === 0) return 0;
  }
  return finish(Op.GetElementPtr, job(Job.PointerType), flags, source);
}

/** The part of `aggregate` that the last operand picks, or 0. */
function indexInto(aggregate: i32, indexType: i32): i32 {
  if (kindOf(aggregate) === TypeKind.Array) return typeField(aggregate, TypeField.Element);
  const index = nodeAt(valueAt(operandCount - 1));
  if (kindOf(aggregate) !== TypeKind.Struct || get(index, NodeField.Op) !== Op.Int) return 0;
  const member = get(index, NodeField.A);
  const exists = (member as u32) < (typeField(aggregate, TypeField.Count) as u32);
  return exists && typeField(indexType, TypeField.Bits) === 32 ? memberOf(aggregate, member) : 0;
}

function readPhi(): i32 {
  const type = readType();
  if (type === 0 || !eat(ascii(" [ "))) return 0;
  do {
    if (!readValue(type) || !eat(ascii(", ")) || !readLocal(job(Job.LabelType)) || !eat(ascii(" ]"))) return 0;
  } while (eat(ascii(", [ ")));
  return finish(Op.Phi, type, 0, 0);
}

function readSwitch(): i32 {
  const type = readOperandType();
  if (kindOf(type) !== TypeKind.Integer || !readValue(type) || !readNextLabel() || !eat(ascii(" ["))) return 0;
  for (moveTo(skipBlanks(cursor)); !eat(ascii("]")); moveTo(skipBlanks(cursor))) {
    if (readOperandType() !== type || !readValue(type) || !isNewCase() || !readNextLabel()) return 0;
  }
  return finish(Op.Switch, 0, Flag.Pinned, 0);
}

function isNewCase(): bool {
  const last = operandCount - 1;
  const row = nodeAt(valueAt(last));
  if (get(row, NodeField.Op) !== Op.Int || last - first > 2 * Most.ComparedCases) return false;
  for (let earlier = first + 2; earlier < last; earlier += 2) {
    const other = nodeAt(valueAt(earlier));
    if (get(other, NodeField.A) === get(row, NodeField.A) && get(other, NodeField.B) === get(row, NodeField.B))
      return false;
  }
  return true;
}
