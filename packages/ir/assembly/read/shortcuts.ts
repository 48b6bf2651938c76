// Reads the commonest instructions directly, in the plain form that LLVM writes. Whole GEPs, calls, phis and switches
// repeat too seldom for templates. A shortcut accepts only what the parser would, and never explains a refusal.

import { Job, KeyKind, Most, Phrase } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { isCastOp, Op } from "../../model/opcodes.ts";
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
import { tagOf } from "./key_table.ts";
import { job, nodeAt, setJob } from "./memory.ts";
import { findPhrase } from "./phrases.ts";
import { dropOperandsFrom, finishInstruction, hasRoomForOperand, operandCount, valueAt } from "./rows.ts";
import { findSigil, readNumber, skipBlanks, value } from "./text.ts";
import { kindOf, memberOf, typeField } from "./types.ts";

/** The first operand row of the statement. */
let first: i32 = 0;
/** Of the low words of the switch's cases so far. */
let largestCase: u32 = 0;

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
    case Byte.LowerA:
      return eat(ascii("alloca ")) ? readSlot() : readOperation();
    case Byte.LowerB:
      return eat(ascii("br ")) ? readBranch() : readOperation();
    case Byte.LowerC:
    case Byte.LowerT:
      return hasText(cursor, ascii("call ")) || hasText(cursor, ascii("tail ")) ? readCall() : readOperation();
    case Byte.LowerG:
      return eat(ascii("geteleme")) && eat(ascii("ntptr ")) ? readAddress() : 0;
    case Byte.LowerL:
      return eat(ascii("load ")) ? readAccess(Op.Load, readType()) : readOperation();
    case Byte.LowerP:
      return eat(ascii("phi ")) ? readPhi() : readOperation();
    case Byte.LowerS:
      if (eat(ascii("store "))) return readStore();
      return eat(ascii("select ")) ? readSelect() : eat(ascii("switch ")) ? readSwitch() : readOperation();
    default:
      return readOperation();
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

/** A binary operator, a compare or a cast, whose first operand is a local. */
function readOperation(): i32 {
  const start = cursor;
  moveTo(findSigil(start));
  const head = byteAt(cursor) === Byte.Percent ? findPhrase(KeyKind.Operation, start, cursor - 1, cursor - 1) : 0;
  if (head === 0 || byteAt(cursor - 1) !== Byte.Space) return 0;
  const op = get(head, Phrase.Op);
  const operandType = get(head, Phrase.OperandType);
  if (!readLocal(operandType)) return 0;
  let type = get(head, Phrase.Type);
  if (isCastOp(op)) type = readCastType(op, operandType);
  else if (!eat(ascii(", ")) || !readValue(operandType)) return 0;
  return type === 0 ? 0 : finish(op, type, get(head, Phrase.Flags), get(head, Phrase.A));
}

function readCastType(op: Op, from: i32): i32 {
  const start = cursor + 4;
  if (!eat(ascii(" to ")) || readType() === 0) return 0;
  const cast = findPhrase(tagOf(KeyKind.CastType, (from << 8) | op), start, cursor, cursor);
  return cast === 0 ? 0 : get(cast, Phrase.Type);
}

function readBranch(): i32 {
  const isWhole = eat(ascii("label "))
    ? readLocal(job(Job.LabelType))
    : eat(ascii("i1 ")) && readValue(job(Job.BooleanType)) && readNextLabel() && readNextLabel();
  return isWhole ? finish(Op.Br, 0, Flag.Pinned, 0) : 0;
}

function readSelect(): i32 {
  if (!eat(ascii("i1 ")) || !readValue(job(Job.BooleanType)) || !eat(ascii(", "))) return 0;
  const type = readOperandType();
  if (type === 0 || !readValue(type) || !eat(ascii(", ")) || readOperandType() !== type || !readValue(type)) return 0;
  return finish(Op.Select, type, 0, 0);
}

function readStore(): i32 {
  const type = readOperandType();
  return type !== 0 && readValue(type) ? readAccess(Op.Store, type) : 0;
}

/** 0 if there is none. */
function readAlignment(): i32 {
  if (!eat(ascii(", align ")) || !isDigit(byteAt(cursor))) return 0;
  moveTo(readNumber(cursor));
  return cursor !== 0 && popcnt(value) === 1 ? value : 0;
}

function readAccess(op: Op, type: i32): i32 {
  const alignment = type !== 0 && readNextPointer() ? readAlignment() : 0;
  const attached = alignment === 0 ? -1 : readAttachments();
  if (attached < 0) return 0;
  return op === Op.Load
    ? finishInstruction(op, type, Flag.ReadsMemory | attached, 0, alignment, first)
    : finishInstruction(op, 0, Flag.WritesMemory | (attached & Flag.Annotated), 0, alignment, first);
}

function readSlot(): i32 {
  const type = readType();
  const alignment = type !== 0 && hasRoomForOperand() ? readAlignment() : 0;
  const attached = alignment === 0 ? -1 : readPlainAttachments();
  return attached < 0 ? 0 : finishInstruction(Op.Alloca, job(Job.PointerType), attached, type, alignment, first);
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
  largestCase = 0;
  for (moveTo(skipBlanks(cursor)); !eat(ascii("]")); moveTo(skipBlanks(cursor))) {
    if (readOperandType() !== type || !readValue(type) || !isNewCase() || !readNextLabel()) return 0;
  }
  return finish(Op.Switch, 0, Flag.Pinned, 0);
}

function isNewCase(): bool {
  const last = operandCount - 1;
  const row = nodeAt(valueAt(last));
  if (get(row, NodeField.Op) !== Op.Int) return false;
  // The longest switches come from parser generators, and are in order.
  if ((get(row, NodeField.A) as u32) > largestCase) {
    largestCase = get(row, NodeField.A);
    return true;
  }
  if (last - first > 2 * Most.ComparedCases) return false;
  for (let earlier = first + 2; earlier < last; earlier += 2) {
    const other = nodeAt(valueAt(earlier));
    if (get(other, NodeField.A) === get(row, NodeField.A) && get(other, NodeField.B) === get(row, NodeField.B))
      return false;
  }
  return true;
}
