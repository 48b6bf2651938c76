// Transfer functions above 64 bits: the low 64 bits, and how many of the top bits are zeros or copies of the sign.
import { Family, Flag, inFamily, isMinMaxOp, isShiftOp, Op } from "../../../ir.ts";
import { lowMask } from "../../../numbers/integer.ts";
import { Facts } from "../facts.ts";
import { lowBitsOfArithmetic } from "./arithmetic.ts";

function ofWideArithmetic(op: Op, a: Facts, b: Facts, flags: i32): Facts {
  const result = lowBitsOfArithmetic(op, a, b);
  if (op === Op.Mul) {
    result.leadingZeros = max(0, a.leadingZeros + b.leadingZeros - a.width);
    result.signBits = max(1, a.signBits + b.signBits - a.width - 1);
  } else {
    if (op === Op.Add) result.leadingZeros = max(0, min(a.leadingZeros, b.leadingZeros) - 1);
    else if ((flags & Flag.NoUnsignedWrap) !== 0) result.leadingZeros = a.leadingZeros;
    result.signBits = max(1, min(a.signBits, b.signBits) - 1);
  }
  return result.tighten();
}

function ofWideShift(op: Op, a: Facts, b: Facts, flags: i32): Facts {
  const result = new Facts(a.width);
  const most = b.largestShift(a.width);
  const least = min(b.ones, most as u64) as i32;
  const isShort = least === most && most < 64;
  if (op === Op.Shl) {
    result.zeros = lowMask(min(64, least + a.trailingZeros)) | (isShort ? a.zeros << (most as u64) : 0);
    if (isShort) result.ones = a.ones << (most as u64);
    result.leadingZeros = max(0, a.leadingZeros - most);
    result.signBits = max(1, a.signBits - most);
  } else {
    if (isShort) result.zeros = a.zeros >> (most as u64);
    if (isShort) result.ones = a.ones >> (most as u64);
    if (op === Op.LShr || a.isNonNegative) result.leadingZeros = a.leadingZeros + least;
    else result.signBits = a.signBits + least;
  }
  if (a.isNonZero && flags !== 0) result.excludeZero();
  result.isSingleBit = a.isSingleBit && op !== Op.AShr;
  return result.tighten();
}

/** Any operation on two operands but `and`, `or` and `xor`. */
export function ofWideBinary(op: Op, a: Facts, b: Facts, flags: i32): Facts {
  if (inFamily(op, Family.Arithmetic)) return ofWideArithmetic(op, a, b, flags);
  if (isShiftOp(op)) return ofWideShift(op, a, b, flags);
  const result = isMinMaxOp(op) ? a.copy().join(b) : new Facts(a.width);
  if (op === Op.UDiv || op === Op.SRem) result.leadingZeros = a.leadingZeros;
  if (op === Op.URem || op === Op.UMin) result.leadingZeros = max(a.leadingZeros, b.leadingZeros);
  if (op === Op.SRem) result.signBits = max(a.signBits, b.signBits);
  return result.tighten();
}
