// IEEE 754 arithmetic on the bits of floats.
import { add, mul, sub, udiv, urem } from "../smt/arithmetic.ts";
import { concat, extract, lshr, shl, signOf, zext } from "../smt/bits.ts";
import { and, any, eq, ite, ne, not, or, slt, uge, ugt, ult, xor } from "../smt/logic.ts";
import { constant, FALSE, type Term } from "../smt/term.ts";
import type { FloatFormat } from "./float_format.ts";
import { normalize, round, shiftSticky, type Unpacked, unpack, widen } from "./float_rounding.ts";

export interface FloatResult {
  /** They mean nothing where `invalid` holds or an operand is NaN. */
  bits: Term;
  /** The result is NaN, though no operand need be. */
  invalid: Term;
}

type Signed = Unpacked & { sign: Term };

function pack(format: FloatFormat, sign: Term, { infinite, finite }: { infinite: Term; finite: Term }): Term {
  return concat([sign, ite(infinite, constant(finite.width, format.infinity), finite)]);
}

/** Sorted, so that commuted operations are one term. */
function sorted(format: FloatFormat, a: Term, b: Term): [Term, Term] {
  return format.magnitude(a).id <= format.magnitude(b).id ? [a, b] : [b, a];
}

/** Adds two finite numbers with significands of one width. */
function sum(format: FloatFormat, [a, b]: [Signed, Signed], isSecondLarger: Term): Term {
  const pick = (first: Signed, second: Signed): Unpacked => {
    const significand = concat([FALSE, ite(isSecondLarger, second.significand, first.significand)]);
    return widen({ significand, exponent: ite(isSecondLarger, second.exponent, first.exponent) }, 3);
  };
  const large = pick(a, b);
  const small = pick(b, a);
  const aligned = shiftSticky(small.significand, sub(large.exponent, small.exponent));
  const significand = ite(xor(a.sign, b.sign), sub(large.significand, aligned), add(large.significand, aligned));
  const magnitude = round(format, { significand, exponent: large.exponent });
  const sign = ite(isSecondLarger, b.sign, a.sign);
  const isTie = and(eq(a.significand, b.significand), or(eq(a.exponent, b.exponent), eq(a.significand, 0)));
  return concat([ite(isTie, and(a.sign, b.sign), sign), magnitude]);
}

export function floatAdd(format: FloatFormat, left: Term, right: Term): FloatResult {
  const [a, b] = sorted(format, left, right);
  const signed = (value: Term): Signed => ({ ...unpack(format, value), sign: signOf(value) });
  const finite = sum(format, [signed(a), signed(b)], ult(format.magnitude(a), format.magnitude(b)));
  return {
    bits: ite(format.isInfinite(a), a, ite(format.isInfinite(b), b, finite)),
    invalid: and(format.isInfinite(a), format.isInfinite(b), xor(signOf(a), signOf(b))),
  };
}

function product(format: FloatFormat, left: Term, right: Term): Signed & { infinite: Term; invalid: Term } {
  const [a, b] = sorted(format, left, right);
  const [x, y] = [unpack(format, a), unpack(format, b)];
  const width = 2 * x.significand.width;
  const infinite = or(format.isInfinite(a), format.isInfinite(b));
  return {
    sign: xor(signOf(a), signOf(b)),
    significand: mul(zext(x.significand, width), zext(y.significand, width)),
    exponent: add(x.exponent, y.exponent),
    infinite,
    invalid: and(infinite, or(format.isZero(a), format.isZero(b))),
  };
}

export function floatMultiply(format: FloatFormat, a: Term, b: Term): FloatResult {
  const { sign, infinite, invalid, ...exact } = product(format, a, b);
  return { bits: pack(format, sign, { infinite, finite: round(format, exact) }), invalid };
}

export function fusedMultiplyAdd(format: FloatFormat, [a, b, c]: readonly Term[]): FloatResult {
  const exact = product(format, a, b);
  const x = { ...normalize(exact), sign: exact.sign };
  const y = { ...widen(normalize(unpack(format, c)), format.fractionBits + 1), sign: signOf(c) };
  const isLarger = ite(eq(x.exponent, y.exponent), ult(x.significand, y.significand), slt(x.exponent, y.exponent));
  const finite = sum(format, [x, y], or(eq(x.significand, 0), and(ne(y.significand, 0), isLarger)));
  const infinity = concat([exact.sign, constant(format.width - 1, format.infinity)]);
  return {
    bits: ite(exact.infinite, infinity, ite(format.isInfinite(c), c, finite)),
    invalid: or(exact.invalid, and(exact.infinite, format.isInfinite(c), xor(exact.sign, signOf(c)))),
  };
}

export function floatDivide(format: FloatFormat, a: Term, b: Term): FloatResult {
  const x = widen(normalize(unpack(format, a)), format.fractionBits + 3);
  const y = normalize(unpack(format, b));
  const divisor = zext(y.significand, x.significand.width);
  const quotient = extract(udiv(x.significand, divisor), 0, format.fractionBits + 4);
  const significand = concat([quotient, ne(urem(x.significand, divisor), 0)]);
  const rounded = round(format, { significand, exponent: sub(sub(x.exponent, y.exponent), 1) });
  const infinite = or(format.isInfinite(a), format.isZero(b));
  return {
    bits: pack(format, xor(signOf(a), signOf(b)), { infinite, finite: ite(not(format.isInfinite(b)), rounded, 0) }),
    invalid: or(and(format.isZero(a), format.isZero(b)), and(format.isInfinite(a), format.isInfinite(b))),
  };
}

export function squareRoot(format: FloatFormat, a: Term): FloatResult {
  const precision = format.fractionBits + 1;
  const digits = precision + 2;
  const x = widen(normalize(unpack(format, a)), 2 * digits - 1 - precision);
  // An even exponent can be halved.
  const isOdd = extract(x.exponent, 0, 1);
  const radicand = ite(isOdd, concat([x.significand, FALSE]), concat([FALSE, x.significand]));
  let root = FALSE;
  let rest = constant(digits + 3, 0);
  for (let place = digits - 1; place >= 0; place--) {
    const next = concat([extract(rest, 0, digits + 1), extract(radicand, 2 * place, 2)]);
    const trial = zext(concat([root, constant(2, 1)]), next.width);
    rest = ite(uge(next, trial), sub(next, trial), next);
    root = concat([root, uge(next, trial)]);
  }
  const halved = concat([signOf(x.exponent), extract(x.exponent, 1, x.exponent.width - 1)]);
  const finite = round(format, { significand: concat([root, ne(rest, 0)]), exponent: sub(halved, 1) });
  return {
    bits: pack(format, signOf(a), { infinite: format.isInfinite(a), finite }),
    invalid: and(signOf(a), not(format.isZero(a))),
  };
}

export function convert(from: FloatFormat, to: FloatFormat, a: Term): FloatResult {
  const finite = round(to, unpack(from, a));
  return { bits: pack(to, signOf(a), { infinite: from.isInfinite(a), finite }), invalid: FALSE };
}

export type Direction = "zero" | "down" | "up" | "away" | "even";

export function roundToWhole(format: FloatFormat, a: Term, direction: Direction): FloatResult {
  const magnitude = format.magnitude(a);
  const { width } = magnitude;
  const exponent = zext(format.exponent(a), width);
  const one = BigInt(format.bias) << BigInt(format.fractionBits);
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
