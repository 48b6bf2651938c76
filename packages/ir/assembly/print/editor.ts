// Copies the function's text to the output, with changes that are given in order.
import { Byte } from "../../model/byte.ts";
import { byteAt, isDigit, lengthOf } from "../access.ts";
import { output, reserveUpTo } from "./memory.ts";

/** All before this address is written or dropped. */
let position: usize = 0;
export let outputEnd: usize = 0;

export function startAt(start: usize): void {
  position = start;
  outputEnd = output;
}

/** Gives the address of `length` more bytes of output. */
export function extend(length: usize): usize {
  outputEnd += length;
  reserveUpTo(outputEnd);
  return outputEnd - length;
}

export function append(start: usize, end: usize): void {
  const to = extend(end - start);
  // Most runs are too short to pay for the call that `memory.copy` is.
  if (end - start > 256) memory.copy(to, start, end - start);
  else
    for (let offset: usize = 0; offset < end - start; offset += 16) v128.store(to + offset, v128.load(start + offset));
}

/** Takes up to eight bytes, as `ascii("...")`. */
export function appendText(text: u64): void {
  store<u64>(extend(lengthOf(text)), text);
}

export function appendNumber(number: u32): void {
  let digits: usize = 1;
  for (let rest = number; rest >= 10; rest /= 10) digits++;
  const start = extend(digits);
  for (let rest = number; digits > 0; rest /= 10) store<u8>(start + --digits, Byte.Zero + (rest % 10));
}

export function isNameByte(byte: i32): bool {
  const isLetter = (byte | 0x20) >= Byte.LowerA && (byte | 0x20) <= Byte.LowerZ;
  const isMark = byte === Byte.Minus || byte === Byte.Dot || byte === Byte.Dollar || byte === Byte.Underscore;
  return isLetter || isDigit(byte) || isMark;
}

/** Keeps the word that the output ends with apart from one that starts with `next`. */
export function separateFrom(next: i32): void {
  if (isNameByte(next) && outputEnd > output && isNameByte(byteAt(outputEnd - 1))) appendText(ascii(" "));
}

/** Copies up to `start` and drops the text from there to `end`. What is appended next takes its place. */
export function cut(start: usize, end: usize): void {
  if (start > position) {
    separateFrom(byteAt(position));
    append(position, start);
  }
  position = max(position, end);
}

function isBlank(byte: i32): bool {
  return byte === Byte.Space || byte === Byte.Tab;
}

function isLineEnd(byte: i32): bool {
  return byte === Byte.LineFeed || byte === Byte.Return;
}

function blanksStart(end: usize): usize {
  let start = end;
  while (isBlank(byteAt(start - 1))) start--;
  return start;
}

export function blanksEnd(start: usize): usize {
  let end = start;
  while (isBlank(byteAt(end))) end++;
  return end;
}

/** Drops the text from `start` to `end`, and its whole line if nothing else is on it. */
export function remove(start: usize, end: usize): void {
  const before = blanksStart(start);
  const after = blanksEnd(end);
  if (!isLineEnd(byteAt(before - 1)) || !isLineEnd(byteAt(after))) cut(start, end);
  else cut(before, after + (byteAt(after) === Byte.Return && byteAt(after + 1) === Byte.LineFeed ? 2 : 1));
}

/** These two enclose text that goes before the instruction at `start`: on a line of its own, if that begins one. */
export function openInsertion(start: usize): void {
  const lineStart = blanksStart(start);
  if (isLineEnd(byteAt(lineStart - 1))) {
    cut(lineStart, lineStart);
    append(lineStart, start);
  } else {
    cut(start, start);
    if (lineStart === start) appendText(ascii(" "));
  }
}

export function closeInsertion(start: usize): void {
  const lineStart = blanksStart(start);
  const isPair = byteAt(lineStart - 1) === Byte.LineFeed && byteAt(lineStart - 2) === Byte.Return;
  if (isLineEnd(byteAt(lineStart - 1))) append(lineStart - (isPair ? 2 : 1), lineStart);
  else appendText(ascii(" "));
}
