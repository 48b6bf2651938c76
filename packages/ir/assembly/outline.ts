// Finds the variables, functions and metadata nodes in a window of the module, as far as they are laid out as LLVM does.
// These are only offers: the index pass takes one when it stands at its start, and parses the first of each shape.
import { Entity, EntityKind } from "../memo/records.ts";
import { Byte, NameHash } from "../model/byte.ts";
import { add, find, KeyKind, makeRoom } from "./key_table.ts";
import { byteAt, capacity, KEY, nodes, set, textEnd } from "./memory.ts";
import { equalTo, findByte, isDigit, nameEnd, readNumber, skipBlanks, value } from "./text.ts";

const LONGEST_HEADER: usize = 4096;

// Text as little-endian words.
const DEFI: u32 = 0x69666564;
const DECL: u32 = 0x6c636564;
const ATTR: u32 = 0x72747461;
const LLVM: u32 = 0x6d766c6c;
const OCKA: u32 = 0x616b636f;
const EQUALS: u32 = 0x203d20;
const DISTINCT: u64 = 0x74636e6974736964;
/** `!{i32 `, which a module flag starts with. */
const FLAG: u64 = 0x203233697b21;

let shapeCount: i32 = 0;
/** The entity holds something that the index pass has to note or to judge. */
let unusual: bool = false;

/** Writes `Entity` records for the text from `start` on to `Job.Nodes`, and gives their number. */
export function outline(start: usize): i32 {
  let count = 0;
  let position = start;
  while (position < textEnd && count < capacity) {
    const entity = nodes + (count as usize) * Entity.Size * 4;
    const first = byteAt(position);
    const word = load<u32>(position);
    unusual = false;
    let end: usize = 0;
    if (first === Byte.Exclaim) end = readMetadata(entity, position);
    else if (first === Byte.At || word === DEFI || word === DECL) end = readGlobal(entity, position, word === DEFI);
    const next = skipBlanks(end === 0 ? findByte(position, Byte.LineFeed) : end);
    if (end !== 0 && !unusual && next < textEnd && startsEntity(next)) {
      set(entity, Entity.Start, position as i32);
      set(entity, Entity.End, end as i32);
      set(entity, Entity.Next, next as i32);
      count++;
    }
    position = next;
  }
  return count;
}

function startsEntity(start: usize): bool {
  const first = byteAt(start);
  const word = load<u32>(start);
  return first === Byte.At || first === Byte.Exclaim || word === DEFI || word === DECL || word === ATTR;
}

/** These two give the entity's end, or 0. */
function readMetadata(entity: usize, start: usize): usize {
  const numberEnd = isDigit(byteAt(start + 1)) ? readNumber(start + 1) : 0;
  if (numberEnd === 0 || (load<u32>(numberEnd) & 0xffffff) !== EQUALS) return 0;
  let position = numberEnd + 3;
  set(entity, Entity.Kind, EntityKind.Metadata);
  set(entity, Entity.Key, value);
  set(entity, Entity.Inner, position as i32);
  if (load<u64>(position) === DISTINCT && byteAt(position + 8) === Byte.Space) position += 9;
  if (byteAt(position) !== Byte.Exclaim || (load<u64>(position) & 0xffffffffffff) === FLAG) return 0;
  if (byteAt(position + 1) === Byte.OpenBrace) return closingEnd(position + 1, false);
  const kindEnd = byteAt(position + 1) > Byte.At ? nameEnd(position + 1) : 0;
  return kindEnd !== 0 && byteAt(kindEnd) === Byte.OpenParen ? closingEnd(kindEnd, false) : 0;
}

/** A header's shape is its line without the names of globals, the numbers of metadata and the text of `c"..."`. */
function readGlobal(entity: usize, start: usize, hasBody: bool): usize {
  let position = start;
  let key = KEY + 1;
  let named = false;
  store<u8>(KEY, KeyKind.Header as u8);
  while (true) {
    if (position >= textEnd || key > KEY + LONGEST_HEADER) return 0;
    const bytes = v128.load(position);
    v128.store(key, bytes);
    const marks = v128.or(
      v128.or(equalTo(bytes, Byte.At), equalTo(bytes, Byte.Exclaim)),
      equalTo(bytes, Byte.LineFeed),
    );
    const plain = ctz(i8x16.bitmask(v128.or(marks, skipStopsIn(bytes))) | 0x10000) as usize;
    position += plain;
    key += plain;
    if (plain === 16) continue;
    const byte = byteAt(position);
    if (byte === Byte.LineFeed) break;
    let end = position + 1;
    if (byte === Byte.At) {
      end = nameEnd(position + 1);
      if (end === 0 || isDigit(byteAt(position + 1))) return 0;
      if (!named) noteName(entity, position + 1, end);
      named = true;
    } else if (byte === Byte.Quote) {
      end = findByte(end, Byte.Quote) + 1;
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
    } else if (byte !== Byte.LowerK || load<u32>(position - 2) === OCKA) return 0;
    if (byte === Byte.Quote) store<u8>(key, Byte.Quote as u8);
    key++;
    position = end;
  }
  while (byteAt(position - 1) <= Byte.Space) position--;
  if (!named || (hasBody && byteAt(position - 1) !== Byte.OpenBrace)) return 0;
  set(entity, Entity.Kind, shapeOf(key - KEY));
  set(entity, Entity.Inner, hasBody ? ((position - 1) as i32) : 0);
  return hasBody ? closingEnd(position - 1, true) : position;
}

function noteName(entity: usize, start: usize, end: usize): void {
  const quote = (byteAt(start) === Byte.Quote ? 1 : 0) as usize;
  // An intrinsic's name has a meaning.
  if (load<u32>(start + quote) === LLVM) unusual = true;
  let hash = 0;
  for (let position = start + quote; position < end - quote; position++)
    hash = ((hash ^ byteAt(position)) * NameHash.Prime) & NameHash.Mask;
  set(entity, Entity.NameStart, start as i32);
  set(entity, Entity.NameEnd, end as i32);
  set(entity, Entity.Key, hash);
}

function shapeOf(keyLength: usize): i32 {
  makeRoom();
  const known = find(KEY, keyLength);
  if (known !== 0) return load<i32>(known);
  store<i32>(add(KEY, keyLength, 4), EntityKind.FirstShape + shapeCount);
  return EntityKind.FirstShape + shapeCount++;
}

/** Strings, comments, and the `k` of `blockaddress`. */
function skipStopsIn(bytes: v128): v128 {
  const comments = v128.or(equalTo(bytes, Byte.Semicolon), equalTo(bytes, Byte.Slash));
  return v128.or(comments, v128.or(equalTo(bytes, Byte.Quote), equalTo(bytes, Byte.LowerK)));
}

/** The end of the bracket that closes the one at `start`, or the window's end. In a body only braces count. */
function closingEnd(start: usize, isBody: bool): usize {
  let depth = 1;
  let position = start + 1;
  while (position < textEnd) {
    const bytes = v128.load(position);
    // Setting bit 5 makes braces of square brackets.
    const folded = isBody ? bytes : v128.or(bytes, i8x16.splat(0x20));
    let opening = equalTo(folded, Byte.OpenBrace);
    let closing = equalTo(folded, Byte.CloseBrace);
    if (!isBody) {
      opening = v128.or(opening, v128.or(equalTo(bytes, Byte.OpenParen), equalTo(bytes, Byte.OpenAngle)));
      closing = v128.or(closing, v128.or(equalTo(bytes, Byte.CloseParen), equalTo(bytes, Byte.CloseAngle)));
    }
    const stops = i8x16.bitmask(v128.or(v128.or(opening, closing), skipStopsIn(bytes)));
    if (stops === 0) {
      position += 16;
      continue;
    }
    const stop = stops & -stops;
    position += ctz(stops) as usize;
    const byte = byteAt(position++);
    if (byte === Byte.Semicolon) position = skipBlanks(position - 1);
    else if (byte === Byte.Quote) position = findByte(position, Byte.Quote) + 1;
    else if (stop & i8x16.bitmask(closing)) {
      if (--depth === 0) return position;
    } else if (stop & i8x16.bitmask(opening)) {
      depth++;
      // The indices of a `uselistorder`.
      if (isBody && isDigit(byteAt(skipBlanks(position)))) unusual = true;
    } else if (byte === Byte.Slash || load<u32>(position - 3) === OCKA) unusual = true;
  }
  return textEnd;
}
