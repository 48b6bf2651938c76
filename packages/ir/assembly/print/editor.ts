// Copies the source to the output, with changes that are given in order.
import { Byte } from "../../model/byte.ts";
import { TextBuffer } from "../memory/text_buffer.ts";
import { isNameByte } from "../model/names.ts";
import { addressOf, byteAt } from "../model/source.ts";

export const output = new TextBuffer();

/** All before this offset is written or dropped. */
let position: i32 = 0;

/** Goes on from another place in the source, and gives the place that it leaves. */
export function moveTo(offset: i32): i32 {
  const left = position;
  position = offset;
  return left;
}

export function writeSource(start: i32, end: i32): void {
  output.addBytes(addressOf(start), end - start);
}

/** Ends the word that the output stops in, if it does. */
export function endWord(): void {
  if (output.length > 0 && isNameByte(load<u8>(output.start + output.length - 1))) output.addByte(Byte.Space);
}

export function copyTo(end: i32): void {
  if (end <= position) return;
  if (isNameByte(byteAt(position))) endWord();
  writeSource(position, end);
  position = end;
}

/** Copies up to `start` and drops the text from there to `end`. What is written next takes its place. */
export function cut(start: i32, end: i32): void {
  copyTo(start);
  position = max(position, end);
}
