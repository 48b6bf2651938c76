// Transfer functions of operations that move and combine bits. Logic, casts and counts take any width.
import { Flag, Op } from "../../../ir.ts";
import { lowMask, reverseBits, signExtend64, swapBytes } from "../../../numbers/integer.ts";
import { between, Facts, highMask } from "../facts.ts";

/** `and`, `or` or `xor`. */
export function ofLogic(op: Op, a: Facts, b: Facts): Facts {
  const result = new Facts(a.width);
  result.signBits = min(a.signBits, b.signBits);
  result.leadingZeros = min(a.leadingZeros, b.leadingZeros);
  if (op === Op.And) {
    result.zeros = a.zeros | b.zeros;
    result.ones = a.ones & b.ones;
    result.leadingZeros = max(a.leadingZeros, b.leadingZeros);
    result.unsignedMax = min(a.unsignedMax, b.unsignedMax);
    result.isSingleBit = a.isSingleBit || b.isSingleBit;
  } else if (op === Op.Or) {
    result.zeros = a.zeros & b.zeros;
    result.ones = a.ones | b.ones;
    result.unsignedMin = max(a.unsignedMin, b.unsignedMin);
  } else {
    result.zeros = (a.zeros & b.zeros) | (a.ones & b.ones);
    result.ones = (a.zeros & b.ones) | (a.ones & b.zeros);
    if (!a.isWide && b.ones === b.mask) {
      result.boundUnsigned(a.mask - a.unsignedMax, a.mask - a.unsignedMin);
      result.boundSigned(~a.signedMax, ~a.signedMin);
    }
  }
  return result.tighten();
}

function shiftSigned(bits: u64, amount: i32, width: i32): u64 {
  return ((signExtend64(bits, width) >> (amount as i64)) as u64) & lowMask(width);
}

function setBitsOfShift(result: Facts, op: Op, a: Facts, b: Facts, least: i32, most: i32): void {
  const width = a.width;
  let zeros = result.mask;
  let ones = result.mask;
  for (let amount = least; amount <= most && (zeros | ones) !== 0; amount++) {
    const by = amount as u64;
    if ((by & b.zeros) !== 0 || (~by & b.ones) !== 0) continue;
    if (op === Op.Shl) {
      zeros &= (a.zeros << by) | lowMask(amount);
      ones &= a.ones << by;
    } else if (op === Op.LShr) {
      zeros &= (a.zeros >> by) | highMask(amount, width);
      ones &= a.ones >> by;
    } else {
      zeros &= shiftSigned(a.zeros, amount, width);
      ones &= shiftSigned(a.ones, amount, width);
    }
  }
  result.zeros = zeros;
  result.ones = ones;
}

function boundLeftShift(result: Facts, a: Facts, least: i32, most: i32, flags: i32): void {
  if (a.leadingZeros >= most) result.unsignedMax = a.unsignedMax << (most as u64);
  if (a.leadingZeros >= most || (flags & Flag.NoUnsignedWrap) !== 0) {
    result.unsignedMin = (a.unsignedMin << (least as u64)) & a.mask;
  }
  if (a.signBits > most) {
    result.boundSigned(
      a.signedMin << ((a.isNonNegative ? least : most) as i64),
      a.signedMax << ((a.isNegative ? least : most) as i64),
    );
  } else if ((flags & Flag.NoSignedWrap) !== 0) {
    if (a.isNonNegative) result.signedMin = a.signedMin;
    if (a.signedMax <= 0) result.signedMax = a.signedMax;
  }
}

/** A shift of up to 64 bits. */
export function ofShift(op: Op, a: Facts, b: Facts, flags: i32): Facts {
  const width = a.width;
  const result = new Facts(width);
  let most = b.largestShift(width);
  if ((flags & Flag.Exact) !== 0) most = min(most, ctz(a.ones) as i32);
  if ((flags & Flag.NoUnsignedWrap) !== 0) most = min(most, (clz(a.unsignedMin) as i32) + width - 64);
  const least = min(b.unsignedMin, most as u64) as i32;
  setBitsOfShift(result, op, a, b, least, most);
  if (op === Op.Shl) boundLeftShift(result, a, least, most, flags);
  else if (op === Op.LShr) result.boundUnsigned(a.unsignedMin >> (most as u64), a.unsignedMax >> (least as u64));
  else {
    result.boundSigned(
      a.signedMin >> ((a.isNonNegative ? most : least) as i64),
      a.signedMax >> ((a.isNegative ? most : least) as i64),
    );
  }
  const keepsBit = op === Op.Shl ? (ctz(a.ones) as i32) + most < width : a.trailingZeros >= most;
  if (a.isNonZero && (flags !== 0 || keepsBit)) result.excludeZero();
  result.isSingleBit = a.isSingleBit && (op !== Op.AShr || a.isNonNegative);
  return result.tighten();
}

/** `fshl` or `fshr` of up to 64 bits. */
export function ofFunnelShift(op: Op, high: Facts, low: Facts, amount: Facts): Facts {
  const width = high.width;
  if (!amount.isConstant) return new Facts(width);
  const by = amount.ones % (width as u64);
  if (by === 0) return op === Op.FShl ? high : low;
  const left = op === Op.FShl ? by : (width as u64) - by;
  const result = new Facts(width);
  result.zeros = ((high.zeros << left) | (low.zeros >> ((width as u64) - left))) & result.mask;
  result.ones = ((high.ones << left) | (low.ones >> ((width as u64) - left))) & result.mask;
  return result.tighten();
}

/** Adds to `result` what holds for any permutation of the bits of `a`. */
export function asPermutation(result: Facts, a: Facts): Facts {
  if (a.isNonZero) result.excludeZero();
  if (a.isSingleBit) result.isSingleBit = true;
  return result.tighten();
}

/** `bswap` or `bitreverse`. */
export function ofReversal(op: Op, a: Facts): Facts {
  const result = new Facts(a.width);
  if (!a.isWide) {
    result.zeros = op === Op.BSwap ? swapBytes(a.zeros, a.width) : reverseBits(a.zeros, a.width);
    result.ones = op === Op.BSwap ? swapBytes(a.ones, a.width) : reverseBits(a.ones, a.width);
  }
  return asPermutation(result, a);
}

/** `ctpop`, `ctlz` or `cttz`. */
export function ofCount(op: Op, a: Facts, isZeroPoison: bool): Facts {
  const width = a.width;
  const limit = (a.isNonZero || isZeroPoison ? width - 1 : width) as u64;
  if (a.isWide) return between(0, op === Op.Ctpop ? (width as u64) : limit, width);
  if (op === Op.Ctpop) {
    return between(max(popcnt(a.ones), a.isNonZero as u64), a.isSingleBit ? 1 : popcnt(a.mayBeSet), width);
  }
  if (op === Op.Ctlz) return between(a.leadingZeros, min(limit, clz(a.unsignedMin) - ((64 - width) as u64)), width);
  const highest = limit < (width as u64) ? ((width - 1 - a.leadingZeros) as u64) : limit;
  return between(a.trailingZeros, min(min(limit, highest), ctz(a.ones)), width);
}

export function ofTruncation(a: Facts, width: i32, flags: i32): Facts {
  const result = new Facts(width);
  const mask = result.mask;
  const dropped = a.width - width;
  result.zeros = a.zeros & mask;
  result.ones = a.ones & mask;
  result.signBits = max(1, a.signBits - dropped);
  result.leadingZeros = max(0, a.leadingZeros - dropped);
  result.isSingleBit = a.isSingleBit;
  if (!result.isWide) result.zeros |= highMask(result.leadingZeros, width);
  if (a.isNonZero && (flags !== 0 || a.leadingZeros >= dropped || a.signBits > dropped)) result.excludeZero();
  if (a.isWide) return result.tighten();
  if (a.unsignedMax - a.unsignedMin <= mask) result.boundBetween(a.unsignedMin & mask, a.unsignedMax & mask);
  if (((a.signedMax - a.signedMin) as u64) <= mask) {
    result.boundBetween((a.signedMin as u64) & mask, (a.signedMax as u64) & mask);
  }
  if ((flags & Flag.NoUnsignedWrap) !== 0) result.boundUnsigned(a.unsignedMin, a.unsignedMax);
  if ((flags & Flag.NoSignedWrap) !== 0) result.boundSigned(a.signedMin, a.signedMax);
  return result.tighten();
}

/** `zext` or `sext`. */
export function ofExtension(op: Op, a: Facts, width: i32, flags: i32): Facts {
  const result = new Facts(width);
  const added = result.mask & ~a.mask;
  const isNonNegative = a.isNonNegative || (flags & Flag.NonNegative) !== 0;
  result.zeros = a.zeros;
  result.ones = a.ones;
  if (a.isNonZero) result.excludeZero();
  if (op === Op.ZExt || isNonNegative) {
    result.zeros |= added;
    result.leadingZeros = width - a.width + max(a.leadingZeros, isNonNegative as i32);
    result.isSingleBit = a.isSingleBit;
    if (result.isWide) return result.tighten();
    result.boundUnsigned(a.unsignedMin, a.unsignedMax);
  } else {
    if (a.isNegative) result.ones |= added;
    result.signBits = width - a.width + a.signBits;
  }
  if (!result.isWide && (op === Op.SExt || isNonNegative)) result.boundSigned(a.signedMin, a.signedMax);
  return result.tighten();
}
