// The module's text. Places in it are offsets, which fit an `i32`. Addresses do not.
import { Byte } from "../../model/byte.ts";
import { stringAt, TextBuffer } from "../memory/text_buffer.ts";

/** Zeros after the text, so that scanners can load a whole vector at its last byte. */
const PADDING = 64;

export const source = changetype<TextBuffer>(memory.data(offsetof<TextBuffer>(), 4));

/** Gives the address to which the host then copies the text. */
export function reserveSource(length: i32): usize {
  source.clear();
  memory.fill(source.extend(length + PADDING) + length, 0, PADDING);
  source.length = length;
  return source.start;
}

export function addressOf(offset: i32): usize {
  return source.start + offset;
}

export function byteAt(offset: i32): i32 {
  return load<u8>(addressOf(offset));
}

export function textOf(start: i32, end: i32): string {
  return stringAt(addressOf(start), end - start);
}

export function hasTextAt(offset: i32, text: string): bool {
  for (let index = 0; index < text.length; index++) if (byteAt(offset + index) !== text.charCodeAt(index)) return false;
  return true;
}

/** Where the text starts, after any byte order mark. */
export function firstOffset(): i32 {
  return hasTextAt(0, "\xef\xbb\xbf") ? 3 : 0;
}

/** The first offset from `start` on that holds one of two bytes, or else the source's length. */
export function findEither(start: i32, first: Byte, second: Byte): i32 {
  for (let offset = start; offset < source.length; offset += 16) {
    const bytes = v128.load(addressOf(offset));
    const found = i8x16.bitmask(v128.or(lanesWith(bytes, first), lanesWith(bytes, second)));
    if (found !== 0) return min(offset + ctz(found), source.length);
  }
  return source.length;
}

export function lanesWith(bytes: v128, byte: Byte): v128 {
  return i8x16.eq(bytes, i8x16.splat(byte as i8));
}
