// Finds the variables, functions and metadata nodes in a window of the module, as far as they are laid out as LLVM does.
// These are only offers: the index pass takes one when it stands at its start, and parses the first of each shape.

import { Description, Entity, EntityKind, Job, KeyKind } from "../../memo/records.ts";
import { Byte, NameHash } from "../../model/byte.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { bodyEnd, closingEnd, isInBlockAddress, isUnusual, setUnusual, skipStopsIn } from "./brackets.ts";
import { recordOfName } from "./globals.ts";
import { addBlank, find, hasRoom, makeRoom } from "./key_table.ts";
import { capacity, KEY, nodes, setJob, textEnd } from "./memory.ts";
import { equalTo, findByte, nameEnd, readNumber, skipBlanks, value } from "./text.ts";

const LONGEST_HEADER: usize = 4096;

let shapeCount: i32 = 0;
/** How far a header has been followed. Starting again on a line before that could take quadratic time. */
let scanned: usize = 0;

/** Writes `Entity` records for the text from `start` on to `Job.Nodes`, and gives their number. Sets `Job.LastStart`. */
export function outline(start: usize): i32 {
  let count = 0;
  let position = start;
  scanned = 0;
  makeRoom();
  while (position < textEnd && count < capacity && hasRoom()) {
    const entity = nodes + (count as usize) * Entity.Size * 4;
    const first = byteAt(position);
    setUnusual(false);
    let end: usize = 0;
    if (first === Byte.Exclaim) end = readMetadata(entity, position);
    else if (first === Byte.At || startsFunction(position)) end = readGlobal(entity, position);
    const next = skipBlanks(end === 0 ? findByte(max(position, scanned), Byte.LineFeed) : end);
    if (end !== 0 && !isUnusual && next < textEnd && startsEntity(next)) {
      set(entity, Entity.Start, position as i32);
      set(entity, Entity.End, end as i32);
      set(entity, Entity.Next, next as i32);
      count++;
    }
    setJob(Job.LastStart, position as i32);
    position = next;
  }
  return count;
}

function startsFunction(start: usize): bool {
  return hasText(start, ascii("define")) || hasText(start, ascii("declare"));
}

function startsEntity(start: usize): bool {
  const first = byteAt(start);
  return first === Byte.At || first === Byte.Exclaim || startsFunction(start) || hasText(start, ascii("attr"));
}

/** These two give the entity's end, or 0. */
function readMetadata(entity: usize, start: usize): usize {
  const numberEnd = isDigit(byteAt(start + 1)) ? readNumber(start + 1) : 0;
  if (numberEnd === 0 || !hasText(numberEnd, ascii(" = "))) return 0;
  let position = numberEnd + 3;
  set(entity, Entity.Kind, EntityKind.Metadata);
  set(entity, Entity.Key, value);
  set(entity, Entity.Inner, position as i32);
  if (hasText(position, ascii("distinct")) && byteAt(position + 8) === Byte.Space) position += 9;
  // The parser looks at module flags, which start with a number.
  if (byteAt(position) !== Byte.Exclaim || hasText(position, ascii("!{i32 "))) return 0;
  if (byteAt(position + 1) === Byte.OpenBrace) return closingEnd(position + 1);
  const kindEnd = byteAt(position + 1) > Byte.At ? nameEnd(position + 1) : 0;
  return kindEnd !== 0 && byteAt(kindEnd) === Byte.OpenParen ? closingEnd(kindEnd) : 0;
}

/**
 * A header's shape is its line without the names of globals, the numbers of metadata, a function's parameters, and an
 * initializer in quotes or brackets.
 */
function readGlobal(entity: usize, start: usize): usize {
  const isFunction = byteAt(start) !== Byte.At;
  const hasBody = hasText(start, ascii("define"));
  let position = start;
  let key = KEY;
  let named = false;
  set(entity, Entity.Inner, 0);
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
      if (!named) noteName(entity, position + 1, end);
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
      if (byteAt(position - 1) !== Byte.Space || byteAt(end) === Byte.Space || followsVariableKind(position)) {
        if (end - position > LONGEST_HEADER) return 0;
        memory.copy(key, position, end - position);
        key += end - position - 1;
      } else {
        if (get(entity, Entity.Inner) !== 0) return 0;
        noteInner(entity, position, end);
        store<u8>(++key, Byte.LineFeed as u8);
      }
    } else if (byte !== Byte.LowerK || isInBlockAddress(position)) return 0;
    if (byte === Byte.Quote) store<u8>(key, Byte.Quote as u8);
    key++;
    position = end;
  }
  while (byteAt(position - 1) <= Byte.Space) position--;
  if (!named || (hasBody && byteAt(position - 1) !== Byte.OpenBrace)) return 0;
  noteShape(entity, key - KEY);
  if (!hasBody) return position;
  const end = bodyEnd(position - 1);
  noteInner(entity, position - 1, end);
  return end;
}

/** Whether the bracket at `start` opens a variable's type. */
function followsVariableKind(start: usize): bool {
  return hasText(start - 7, ascii("global ")) || hasText(start - 8, ascii("onstant "));
}

function noteInner(entity: usize, start: usize, end: usize): void {
  set(entity, Entity.Inner, start as i32);
  set(entity, Entity.InnerEnd, end as i32);
}

function noteName(entity: usize, start: usize, end: usize): void {
  const quote = (byteAt(start) === Byte.Quote ? 1 : 0) as usize;
  // An intrinsic's name has a meaning.
  if (hasText(start + quote, ascii("llvm"))) setUnusual(true);
  let hash = 0;
  for (let position = start + quote; position < end - quote; position++)
    hash = ((hash ^ byteAt(position)) * NameHash.Prime) & NameHash.Mask;
  set(entity, Entity.NameStart, start as i32);
  set(entity, Entity.NameEnd, end as i32);
  set(entity, Entity.Key, hash);
  set(entity, Entity.Record, recordOfName(start, end) as i32);
}

function noteShape(entity: usize, keyLength: usize): void {
  let description = find(KeyKind.Header, KEY, keyLength);
  if (description === 0) {
    description = addBlank(KeyKind.Header, KEY, keyLength, Description.Size);
    set(description, Description.Shape, EntityKind.FirstShape + shapeCount++);
  }
  set(entity, Entity.Kind, get(description, Description.Shape));
  set(entity, Entity.Description, description as i32);
}
