// Integer literals.
import { Byte } from "../../model/byte.ts";
import { Limit } from "../../model/limit.ts";
import { decimal } from "../memory/text_buffer.ts";
import { refuse } from "../model/errors.ts";
import { hexDigit } from "../model/names.ts";
import { byteAt } from "../model/source.ts";
import { BigInteger, literal } from "./big_integer.ts";
import { at, eat, expect, expected } from "./cursor.ts";
import { fail, lexer, next } from "./lexer.ts";
import { Token } from "./tokens.ts";

const LARGEST_ALIGNMENT: i64 = 1 << 30;

/** The integer here, which is not passed. */
export function integerValue(): BigInteger {
  if (at(Token.Integer)) return literal.setSigned(lexer.value);
  if (!at(Token.LongInteger)) expected("an integer");
  if (lexer.end - lexer.start > Limit.IntegerDigits) {
    fail("an integer is limited to " + decimal(Limit.IntegerDigits) + " digits");
  }
  const first = byteAt(lexer.start);
  literal.set(0, 0);
  if (first > Byte.Nine) appendDigits(lexer.start + 3, lexer.end, 16);
  else appendDigits(first === Byte.Minus ? lexer.start + 1 : lexer.start, lexer.end, 10);
  if (first === Byte.Minus) literal.negate();
  if (first === Byte.LowerS) literal.extendHighestBit();
  return literal;
}

/** Adds digits to the end of `literal`, as many at a time as a word holds. */
export function appendDigits(start: i32, end: i32, radix: u32): void {
  for (let offset = start; offset < end; ) {
    let factor: u32 = 1;
    let addend: u32 = 0;
    for (; offset < end && factor < 1 << 28; factor *= radix) addend = addend * radix + hexDigit(byteAt(offset++));
    literal.multiplyAdd(factor, addend);
  }
}

/** Reads an integer from 0 to `most`. */
export function readCount(most: i64, what: string): i64 {
  const value = at(Token.Integer) ? (lexer.value as i64) : longCount();
  if (value < 0 || value > most) outOfRange(most, what);
  next();
  return value;
}

function longCount(): i64 {
  return integerValue().fitsUnsigned64 ? literal.low : -1;
}

function outOfRange(most: i64, what: string): void {
  fail(what + " must be from 0 to " + decimal(most));
}

/** Reads the number after `align`. One past 2^30 is lowered, which promises less. */
export function readAlignment(): i32 {
  const isBracketed = eat(Token.OpenParen);
  const start = lexer.start;
  const value = readCount((1 as i64) << 32, "an alignment");
  if (popcnt(value) !== 1) refuse("alignment is not a power of two", start);
  if (isBracketed) expect(Token.CloseParen);
  return min(value, LARGEST_ALIGNMENT) as i32;
}
