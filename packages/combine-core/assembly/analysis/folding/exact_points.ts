// Transcendental functions where their value is a float, so that no library's rounding matters. NaN stands for "not known".
import { Op } from "../../ir.ts";

const LARGEST_EXPONENT: f64 = 1023;

function significantBits(value: f64): i32 {
  return 53 - (ctz(reinterpret<u64>(value) | (1 << 52)) as i32);
}

function isNormal(value: f64): bool {
  return isFinite(value) && abs(value) >= f64.MIN_NORMAL_VALUE;
}

function exactPower(base: f64, exponent: f64): f64 {
  if (exponent !== trunc(exponent) || abs(exponent) > LARGEST_EXPONENT || !isNormal(base)) return NaN;
  let power: f64 = 1;
  for (let count = abs(exponent); count > 0; count--) {
    if (significantBits(power) + significantBits(base) > 53) return NaN;
    power *= base;
    if (!isNormal(power)) return NaN;
  }
  return exponent >= 0 ? power : significantBits(power) === 1 ? 1 / power : NaN;
}

function exactLogarithm(base: f64, value: f64): f64 {
  const binary = (((reinterpret<u64>(value) >> 52) as i32) - 1023) as f64;
  // 10^n has between 3.32n - 1 and 3.33n bits after its first.
  const exponent = base === 2 ? binary : ceil(binary / 3.33);
  return exactPower(base, exponent) === value ? exponent : NaN;
}

export function exactValueOf(op: Op, x: f64, y: f64): f64 {
  switch (op) {
    case Op.Sin:
    case Op.Tan:
    case Op.ASin:
    case Op.ATan:
    case Op.SinH:
    case Op.TanH:
      return x === 0 ? x : NaN;
    case Op.Cos:
    case Op.CosH:
    case Op.Exp:
      return x === 0 ? 1 : NaN;
    case Op.ACos:
    case Op.Log:
      return x === 1 ? 0 : NaN;
    case Op.Exp2:
    case Op.Exp10:
      return exactPower(op === Op.Exp2 ? 2 : 10, x);
    case Op.Log2:
    case Op.Log10:
      return exactLogarithm(op === Op.Log2 ? 2 : 10, x);
    case Op.Pow:
    case Op.PowI:
      return exactPower(x, y);
    default:
      return NaN;
  }
}
