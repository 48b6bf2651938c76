import { Byte } from "../model/byte.ts";
import { byteString, decodeText, hasTextAt, isDigit } from "../model/bytes.ts";
import { hashBytes, mixHash } from "../model/hash.ts";
import { hexDigit, NAME_BYTES, unquoteBytes } from "../model/identifiers.ts";
import { SourceError } from "../model/source_error.ts";
import { KEYWORD_STEPS, LETTER_OF, Letter, PUNCTUATION, Token } from "./tokens.ts";

/** The kind of token that each byte starts. */
const STARTS = new Uint8Array(256).fill(Token.Invalid);
for (const [characters, token] of [
  ["abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", Token.Word],
  ["0123456789-+", Token.Integer],
  [" \t\r\n\0", Token.Space],
  [";/", Token.Comment],
  ['"', Token.String],
  ["%", Token.LocalName],
  ["@", Token.GlobalName],
  ["!", Token.MetadataName],
  ["#", Token.DebugRecord],
  ["$", Token.ComdatName],
  ["^", Token.Summary],
  [".", Token.Ellipsis],
] as const) {
  for (let index = 0; index < characters.length; index++) STARTS[characters.charCodeAt(index)] = token;
}
for (let index = 0; index < PUNCTUATION.length; index++) STARTS[PUNCTUATION.charCodeAt(index)] = Token.Comma + index;

const LARGEST_VALUE = 0x7fffffff;

/** What a tentative lexer throws. */
const REFUSAL = Symbol("refusal");

export function rethrowUnlessRefused(error: unknown): void {
  if (error !== REFUSAL) throw error;
}

/** Turns bytes into tokens, one at a time and with no allocation. */
export class Lexer {
  readonly source: Uint8Array;
  readonly fileName: string;
  token: Token = Token.End;
  start = 0;
  end = 0;
  /** Where the token before this one ends. */
  previousEnd = 0;
  /** The value of an integer, the width of an integer type, the n of `%n`, or the hash of a name. */
  value = 0;
  /** Nobody will read the error, so it is not worth finding its line. */
  isTentative = false;

  constructor(source: Uint8Array, fileName: string) {
    this.source = source;
    this.fileName = fileName;
  }

  fail(reason: string, offset: number = this.start): never {
    if (this.isTentative) throw REFUSAL;
    throw new SourceError(reason, { source: this.source, offset, fileName: this.fileName });
  }

  /** Moves to the first token at or after `offset`. */
  seek(offset: number): void {
    this.end = offset;
    this.next();
  }

  /**
   * The common tokens are read here in one piece. That saves calls, and it makes the method too large for the engine to
   * inline into each of its callers, which would take longer to compile than a large module takes to read.
   */
  next(): void {
    const source = this.source;
    const length = source.length;
    let position = this.end;
    this.previousEnd = position;
    let byte = 0;
    let token: Token;
    for (;;) {
      if (position >= length) {
        this.start = position;
        this.emit(Token.End, position);
        return;
      }
      byte = source[position];
      if (byte === Byte.Space) {
        position++;
        continue;
      }
      token = STARTS[byte];
      if (token === Token.Space) position++;
      else if (token === Token.Comment) position = this.commentEnd(position);
      else break;
    }
    const start = position;
    this.start = start;
    if (token >= Token.Comma) position++;
    else if (token === Token.LocalName || token === Token.GlobalName) {
      byte = source[++position];
      if (byte >= Byte.Zero && byte <= Byte.Nine) {
        position = this.digits(position);
        token++;
      } else position = this.name(position);
    } else if (token === Token.Word) {
      const second = source[position + 1];
      if (byte === Byte.LowerI && second >= Byte.Zero && second <= Byte.Nine) {
        position = this.digits(position + 1);
        token = Token.IntegerType;
      } else {
        const letters = LETTER_OF;
        const steps = KEYWORD_STEPS;
        let state = 1;
        for (let letter = letters[byte]; letter > Letter.None; letter = letters[source[++position]]) {
          state = steps[(state * Letter.Count + letter) | 0];
        }
        token = steps[(state * Letter.Count) | 0];
        if (second === Byte.Zero && this.isHexInteger(start, position)) token = Token.LongInteger;
      }
      byte = source[position];
      if (byte !== Byte.Space && (byte === Byte.Colon || NAME_BYTES[byte] === 1) && this.label(start)) return;
    } else if (token === Token.Integer) {
      position = this.digits(position);
      byte = source[position];
      if (byte === Byte.Colon) {
        token = Token.LabelNumber;
        position++;
      } else if (position === start || position - start > 9 || NAME_BYTES[byte] === 1) {
        this.number(start);
        return;
      }
    } else if (token === Token.MetadataName) {
      byte = source[++position];
      const numbered = byte >= Byte.Zero && byte <= Byte.Nine;
      position = numbered ? this.digits(position) : this.metadataName(position);
      if (numbered) token = Token.MetadataNumber;
      else if (position === start + 1) token = Token.Exclaim;
    } else {
      this.other(token, start);
      return;
    }
    this.token = token;
    this.end = position;
  }

  text(): string {
    return decodeText(this.source, this.start, this.end);
  }

  /** The token as a string of bytes. Quicker than `text` for what is short and ASCII. */
  byteText(): string {
    return byteString(this.source, this.start, this.end);
  }

  spells(text: string): boolean {
    return this.end - this.start === text.length && hasTextAt(this.source, this.start, text);
  }

  /** The offset after the comment that starts at `start`. */
  commentEnd(start: number): number {
    const source = this.source;
    let position = start + 1;
    if (source[start] === Byte.Semicolon) {
      for (; position < source.length; position++) {
        const byte = source[position];
        if (byte <= Byte.Return && (byte === Byte.LineFeed || byte === Byte.Return)) break;
      }
      return position;
    }
    if (source[position] !== Byte.Star) this.fail("unexpected character '/'", start);
    for (position += 2; position < source.length; position++) {
      if (source[position] === Byte.Slash && source[position - 1] === Byte.Star) return position + 1;
    }
    return this.fail("unterminated comment", start);
  }

  /** The offset after the string that starts at `start`. */
  stringEnd(start: number): number {
    return this.source.indexOf(Byte.Quote, start + 1) + 1 || this.fail("unterminated string", start);
  }

  private emit(token: Token, end: number): void {
    this.token = token;
    this.end = end;
  }

  private isHexInteger(start: number, end: number): boolean {
    return /^[su]0x[\da-fA-F]+$/.test(byteString(this.source, start, end));
  }

  private metadataName(start: number): number {
    let end = this.bareName(start);
    while (this.source[end] === Byte.Backslash) end = this.bareName(end + 1);
    return end;
  }

  /** Makes the token a label if a colon follows the name at `start`. */
  private label(start: number): boolean {
    const end = this.bareName(start);
    if (this.source[end] !== Byte.Colon) return false;
    this.value = hashBytes(this.source, start, end);
    this.emit(Token.LabelName, end + 1);
    return true;
  }

  private bareName(start: number): number {
    let position = start;
    while (NAME_BYTES[this.source[position]] === 1) position++;
    return position;
  }

  /** Reads digits into `value`, which stops growing at 2^31 - 1. */
  private digits(start: number): number {
    const source = this.source;
    let position = start;
    let value = 0;
    for (let byte = source[position]; byte >= Byte.Zero && byte <= Byte.Nine; byte = source[++position]) {
      value = value < 214748364 ? (value * 10 + (byte - Byte.Zero)) | 0 : LARGEST_VALUE;
    }
    this.value = value;
    return position;
  }

  /** Reads a name's hash into `value`. */
  private name(start: number): number {
    const source = this.source;
    const nameBytes = NAME_BYTES;
    let position = start;
    let hash = 0;
    for (let byte = source[start]; nameBytes[byte] === 1; byte = source[++position]) hash = mixHash(hash, byte);
    this.value = hash;
    if (position > start) return position;
    return source[start] === Byte.Quote ? this.quotedName(start) : this.fail("expected a name");
  }

  private quotedName(start: number): number {
    const end = this.stringEnd(start);
    const bytes = unquoteBytes(this.source, start, end);
    if (bytes.includes(0)) this.fail("a name cannot hold a NUL character");
    this.value = hashBytes(bytes, 0, bytes.length);
    return end;
  }

  /** Any number but a short one without a sign. */
  private number(start: number): void {
    const source = this.source;
    const first = isDigit(source[start]) ? start : start + 1;
    const end = this.digits(first);
    const after = source[end];
    if ((after === Byte.Colon || NAME_BYTES[after] === 1) && this.label(start)) return;
    if (end === first) this.fail("expected a digit");
    if (after === Byte.Dot) this.emit(Token.Float, this.fractionEnd(end + 1));
    else if (after === Byte.LowerX && end === start + 1 && this.value === 0)
      this.emit(Token.Float, this.hexEnd(end + 1));
    else if (source[start] === Byte.Plus) this.fail("an integer cannot start with '+'");
    else {
      if (first > start) this.value = 0 - this.value;
      this.emit(end - first > 9 ? Token.LongInteger : Token.Integer, end);
    }
  }

  private fractionEnd(start: number): number {
    const end = this.digits(start);
    if ((this.source[end] | 0x20) !== Byte.LowerE) return end;
    const sign = this.source[end + 1];
    const exponent = sign === Byte.Plus || sign === Byte.Minus ? end + 2 : end + 1;
    return isDigit(this.source[exponent]) ? this.digits(exponent) : end;
  }

  private hexEnd(start: number): number {
    let end = "HRKLM".includes(String.fromCharCode(this.source[start])) ? start + 1 : start;
    if (hexDigit(this.source[end]) < 0) this.fail("expected a hexadecimal digit", end);
    while (hexDigit(this.source[end]) >= 0) end++;
    return end;
  }

  private other(token: Token, start: number): void {
    const source = this.source;
    const numbered = isDigit(source[start + 1]);
    if (token === Token.DebugRecord) {
      this.emit(numbered ? Token.AttributeGroup : token, numbered ? this.digits(start + 1) : this.bareName(start + 1));
    } else if (token === Token.String) {
      this.emit(token, this.stringEnd(start));
      if (source[this.end] === Byte.Colon) this.emit(Token.LabelName, this.quotedName(start) + 1);
    } else if (token === Token.Summary && numbered) this.emit(token, this.digits(start + 1));
    else if (NAME_BYTES[source[start]] === 1 && this.label(start)) return;
    else if (token === Token.ComdatName && !numbered) this.emit(token, this.name(start + 1));
    else if (hasTextAt(source, start, "...")) this.emit(token, start + 3);
    else this.fail("unexpected character");
  }
}
