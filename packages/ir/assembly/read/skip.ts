// Passing over text without building anything. This is most of the work of indexing.
import { Byte } from "../../model/byte.ts";
import { List } from "../memory/list.ts";
import { metadataStarts, moduleFacts, useListOrders } from "../model/module.ts";
import { isDigit } from "../model/names.ts";
import { addressOf, byteAt, hasTextAt, lanesWith, source } from "../model/source.ts";
import {
  ascend,
  at,
  atAnyOf,
  descend,
  eat,
  expect,
  expected,
  expectThat,
  meaning,
  reading,
  showToken,
  skipString,
  undefinedUse,
} from "./cursor.ts";
import { commentEnd, fail, lexer, next, seek, stringEnd } from "./lexer.ts";
import { isWord, Token } from "./tokens.ts";

/** Where each `blockaddress` of the module starts. */
export const blockAddresses = new List();

export function atOpeningBracket(): bool {
  return at(Token.OpenParen) || at(Token.OpenSquare) || at(Token.OpenBrace) || at(Token.OpenAngle);
}

function atClosingBracket(): bool {
  return at(Token.CloseParen) || at(Token.CloseSquare) || at(Token.CloseBrace) || at(Token.CloseAngle);
}

/** Passes the function body whose `{` is here. */
export function skipBody(): void {
  seek(closingEnd(true));
}

/** Passes the bracket here, of any kind, with all that it holds. */
function skipBrackets(): void {
  if (!reading.checksBrackets) {
    seek(closingEnd(false));
    return;
  }
  const closing = at(Token.OpenParen) ? Token.CloseParen : lexer.token + 1;
  descend();
  next();
  while (!at(Token.End) && !atClosingBracket()) skipTokenOrBrackets();
  expect(closing);
  ascend();
}

export function skipTokenOrBrackets(): void {
  if (atOpeningBracket()) skipBrackets();
  else next();
}

export function skipParentheses(): void {
  if (!at(Token.OpenParen)) expected("'('");
  skipBrackets();
}

/** The end of the bracket that closes the one here. In a body only braces count. */
function closingEnd(isBody: bool): i32 {
  let depth = 1;
  for (let stop = nextStop(lexer.end, isBody); stop < source.length; ) {
    let after = stop + 1;
    const byte = byteAt(stop);
    if (byte === Byte.Semicolon || byte === Byte.Slash) after = commentEnd(stop);
    else if (byte === Byte.Quote) after = stringEnd(stop);
    else if (byte === Byte.LowerK) noteBlockAddress(stop - "bloc".length);
    else if (
      byte === Byte.OpenBrace ||
      byte === Byte.OpenParen ||
      byte === Byte.OpenSquare ||
      byte === Byte.OpenAngle
    ) {
      depth++;
      if (isBody && mayOpenIndexList(after)) noteUseListOrder(lexer.start);
    } else if (--depth === 0) return after;
    stop = nextStop(after, isBody);
  }
  fail("this " + showToken() + " is never closed");
  return 0;
}

function lanesWithEither(bytes: v128, first: Byte, second: Byte): v128 {
  return v128.or(lanesWith(bytes, first), lanesWith(bytes, second));
}

/** Finds a bracket, a string, a comment, or the `ka` of `blockaddress`. */
function nextStop(start: i32, isBody: bool): i32 {
  for (let offset = start; offset < source.length; offset += 16) {
    const bytes = v128.load(addressOf(offset));
    let stops = v128.and(lanesWith(bytes, Byte.LowerK), lanesWith(v128.load(addressOf(offset + 1)), Byte.LowerA));
    stops = v128.or(stops, v128.or(lanesWith(bytes, Byte.Quote), lanesWithEither(bytes, Byte.Semicolon, Byte.Slash)));
    stops = v128.or(stops, lanesWithEither(bytes, Byte.OpenBrace, Byte.CloseBrace));
    if (!isBody) {
      stops = v128.or(stops, lanesWithEither(bytes, Byte.OpenParen, Byte.CloseParen));
      stops = v128.or(stops, lanesWithEither(bytes, Byte.OpenSquare, Byte.CloseSquare));
      stops = v128.or(stops, lanesWithEither(bytes, Byte.OpenAngle, Byte.CloseAngle));
    }
    const found = i8x16.bitmask(stops);
    if (found !== 0) return offset + ctz(found);
  }
  return source.length;
}

/** Only the braces of `uselistorder` open with a digit. A comment might hide one. */
function mayOpenIndexList(start: i32): bool {
  let offset = start;
  while (offset < source.length && byteAt(offset) <= Byte.Space) offset++;
  return isDigit(byteAt(offset)) || byteAt(offset) === Byte.Semicolon || byteAt(offset) === Byte.Slash;
}

export function noteUseListOrder(offset: i32): void {
  if (useListOrders.length === 0 || useListOrders.get(useListOrders.length - 1) !== offset) useListOrders.push(offset);
}

function noteBlockAddress(start: i32): void {
  if (!moduleFacts.isIndexed && start >= 0 && hasTextAt(start, "blockaddress")) blockAddresses.push(start);
}

/** Passes a constant that follows its type, or a local value. */
export function skipValue(): void {
  if (at(Token.BlockAddress)) noteBlockAddress(lexer.start);
  if (atOpeningBracket()) skipBrackets();
  else if (meaning().op !== 0 || at(Token.BlockAddress) || at(Token.Splat) || at(Token.PtrAuth)) {
    do next();
    while (meaning().flags !== 0);
    if (eat(Token.InRange)) skipParentheses();
    if (isWord(lexer.token)) next();
    skipParentheses();
  } else if (eat(Token.C)) skipString();
  else if (eat(Token.DsoLocalEquivalent) || eat(Token.NoCfi)) next();
  else expectThat(atAnyOf(Token.True, Token.ZeroInitializer) || atAnyOf(Token.Integer, Token.GlobalNumber), "a value");
}

/** Passes `!n`, `!"text"`, `!{...}` or `!Kind(...)`. */
export function skipMetadata(): void {
  if (at(Token.MetadataNumber)) {
    if (moduleFacts.isIndexed && metadataStarts.getNumber(lexer.value) === 0) undefinedUse("metadata");
    next();
  } else if (eat(Token.MetadataName)) skipParentheses();
  else if (!eat(Token.Exclaim)) expected("metadata");
  else if (at(Token.OpenBrace)) skipBrackets();
  else expectThat(at(Token.String) || at(Token.Integer), "'{', a string or a number");
}
