/** The characters that the lexer and printer name. */
export enum Byte {
  Tab = 0x09,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Exclaim = 0x21,
  Quote = 0x22,
  Percent = 0x25,
  Star = 0x2a,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  Semicolon = 0x3b,
  At = 0x40,
  Backslash = 0x5c,
  LowerA = 0x61,
  LowerE = 0x65,
  LowerI = 0x69,
  LowerT = 0x74,
  LowerX = 0x78,
}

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

export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Whether the ASCII `text` stands at `start`. */
export function hasTextAt(source: Uint8Array, start: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) if (source[start + index] !== text.charCodeAt(index)) return false;
  return true;
}
