// Transfer functions of arithmetic, up to 64 bits.
import { Flag, Op } from "../../../ir.ts";
import { lowMask, signExtend64 } from "../../../numbers/integer.ts";
import { exactly, Facts, highMask } from "../facts.ts";
import { extremeUnsignedOverflow, signedOverflow, signedOverflows, wrapping } from "./overflow.ts";

/** With `staysInRange`, results past either end are poison or saturate. */
function boundUnsignedResult(result: Facts, op: Op, a: Facts, b: Facts, staysInRange: bool): void {
  const mask = result.mask;
  const least = wrapping(op, a.unsignedMin, op === Op.Sub ? b.unsignedMax : b.unsignedMin) & mask;
  const most = wrapping(op, a.unsignedMax, op === Op.Sub ? b.unsignedMin : b.unsignedMax) & mask;
  const below = extremeUnsignedOverflow(op, a, b, false);
  const above = extremeUnsignedOverflow(op, a, b, true);
  if (staysInRange) {
    result.boundUnsigned(below === 0 ? least : below < 0 ? 0 : mask, above === 0 ? most : above < 0 ? 0 : mask);
  } else if (below === above && (below === 0 || op !== Op.Mul)) result.boundUnsigned(least, most);
}

function boundSignedResult(result: Facts, op: Op, a: Facts, b: Facts, staysInRange: bool): void {
  if (!staysInRange) {
    const overflows = signedOverflows(op, a, b);
    if (op === Op.Mul ? overflows !== 2 : popcnt(overflows) !== 1) return;
  }
  const largest = lowMask(a.width - 1) as i64;
  let least = largest;
  let most = ~largest;
  for (let corner = 0; corner < 4; corner++) {
    const x = (corner & 1) !== 0 ? a.signedMax : a.signedMin;
    const y = (corner & 2) !== 0 ? b.signedMax : b.signedMin;
    const overflow = staysInRange ? signedOverflow(op, x, y, a.width) : 0;
    const wrapped = signExtend64(wrapping(op, x as u64, y as u64), a.width);
    const value = overflow === 0 ? wrapped : overflow < 0 ? ~largest : largest;
    least = min(least, value);
    most = max(most, value);
  }
  result.boundSigned(least, most);
}

/** A bit of a sum is known where both operands are, and the least and largest sums carry the same into it. */
function setBitsOfSum(result: Facts, a: Facts, zeros: u64, ones: u64, carry: u64): void {
  const largest = ~a.zeros + ~zeros + carry;
  const least = a.ones + ones + carry;
  const knownCarries = ~(largest ^ a.zeros ^ zeros) | (least ^ a.ones ^ ones);
  const known = (a.zeros | a.ones) & (zeros | ones) & knownCarries & result.mask;
  result.zeros = ~least & known;
  result.ones = least & known;
}

function setBitsOfProduct(result: Facts, a: Facts, b: Facts): void {
  const knownOfA = (ctz(~(a.zeros | a.ones)) as i32) + b.trailingZeros;
  const knownOfB = (ctz(~(b.zeros | b.ones)) as i32) + a.trailingZeros;
  const known = lowMask(min(64, min(knownOfA, knownOfB))) & result.mask;
  result.ones = (a.ones * b.ones) & known;
  result.zeros = ~result.ones & known;
}

/** The bits of `add`, `sub` or `mul` that follow from the low 64 bits of the operands. Not tightened. */
export function lowBitsOfArithmetic(op: Op, a: Facts, b: Facts): Facts {
  const result = new Facts(a.width);
  if (op === Op.Add) setBitsOfSum(result, a, b.zeros, b.ones, 0);
  else if (op === Op.Sub) setBitsOfSum(result, a, b.ones, b.zeros, 1);
  else setBitsOfProduct(result, a, b);
  return result;
}

/** `add`, `sub` or `mul`. */
export function ofArithmetic(op: Op, a: Facts, b: Facts, flags: i32): Facts {
  const result = lowBitsOfArithmetic(op, a, b);
  boundUnsignedResult(result, op, a, b, (flags & Flag.NoUnsignedWrap) !== 0);
  boundSignedResult(result, op, a, b, (flags & Flag.NoSignedWrap) !== 0);
  if (op === Op.Mul) {
    const keepsBits = flags !== 0 || ((a.ones | b.ones) & 1) !== 0;
    if (a.isNonZero && b.isNonZero && keepsBits) result.excludeZero();
    result.isSingleBit = a.isSingleBit && b.isSingleBit;
  } else if (op === Op.Sub ? a.unsignedMax === 0 && b.isNonZero : isSumNonZero(a, b)) result.excludeZero();
  return result.tighten();
}

function isSumNonZero(a: Facts, b: Facts): bool {
  return (a.isNonNegative && b.isSingleBit && b.isNonZero) || (b.isNonNegative && a.isSingleBit && a.isNonZero);
}

/** A saturating `add` or `sub`. */
export function ofSaturating(op: Op, isSigned: bool, a: Facts, b: Facts): Facts {
  const result = new Facts(a.width);
  if (isSigned) boundSignedResult(result, op, a, b, true);
  else boundUnsignedResult(result, op, a, b, true);
  return result.tighten();
}

function largestMagnitude(a: Facts): u64 {
  return max(abs(a.signedMin) as u64, abs(a.signedMax) as u64);
}

export function ofUnsignedDivision(a: Facts, b: Facts, isExact: bool): Facts {
  const result = new Facts(a.width);
  result.boundUnsigned(a.unsignedMin / max(b.unsignedMax, 1), a.unsignedMax / max(b.unsignedMin, 1));
  result.isSingleBit = a.isSingleBit && (isExact || b.isSingleBit);
  return finishDivision(result, a, b, isExact);
}

function finishDivision(result: Facts, a: Facts, b: Facts, isExact: bool): Facts {
  if (isExact) {
    if (a.isNonZero) result.excludeZero();
    result.zeros = lowMask(max(0, a.trailingZeros - min(a.width - 1, ctz(b.ones) as i32)));
    result.ones = a.ones & 1;
  }
  return result.tighten();
}

export function ofSignedDivision(a: Facts, b: Facts, isExact: bool): Facts {
  if (a.isNonNegative && b.isNonNegative) return ofUnsignedDivision(a, b, isExact);
  const result = new Facts(a.width);
  if (b.isNonNegative) {
    const least = max(b.signedMin, 1);
    const most = max(b.signedMax, 1);
    result.boundSigned(a.signedMin / least, a.signedMax / (a.isNegative ? most : least));
  } else {
    const divisor = b.isNegative ? (abs(b.signedMax) as u64) : 1;
    const magnitude = largestMagnitude(a) / divisor;
    const most = min(magnitude, lowMask(a.width - 1)) as i64;
    result.boundSigned(
      b.isNegative && a.signedMax <= 0 ? 0 : ((0 - magnitude) as i64),
      b.isNegative && a.isNonNegative ? 0 : most,
    );
  }
  return finishDivision(result, a, b, isExact);
}

export function ofRemainder(isSigned: bool, a: Facts, b: Facts): Facts {
  const result = new Facts(a.width);
  const kept = lowMask(b.trailingZeros);
  result.zeros = a.zeros & kept;
  result.ones = a.ones & kept;
  if (isSigned) {
    const most = (max(largestMagnitude(b), 1) - 1) as i64;
    result.boundSigned(max(-most, min(a.signedMin, 0)), min(most, max(a.signedMax, 0)));
  } else result.boundUnsigned(0, min(a.unsignedMax, max(b.unsignedMax, 1) - 1));
  return result.tighten();
}

export function ofMinMax(op: Op, a: Facts, b: Facts): Facts {
  const result = a.copy().join(b);
  if (op === Op.UMin) result.unsignedMax = min(a.unsignedMax, b.unsignedMax);
  else if (op === Op.UMax) result.unsignedMin = max(a.unsignedMin, b.unsignedMin);
  else if (op === Op.SMin) result.signedMax = min(a.signedMax, b.signedMax);
  else result.signedMin = max(a.signedMin, b.signedMin);
  return result.tighten();
}

export function ofAbsolute(a: Facts, isMinimumPoison: bool): Facts {
  if (a.isNonNegative) return a;
  const negated = ofArithmetic(Op.Sub, exactly(0, a.width), a, 0);
  const result = a.isNegative ? negated : negated.join(a);
  result.boundUnsigned(0, min(largestMagnitude(a), highMask(1, a.width) - (isMinimumPoison ? 1 : 0)));
  if (a.isSingleBit) result.isSingleBit = true;
  return result.tighten();
}
