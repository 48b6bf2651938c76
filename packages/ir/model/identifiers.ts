// The spelling of names and strings.

import { Byte } from "./byte.ts";
import { decodeText } from "./bytes.ts";

/** 1 for the bytes that an unquoted name may hold. */
export const NAME_BYTES: Uint8Array = new Uint8Array(256);
for (const character of "-$._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") {
  NAME_BYTES[character.charCodeAt(0)] = 1;
}

/** The end of the name, quoted or not, that starts at `start`. */
export function nameEnd(source: Uint8Array, start: number): number {
  if (source[start] === Byte.Quote) return source.indexOf(Byte.Quote, start + 1) + 1;
  let end = start;
  while (end < source.length && NAME_BYTES[source[end]] === 1) end++;
  return end;
}

/** The bytes that a name or string stands for, once quotes and escapes are gone. */
export function unquoteBytes(source: Uint8Array, start: number, end: number): Uint8Array {
  if (source[start] !== Byte.Quote) return source.subarray(start, end);
  const bytes = new Uint8Array(end - start - 2);
  let length = 0;
  for (let index = start + 1; index < end - 1; index++) {
    let byte = source[index];
    if (byte === Byte.Backslash && source[index + 1] === Byte.Backslash) index++;
    else if (byte === Byte.Backslash && hexDigit(source[index + 1]) >= 0 && hexDigit(source[index + 2]) >= 0) {
      byte = hexDigit(source[index + 1]) * 16 + hexDigit(source[index + 2]);
      index += 2;
    }
    bytes[length++] = byte;
  }
  return bytes.subarray(0, length);
}

export function unquote(source: Uint8Array, start: number, end: number): string {
  const bytes = unquoteBytes(source, start, end);
  return decodeText(bytes, 0, bytes.length);
}

/** The value of a hexadecimal digit, or -1. */
export function hexDigit(byte: number): number {
  if (byte >= 0x30 && byte <= 0x39) return byte - 0x30;
  const letter = byte | 0x20;
  return letter >= 0x61 && letter <= 0x66 ? letter - 0x57 : -1;
}

/** A string literal in ASCII. */
export function quoteBytes(bytes: Uint8Array): string {
  let text = '"';
  for (const byte of bytes) {
    const plain = byte >= 0x20 && byte < 0x7f && byte !== Byte.Quote && byte !== Byte.Backslash;
    text += plain ? String.fromCharCode(byte) : `\\${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  }
  return `${text}"`;
}

/** A name as LLVM spells it after its sigil, with quotes only if it needs them. */
export function spellName(bytes: Uint8Array): string {
  const quoted = quoteBytes(bytes);
  return /^"[-$._a-zA-Z][-$.\w]*"$/.test(quoted) ? quoted.slice(1, -1) : quoted;
}
