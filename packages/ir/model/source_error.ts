import { Byte } from "./byte.ts";

/** Where in which text a {@link SourceError} points. */
export interface SourcePlace {
  source: string | Uint8Array;
  /** An index into `source`: UTF-16 units for a string, bytes for an array. */
  offset: number;
  fileName?: string;
}

/** How much of a long line is quoted on each side of the caret. */
const CONTEXT_BYTES = 160;

/** Bad input. The message gives file, line and column, then quotes the line with a caret under the place. */
export class SourceError extends Error {
  override readonly name = "SourceError";
  readonly fileName: string;
  /** Counted from 1. */
  readonly line: number;
  /** Bytes from the start of the line, counted from 1. */
  readonly column: number;
  /** The message without its place. */
  readonly reason: string;

  constructor(reason: string, { source, offset, fileName = "<input>" }: SourcePlace) {
    const encoder = new TextEncoder();
    const bytes = typeof source === "string" ? encoder.encode(source) : source;
    const byteOffset = typeof source === "string" ? encoder.encode(source.slice(0, offset)).length : offset;
    const position = Math.min(byteOffset, bytes.length);
    const { line, lineStart } = locate(bytes, position);
    const column = position - lineStart + 1;
    super(`${fileName}:${line}:${column}: error: ${printable(reason)}\n${quote(bytes, lineStart, position)}`);
    this.fileName = fileName;
    this.line = line;
    this.column = column;
    this.reason = reason;
  }
}

/** The length of the UTF-8 byte order mark that `bytes` starts with, or 0. */
export function byteOrderMarkLength(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

function locate(bytes: Uint8Array, position: number): { line: number; lineStart: number } {
  let line = 1;
  let lineStart = Math.min(byteOrderMarkLength(bytes), position);
  for (let index = 0; index < position; index++) {
    if (bytes[index] === Byte.LineFeed) {
      line++;
      lineStart = index + 1;
    }
  }
  return { line, lineStart };
}

function quote(bytes: Uint8Array, lineStart: number, position: number): string {
  const lineFeed = bytes.indexOf(Byte.LineFeed, position);
  const lineEnd = lineFeed < 0 ? bytes.length : lineFeed;
  const start = Math.max(lineStart, position - CONTEXT_BYTES);
  const end = Math.min(lineEnd, position + CONTEXT_BYTES);
  const decoder = new TextDecoder();
  const before = printable((start > lineStart ? "..." : "") + decoder.decode(bytes.slice(start, position)));
  const after = printable(decoder.decode(bytes.slice(position, end)).replace(/\r$/, "") + (end < lineEnd ? "..." : ""));
  return `${before}${after}\n${before.replace(/[^\t]/gu, " ")}^`;
}

/** Control characters in the input must not reach a terminal. */
function printable(text: string): string {
  return text.replace(/[^\t\P{Cc}]/gu, "\uFFFD");
}
