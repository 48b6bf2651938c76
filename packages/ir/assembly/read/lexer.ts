// Turns the source into tokens, one at a time and with no allocation.
import { Byte } from "../../model/byte.ts";
import { refuse } from "../model/errors.ts";
import { bareNameEnd, hexDigit, isDigit, isNameByte, unquote } from "../model/names.ts";
import { addressOf, byteAt, findEither, hasTextAt, lanesWith, source } from "../model/source.ts";
import { findKeyword } from "./keywords.ts";
import { PUNCTUATION, Token } from "./tokens.ts";

/** The token that the grammar is looking at. */
@unmanaged
export class Lexer {
  token: Token;
  start: i32;
  end: i32;
  /** Where the token before it ends. Seeking there comes back to this token. */
  previousEnd: i32;
  /** The value of an integer, the width of an integer type, or the n of `%n`. It stops growing at 2^31 - 1. */
  value: i32;
}

export const lexer = changetype<Lexer>(memory.data(offsetof<Lexer>(), 4));

/** What a byte can start. From `Token.Comma` on, the class is the token itself. */
enum Class {
  Other,
  Space,
  Comment,
  Letter,
  Digit,
  Local,
  Global,
  Metadata,
}

const CLASSES = memory.data(256);
classify(" \t\r\n\0", Class.Space);
classify(";/", Class.Comment);
classify("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", Class.Letter);
classify("0123456789", Class.Digit);
classify("%", Class.Local);
classify("@", Class.Global);
classify("!", Class.Metadata);
for (let index = 0; index < PUNCTUATION.length; index++) classify(PUNCTUATION.charAt(index), Token.Comma + index);

function classify(characters: string, kind: i32): void {
  for (let index = 0; index < characters.length; index++) store<u8>(CLASSES + characters.charCodeAt(index), kind);
}

/** Moves to the first token at or after `offset`. */
export function seek(offset: i32): void {
  lexer.end = offset;
  next();
}

export function next(): void {
  let start = lexer.end;
  lexer.previousEnd = start;
  if (byteAt(start) === Byte.Space) start++;
  let kind: i32 = load<u8>(CLASSES + byteAt(start));
  while (kind === Class.Space || kind === Class.Comment) {
    if (start >= source.length) {
      lexer.start = source.length;
      emit(Token.End, source.length);
      return;
    }
    start = kind === Class.Space ? spacesEnd(start + 1) : commentEnd(start);
    kind = load<u8>(CLASSES + byteAt(start));
  }
  lexer.start = start;
  if (kind >= Token.Comma) emit(kind, start + 1);
  else if (kind === Class.Letter) word(start);
  else if (kind === Class.Local) name(Token.LocalName, start + 1);
  else if (kind === Class.Digit) shortNumber(start);
  else if (kind === Class.Global) name(Token.GlobalName, start + 1);
  else if (kind === Class.Metadata) metadata(start + 1);
  else other(start);
}

/** Refuses the input at the current token. */
export function fail(reason: string): void {
  refuse(reason, lexer.start);
}

function emit(token: Token, end: i32): void {
  lexer.token = token;
  lexer.end = end;
}

/** Passes up to 16. */
function spacesEnd(start: i32): i32 {
  return start + ctz(~i8x16.bitmask(lanesWith(v128.load(addressOf(start)), Byte.Space)));
}

/** The offset after the comment that starts at `start`. */
export function commentEnd(start: i32): i32 {
  return byteAt(start) === Byte.Semicolon ? findEither(start, Byte.LineFeed, Byte.Return) : blockCommentEnd(start);
}

function blockCommentEnd(start: i32): i32 {
  if (byteAt(start + 1) !== Byte.Star) refuse("unexpected character '/'", start);
  let end = start + 4;
  for (; !hasTextAt(end - 2, "*/"); end++) if (end >= source.length) refuse("unterminated comment", start);
  return end;
}

/** The offset after the string that starts at `start`. */
export function stringEnd(start: i32): i32 {
  const quote = findEither(start + 1, Byte.Quote, Byte.Quote);
  if (quote === source.length) refuse("unterminated string", start);
  return quote + 1;
}

/** Reads digits into `lexer.value`, and gives their end. */
function digits(start: i32): i32 {
  let end = start;
  let value = 0;
  for (let byte = byteAt(end); isDigit(byte); byte = byteAt(++end)) {
    value = value < i32.MAX_VALUE / 10 ? value * 10 + byte - Byte.Zero : i32.MAX_VALUE;
  }
  lexer.value = value;
  return end;
}

function lanesWithin(bytes: v128, first: Byte, last: Byte): v128 {
  return i8x16.le_u(i8x16.sub(bytes, i8x16.splat(first as i8)), i8x16.splat((last - first) as i8));
}

/** Passes letters, digits and underscores. */
function wordEnd(start: i32): i32 {
  let end = start;
  for (let length = 16; length === 16; end += length) {
    const bytes = v128.load(addressOf(end));
    const letters = lanesWithin(v128.or(bytes, i8x16.splat(0x20)), Byte.LowerA, Byte.LowerZ);
    const others = v128.or(lanesWithin(bytes, Byte.Zero, Byte.Nine), lanesWith(bytes, Byte.Underscore));
    length = ctz(~i8x16.bitmask(v128.or(letters, others)));
  }
  return end;
}

function word(start: i32): void {
  if (byteAt(start) === Byte.LowerI && isDigit(byteAt(start + 1))) emit(Token.IntegerType, digits(start + 1));
  else {
    const end = wordEnd(start);
    const token = findKeyword(addressOf(start), end - start);
    emit(token === Token.Word && isHexInteger(start, end) ? Token.LongInteger : token, end);
  }
  if (mayEndInColon(lexer.end)) label(start);
}

function isHexInteger(start: i32, end: i32): bool {
  return (hasTextAt(start, "s0x") || hasTextAt(start, "u0x")) && end > start + 3 && hexDigitsEnd(start + 3) === end;
}

function hexDigitsEnd(start: i32): i32 {
  let end = start;
  while (hexDigit(byteAt(end)) >= 0) end++;
  return end;
}

function mayEndInColon(offset: i32): bool {
  return byteAt(offset) === Byte.Colon || isNameByte(byteAt(offset));
}

/** Makes the token a label if a colon follows the name at `start`. */
function label(start: i32): bool {
  const end = bareNameEnd(start);
  if (byteAt(end) === Byte.Colon) emit(Token.LabelName, end + 1);
  return byteAt(end) === Byte.Colon;
}

/** What follows a sigil. */
function name(named: Token, start: i32): void {
  if (isDigit(byteAt(start))) emit(named + 1, digits(start));
  else emit(named, checkedNameEnd(start));
}

function checkedNameEnd(start: i32): i32 {
  const end = bareNameEnd(wordEnd(start));
  return end > start ? end : quotedNameEnd(start);
}

function quotedNameEnd(start: i32): i32 {
  if (byteAt(start) !== Byte.Quote) fail("expected a name");
  const end = stringEnd(start);
  let mayHoldNul = false;
  for (let at = start; at < end; at++) if (byteAt(at) === 0 || byteAt(at) === Byte.Backslash) mayHoldNul = true;
  if (mayHoldNul && unquote(start, end).includes("\0")) fail("a name cannot hold a NUL character");
  return end;
}

function metadata(start: i32): void {
  if (isDigit(byteAt(start))) {
    emit(Token.MetadataNumber, digits(start));
    return;
  }
  let end = bareNameEnd(start);
  while (byteAt(end) === Byte.Backslash) end = bareNameEnd(end + 1);
  emit(end === start ? Token.Exclaim : Token.MetadataName, end);
}

function shortNumber(start: i32): void {
  const end = digits(start);
  if (byteAt(end) === Byte.Colon) emit(Token.LabelNumber, end + 1);
  else if (end - start > 9 || isNameByte(byteAt(end))) anyNumber(start);
  else emit(Token.Integer, end);
}

function anyNumber(start: i32): void {
  const first = isDigit(byteAt(start)) ? start : start + 1;
  const end = digits(first);
  if (mayEndInColon(end) && label(start)) return;
  if (end === first) fail("expected a digit");
  if (byteAt(end) === Byte.Dot) emit(Token.Float, fractionEnd(end + 1));
  else if (hasTextAt(start, "0x")) emit(Token.Float, hexFloatEnd(end + 1));
  else {
    if (byteAt(start) === Byte.Plus) fail("an integer cannot start with '+'");
    if (first > start) lexer.value = -lexer.value;
    emit(end - first > 9 ? Token.LongInteger : Token.Integer, end);
  }
}

function fractionEnd(start: i32): i32 {
  const end = digits(start);
  if ((byteAt(end) | 0x20) !== Byte.LowerE) return end;
  const exponent = byteAt(end + 1) === Byte.Plus || byteAt(end + 1) === Byte.Minus ? end + 2 : end + 1;
  return isDigit(byteAt(exponent)) ? digits(exponent) : end;
}

function hexFloatEnd(start: i32): i32 {
  const first = "HRKLM".includes(String.fromCharCode(byteAt(start))) ? start + 1 : start;
  const end = hexDigitsEnd(first);
  if (end === first) refuse("expected a hexadecimal digit", first);
  return end;
}

function other(start: i32): void {
  const byte = byteAt(start);
  const isNumbered = isDigit(byteAt(start + 1));
  if (byte === Byte.Hash && isNumbered) emit(Token.AttributeGroup, digits(start + 1));
  else if (byte === Byte.Hash) emit(Token.DebugRecord, bareNameEnd(start + 1));
  else if (byte === Byte.Minus || byte === Byte.Plus) anyNumber(start);
  else if (byte === Byte.Quote) {
    emit(Token.String, stringEnd(start));
    if (byteAt(lexer.end) === Byte.Colon) emit(Token.LabelName, quotedNameEnd(start) + 1);
  } else if (byte === Byte.Caret && isNumbered) emit(Token.Summary, digits(start + 1));
  else if (isNameByte(byte) && label(start)) return;
  else if (byte === Byte.Dollar && !isNumbered) emit(Token.ComdatName, checkedNameEnd(start + 1));
  else if (hasTextAt(start, "...")) emit(Token.Ellipsis, start + 3);
  else fail("unexpected character");
}
