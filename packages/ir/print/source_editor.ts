import { Byte } from "../model/byte.ts";
import { alignedStart, byteString } from "../model/bytes.ts";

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

/** Holds the span and then the output, so that copying needs no views. */
let buffer = new Uint8Array(0);

/** Copies a span of the source, with changes that are given in order. One editor is at work at a time. */
export class SourceEditor {
  private readonly source: Uint8Array;
  /** All before this offset is written or dropped. */
  private position: number;
  private readonly end: number;
  /** The offset in the source of the buffer's first byte. */
  private readonly base: number;
  /** The end of the output in the buffer. */
  private length = 0;

  constructor(source: Uint8Array, start: number, end: number) {
    this.source = source;
    this.position = start;
    this.end = end;
    this.base = alignedStart(source, start);
    this.reserve(end - this.base);
    buffer.set(source.subarray(this.base, end));
    this.length = end - this.base;
  }

  /** `text` is a string of bytes. */
  replace(start: number, end: number, text: string): void {
    this.copyTo(start);
    this.reserve(text.length);
    const output = buffer;
    for (let index = 0; index < text.length; index++) output[this.length++] = text.charCodeAt(index);
    this.position = Math.max(this.position, end);
  }

  remove(start: number, end: number): void {
    const [from, to] = spanToRemove(this.source, start, end);
    this.replace(from, to, "");
  }

  /** Puts `text` before the instruction at `start`: on a line of its own, if that instruction begins one. */
  insertBefore(start: number, text: string): void {
    const { source } = this;
    let lineStart = start;
    while (isBlank(source[lineStart - 1])) lineStart--;
    if (!isLineEnd(source[lineStart - 1])) this.replace(start, start, ` ${text} `.slice(lineStart < start ? 1 : 0));
    else {
      this.replace(
        lineStart,
        lineStart,
        byteString(source, lineStart, start) + text + lineEndingAt(source, lineStart - 1),
      );
    }
  }

  /** The result lasts until the next editor is made. */
  finish(): Uint8Array {
    this.copyTo(this.end);
    return buffer.subarray(this.end - this.base, this.length);
  }

  private copyTo(end: number): void {
    const count = end - this.position;
    if (count <= 0) return;
    this.reserve(count);
    buffer.copyWithin(this.length, this.position - this.base, end - this.base);
    this.length += count;
    this.position = end;
  }

  private reserve(count: number): void {
    if (this.length + count <= buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(buffer.subarray(0, this.length));
    buffer = larger;
  }
}
