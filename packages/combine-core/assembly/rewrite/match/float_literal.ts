// A rule's float literals are doubles. These put them in the format of the matched type.
import { bitsOf, kindOf } from "../../graph/types.ts";
import { Type, TypeKind } from "../../ir.ts";
import { decodeFloat, encodeFloat, fitsInDouble, isDenormal } from "../../numbers/float.ts";
import { bitOr, compareUnsigned, fromUnsigned, Int, shiftLeft, shiftRight } from "../../numbers/integer.ts";

/** Both formats that are wider than a double have 15 bits of exponent. */
const WIDE_BIAS: u64 = 16383;

export function fitsExactly(value: f64, kind: TypeKind): bool {
  if (!fitsInDouble(kind)) return !isDenormal(value, TypeKind.Double);
  return isNaN(value) || decodeFloat(encodeFloat(value, kind), kind) === value;
}

export function encodeExactly(value: f64, type: Type): Int {
  const kind = kindOf(type);
  if (fitsInDouble(kind)) return encodeFloat(value, kind);
  const width = bitsOf(type);
  const bits = encodeFloat(value, TypeKind.Double);
  const exponent = value === 0 ? 0 : isFinite(value) ? ((bits >> 52) & 0x7ff) + WIDE_BIAS - 1023 : 2 * WIDE_BIAS + 1;
  const head = fromUnsigned(((bits >> 63) << 15) | exponent, width);
  // x86's format spells out the leading one.
  const fraction = kind === TypeKind.Fp128 || value === 0 ? bits << 12 : (bits << 11) | ((1 as u64) << 63);
  return bitOr(shiftLeft(head, width - 16, width), shiftLeft(fromUnsigned(fraction, width), width - 80, width), width);
}

export function isNaNBits(bits: Int, type: Type): bool {
  const width = bitsOf(type);
  const magnitude = shiftRight(shiftLeft(bits, 1, width), 1, width);
  return compareUnsigned(magnitude, encodeExactly(Infinity, type), width) > 0;
}
