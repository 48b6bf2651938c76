// Attributes, their groups, and calling conventions.
import { Since } from "../../model/rows.ts";
import { Table } from "../memory/table.ts";
import { isDigit } from "../model/names.ts";
import { byteAt, hasTextAt, textOf } from "../model/source.ts";
import { SymbolTable } from "../model/symbol_table.ts";
import { Argument, AttributeBit, AttributePlace } from "./attribute_table.ts";
import { at, eat, expect, expected, expectThat, meaning, prove, skipString, spells, tokenText } from "./cursor.ts";
import { readAlignment, readCount } from "./integers.ts";
import { lexer, next, seek } from "./lexer.ts";
import { skipParentheses } from "./skip.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

/** One `attributes #n = { ... }`. A group that is defined again has the attributes of all its definitions. */
@unmanaged
export class Group {
  /** In the first definition, the `AttributeBit` set of them all. */
  bits: i32;
  start: i32;
  /** The row of the next definition, or 0. The first also knows the last. */
  next: i32;
  last: i32;
}

/** Row 0 stands for a group that is not defined. */
export const groups = new Table<Group>();
export const groupNumbers = new SymbolTable();

export function clearGroups(): void {
  groups.reset(1);
  groupNumbers.clear();
}

/** Reads what follows `attributes`. */
export function parseAttributeGroup(): void {
  const number = lexer.value;
  expectThat(at(Token.AttributeGroup), "an attribute group's number");
  expect(Token.Equals);
  expect(Token.OpenBrace);
  const row = groups.length;
  groups.push().start = lexer.start;
  if (groupNumbers.getNumber(number) === 0) groupNumbers.addNumber(number, row);
  const first = groups.at(groupNumbers.getNumber(number));
  if (first.last !== 0) groups.at(first.last).next = row;
  first.last = row;
  first.bits |= parseAttributes(AttributePlace.Group);
  if (!eat(Token.CloseBrace)) expected("a function attribute or '}'");
}

export function atAttribute(place: AttributePlace): bool {
  if ((meaning().places & place) !== 0 || at(Token.String)) return true;
  return at(Token.AttributeGroup) && place === AttributePlace.Function;
}

/** Reads all the attributes here, and gives a set of `AttributeBit`. */
export function parseAttributes(place: AttributePlace): i32 {
  let bits = 0;
  while (atAttribute(place)) bits |= parseAttribute();
  return bits;
}

/** Reads one attribute, or the name of a group. */
export function parseAttribute(): i32 {
  if (at(Token.String)) return parseStringAttribute();
  const token = lexer.token;
  const keyword = meaning();
  const bits = token === Token.AttributeGroup ? groups.at(groupNumbers.getNumber(lexer.value)).bits : keyword.bits;
  prove(keyword.release);
  next();
  if (token === Token.Memory) return parseMemoryEffects();
  if (token === Token.Align || (token === Token.AlignStack && at(Token.Equals))) {
    eat(Token.Equals);
    readAlignment();
    return AttributeBit.Align;
  }
  if (keyword.argument === Argument.Type) {
    expect(Token.OpenParen);
    parseType();
    expect(Token.CloseParen);
  } else if (
    keyword.argument === Argument.Required ||
    (keyword.argument === Argument.Optional && at(Token.OpenParen))
  ) {
    skipParentheses();
  }
  return bits;
}

function parseStringAttribute(): i32 {
  const isDenormalMode = spells('"denormal-fp-math"') || spells('"denormal-fp-math-f32"');
  let bits = spells('"null-pointer-is-valid"') ? AttributeBit.NullIsValid : 0;
  if (spells('"coroutine.presplit"')) bits = AttributeBit.Coroutine;
  next();
  if (!eat(Token.Equals)) return bits;
  if (isDenormalMode && !spells('"ieee"') && !spells('"ieee,ieee"')) bits = AttributeBit.FlushesDenormals;
  skipString();
  return bits;
}

function parseMemoryEffects(): i32 {
  const start = lexer.start;
  skipParentheses();
  const text = textOf(start, lexer.previousEnd);
  if (text.includes("errnomem")) prove(21);
  if (text.includes("target_mem")) prove(Since.Newest);
  return (text.includes("read") ? 0 : AttributeBit.NoRead) | (text.includes("write") ? 0 : AttributeBit.NoWrite);
}

/** Goes to the argument of the last `wanted` in the list at `start`, which has been read before. False if it has none. */
export function seekArgument(wanted: Token, start: i32, place: AttributePlace): bool {
  let found = 0;
  for (seek(start); atAttribute(place); parseAttribute()) if (at(wanted)) found = lexer.end;
  if (found !== 0) seek(found);
  return found !== 0;
}

/** The `align` in the list that started at `start` and ends here, or 0. */
export function alignmentSince(start: i32, place: AttributePlace): i32 {
  if (!seekArgument(Token.Align, start, place)) return 0;
  eat(Token.Equals);
  const alignment = readAlignment();
  parseAttributes(place);
  return alignment;
}

/** Passes a calling convention. Any word that looks like one, and means nothing else, is taken for one. */
export function skipCallingConvention(): bool {
  if (eat(Token.Cc)) readCount(u32.MAX_VALUE, "a calling convention");
  else if (!at(Token.Word) || !looksLikeConvention()) return false;
  else {
    const takesArgument = spells("riscv_vls_cc");
    next();
    if (takesArgument && at(Token.OpenParen)) skipParentheses();
  }
  return true;
}

function looksLikeConvention(): bool {
  let end = lexer.end;
  if (hasTextAt(lexer.start, "cc")) while (isDigit(byteAt(end - 1))) end--;
  const isNumbered = end < lexer.end && end === lexer.start + 2;
  return isNumbered || (end - lexer.start >= 2 && hasTextAt(lexer.end - 2, "cc")) || tokenText().includes("_");
}
