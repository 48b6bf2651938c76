// A pointer is an address and the object that it may reach.
import { sub } from "../smt/arithmetic.ts";
import { signOf } from "../smt/bits.ts";
import { all, and, eq, ite, not, or, ule } from "../smt/logic.ts";
import { constant, FALSE, type Term, TRUE } from "../smt/term.ts";

/** The width of `Provenance.local`. */
export const LOCAL_BITS = 8;

export type Provenance = {
  /** The object's first address, and the one past its last. */
  start: Term;
  end: Term;
  /** A freed object still has bounds, but is not readable. */
  readable: Term;
  writable: Term;
  /** The number of an `alloca`, or 0 for memory that the caller can see. */
  local: Term;
};

/** That of null, which reaches nothing. A pointer lane with no provenance has this one. */
export function noProvenance(width: number): Provenance {
  const zero = constant(width, 0);
  return { start: zero, end: zero, readable: FALSE, writable: FALSE, local: constant(LOCAL_BITS, 0) };
}

/** Any object of the caller's. `unknown` makes each of its parts. */
export function unknownProvenance(width: number, unknown: (part: string, width: number) => Term): Provenance {
  return {
    start: unknown("start", width),
    end: unknown("end", width),
    readable: unknown("readable", 1),
    writable: unknown("writable", 1),
    local: constant(LOCAL_BITS, 0),
  };
}

/** No object wraps around, or fills half of the address space. */
export function isWellFormed({ start, end }: Provenance): Term {
  return and(ule(start, end), not(signOf(sub(end, start))));
}

export function isInBounds({ start, end }: Provenance, address: Term): Term {
  return and(ule(start, address), ule(address, end));
}

function pairUp(a: Provenance | undefined, b: Provenance | undefined): [keyof Provenance, Term, Term][] {
  const known = a ?? b;
  if (!known) return [];
  const none = noProvenance(known.start.width);
  return (Object.keys(none) as (keyof Provenance)[]).map((part) => [part, (a ?? none)[part], (b ?? none)[part]]);
}

export function chooseProvenance(condition: Term, yes: Provenance | undefined, no: Provenance | undefined): Provenance {
  return Object.fromEntries(pairUp(yes, no).map(([part, a, b]) => [part, ite(condition, a, b)])) as Provenance;
}

export function sameProvenance(a: Provenance | undefined, b: Provenance | undefined): Term {
  return all(pairUp(a, b).map(([, left, right]) => eq(left, right)));
}

/** A pointer that reaches nothing may be replaced by one that reaches more. */
export function provenanceRefines(source: Provenance | undefined, target: Provenance | undefined): Term {
  return source ? or(sameProvenance(source, target), eq(source.end, 0)) : TRUE;
}
