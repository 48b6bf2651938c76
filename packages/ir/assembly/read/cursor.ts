// Steps through one statement for the shortcuts. Each step gives false or 0 where the text is not plain.

import { Context, Description, Job, KeyKind, KnownGlobal, Phrase, SlotKind } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, TypeField, TypeKind } from "../../model/rows.ts";
import { byteAt, get, hasText, isDigit, lengthOf, set } from "../access.ts";
import { descriptionOf, findGlobal } from "./globals.ts";
import { tagOf } from "./key_table.ts";
import { hasRoom } from "./learned.ts";
import { job, SHORT_TYPES, textEnd } from "./memory.ts";
import { findPhrase } from "./phrases.ts";
import { appendLocal, appendOperand, hasRoomForOperand, sharedConstant } from "./rows.ts";
import { integer, nameEnd, readInteger, readLocalName, readNumber, value } from "./text.ts";
import { kindOf, typeField } from "./types.ts";

export let cursor: usize = 0;

export function moveTo(position: usize): void {
  cursor = position;
}

/** Passes up to eight bytes, given as `ascii("...")`. */
export function eat(text: u64): bool {
  if (!hasText(cursor, text)) return false;
  cursor += lengthOf(text);
  return true;
}

/** An entry of `SHORT_TYPES`, for a type that ends within its first four bytes. */
enum ShortType {
  Bytes,
  Type,
  Length,
}

function shortTypeFor(bytes: i32): usize {
  return SHORT_TYPES + (((bytes * 0x2545f491) >>> 24) as usize) * 16;
}

/** Reads a type that has a size. */
export function readType(): i32 {
  const bytes = load<i32>(cursor);
  const known = shortTypeFor(bytes);
  if (get(known, ShortType.Bytes) !== bytes) return readOtherType();
  cursor += get(known, ShortType.Length) as usize;
  return get(known, ShortType.Type);
}

function readOtherType(): i32 {
  const start = cursor;
  const first = byteAt(start);
  const isBracket = first === Byte.OpenAngle || (first | 0x20) === Byte.OpenBrace;
  const end = isBracket ? bracketEnd(start) : nameEnd(first === Byte.Percent ? start + 1 : start);
  const phrase = findPhrase(KeyKind.Type, start, end, end);
  if (phrase === 0) return 0;
  cursor = end;
  if (end - start < 4) {
    const known = shortTypeFor(load<i32>(start));
    set(known, ShortType.Bytes, load<i32>(start));
    set(known, ShortType.Type, get(phrase, Phrase.Type));
    set(known, ShortType.Length, (end - start) as i32);
  }
  return get(phrase, Phrase.Type);
}

function bracketEnd(start: usize): usize {
  let depth = 0;
  for (let position = start; byteAt(position) >= Byte.Space; position++) {
    const byte = byteAt(position);
    if (byte === Byte.OpenAngle || (byte | 0x20) === Byte.OpenBrace) depth++;
    else if ((byte === Byte.CloseAngle || (byte | 0x20) === Byte.CloseBrace) && --depth === 0) return position + 1;
  }
  return 0;
}

/** Reads a type and a space. */
export function readOperandType(): i32 {
  const type = readType();
  return eat(ascii(" ")) ? type : 0;
}

/** These append an operand. */
export function readLocal(type: i32): bool {
  const start = cursor;
  cursor = byteAt(start) === Byte.Percent ? readLocalName(start) : 0;
  const kind = isDigit(byteAt(start + 1)) ? SlotKind.LocalNumber : SlotKind.LocalName;
  return cursor !== 0 && hasRoomForOperand() && appendLocal(kind, start, cursor, value, type);
}

export function readValue(type: i32): bool {
  return byteAt(cursor) === Byte.Percent ? readLocal(type) : readConstant(type);
}

function readConstant(type: i32): bool {
  const start = cursor;
  if (byteAt(start) === Byte.At) return type === job(Job.PointerType) && readGlobal() !== 0;
  if (!hasRoomForOperand()) return false;
  const bits = typeField(type, TypeField.Bits);
  let node: i32;
  cursor = kindOf(type) === TypeKind.Integer && bits <= 64 ? readInteger(start) : 0;
  if (cursor !== 0) {
    const kept = integer & (u64.MAX_VALUE >> ((64 - bits) as u64));
    node = sharedConstant(Op.Int, type, 0, kept as i32, (kept >> 32) as i32);
  } else {
    cursor = start;
    while (cursor < textEnd && (byteAt(cursor) > Byte.Comma || byteAt(cursor) === Byte.Plus)) cursor++;
    const phrase = findPhrase(tagOf(KeyKind.Constant, type), start, cursor, cursor);
    if (phrase === 0) return false;
    node = sharedConstant(get(phrase, Phrase.Op), type, 0, get(phrase, Phrase.A), get(phrase, Phrase.B));
  }
  appendOperand(node, start, cursor);
  return true;
}

/** Gives the `KnownGlobal` record, or 0. */
export function readGlobal(): usize {
  const start = cursor;
  cursor = isDigit(byteAt(start + 1)) ? readNumber(start + 1) : nameEnd(start + 1);
  const global = cursor !== 0 && hasRoom() && hasRoomForOperand() ? findGlobal(start, cursor) : 0;
  if (global === 0 || get(descriptionOf(global), Description.AddressSpace) !== 0) return 0;
  const flags =
    get(descriptionOf(global), Description.Flags) & (job(Job.Context) & Context.NullIsValid ? ~Flag.NonNull : -1);
  appendOperand(
    sharedConstant(Op.Global, job(Job.PointerType), flags, get(global, KnownGlobal.Index), 0),
    start,
    cursor,
  );
  return global;
}

/** Reads the attachments and comes to the line's end. Gives the flags that they give a load, or -1. */
export function readAttachments(): i32 {
  let flags = 0;
  while (hasText(cursor, ascii(", !"))) {
    const end = nameEnd(cursor + 3);
    const phrase = findPhrase(KeyKind.Attachment, cursor + 2, end, end);
    if (phrase === 0 || !hasText(end, ascii(" !")) || !isDigit(byteAt(end + 2))) return -1;
    cursor = readNumber(end + 2);
    if (cursor === 0 || value >= job(Job.MetadataCount)) return -1;
    flags |= get(phrase, Phrase.Flags);
  }
  return byteAt(cursor) === Byte.LineFeed || byteAt(cursor) === Byte.Return ? flags : -1;
}

/** The same for any other instruction. */
export function readPlainAttachments(): i32 {
  const flags = byteAt(cursor) === Byte.LineFeed ? 0 : readAttachments();
  return flags < 0 ? flags : flags & Flag.Annotated;
}
