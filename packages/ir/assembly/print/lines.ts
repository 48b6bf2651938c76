// Removing and inserting whole statements, so that the lines around them look as they did.
import { Byte } from "../../model/byte.ts";
import { byteAt } from "../model/source.ts";
import { copyTo, cut, output, writeSource } from "./editor.ts";

function isBlank(byte: i32): bool {
  return byte === Byte.Space || byte === Byte.Tab;
}

function isLineEnd(byte: i32): bool {
  return byte === Byte.LineFeed || byte === Byte.Return;
}

function startsLine(offset: i32): bool {
  return offset > 0 && isLineEnd(byteAt(offset - 1));
}

function isCrLfAt(offset: i32): bool {
  return byteAt(offset) === Byte.Return && byteAt(offset + 1) === Byte.LineFeed;
}

function blanksStart(end: i32): i32 {
  let start = end;
  while (start > 0 && isBlank(byteAt(start - 1))) start--;
  return start;
}

export function blanksEnd(start: i32): i32 {
  let end = start;
  while (isBlank(byteAt(end))) end++;
  return end;
}

/** Drops the text from `start` to `end`, and its whole line if nothing else is on it. */
export function remove(start: i32, end: i32): void {
  const before = blanksStart(start);
  const after = blanksEnd(end);
  if (startsLine(before) && isLineEnd(byteAt(after))) cut(before, after + (isCrLfAt(after) ? 2 : 1));
  else cut(start, end);
}

/** These two enclose text that goes before the statement at `start`: on a line of its own, if that begins one. */
export function openInsertion(start: i32, isIndented: bool = true): void {
  const indentation = blanksStart(start);
  if (startsLine(indentation)) {
    copyTo(indentation);
    if (isIndented) writeSource(indentation, start);
  } else {
    copyTo(start);
    if (indentation === start) output.addByte(Byte.Space);
  }
}

export function closeInsertion(start: i32): void {
  const indentation = blanksStart(start);
  if (startsLine(indentation)) writeSource(indentation - (isCrLfAt(indentation - 2) ? 2 : 1), indentation);
  else output.addByte(Byte.Space);
}
