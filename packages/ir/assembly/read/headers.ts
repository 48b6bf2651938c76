// Splits the header of a variable or function into its shape and the parts that `Entity` lists.

import { Entity, Most } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { bodyEnd, closingEnd, isInBlockAddress, setUnusual, skipStopsIn } from "./brackets.ts";
import { descriptionOfShape } from "./globals.ts";
import { ENTITY, KEY, textEnd } from "./memory.ts";
import { equalTo, findByte, nameEnd, readNumber } from "./text.ts";

const LONGEST_HEADER: usize = Most.HeaderBytes;

/** How far the last header's strings and brackets were followed. */
export let scanned: usize = 0;

export function startsFunction(start: usize): bool {
  return hasText(start, ascii("define")) || hasText(start, ascii("declare"));
}

/**
 * A header's shape is its line without the names of globals, the numbers of metadata, a function's parameters, a
 * variable's array type, and an initializer in quotes or brackets. It gives the entity's end, or 0.
 */
export function readHeader(start: usize): usize {
  const isFunction = byteAt(start) !== Byte.At;
  const hasBody = hasText(start, ascii("define"));
  let position = start;
  let key = KEY;
  let named = false;
  scanned = start;
  set(ENTITY, Entity.Inner, 0);
  set(ENTITY, Entity.ArrayType, 0);
  while (true) {
    if (position >= textEnd || key > KEY + LONGEST_HEADER) return 0;
    const bytes = v128.load(position);
    v128.store(key, bytes);
    const marks = v128.or(
      v128.or(equalTo(bytes, Byte.At), equalTo(bytes, Byte.Exclaim)),
      equalTo(bytes, Byte.LineFeed),
    );
    const opening = v128.or(equalTo(v128.or(bytes, i8x16.splat(0x20)), Byte.OpenBrace), equalTo(bytes, Byte.OpenAngle));
    const brackets = isFunction ? 0 : i8x16.bitmask(opening);
    const plain = ctz(i8x16.bitmask(v128.or(marks, skipStopsIn(bytes))) | brackets | 0x10000) as usize;
    position += plain;
    key += plain;
    if (plain === 16) continue;
    const byte = byteAt(position);
    if (byte === Byte.LineFeed) break;
    let end = position + 1;
    if (byte === Byte.At) {
      end = nameEnd(position + 1);
      if (end === 0 || end - position > LONGEST_HEADER || isDigit(byteAt(position + 1))) return 0;
      if (!named) noteName(position + 1, end);
      if (!named && isFunction) {
        if (byteAt(end) !== Byte.OpenParen) return 0;
        end = scanned = closingEnd(end);
      }
      named = true;
    } else if (byte === Byte.Quote) {
      end = scanned = findByte(end, Byte.Quote) + 1;
      const isData = byteAt(position - 1) === Byte.LowerC && byteAt(position - 2) === Byte.Space;
      if (!isData && end - position > LONGEST_HEADER) return 0;
      if (!isData) memory.copy(key, position, end - position);
      key += isData ? 0 : end - position;
    } else if (byte === Byte.Exclaim) {
      if (isDigit(byteAt(end))) {
        end = readNumber(end);
        if (end === 0) return 0;
        store<u8>(++key, Byte.Zero as u8);
      }
    } else if ((byte | 0x20) === Byte.OpenBrace || byte === Byte.OpenAngle) {
      end = scanned = closingEnd(position);
      if (byte === Byte.OpenSquare && followsVariableKind(position)) {
        if (end - position > LONGEST_HEADER || get(ENTITY, Entity.ArrayType) !== 0) return 0;
        set(ENTITY, Entity.ArrayType, position as i32);
        set(ENTITY, Entity.ArrayTypeEnd, end as i32);
        // Its length stays, so that the initializer is as far from the name in each header of the shape.
        store<u32>(key + 1, (ascii("\n\n") as u32) | ((end - position) << 16));
        key += 4;
      } else if (byteAt(position - 1) !== Byte.Space || byteAt(end) === Byte.Space || followsVariableKind(position)) {
        if (end - position > LONGEST_HEADER) return 0;
        memory.copy(key, position, end - position);
        key += end - position - 1;
      } else {
        if (get(ENTITY, Entity.Inner) !== 0) return 0;
        noteInner(position, end);
        store<u8>(++key, Byte.LineFeed as u8);
      }
    } else if (byte !== Byte.LowerK || isInBlockAddress(position)) return 0;
    if (byte === Byte.Quote) store<u8>(key, Byte.Quote as u8);
    key++;
    position = end;
  }
  while (byteAt(position - 1) <= Byte.Space) position--;
  if (!named || (hasBody && byteAt(position - 1) !== Byte.OpenBrace)) return 0;
  set(ENTITY, Entity.Description, descriptionOfShape(KEY, key - KEY) as i32);
  if (!hasBody) return position;
  const end = bodyEnd(position - 1);
  noteInner(position - 1, end);
  return end;
}

/** Whether the bracket at `start` opens a variable's type. */
function followsVariableKind(start: usize): bool {
  return hasText(start - 7, ascii("global ")) || hasText(start - 8, ascii("onstant "));
}

function noteInner(start: usize, end: usize): void {
  set(ENTITY, Entity.Inner, start as i32);
  set(ENTITY, Entity.InnerEnd, end as i32);
}

function noteName(start: usize, end: usize): void {
  // An intrinsic's name has a meaning.
  if (hasText(byteAt(start) === Byte.Quote ? start + 1 : start, ascii("llvm"))) setUnusual(true);
  set(ENTITY, Entity.NameStart, start as i32);
  set(ENTITY, Entity.NameEnd, end as i32);
}
