// The costly part of IEEE 754 arithmetic: rounded results for finite magnitudes. Signs and special cases stay outside,
// so a proof that only moves those around never looks inside.
import { add, mul, negate, sub, udiv, urem } from "../smt/arithmetic.ts";
import { concat, extract, sext, signOf, zext } from "../smt/bits.ts";
import { and, eq, ite, ne, or, slt, uge, ult } from "../smt/logic.ts";
import { constant, FALSE, seal, type Term } from "../smt/term.ts";
import type { FloatFormat } from "./float_format.ts";
import { EXPONENT_BITS, normalize, round, shiftSticky, type Unpacked, unpack, widen } from "./float_rounding.ts";

interface Core {
  name: string;
  commutes?: boolean;
  expand(operands: readonly Term[]): Term;
}

function sealed(format: FloatFormat, operands: readonly Term[], core: Core): Term {
  return seal(
    { ...core, name: `${core.name} ${format.name}`, width: format.width - 1, greatest: format.infinity },
    operands,
  );
}

/** The sum or the distance of two numbers with significands of one width. */
function combine(
  format: FloatFormat,
  [a, b]: Unpacked[],
  { isSecondLarger, subtracts }: { isSecondLarger: Term; subtracts: boolean },
): Term {
  const pick = (first: Unpacked, second: Unpacked): Unpacked => {
    const significand = concat([FALSE, ite(isSecondLarger, second.significand, first.significand)]);
    return widen({ significand, exponent: ite(isSecondLarger, second.exponent, first.exponent) }, 3);
  };
  const [large, small] = [pick(a, b), pick(b, a)];
  const aligned = shiftSticky(small.significand, sub(large.exponent, small.exponent));
  return round(format, { significand: (subtracts ? sub : add)(large.significand, aligned), exponent: large.exponent });
}

export function sumMagnitude(format: FloatFormat, operands: readonly Term[], subtracts: boolean): Term {
  const expand = ([a, b]: readonly Term[]): Term =>
    combine(format, [unpack(format, a), unpack(format, b)], { isSecondLarger: ult(a, b), subtracts });
  return sealed(format, operands, { name: subtracts ? "distance" : "sum", commutes: true, expand });
}

function exactProduct(format: FloatFormat, [a, b]: readonly Term[]): Unpacked {
  const [x, y] = [unpack(format, a), unpack(format, b)];
  const width = 2 * x.significand.width;
  return {
    significand: mul(zext(x.significand, width), zext(y.significand, width)),
    exponent: add(x.exponent, y.exponent),
  };
}

export function productMagnitude(format: FloatFormat, operands: readonly Term[]): Term {
  const expand = (factors: readonly Term[]): Term => round(format, exactProduct(format, factors));
  return sealed(format, operands, { name: "product", commutes: true, expand });
}

/** `a * b` and `c`, normalised to one width, and how they compare. */
function fusedTerms(
  format: FloatFormat,
  operands: readonly Term[],
): { terms: Unpacked[]; isSecondLarger: Term; isTie: Term } {
  const x = normalize(exactProduct(format, operands));
  const y = widen(normalize(unpack(format, operands[2])), format.fractionBits + 1);
  const isLevel = eq(x.exponent, y.exponent);
  const isLarger = ite(isLevel, ult(x.significand, y.significand), slt(x.exponent, y.exponent));
  const isSecondLarger = or(eq(x.significand, 0), and(ne(y.significand, 0), isLarger));
  return { terms: [x, y], isSecondLarger, isTie: and(isLevel, eq(x.significand, y.significand)) };
}

export function fusedMagnitude(format: FloatFormat, operands: readonly Term[], subtracts: boolean): Term {
  const expand = (given: readonly Term[]): Term => {
    const { terms, isSecondLarger } = fusedTerms(format, given);
    return combine(format, terms, { isSecondLarger, subtracts });
  };
  return sealed(format, operands, { name: subtracts ? "fused distance" : "fused sum", commutes: true, expand });
}

/** How `c` compares with the exact `a * b`, which is not zero. */
export function fusedOrder(format: FloatFormat, operands: readonly Term[], wanted: "isSecondLarger" | "isTie"): Term {
  const expand = (given: readonly Term[]): Term => fusedTerms(format, given)[wanted];
  return seal({ name: `${wanted} ${format.name}`, width: 1, greatest: 1n, commutes: true, expand }, operands);
}

export function quotientMagnitude(format: FloatFormat, operands: readonly Term[]): Term {
  const expand = ([a, b]: readonly Term[]): Term => {
    const x = widen(normalize(unpack(format, a)), format.fractionBits + 3);
    const y = normalize(unpack(format, b));
    const divisor = zext(y.significand, x.significand.width);
    const quotient = extract(udiv(x.significand, divisor), 0, format.fractionBits + 4);
    const significand = concat([quotient, ne(urem(x.significand, divisor), 0)]);
    return round(format, { significand, exponent: sub(sub(x.exponent, y.exponent), 1) });
  };
  return sealed(format, operands, { name: "quotient", expand });
}

export function rootMagnitude(format: FloatFormat, operand: Term): Term {
  const expand = ([a]: readonly Term[]): Term => {
    const precision = format.fractionBits + 1;
    const digits = precision + 2;
    const x = widen(normalize(unpack(format, a)), 2 * digits - 1 - precision);
    // An even exponent can be halved.
    const radicand = ite(extract(x.exponent, 0, 1), concat([x.significand, FALSE]), concat([FALSE, x.significand]));
    let root = FALSE;
    let rest = constant(digits + 3, 0);
    for (let place = digits - 1; place >= 0; place--) {
      const next = concat([extract(rest, 0, digits + 1), extract(radicand, 2 * place, 2)]);
      const trial = zext(concat([root, constant(2, 1)]), next.width);
      rest = ite(uge(next, trial), sub(next, trial), next);
      root = concat([root, uge(next, trial)]);
    }
    const halved = concat([signOf(x.exponent), extract(x.exponent, 1, x.exponent.width - 1)]);
    return round(format, { significand: concat([root, ne(rest, 0)]), exponent: sub(halved, 1) });
  };
  return sealed(format, [operand], { name: "root", expand });
}

export function convertedMagnitude(from: FloatFormat, to: FloatFormat, operand: Term): Term {
  return sealed(to, [operand], { name: `${from.name} as`, expand: ([a]) => round(to, unpack(from, a)) });
}

export function integerMagnitude(format: FloatFormat, operand: Term): Term {
  const expand = ([significand]: readonly Term[]): Term =>
    round(format, { significand, exponent: constant(EXPONENT_BITS, 0) });
  return sealed(format, [operand], { name: `i${operand.width} as`, expand });
}

/** The magnitude times two to a signed power. */
export function scaledMagnitude(format: FloatFormat, operands: readonly Term[]): Term {
  const expand = ([a, given]: readonly Term[]): Term => {
    const { significand, exponent } = unpack(format, a);
    // Past this limit every result is zero or infinite.
    const power = sext(given, Math.max(given.width, EXPONENT_BITS));
    const limit = constant(power.width, 2 ** (EXPONENT_BITS - 3));
    const clamped = ite(slt(limit, power), limit, ite(slt(power, negate(limit)), negate(limit), power));
    return round(format, { significand, exponent: add(exponent, extract(clamped, 0, EXPONENT_BITS)) });
  };
  return sealed(format, operands, { name: `scaled by i${operands[1].width}`, expand });
}
