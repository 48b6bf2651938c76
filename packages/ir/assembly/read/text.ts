// Names, numbers and blanks, sixteen bytes at a time.

import { Byte } from "../../model/byte.ts";
import { byteAt, isDigit } from "../access.ts";
import { textEnd } from "./memory.ts";

const MOST_INTEGER_DIGITS: usize = 20;

/** The number, or the hash of the name, that was last read. */
export let value: i32 = 0;

export function equalTo(bytes: v128, byte: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(byte as i8));
}

function within(bytes: v128, first: i32, count: i32): v128 {
  return i8x16.lt_s(i8x16.sub(bytes, i8x16.splat((first + 128) as i8)), i8x16.splat((count - 128) as i8));
}

export function digitsIn(bytes: v128): v128 {
  return within(bytes, Byte.Zero, 10);
}

/** How many of the first bytes are set in `lanes`. */
function leading(lanes: v128): usize {
  return ctz(~i8x16.bitmask(lanes)) as usize;
}

function nameBytesIn(bytes: v128): v128 {
  const letters = within(v128.or(bytes, i8x16.splat(0x20)), Byte.LowerA, 26);
  const marks = v128.or(
    within(bytes, Byte.Minus, 2),
    v128.or(equalTo(bytes, Byte.Dollar), equalTo(bytes, Byte.Underscore)),
  );
  return v128.or(v128.or(letters, digitsIn(bytes)), marks);
}

function mix(hash: u64, word: u64): u64 {
  const product = (hash ^ word) * 0x9e3779b97f4a7c15;
  return product ^ (product >> 32);
}

/** Reads the digits at `start` into `value`, and gives their end. 0 if there are more than eight. */
export function readNumber(start: usize): usize {
  const count = leading(digitsIn(v128.load(start)));
  let digits = (load<u64>(start) & 0x0f0f0f0f0f0f0f0f) << (64 - 8 * (count as u64));
  // Neighbours merge into numbers of two, four and then eight digits.
  digits = ((digits * 2561) >> 8) & 0x00ff00ff00ff00ff;
  digits = ((digits * 6553601) >> 16) & 0x0000ffff0000ffff;
  value = ((digits * 42949672960001) >> 32) as i32;
  return count > 8 ? 0 : start + count;
}

/** The low bits of what `readInteger` last read. */
export let integer: u64 = 0;

/** Gives the end of the decimal integer at `start`, which may be negative. 0 if there is none, or it is very long. */
export function readInteger(start: usize): usize {
  const first = start + ((byteAt(start) === Byte.Minus) as usize);
  if (!isDigit(byteAt(first))) return 0;
  let end = readNumber(first);
  let number = value as u64;
  if (end === 0) {
    number = 0;
    for (end = first; isDigit(byteAt(end)); end++) number = number * 10 + ((byteAt(end) - Byte.Zero) as u64);
    if (end - first > MOST_INTEGER_DIGITS) return 0;
  }
  integer = first === start ? number : 0 - number;
  return end;
}

/** The end of the name at `start`, quoted or not. 0 if it is empty or has an escape. */
export function nameEnd(start: usize): usize {
  if (byteAt(start) === Byte.Quote) {
    for (let position = start + 1; ; position++) {
      const byte = byteAt(position);
      if (byte === Byte.Backslash || byte === 0) return 0;
      if (byte === Byte.Quote) return position > start + 1 ? position + 1 : 0;
    }
  }
  let end = start;
  for (let count: usize = 16; count === 16; end += count) count = leading(nameBytesIn(v128.load(end)));
  return end > start ? end : 0;
}

/** The first `count` bytes at `start`, if that is fewer than eight. */
export function wordAt(start: usize, count: usize): u64 {
  return count >= 8 ? load<u64>(start) : load<u64>(start) & (((1 as u64) << (8 * (count as u64))) - 1);
}

/** Like `nameEnd`, and reads a hash that ignores quotes into `value`. */
export function readName(start: usize): usize {
  const end = nameEnd(start);
  const quote = (byteAt(start) === Byte.Quote ? 1 : 0) as usize;
  let hash: u64 = 0;
  for (let position = start + quote; position + quote < end; position += 8) {
    hash = mix(hash, wordAt(position, end - quote - position));
  }
  value = hash as i32;
  return end;
}

/** The end of the `%n` or `%name` at `start`, or 0. Its number or hash goes to `value`. */
export function readLocalName(start: usize): usize {
  return isDigit(byteAt(start + 1)) ? readNumber(start + 1) : readName(start + 1);
}

/** The first byte from `start` on that is no blank and in no `;` comment. */
export function skipBlanks(start: usize): usize {
  let position = start;
  while (position < textEnd) {
    const bytes = v128.load(position);
    const count = leading(v128.or(v128.or(equalTo(bytes, Byte.Space), equalTo(bytes, Byte.Tab)), lineEndsIn(bytes)));
    position += count;
    if (count === 16) continue;
    if (byteAt(position) !== Byte.Semicolon) break;
    position = lineEnd(position);
  }
  return position;
}

export function lineEnd(start: usize): usize {
  let position = start;
  for (let run: usize = 16; run === 16 && position < textEnd; position += run) {
    run = leading(v128.not(lineEndsIn(v128.load(position))));
  }
  return position;
}

/** The first `@`, `%` or line feed. */
export function findSigil(start: usize): usize {
  for (let position = start; position < textEnd; position += 16) {
    const bytes = v128.load(position);
    const sigils = v128.or(equalTo(bytes, Byte.At), equalTo(bytes, Byte.Percent));
    const found = i8x16.bitmask(v128.or(sigils, equalTo(bytes, Byte.LineFeed)));
    if (found !== 0) return position + (ctz(found) as usize);
  }
  return textEnd;
}

function lineEndsIn(bytes: v128): v128 {
  return v128.or(equalTo(bytes, Byte.LineFeed), equalTo(bytes, Byte.Return));
}

/** The first `byte` from `start` on, or the text's end. */
export function findByte(start: usize, byte: i32): usize {
  for (let position = start; position < textEnd; position += 16) {
    const found = i8x16.bitmask(equalTo(v128.load(position), byte));
    if (found !== 0) return position + (ctz(found) as usize);
  }
  return textEnd;
}
