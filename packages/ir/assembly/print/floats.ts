// Floating-point constants, as LLVM prints them: six decimals where they are exact, else hexadecimal.
import { TypeKind } from "../../model/rows.ts";
import { nearestDouble } from "../read/floats.ts";
import { output } from "./editor.ts";
import { writeDigits } from "./integers.ts";

const MILLION = 1000000;

/** `low` and `high` are the halves of the bits. */
export function writeFloat(kind: TypeKind, low: u64, high: u64): void {
  if (kind === TypeKind.Half || kind === TypeKind.BFloat) writeHex(kind === TypeKind.Half ? "0xH" : "0xR", low, 4);
  else if (kind === TypeKind.X86Fp80) {
    writeHex("0xK", high, 4);
    writeHex("", low, 16);
  } else if (kind === TypeKind.Fp128 || kind === TypeKind.PpcFp128) {
    writeHex(kind === TypeKind.Fp128 ? "0xL" : "0xM", low, 16);
    writeHex("", high, 16);
  } else {
    const bits = kind === TypeKind.Float ? widen(low as u32) : low;
    if (!writeIfDecimal(reinterpret<f64>(bits))) writeHex("0x", bits, 16);
  }
}

function writeHex(prefix: string, bits: u64, digits: i32): void {
  output.add(prefix);
  writeDigits(bits, digits, 16);
}

function widen(single: u32): u64 {
  const value = reinterpret<f32>(single);
  if (!isNaN(value)) return reinterpret<u64>(value as f64);
  // By hand, since the hardware would change the payload.
  return (((single >> 31) as u64) << 63) | ((0x7ff as u64) << 52) | (((single & 0x7fffff) as u64) << 29);
}

/** The scaling is off by far less than the seventh digit, and reading the digits back is exact. */
function writeIfDecimal(value: f64): bool {
  if (!isFinite(value)) return false;
  let scaled = abs(value);
  let exponent = value === 0 ? 0 : 6;
  for (; scaled >= 10 * MILLION - 0.5; scaled /= 10) exponent++;
  for (; scaled !== 0 && scaled < MILLION - 0.05; scaled *= 10) exponent--;
  const digits = nearest(scaled) as u64;
  if (value !== 0 && nearestDouble(digits, exponent - 6) !== reinterpret<u64>(abs(value))) return false;
  if (reinterpret<i64>(value) < 0) output.add("-");
  writeDigits(digits / MILLION, 1);
  output.add(".");
  writeDigits(digits, 6);
  output.add(exponent < 0 ? "e-" : "e+");
  writeDigits(abs(exponent), abs(exponent) < 100 ? 2 : 3);
  return true;
}
