// The spelling of names and strings.
import { Byte } from "../../model/byte.ts";
import { TextBuffer } from "../memory/text_buffer.ts";
import { addressOf, byteAt, findEither } from "./source.ts";

const NAME_CHARACTERS = "-$._0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const NAME_BYTES = memory.data(256);
for (let index = 0; index < NAME_CHARACTERS.length; index++)
  store<bool>(NAME_BYTES + NAME_CHARACTERS.charCodeAt(index), true);

const buffer = new TextBuffer();

export function isDigit(byte: i32): bool {
  return ((byte - Byte.Zero) as u32) < 10;
}

/** The value of a hexadecimal digit, or -1. */
export function hexDigit(byte: i32): i32 {
  if (isDigit(byte)) return byte - Byte.Zero;
  const letter = (byte | 0x20) - Byte.LowerA;
  return (letter as u32) < 6 ? letter + 10 : -1;
}

/** Whether a name without quotes may hold the byte. */
export function isNameByte(byte: i32): bool {
  return load<u8>(NAME_BYTES + byte) !== 0;
}

export function bareNameEnd(start: i32): i32 {
  let end = start;
  while (isNameByte(byteAt(end))) end++;
  return end;
}

/** The end of the name, quoted or not, that starts at `start`. */
export function nameEnd(start: i32): i32 {
  return byteAt(start) === Byte.Quote ? findEither(start + 1, Byte.Quote, Byte.Quote) + 1 : bareNameEnd(start);
}

/** Appends the bytes that a name or string stands for, once quotes and escapes are gone. */
export function writeUnquoted(out: TextBuffer, text: usize, length: i32): void {
  if (length === 0 || load<u8>(text) !== Byte.Quote) {
    out.addBytes(text, length);
    return;
  }
  for (let at = text + 1; at < text + length - 1; at++) {
    let byte: i32 = load<u8>(at);
    if (byte === Byte.Backslash) {
      const high = hexDigit(load<u8>(at + 1));
      const low = hexDigit(load<u8>(at + 2));
      if (load<u8>(at + 1) === Byte.Backslash) at++;
      else if (high >= 0 && low >= 0) {
        byte = high * 16 + low;
        at += 2;
      }
    }
    out.addByte(byte);
  }
}

/** The same for a span of the source. */
export function unquote(start: i32, end: i32): string {
  buffer.clear();
  writeUnquoted(buffer, addressOf(start), end - start);
  return buffer.toString();
}

/** A string literal in ASCII. */
export function quote(text: string): string {
  buffer.clear();
  buffer.addByte(Byte.Quote);
  for (let index = 0; index < text.length; index++) {
    const byte = text.charCodeAt(index);
    if (byte >= Byte.Space && byte < 0x7f && byte !== Byte.Quote && byte !== Byte.Backslash) buffer.addByte(byte);
    else {
      buffer.addByte(Byte.Backslash);
      buffer.addByte("0123456789ABCDEF".charCodeAt(byte >> 4));
      buffer.addByte("0123456789ABCDEF".charCodeAt(byte & 15));
    }
  }
  buffer.addByte(Byte.Quote);
  return buffer.toString();
}

/** A name as LLVM spells it after its sigil, with quotes only if it needs them. */
export function spellName(name: string): string {
  let isBare = name.length > 0 && !isDigit(name.charCodeAt(0));
  for (let index = 0; isBare && index < name.length; index++) isBare = isNameByte(name.charCodeAt(index));
  return isBare ? name : quote(name);
}
