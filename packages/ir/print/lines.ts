import { Byte } from "../model/byte.ts";

const isBlank = (byte: number): boolean => byte === Byte.Space || byte === Byte.Tab;
const isLineEnd = (byte: number): boolean => byte === Byte.LineFeed || byte === Byte.Return;

/** The line ending whose last byte is at `last`. */
export function lineEndingAt(source: Uint8Array, last: number): string {
  if (source[last] === Byte.Return) return "\r";
  return source[last - 1] === Byte.Return ? "\r\n" : "\n";
}

/** The span to remove with the text from `start` to `end`: its whole line, if nothing else is on it. */
export function spanToRemove(source: Uint8Array, start: number, end: number): [start: number, end: number] {
  let before = start;
  let after = end;
  while (isBlank(source[before - 1])) before--;
  while (isBlank(source[after])) after++;
  if (!isLineEnd(source[before - 1]) || !isLineEnd(source[after])) return [start, end];
  return [before, source[after] === Byte.Return && source[after + 1] === Byte.LineFeed ? after + 2 : after + 1];
}
