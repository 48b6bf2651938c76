// Finite magnitudes, taken apart and rounded to nearest even. Floats are built from bit-vectors, so every way of
// deciding a query works on them too.
import { add, negate, sub } from "../smt/arithmetic.ts";
import { bit, concat, extract, signOf, zext } from "../smt/bits.ts";
import { and, eq, ite, ne, not, or, sgt, slt } from "../smt/logic.ts";
import { constant, FALSE, type Term } from "../smt/term.ts";
import type { FloatFormat } from "./float_format.ts";

/** Holds any exponent that arises, with its sign. */
export const EXPONENT_BITS = 20;

/** The number `significand * 2 ** exponent`. */
export interface Unpacked {
  significand: Term;
  exponent: Term;
}

export function unpack(format: FloatFormat, a: Term): Unpacked {
  const isNormal = ne(format.exponent(a), 0);
  const biased = zext(ite(isNormal, format.exponent(a), 1), EXPONENT_BITS);
  return {
    significand: concat([isNormal, format.fraction(a)]),
    exponent: sub(biased, format.bias + format.fractionBits),
  };
}

/** The same number with `count` more bits at the low end. */
export function widen({ significand, exponent }: Unpacked, count: number): Unpacked {
  if (count <= 0) return { significand, exponent };
  return { significand: concat([significand, constant(count, 0)]), exponent: sub(exponent, count) };
}

function stages(width: number): number[] {
  return Array.from({ length: 32 - Math.clz32(width - 1) }, (_, place) => 2 ** place);
}

/** The same number with its top bit set, unless it is zero. */
export function normalize({ significand, exponent }: Unpacked): Unpacked {
  const { width } = significand;
  let shifted = significand;
  const count = [FALSE];
  for (const by of stages(width).reverse()) {
    const isClear = eq(extract(shifted, width - by, by), 0);
    shifted = ite(isClear, concat([extract(shifted, 0, width - by), constant(by, 0)]), shifted);
    count.push(isClear);
  }
  return { significand: shifted, exponent: sub(exponent, zext(concat(count), EXPONENT_BITS)) };
}

/** Shifts right. The lowest bit of the result is set if any bit at or below it was. */
export function shiftSticky(a: Term, amount: Term): Term {
  const { width } = a;
  const move = (value: Term, by: number): Term => {
    const sticky = ne(extract(value, 0, Math.min(by + 1, width)), 0);
    return zext(by + 1 < width ? concat([extract(value, by + 1, width - by - 1), sticky]) : sticky, width);
  };
  const steps = stages(width);
  const moved = steps.reduce((value, by, place) => ite(bit(amount, place), move(value, by), value), a);
  return ite(eq(extract(amount, steps.length, amount.width - steps.length), 0), moved, move(a, width));
}

/** The magnitude of the nearest float. */
export function round(format: FloatFormat, exact: Unpacked): Term {
  const precision = format.fractionBits + 1;
  const { significand, exponent } = widen(normalize(exact), precision + 2 - exact.significand.width);
  const { width } = significand;
  // One less than the biased exponent: the leading bit, added below, makes up for it.
  const field = add(exponent, width - 2 + format.bias);
  const isTiny = signOf(field);
  const aligned = ite(isTiny, shiftSticky(significand, negate(field)), significand);
  const kept = extract(aligned, width - precision, precision);
  const isPastHalf = ne(extract(aligned, 0, width - precision - 1), 0);
  const up = and(bit(aligned, width - precision - 1), or(isPastHalf, bit(kept, 0)));
  const size = format.width - 1;
  const base = concat([ite(not(isTiny), extract(field, 0, format.exponentBits), 0), constant(format.fractionBits, 0)]);
  const rounded = add(add(base, zext(kept, size)), zext(up, size));
  const limited = ite(sgt(field, 2 * format.bias - 1), constant(size, format.infinity), rounded);
  return ite(eq(exact.significand, 0), constant(size, 0), limited);
}

/** The whole part of a finite magnitude in `width` bits, and whether it needs more. */
export function wholePart({ significand, exponent }: Unpacked, width: number): { whole: Term; tooLarge: Term } {
  const size = significand.width + width + 1;
  // With the significand at the top, this shift leaves the units just above the sticky bit.
  const shifted = shiftSticky(
    concat([significand, constant(width + 1, 0)]),
    sub(constant(EXPONENT_BITS, width), exponent),
  );
  const isHuge = slt(constant(EXPONENT_BITS, width), exponent);
  return {
    whole: extract(shifted, 1, width),
    tooLarge: or(isHuge, ne(extract(shifted, width + 1, size - width - 1), 0)),
  };
}
