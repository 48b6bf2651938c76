// The IEEE formats that an `f64` can hold exactly: half, bfloat, float and double.
import { TypeKind } from "../ir.ts";
import { lowMask } from "./integer.ts";

export function fitsInDouble(kind: TypeKind): bool {
  return kind >= TypeKind.Half && kind <= TypeKind.Double;
}

/** The stored bits of the significand. */
export function fractionBits(kind: TypeKind): i32 {
  return kind === TypeKind.Half ? 10 : kind === TypeKind.BFloat ? 7 : kind === TypeKind.Float ? 23 : 52;
}

export function exponentBits(kind: TypeKind): i32 {
  return kind === TypeKind.Half ? 5 : kind === TypeKind.Double ? 11 : 8;
}

function biasOf(kind: TypeKind): i32 {
  return (1 << (exponentBits(kind) - 1)) - 1;
}

/** For the exponents of normal doubles. Larger ones give infinity. */
export function powerOfTwo(exponent: i32): f64 {
  return reinterpret<f64>(((min(exponent, 1024) + 1023) as u64) << 52);
}

export function isDenormal(value: f64, kind: TypeKind): bool {
  return value !== 0 && abs(value) < powerOfTwo(1 - biasOf(kind));
}

/** Exact, but for a NaN's payload. */
export function decodeFloat(bits: u64, kind: TypeKind): f64 {
  if (kind === TypeKind.Double) return reinterpret<f64>(bits);
  const stored = fractionBits(kind);
  const fraction = bits & lowMask(stored);
  const exponent = ((bits >> stored) & lowMask(exponentBits(kind))) as i32;
  const significand = exponent === 0 ? fraction : fraction | ((1 as u64) << stored);
  let magnitude = (significand as f64) * powerOfTwo(max(exponent, 1) - biasOf(kind) - stored);
  if (exponent === 2 * biasOf(kind) + 1) magnitude = fraction === 0 ? Infinity : NaN;
  return bits >> (stored + exponentBits(kind)) === 0 ? magnitude : -magnitude;
}

/** Rounds to nearest, ties to even. Any NaN gives the preferred quiet one. */
export function encodeFloat(value: f64, kind: TypeKind): u64 {
  const stored = fractionBits(kind);
  const infinity = lowMask(exponentBits(kind)) << stored;
  if (isNaN(value)) return infinity | ((1 as u64) << (stored - 1));
  const bits = reinterpret<u64>(value);
  if (kind === TypeKind.Double) return bits;
  const sign = (bits >> 63) << (stored + exponentBits(kind));
  const exponent = max((((bits >> 52) & 0x7ff) as i32) - 1023, 1 - biasOf(kind));
  if (exponent > biasOf(kind)) return sign | infinity;
  // The hidden bit adds the last 1 to the exponent, and a significand that rounds up carries into it.
  const significand = nearest(abs(value) * powerOfTwo(stored - exponent)) as u64;
  return sign | ((((exponent + biasOf(kind) - 1) as u64) << stored) + significand);
}

export function isSignalingNaN(bits: u64, kind: TypeKind): bool {
  return isNaN(decodeFloat(bits, kind)) && ((bits >> (fractionBits(kind) - 1)) & 1) === 0;
}
