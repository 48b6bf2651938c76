import { TypeKind } from "@dagfold/ir";
import { double, single } from "../interpreter/float_format.ts";
import type { Shape } from "../interpreter/shape.ts";

/** A scalar constant with these bits, as IR. A float is in hexadecimal. */
export function laneText(bits: bigint, { kind, bits: width, isPointer }: Shape): string {
  const hexadecimal = (value: bigint, digits: number) => value.toString(16).toUpperCase().padStart(digits, "0");
  if (isPointer) return "null";
  if (kind === TypeKind.Integer) return width === 1 ? String(bits === 1n) : String(BigInt.asIntN(width, bits));
  if (width === 16) return `0x${kind === TypeKind.Half ? "H" : "R"}${hexadecimal(bits, 4)}`;
  if (kind === TypeKind.Double) return `0x${hexadecimal(bits, 16)}`;
  // A float is written as the double of the same value.
  const nan = ((bits & single.signBit) << 32n) | double.infinity | ((bits & single.fractionMask) << 29n);
  return `0x${hexadecimal(single.isNaN(bits) ? nan : double.fromNumber(single.toNumber(bits)), 16)}`;
}
