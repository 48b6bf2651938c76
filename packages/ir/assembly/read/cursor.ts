// The small steps that all of the grammar takes.
import { Limit } from "../../model/limit.ts";
import { Since } from "../../model/rows.ts";
import { decimal } from "../memory/text_buffer.ts";
import { hasTextAt, textOf } from "../model/source.ts";
import { SymbolTable } from "../model/symbol_table.ts";
import { Keyword, keywordOf, spellToken } from "./keywords.ts";
import { fail, lexer, next, seek } from "./lexer.ts";
import { Token } from "./tokens.ts";

/** What the text has shown since `startReading`. */
@unmanaged
export class Reading {
  /** The newest release that was passed to `prove`. */
  dialect: i32;
  nesting: i32;
  sawTypedPointer: bool;
  sawOpaquePointer: bool;
  /** In a body, even text that is passed over must be tokens in matching brackets, as the printer may read it again. */
  checksBrackets: bool;
}

export const reading = changetype<Reading>(memory.data(offsetof<Reading>(), 4));

/** Starts afresh at `offset`, whatever was being read before. */
export function startReading(offset: i32): void {
  reading.dialect = reading.nesting = 0;
  reading.sawTypedPointer = reading.sawOpaquePointer = reading.checksBrackets = false;
  seek(offset);
}

export function at(token: Token): bool {
  return lexer.token === token;
}

export function atAnyOf(first: Token, last: Token): bool {
  return ((lexer.token - first) as u32) <= ((last - first) as u32);
}

export function atLocal(): bool {
  return atAnyOf(Token.LocalName, Token.LocalNumber);
}

export function atGlobal(): bool {
  return atAnyOf(Token.GlobalName, Token.GlobalNumber);
}

/** What the token here means. */
export function meaning(): Keyword {
  return keywordOf(lexer.token);
}

export function spells(text: string): bool {
  return lexer.end - lexer.start === text.length && hasTextAt(lexer.start, text);
}

export function tokenText(): string {
  return textOf(lexer.start, lexer.end);
}

/** The token's text, quoted and cut short for a message. */
export function showToken(): string {
  return "'" + (lexer.end - lexer.start > 80 ? textOf(lexer.start, lexer.start + 77) + "..." : tokenText()) + "'";
}

export function eat(token: Token): bool {
  if (!at(token)) return false;
  next();
  return true;
}

/** Passes a comma. True if an operand follows it, and not a metadata attachment. */
export function eatOperandComma(): bool {
  return eat(Token.Comma) && !at(Token.MetadataName);
}

/** For keywords and punctuation. */
export function expect(token: Token): void {
  if (!at(token)) expectedToken(token);
  next();
}

function expectedToken(token: Token): void {
  expected("'" + spellToken(token) + "'");
}

/** Passes the token if it `isWanted`. */
export function expectThat(isWanted: bool, what: string): void {
  if (!isWanted) expected(what);
  next();
}

export function expected(what: string): void {
  fail("expected " + what + ", found " + (at(Token.End) ? "the end of the input" : showToken()));
}

export function skipString(): void {
  expectThat(at(Token.String), "a string");
}

/** Notes syntax that came with `release`. */
export function prove(release: i32): void {
  reading.dialect = max(reading.dialect, release);
}

/** Bounds recursion, with `ascend`. */
export function descend(): void {
  if (++reading.nesting > Limit.Nesting) fail(tooDeep());
}

export function ascend(): void {
  reading.nesting--;
}

export function tooDeep(): string {
  return "nesting is deeper than the limit of " + decimal(Limit.Nesting);
}

function atNumberedName(): bool {
  return at(Token.LocalNumber) || at(Token.GlobalNumber);
}

/** The entry for the `%name`, `%n`, `@name` or `@n` here, or 0. */
export function lookUp(table: SymbolTable): i32 {
  return atNumberedName() ? table.getNumber(lexer.value) : table.get(lexer.start + 1, lexer.end);
}

/** Enters the name here. False if it is taken. */
export function enter(table: SymbolTable, value: i32): bool {
  if (!atNumberedName()) return table.add(lexer.start + 1, lexer.end, value) === 0;
  if (table.getNumber(lexer.value) !== 0) return false;
  table.addNumber(lexer.value, value);
  return true;
}

export function undefinedUse(what: string): void {
  fail("use of undefined " + what + " " + showToken());
}

/** The oldest release that reads the text so far. */
export function provedDialect(): i32 {
  return max(reading.dialect, reading.sawOpaquePointer ? Since.OpaquePointers : Since.Oldest);
}
