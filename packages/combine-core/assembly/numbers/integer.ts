// Two's complement arithmetic at any width. Every function takes the width last.
import {
  addWide,
  bitwiseWide,
  compareWide,
  divideWide,
  leadingZerosOfWide,
  lowBitsOfWide,
  multiplyWide,
  onesInWide,
  resizeWide,
  reverseWide,
  shiftWide,
  trailingZerosOfWide,
  wideFrom,
} from "./wide.ts";

/** Up to 64 bits, the value itself, zero-extended. Wider, an address that is valid during the current visit. */
export type Int = u64;

/** The low `count` bits of a `u64`, for 0 to 64. */
export function lowMask(count: i32): u64 {
  return count === 0 ? 0 : u64.MAX_VALUE >> ((64 - count) as u64);
}

/** An integer of up to 64 bits as a signed number. */
export function signExtend64(value: u64, width: i32): i64 {
  const unused = (64 - width) as i64;
  return ((value as i64) << unused) >> unused;
}

export function fromUnsigned(value: u64, width: i32): Int {
  return width > 64 ? wideFrom(value, false, width) : value & lowMask(width);
}

export function fromSigned(value: i64, width: i32): Int {
  return width > 64 ? wideFrom(value as u64, value < 0, width) : (value as u64) & lowMask(width);
}

export function allOnes(width: i32): Int {
  return fromSigned(-1, width);
}

export function signedMin(width: i32): Int {
  return shiftLeft(fromUnsigned(1, width), width - 1, width);
}

export function signedMax(width: i32): Int {
  return shiftRight(allOnes(width), 1, width);
}

export function low64(value: Int, width: i32): u64 {
  return width > 64 ? lowBitsOfWide(value) : value;
}

/** The unsigned value, or `limit` if it is larger: for shift amounts and lane numbers. */
export function clampTo(limit: i32, value: Int, width: i32): i32 {
  return width - leadingZeros(value, width) > 31 ? limit : min(limit, low64(value, width) as i32);
}

export function add(left: Int, right: Int, width: i32): Int {
  return width > 64 ? addWide(left, right, false, width) : (left + right) & lowMask(width);
}

export function subtract(left: Int, right: Int, width: i32): Int {
  return width > 64 ? addWide(left, right, true, width) : (left - right) & lowMask(width);
}

export function negate(value: Int, width: i32): Int {
  return subtract(fromUnsigned(0, width), value, width);
}

export function absolute(value: Int, width: i32): Int {
  return isNegative(value, width) ? negate(value, width) : value;
}

export function multiply(left: Int, right: Int, width: i32): Int {
  return width > 64 ? multiplyWide(left, right, width) : (left * right) & lowMask(width);
}

/** The divisor of these four is not zero. */
export function divideUnsigned(left: Int, right: Int, width: i32): Int {
  return width > 64 ? divideWide(left, right, width) : left / right;
}

export function remainderUnsigned(left: Int, right: Int, width: i32): Int {
  return subtract(left, multiply(divideUnsigned(left, right, width), right, width), width);
}

export function divideSigned(left: Int, right: Int, width: i32): Int {
  const quotient = divideUnsigned(absolute(left, width), absolute(right, width), width);
  return isNegative(left, width) === isNegative(right, width) ? quotient : negate(quotient, width);
}

export function remainderSigned(left: Int, right: Int, width: i32): Int {
  return subtract(left, multiply(divideSigned(left, right, width), right, width), width);
}

export function bitAnd(left: Int, right: Int, width: i32): Int {
  return width > 64 ? bitwiseWide(left, right, true, false, width) : left & right;
}

export function bitOr(left: Int, right: Int, width: i32): Int {
  return width > 64 ? bitwiseWide(left, right, true, true, width) : left | right;
}

export function bitXor(left: Int, right: Int, width: i32): Int {
  return width > 64 ? bitwiseWide(left, right, false, true, width) : left ^ right;
}

export function bitNot(value: Int, width: i32): Int {
  return bitXor(value, allOnes(width), width);
}

/** Shifts take any amount from 0 up; past the width, every bit is shifted out. */
export function shiftLeft(value: Int, amount: i32, width: i32): Int {
  if (width > 64) return shiftWide(value, -amount, width);
  return amount >= width ? 0 : (value << (amount as u64)) & lowMask(width);
}

export function shiftRight(value: Int, amount: i32, width: i32): Int {
  if (width > 64) return shiftWide(value, amount, width);
  return amount >= width ? 0 : value >> (amount as u64);
}

export function shiftRightSigned(value: Int, amount: i32, width: i32): Int {
  if (!isNegative(value, width)) return shiftRight(value, amount, width);
  return bitNot(shiftRight(bitNot(value, width), amount, width), width);
}

/** Zero-extends or truncates. */
export function resize(value: Int, from: i32, to: i32): Int {
  return from > 64 && to > 64 ? resizeWide(value, from, to) : fromUnsigned(low64(value, from), to);
}

/** Sign-extends or truncates. */
export function resizeSigned(value: Int, from: i32, to: i32): Int {
  return isNegative(value, from) ? bitNot(resize(bitNot(value, from), from, to), to) : resize(value, from, to);
}

/** Negative, zero or positive. */
export function compareUnsigned(left: Int, right: Int, width: i32): i32 {
  return width > 64 ? compareWide(left, right, width) : ((left > right) as i32) - ((left < right) as i32);
}

export function compareSigned(left: Int, right: Int, width: i32): i32 {
  const signs = (isNegative(right, width) as i32) - (isNegative(left, width) as i32);
  return signs !== 0 ? signs : compareUnsigned(left, right, width);
}

export function equals(left: Int, right: Int, width: i32): bool {
  return width > 64 ? compareWide(left, right, width) === 0 : left === right;
}

export function leadingZeros(value: Int, width: i32): i32 {
  return width > 64 ? leadingZerosOfWide(value, width) : (clz(value) as i32) - (64 - width);
}

export function trailingZeros(value: Int, width: i32): i32 {
  return width > 64 ? trailingZerosOfWide(value, width) : min(width, ctz(value) as i32);
}

export function countOnes(value: Int, width: i32): i32 {
  return width > 64 ? onesInWide(value, width) : (popcnt(value) as i32);
}

/** How many of the top bits equal the sign bit, itself included. */
export function countSignBits(value: Int, width: i32): i32 {
  return leadingZeros(isNegative(value, width) ? bitNot(value, width) : value, width);
}

export function isZero(value: Int, width: i32): bool {
  return countOnes(value, width) === 0;
}

export function isOne(value: Int, width: i32): bool {
  return leadingZeros(value, width) === width - 1;
}

export function isAllOnes(value: Int, width: i32): bool {
  return countOnes(value, width) === width;
}

export function isNegative(value: Int, width: i32): bool {
  return leadingZeros(value, width) === 0;
}

export function isSignedMin(value: Int, width: i32): bool {
  return trailingZeros(value, width) === width - 1;
}

export function swapBytes(value: Int, width: i32): Int {
  return width > 64 ? reverseWide(value, 7, width) : bswap(value) >> ((64 - width) as u64);
}

export function reverseBits(value: Int, width: i32): Int {
  if (width > 64) return reverseWide(value, 0, width);
  let bits = bswap(value);
  bits = ((bits & 0x0f0f0f0f0f0f0f0f) << 4) | ((bits >> 4) & 0x0f0f0f0f0f0f0f0f);
  bits = ((bits & 0x3333333333333333) << 2) | ((bits >> 2) & 0x3333333333333333);
  bits = ((bits & 0x5555555555555555) << 1) | ((bits >> 1) & 0x5555555555555555);
  return bits >> ((64 - width) as u64);
}
