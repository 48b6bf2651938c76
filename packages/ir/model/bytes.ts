import { Byte } from "./byte.ts";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function isDigit(byte: number): boolean {
  return byte >= Byte.Zero && byte <= Byte.Nine;
}

export function decodeText(source: Uint8Array, start: number, end: number): string {
  // A copy, since browsers do not decode shared memory.
  return decoder.decode(source.slice(start, end));
}

/** A string with one character for each byte, so that text which is not UTF-8 survives. */
export function byteString(source: Uint8Array, start: number, end: number): string {
  let text = "";
  for (let index = start; index < end; index++) text += String.fromCharCode(source[index]);
  return text;
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Whether the ASCII `text` stands at `start`. */
export function hasTextAt(source: Uint8Array, start: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) if (source[start + index] !== text.charCodeAt(index)) return false;
  return true;
}

/** The offset at or just before `start` from which a copy is quickest. Shared memory is otherwise copied byte by byte. */
export function alignedStart(source: Uint8Array, start: number): number {
  return Math.max(0, start - ((source.byteOffset + start) & 7));
}
