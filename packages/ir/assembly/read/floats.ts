// Floating-point literals. AssemblyScript's `parseFloat` does not round correctly, so this has its own.
import { Byte } from "../../model/byte.ts";
import { TypeKind } from "../../model/rows.ts";
import { hexDigit } from "../model/names.ts";
import { byteAt, hasTextAt } from "../model/source.ts";
import { BigInteger, literal } from "./big_integer.ts";
import { appendDigits } from "./integers.ts";

const FRACTION_BITS = 52;
const SIGN: u64 = (1 as u64) << 63;
const INFINITY: u64 = (0x7ff as u64) << FRACTION_BITS;
/** The least positive double is two to this power. */
const LEAST_EXPONENT = -1074;
/** Further digits can only tell whether a value lies above a tie. */
const DECISIVE_DIGITS = 800;

/** The bits of a `Token.Float` in the format `kind`. Null if it is no exact value of that format. */
export function floatValue(start: i32, end: i32, kind: TypeKind): BigInteger | null {
  if (!hasTextAt(start, "0x")) return narrow(decimalValue(start, end), kind);
  if (hexDigit(byteAt(start + 2)) < 0) return ownBits(start + 3, end, kind);
  let first = start + 2;
  while (first < end && byteAt(first) === Byte.Zero) first++;
  return end - first > 16 ? null : narrow(hexValue(first, end), kind);
}

/** The digits after `0xH`, `0xR`, `0xK`, `0xL` or `0xM`, which give a type's own bits. */
function ownBits(start: i32, end: i32, kind: TypeKind): BigInteger | null {
  const count = end - start;
  if (kind < TypeKind.Half || kind > TypeKind.PpcFp128) return null;
  if (byteAt(start - 1) !== "HR  KLM".charCodeAt(kind - TypeKind.Half)) return null;
  if (count > (kind <= TypeKind.BFloat ? 4 : kind === TypeKind.X86Fp80 ? 20 : 32)) return null;
  if (kind <= TypeKind.BFloat) return literal.set(hexValue(start, end), 0);
  if (kind === TypeKind.X86Fp80) return literal.set(hexValue(start + 4, end), hexValue(start, min(start + 4, end)));
  // The low half comes first, and is only there when it is whole.
  const middle = count < 16 ? start : start + 16;
  return literal.set(hexValue(start, middle), hexValue(middle, end));
}

function hexValue(start: i32, end: i32): u64 {
  let value: u64 = 0;
  for (let offset = start; offset < end; offset++) value = (value << 4) | hexDigit(byteAt(offset));
  return value;
}

/** The bits of the nearest double. */
function decimalValue(start: i32, end: i32): u64 {
  let offset = byteAt(start) < Byte.Zero ? start + 1 : start;
  let count = 0;
  let exponent: i64 = 0;
  let isInexact = false;
  literal.set(0, 0);
  for (let inFraction = false; offset < end && byteAt(offset) <= Byte.Nine; offset++) {
    if (byteAt(offset) === Byte.Dot) inFraction = true;
    else if (count < DECISIVE_DIGITS) {
      appendDigits(offset, offset + 1, 10);
      if (count > 0 || byteAt(offset) !== Byte.Zero) count++;
      if (inFraction) exponent--;
    } else {
      if (byteAt(offset) !== Byte.Zero) isInexact = true;
      if (!inFraction) exponent++;
    }
  }
  if (offset < end) exponent += exponentValue(offset + 1, end);
  const scale = max<i64>(-330 - count, min(exponent, 310)) as i32;
  return (byteAt(start) === Byte.Minus ? SIGN : 0) | scaleAndRound(scale, isInexact);
}

function exponentValue(start: i32, end: i32): i64 {
  let value: i64 = 0;
  for (let offset = byteAt(start) < Byte.Zero ? start + 1 : start; offset < end; offset++) {
    value = min(value * 10 + byteAt(offset) - Byte.Zero, u32.MAX_VALUE);
  }
  return byteAt(start) === Byte.Minus ? -value : value;
}

/** The bits of the double that is nearest to `digits` times ten to the `exponent`. */
export function nearestDouble(digits: u64, exponent: i32): u64 {
  literal.set(digits, 0);
  return scaleAndRound(exponent, false);
}

/** The same for `literal`, or for a little more if it `isInexact`. */
function scaleAndRound(exponent: i32, isInexact: bool): u64 {
  if (literal.bitLength === 0) return 0;
  // A quotient keeps more bits than a double has, since ten is less than two to the fourth.
  let shift = 0;
  for (; exponent < 0 && shift < 64 - 4 * exponent; shift += 16) literal.multiplyAdd(1 << 16, 0);
  for (let left = abs(exponent); left > 0; left -= 9) {
    const factor = (10 as u32) ** (min(left, 9) as u32);
    if (exponent > 0) literal.multiplyAdd(factor, 0);
    else if (literal.divide(factor) !== 0) isInexact = true;
  }
  const dropped = max(literal.bitLength - FRACTION_BITS - 1, shift + LEAST_EXPONENT);
  let significand: u64 = 0;
  for (let bit = FRACTION_BITS; bit >= 0; bit--) significand = (significand << 1) | (literal.bit(dropped + bit) as u64);
  for (let bit = dropped - 2; bit >= 0 && !isInexact; bit--) isInexact = literal.bit(bit);
  if (literal.bit(dropped - 1) && (isInexact || (significand & 1) !== 0)) significand++;
  return min(((min(dropped - shift - LEAST_EXPONENT, 0x7ff) as u64) << FRACTION_BITS) + significand, INFINITY);
}

function ones(count: i32): u64 {
  return count >= 64 ? -1 : ((1 as u64) << count) - 1;
}

/** The bits of a double in the format `kind`. Null if that cannot hold it exactly, or is wider than a double. */
export function narrow(double: u64, kind: TypeKind): BigInteger | null {
  if (kind === TypeKind.Double) return literal.set(double, 0);
  if (kind < TypeKind.Half || kind > TypeKind.Float) return null;
  const exponentBits = kind === TypeKind.Half ? 5 : 8;
  const fractionBits = (kind === TypeKind.Float ? 31 : 15) - exponentBits;
  const sign = (double >> 63) << (exponentBits + fractionBits);
  if ((double & ~SIGN) === 0) return literal.set(sign, 0);
  const largest = ones(exponentBits) as i32;
  const isNumber = (double & INFINITY) !== INFINITY;
  const exponent = isNumber ? (((double & INFINITY) >> FRACTION_BITS) as i32) - 1023 + (largest >> 1) : largest;
  if (isNumber && exponent >= largest) return null;
  const fraction = (double & ones(FRACTION_BITS)) | (exponent > 0 ? 0 : (1 as u64) << FRACTION_BITS);
  const dropped = FRACTION_BITS - fractionBits + max(0, 1 - exponent);
  if ((fraction & ones(dropped)) !== 0) return null;
  return literal.set(sign | ((max(exponent, 0) as u64) << fractionBits) | (fraction >> dropped), 0);
}
