// IEEE 754 arithmetic on the bits of floats: signs, zeros and infinities.
import { add, sub } from "../smt/arithmetic.ts";
import { concat, lshr, shl, signOf, zext } from "../smt/bits.ts";
import { and, any, eq, ite, ne, not, or, uge, ugt, ult, xor } from "../smt/logic.ts";
import { byId, constant, FALSE, type Term, TRUE } from "../smt/term.ts";
import type { FloatFormat } from "./float_format.ts";
import {
  convertedMagnitude,
  fusedMagnitude,
  fusedOrder,
  productMagnitude,
  quotientMagnitude,
  rootMagnitude,
  scaledMagnitude,
  sumMagnitude,
} from "./float_magnitudes.ts";

export interface FloatResult {
  /** They mean nothing where `invalid` holds or an operand is NaN. */
  bits: Term;
  /** The result is NaN, though no operand need be. */
  invalid: Term;
}

function pack(
  format: FloatFormat,
  sign: Term,
  { infinite, zero, other }: Record<"infinite" | "zero" | "other", Term>,
): Term {
  return concat([sign, ite(infinite, constant(other.width, format.infinity), ite(not(zero), other, 0))]);
}

/** Sorted by magnitude, so that commuted operations are one term. */
function sorted(format: FloatFormat, operands: readonly Term[]): Term[] {
  return [...operands].sort((a, b) => byId(format.magnitude(a), format.magnitude(b)));
}

export function floatAdd(format: FloatFormat, left: Term, right: Term): FloatResult {
  const [a, b] = sorted(format, [left, right]);
  const [x, y] = [format.magnitude(a), format.magnitude(b)];
  const subtracts = xor(signOf(a), signOf(b));
  const rounded = ite(subtracts, sumMagnitude(format, [x, y], true), sumMagnitude(format, [x, y], false));
  const sign = ite(eq(x, y), and(signOf(a), signOf(b)), ite(ult(x, y), signOf(b), signOf(a)));
  const infinite = or(format.isInfinite(a), format.isInfinite(b));
  const other = ite(eq(x, 0), y, ite(eq(y, 0), x, rounded));
  return {
    bits: pack(format, sign, { infinite, zero: and(subtracts, eq(x, y)), other }),
    invalid: and(format.isInfinite(a), format.isInfinite(b), subtracts),
  };
}

export function floatMultiply(format: FloatFormat, left: Term, right: Term): FloatResult {
  const [a, b] = sorted(format, [left, right]);
  const [x, y] = [format.magnitude(a), format.magnitude(b)];
  const infinite = or(format.isInfinite(a), format.isInfinite(b));
  const zero = or(eq(x, 0), eq(y, 0));
  const other = ite(eq(x, format.one), y, ite(eq(y, format.one), x, productMagnitude(format, [x, y])));
  return { bits: pack(format, xor(signOf(a), signOf(b)), { infinite, zero, other }), invalid: and(infinite, zero) };
}

export function fusedMultiplyAdd(format: FloatFormat, [a, b, c]: readonly Term[]): FloatResult {
  const product = floatMultiply(format, a, b);
  const magnitudes = [a, b, c].map((each) => format.magnitude(each));
  const [x, y, z] = magnitudes;
  // Where the product is exact, or nothing is added to it, one rounding is all that either way makes.
  const isExact = any([x, y].flatMap((each) => [eq(each, 0), eq(each, format.one), eq(each, format.infinity)]));
  const stepwise = floatAdd(format, product.bits, c);
  const invalid = or(product.invalid, and(isExact, stepwise.invalid));
  if (isExact === TRUE) return { bits: stepwise.bits, invalid };

  const subtracts = xor(signOf(product.bits), signOf(c));
  const rounded = ite(subtracts, fusedMagnitude(format, magnitudes, true), fusedMagnitude(format, magnitudes, false));
  const larger = ite(fusedOrder(format, magnitudes, "isSecondLarger"), signOf(c), signOf(product.bits));
  const fused = concat([and(not(and(subtracts, fusedOrder(format, magnitudes, "isTie"))), larger), rounded]);
  const inexact = format.choose(format.isInfinite(c), c, format.choose(eq(z, 0), product.bits, fused));
  return { bits: format.choose(isExact, stepwise.bits, inexact), invalid };
}

export function floatDivide(format: FloatFormat, a: Term, b: Term): FloatResult {
  const [x, y] = [format.magnitude(a), format.magnitude(b)];
  const infinite = or(format.isInfinite(a), eq(y, 0));
  const zero = or(eq(x, 0), format.isInfinite(b));
  const other = ite(eq(y, format.one), x, x === y ? constant(x.width, format.one) : quotientMagnitude(format, [x, y]));
  return { bits: pack(format, xor(signOf(a), signOf(b)), { infinite, zero, other }), invalid: and(infinite, zero) };
}

export function squareRoot(format: FloatFormat, a: Term): FloatResult {
  const other = rootMagnitude(format, format.magnitude(a));
  return {
    bits: pack(format, signOf(a), { infinite: format.isInfinite(a), zero: format.isZero(a), other }),
    invalid: and(signOf(a), not(format.isZero(a))),
  };
}

export function scale(format: FloatFormat, a: Term, power: Term): FloatResult {
  const magnitude = format.magnitude(a);
  const other = ite(eq(power, 0), magnitude, scaledMagnitude(format, [magnitude, power]));
  return {
    bits: pack(format, signOf(a), { infinite: format.isInfinite(a), zero: format.isZero(a), other }),
    invalid: FALSE,
  };
}

export function convert(from: FloatFormat, to: FloatFormat, a: Term): FloatResult {
  const other = convertedMagnitude(from, to, from.magnitude(a));
  return { bits: pack(to, signOf(a), { infinite: from.isInfinite(a), zero: from.isZero(a), other }), invalid: FALSE };
}

export type Direction = "zero" | "down" | "up" | "away" | "even";

export function roundToWhole(format: FloatFormat, a: Term, direction: Direction): FloatResult {
  const magnitude = format.magnitude(a);
  const { width } = magnitude;
  const exponent = zext(format.exponent(a), width);
  const { one } = format;
  const isSmall = ult(exponent, format.bias);
  // Below 1, the neighbours are 0 and 1. Above, they differ by one unit of the bits.
  const places = sub(constant(width, format.bias + format.fractionBits), exponent);
  const unit = ite(isSmall, constant(width, one), shl(constant(width, 1), places));
  const half = ite(isSmall, constant(width, one - 2n * format.quietBit), lshr(unit, 1));
  const rest = ite(isSmall, magnitude, and(magnitude, sub(unit, 1)));
  const isOdd = and(not(isSmall), ne(and(magnitude, unit), 0));
  const goesUp = {
    zero: FALSE,
    down: and(ne(rest, 0), signOf(a)),
    up: and(ne(rest, 0), not(signOf(a))),
    away: uge(rest, half),
    even: any([ugt(rest, half), and(eq(rest, half), isOdd)]),
  }[direction];
  const below = xor(magnitude, rest);
  const rounded = ite(
    uge(exponent, format.bias + format.fractionBits),
    magnitude,
    ite(goesUp, add(below, unit), below),
  );
  return { bits: concat([signOf(a), rounded]), invalid: FALSE };
}

/** Whether `a` is below `b`, with -0 below +0. Neither is NaN. */
export function isOrderedBelow(format: FloatFormat, a: Term, b: Term): Term {
  const [x, y] = [format.magnitude(a), format.magnitude(b)];
  return ite(xor(signOf(a), signOf(b)), signOf(a), ite(signOf(a), ult(y, x), ult(x, y)));
}
