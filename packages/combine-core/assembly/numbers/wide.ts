// Integers above 64 bits: addresses of little-endian 32-bit words in the scratch arena, never changed once made.
import { allocateScratch } from "../ir.ts";

export function wordCountOf(width: i32): i32 {
  return ((width + 63) >> 6) << 1;
}

function word(value: u64, index: i32): u32 {
  return load<u32>((value as usize) + ((index as usize) << 2));
}

function setWord(value: u64, index: i32, bits: u32): void {
  store<u32>((value as usize) + ((index as usize) << 2), bits);
}

function wordOrZero(value: u64, index: i32, width: i32): u32 {
  return (index as u32) < (wordCountOf(width) as u32) ? word(value, index) : 0;
}

function filled(byte: u8, width: i32): u64 {
  const bytes = (wordCountOf(width) as usize) << 2;
  const result = allocateScratch(bytes);
  memory.fill(result, byte, bytes);
  return result as u64;
}

function clearUnusedBits(value: u64, width: i32): u64 {
  const last = (value as usize) + ((wordCountOf(width) as usize) << 2) - 8;
  store<u64>(last, load<u64>(last) & (u64.MAX_VALUE >> ((-width & 63) as u64)));
  return value;
}

export function copyWide(from: usize, width: i32): u64 {
  return resizeWide(from as u64, width, width);
}

/** `low`, with all higher bits set or clear. */
export function wideFrom(low: u64, isNegative: bool, width: i32): u64 {
  const result = filled(isNegative ? 0xff : 0, width);
  store<u64>(result as usize, low);
  return clearUnusedBits(result, width);
}

export function lowBitsOfWide(value: u64): u64 {
  return load<u64>(value as usize);
}

/** Zero-extends or truncates. */
export function resizeWide(value: u64, from: i32, to: i32): u64 {
  const result = filled(0, to);
  memory.copy(result as usize, value as usize, (wordCountOf(min(from, to)) as usize) << 2);
  return clearUnusedBits(result, to);
}

/** The sum, or the difference as `left + ~right + 1`. */
export function addWide(left: u64, right: u64, subtract: bool, width: i32): u64 {
  const result = filled(0, width);
  const flip: u32 = subtract ? u32.MAX_VALUE : 0;
  let carry = subtract as u64;
  for (let index = 0; index < wordCountOf(width); index++) {
    carry += (word(left, index) as u64) + ((word(right, index) ^ flip) as u64);
    setWord(result, index, carry as u32);
    carry >>= 32;
  }
  return clearUnusedBits(result, width);
}

export function multiplyWide(left: u64, right: u64, width: i32): u64 {
  const result = filled(0, width);
  const count = wordCountOf(width);
  for (let row = 0; row < count; row++) {
    const factor = word(left, row) as u64;
    if (factor === 0) continue;
    let carry: u64 = 0;
    for (let index = row; index < count; index++) {
      carry += factor * (word(right, index - row) as u64) + (word(result, index) as u64);
      setWord(result, index, carry as u32);
      carry >>= 32;
    }
  }
  return clearUnusedBits(result, width);
}

/** Long division, one bit at a time. The divisor is not zero. */
export function divideWide(dividend: u64, divisor: u64, width: i32): u64 {
  const quotient = filled(0, width);
  // One more bit than the divisor has, so that doubling the remainder cannot overflow.
  const room = width - leadingZerosOfWide(divisor, width) + 1;
  const count = wordCountOf(room);
  const subtrahend = resizeWide(divisor, width, room);
  const remainder = filled(0, room);
  for (let bit = width - leadingZerosOfWide(dividend, width) - 1; bit >= 0; bit--) {
    let carry = (word(dividend, bit >> 5) >> ((bit & 31) as u32)) & 1;
    for (let index = 0; index < count; index++) {
      const old = word(remainder, index);
      setWord(remainder, index, (old << 1) | carry);
      carry = old >> 31;
    }
    if (compareWide(remainder, subtrahend, room) < 0) continue;
    let borrow: i64 = 0;
    for (let index = 0; index < count; index++) {
      borrow += (word(remainder, index) as i64) - (word(subtrahend, index) as i64);
      setWord(remainder, index, borrow as u32);
      borrow >>= 32;
    }
    setWord(quotient, bit >> 5, word(quotient, bit >> 5) | ((1 as u32) << ((bit & 31) as u32)));
  }
  return quotient;
}

/** Each bit is `both` where both operands have it set, and `either` where just one has. */
export function bitwiseWide(left: u64, right: u64, both: bool, either: bool, width: i32): u64 {
  const result = filled(0, width);
  for (let index = 0; index < wordCountOf(width); index++) {
    const first = word(left, index);
    const second = word(right, index);
    setWord(result, index, (both ? first & second : 0) | (either ? first ^ second : 0));
  }
  return result;
}

/** Shifts right, or left by a negative amount. */
export function shiftWide(value: u64, amount: i32, width: i32): u64 {
  const result = filled(0, width);
  for (let index = 0; index < wordCountOf(width); index++) {
    const from = index + (amount >> 5);
    const pair = (wordOrZero(value, from, width) as u64) | ((wordOrZero(value, from + 1, width) as u64) << 32);
    setWord(result, index, (pair >> ((amount & 31) as u64)) as u32);
  }
  return clearUnusedBits(result, width);
}

/** Negative, zero or positive, by unsigned order. */
export function compareWide(left: u64, right: u64, width: i32): i32 {
  for (let index = wordCountOf(width) - 1; index >= 0; index--) {
    if (word(left, index) !== word(right, index)) return word(left, index) < word(right, index) ? -1 : 1;
  }
  return 0;
}

export function leadingZerosOfWide(value: u64, width: i32): i32 {
  for (let index = wordCountOf(width) - 1; index >= 0; index--) {
    if (word(value, index) !== 0) return width - (index << 5) - 32 + (clz(word(value, index)) as i32);
  }
  return width;
}

export function trailingZerosOfWide(value: u64, width: i32): i32 {
  for (let index = 0; index < wordCountOf(width); index++) {
    if (word(value, index) !== 0) return (index << 5) + (ctz(word(value, index)) as i32);
  }
  return width;
}

export function onesInWide(value: u64, width: i32): i32 {
  let count = 0;
  for (let index = 0; index < wordCountOf(width); index++) count += popcnt(word(value, index)) as i32;
  return count;
}

/** Reverses the order of the bits, or of the bytes if `keptBits` is 7. */
export function reverseWide(value: u64, keptBits: i32, width: i32): u64 {
  const result = filled(0, width);
  for (let bit = 0; bit < width; bit++) {
    const to = (width - 1 - bit) ^ keptBits;
    const isSet = (word(value, bit >> 5) >> ((bit & 31) as u32)) & 1;
    setWord(result, to >> 5, word(result, to >> 5) | (isSet << ((to & 31) as u32)));
  }
  return result;
}
