// Splits a statement into its shape, which goes to KEY, and its slots. Where the statement ends is a guess from the way
// LLVM breaks lines. The parser confirms it when it learns the shape.

import { Description, KnownGlobal, Most, Slot, SlotKind } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { descriptionOf, findGlobal } from "./globals.ts";
import { KEY, slotAt, textEnd } from "./memory.ts";
import { digitsIn, equalTo, findByte, nameEnd, readLocalName, readNumber, value } from "./text.ts";

export let keyEnd: usize = 0;
/** Counts slot 0. */
export let slotCount: i32 = 0;

/** Gives the statement's end, or 0. */
export function readShape(start: usize, metadataCount: i32): usize {
  const limit = min(textEnd, start + Most.StatementBytes);
  let position = start;
  let key = KEY;
  let slots = 1;
  set(slotAt(0), Slot.End, start as i32);
  for (;;) {
    if (position >= limit || slots === Most.Slots) return 0;
    const bytes = v128.load(position);
    v128.store(key, bytes);
    const plain = ctz(i8x16.bitmask(stopsIn(bytes, v128.load(position - 1))) | 0x10000) as usize;
    position += plain;
    key += plain;
    if (plain === 16) continue;

    const byte = byteAt(position);
    const numbered = isDigit(byteAt(position + 1));
    let kind = SlotKind.Integer;
    let end: usize = 0;
    if (byte === Byte.Percent) {
      kind = numbered ? SlotKind.LocalNumber : SlotKind.LocalName;
      end = readLocalName(position);
      if (end === 0) return 0;
    } else if (byte === Byte.At) {
      end = numbered ? readNumber(position + 1) : quotedOrBareEnd(position + 1);
      if (end === 0 || end > limit) return 0;
      const global = findGlobal(position, end);
      if (global === 0) return 0;
      const description = descriptionOf(global);
      store<i32>(key, get(description, Description.Class), 1);
      store<i32>(key, get(global, KnownGlobal.ValueType) & get(description, Description.TypeMask), 5);
      noteSlot(slots++, SlotKind.Global, position, end, get(global, KnownGlobal.Index));
      key += 9;
      position = end;
      continue;
    } else if (byte === Byte.LineFeed) {
      if (!continues(start, position + 1)) break;
    } else if (isDigit(byte)) end = integerEnd(position);
    else if (byte === Byte.Exclaim) {
      if (numbered) {
        kind = SlotKind.Metadata;
        end = readNumber(position + 1);
        if (end === 0 || value >= metadataCount) return 0;
        key++;
      }
    } else if (byte === Byte.Semicolon) break;
    else {
      do store<u8>(++key, byteAt(++position) as u8);
      while (byteAt(position) !== Byte.Quote && position < limit);
    }
    key++;
    if (end === 0) {
      position++;
      continue;
    }
    // Outside strings, a shape has `%`, `@` and `;` only in the place of slots.
    if (byte !== Byte.Percent) store<u8>(key - 1, Byte.Semicolon);
    noteSlot(slots++, kind, position, end, value);
    position = end;
  }
  for (; position > start && byteAt(position - 1) <= Byte.Space; position--) key--;
  keyEnd = key;
  slotCount = slots;
  return position;
}

function noteSlot(index: i32, kind: SlotKind, start: usize, end: usize, key: i32): void {
  const slot = slotAt(index);
  set(slot, Slot.Start, start as i32);
  set(slot, Slot.End, end as i32);
  set(slot, Slot.Kind, kind);
  set(slot, Slot.Value, key);
}

/** The host reads the name of a global, so it may have escapes. */
function quotedOrBareEnd(start: usize): usize {
  return byteAt(start) === Byte.Quote ? findByte(start + 1, Byte.Quote) + 1 : nameEnd(start);
}

function stopsIn(bytes: v128, before: v128): v128 {
  const sigils = v128.or(v128.or(equalTo(bytes, Byte.Percent), equalTo(bytes, Byte.At)), equalTo(bytes, Byte.Exclaim));
  const ends = v128.or(equalTo(bytes, Byte.LineFeed), equalTo(bytes, Byte.Semicolon));
  const numbers = v128.and(digitsIn(bytes), equalTo(before, Byte.Space));
  return v128.or(v128.or(sigils, ends), v128.or(numbers, equalTo(bytes, Byte.Quote)));
}

/** The end of a short integer that may be an operand, or 0. Alignments and lengths never are. */
function integerEnd(start: usize): usize {
  if (hasText(start - 4, ascii("ign "))) return 0;
  const end = readNumber(start);
  if (end === 0 || hasText(end, ascii(" x"))) return 0;
  // What can follow an operand and cannot go on with its token.
  return byteAt(end) <= Byte.Comma && byteAt(end) !== Byte.Dollar ? end : 0;
}

/** Whether the line at `line` belongs to the statement: a case or the end of a switch, or a clause, which is indented far. */
function continues(statement: usize, line: usize): bool {
  return (
    hasText(line, ascii("        ")) || (hasText(statement, ascii("switch")) && !closesSwitch(statement, line - 1))
  );
}

function closesSwitch(statement: usize, lineEnd: usize): bool {
  for (let position = lineEnd - 1; position > statement && byteAt(position) !== Byte.LineFeed; position--) {
    if (byteAt(position) === Byte.CloseSquare) return true;
    if (byteAt(position) === Byte.OpenSquare) return false;
  }
  return false;
}
