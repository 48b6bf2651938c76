// Whether `add`, `sub`, `mul` and `shl` can wrap, from the bounds of their operands.
import { Flag, Op } from "../../../ir.ts";
import { lowMask, signExtend64 } from "../../../numbers/integer.ts";
import { Facts } from "../facts.ts";

/** The low 64 bits of a sum, difference or product. */
export function wrapping(op: Op, x: u64, y: u64): u64 {
  return op === Op.Add ? x + y : op === Op.Sub ? x - y : x * y;
}

function productExceeds(x: u64, y: u64, limit: u64): bool {
  return clz(x) + clz(y) >= 64 ? x * y > limit : x > limit / y;
}

/** -1 if the exact result is below the type's range, 1 if it is above, else 0. */
export function unsignedOverflow(op: Op, x: u64, y: u64, width: i32): i32 {
  if (op === Op.Sub) return x < y ? -1 : 0;
  return (op === Op.Add ? y > lowMask(width) - x : productExceeds(x, y, lowMask(width))) as i32;
}

export function signedOverflow(op: Op, x: i64, y: i64, width: i32): i32 {
  const isSameSign = (x ^ y) >= 0;
  if (op === Op.Mul) {
    const limit = lowMask(width - 1) + (isSameSign ? 0 : 1);
    return productExceeds(abs(x) as u64, abs(y) as u64, limit) ? (isSameSign ? 1 : -1) : 0;
  }
  const result = signExtend64(wrapping(op, x as u64, y as u64), width);
  if (isSameSign !== (op === Op.Add) || (result ^ x) >= 0) return 0;
  return x < 0 ? -1 : 1;
}

/** The overflow of the largest unsigned result, or of the least. */
export function extremeUnsignedOverflow(op: Op, a: Facts, b: Facts, isLargest: bool): i32 {
  const y = isLargest !== (op === Op.Sub) ? b.unsignedMax : b.unsignedMin;
  return unsignedOverflow(op, isLargest ? a.unsignedMax : a.unsignedMin, y, a.width);
}

/** The set of overflows at the four corners of the signed bounds: bit 0 for below, 1 for none, 2 for above. */
export function signedOverflows(op: Op, a: Facts, b: Facts): i32 {
  let found = 0;
  for (let corner = 0; corner < 4; corner++) {
    const x = (corner & 1) !== 0 ? a.signedMax : a.signedMin;
    found |= 1 << (1 + signedOverflow(op, x, (corner & 2) !== 0 ? b.signedMax : b.signedMin, a.width));
  }
  return found;
}

export function wrapFlags(isUnsignedSafe: bool, isSignedSafe: bool): i32 {
  return (isUnsignedSafe ? Flag.NoUnsignedWrap : 0) | (isSignedSafe ? Flag.NoSignedWrap : 0);
}

/** Those of `nuw` and `nsw` that always hold. */
export function safeWrapFlags(op: Op, a: Facts, b: Facts): i32 {
  const width = a.width;
  if (op === Op.Shl) return wrapFlags(a.leadingZeros >= b.largestShift(width), a.signBits > b.largestShift(width));
  if (!a.isWide) {
    return wrapFlags(extremeUnsignedOverflow(op, a, b, op !== Op.Sub) === 0, signedOverflows(op, a, b) === 2);
  }
  if (op === Op.Mul) return wrapFlags(a.leadingZeros + b.leadingZeros >= width, a.signBits + b.signBits > width + 1);
  return wrapFlags(op === Op.Add && a.isNonNegative && b.isNonNegative, a.signBits > 1 && b.signBits > 1);
}

/** Those of `nuw` and `nsw` that never hold, for `add`, `sub` and `mul`. */
export function brokenWrapFlags(op: Op, a: Facts, b: Facts): i32 {
  if (a.isWide) return 0;
  const overflows = signedOverflows(op, a, b);
  return wrapFlags(extremeUnsignedOverflow(op, a, b, op === Op.Sub) !== 0, overflows === 1 || overflows === 4);
}
