// Arithmetic is kept as a polynomial in sorted terms, so that reassociated and redistributed forms are one term.
import { lshr, signOf } from "./bits.ts";
import { and, ite, xor } from "./logic.ts";
import { byId, constant, intern, isConstant, like, type Operand, type Term } from "./term.ts";

/** A product of sums is multiplied out only while it stays this small. */
const MOST_MONOMIALS = 8;
const HIGHEST_DEGREE = 16;

interface Polynomial {
  offset: bigint;
  monomials: Map<Term, bigint>;
}

function accumulate(into: Polynomial, term: Term, factor: bigint): Polynomial {
  if (term.kind === "constant" || term.kind === "sum") {
    into.offset += term.value * factor;
    for (const [index, operand] of term.operands.entries()) accumulate(into, operand, term.factors[index] * factor);
  } else if (term.kind === "not") {
    into.offset -= factor;
    accumulate(into, term.operands[0], -factor);
  } else into.monomials.set(term, (into.monomials.get(term) ?? 0n) + factor);
  return into;
}

function polynomial(terms: readonly Term[], factors: readonly bigint[], offset = 0n): Polynomial {
  const result = { offset, monomials: new Map() };
  for (const [index, term] of terms.entries()) accumulate(result, term, factors[index]);
  return result;
}

function toTerm({ offset, monomials }: Polynomial, width: number): Term {
  const factorOf = (term: Term): bigint => BigInt.asUintN(width, monomials.get(term) ?? 0n);
  const operands = [...monomials.keys()].filter((term) => factorOf(term) !== 0n).sort(byId);
  const factors = operands.map(factorOf);
  const value = BigInt.asUintN(width, offset);
  if (operands.length === 0) return constant(width, value);
  if (operands.length === 1 && factors[0] === 1n && value === 0n) return operands[0];
  return intern("sum", width, operands, { value, factors });
}

export function sumOf(terms: readonly Term[], factors: readonly bigint[], offset = 0n): Term {
  return toTerm(polynomial(terms, factors, offset), terms[0].width);
}

/** `a - b`, if that is a constant. */
export function difference(a: Term, b: Term): bigint | undefined {
  const { offset, monomials } = polynomial([a, b], [1n, -1n]);
  for (const factor of monomials.values()) if (BigInt.asUintN(a.width, factor) !== 0n) return undefined;
  return BigInt.asUintN(a.width, offset);
}

export function add(a: Term, b: Operand): Term {
  return sumOf([a, like(a, b)], [1n, 1n]);
}

export function sub(a: Term, b: Operand): Term {
  return sumOf([a, like(a, b)], [1n, -1n]);
}

export function negate(a: Term): Term {
  return sumOf([a], [-1n]);
}

function monomial(a: Term, b: Term): Term {
  const operands = [a, b].flatMap((term) => (term.kind === "product" ? term.operands : term));
  return intern("product", a.width, (operands.length > HIGHEST_DEGREE ? [a, b] : operands).sort(byId));
}

export function mul(a: Term, other: Operand): Term {
  const b = like(a, other);
  if (isConstant(b)) return sumOf([a], [b.value]);
  if (isConstant(a)) return sumOf([b], [a.value]);
  const left = polynomial([a], [1n]);
  const right = polynomial([b], [1n]);
  if (left.monomials.size * right.monomials.size > MOST_MONOMIALS) return monomial(a, b);
  const result = polynomial([a, b], [right.offset, left.offset], -left.offset * right.offset);
  for (const [x, xFactor] of left.monomials) {
    for (const [y, yFactor] of right.monomials) accumulate(result, monomial(x, y), xFactor * yFactor);
  }
  return toTerm(result, a.width);
}

function isPowerOfTwo(term: Term): boolean {
  return isConstant(term) && term.value !== 0n && (term.value & (term.value - 1n)) === 0n;
}

/** As in SMT-LIB, division by zero gives all ones and leaves the dividend as the remainder. */
export function udiv(a: Term, divisor: Operand): Term {
  const b = like(a, divisor);
  if (isConstant(b) && b.value === 0n) return constant(a.width, -1);
  if (isConstant(a) && isConstant(b)) return constant(a.width, a.value / b.value);
  return isPowerOfTwo(b) ? lshr(a, b.value.toString(2).length - 1) : intern("udiv", a.width, [a, b]);
}

export function urem(a: Term, divisor: Operand): Term {
  const b = like(a, divisor);
  if (isConstant(b) && b.value === 0n) return a;
  if (isConstant(a) && isConstant(b)) return constant(a.width, a.value % b.value);
  return isPowerOfTwo(b) ? and(a, b.value - 1n) : intern("urem", a.width, [a, b]);
}

export function negateIf(condition: Term, a: Term): Term {
  return ite(condition, negate(a), a);
}

export function abs(a: Term): Term {
  return negateIf(signOf(a), a);
}

export function sdiv(a: Term, b: Term): Term {
  return negateIf(xor(signOf(a), signOf(b)), udiv(abs(a), abs(b)));
}

export function srem(a: Term, b: Term): Term {
  return negateIf(signOf(a), urem(abs(a), abs(b)));
}
