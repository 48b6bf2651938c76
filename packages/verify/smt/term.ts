// Bit-vector terms. Equal terms are one object, and a truth value is a term of width 1.

export type TermKind =
  | "constant"
  | "variable"
  /** An uninterpreted function, by name. */
  | "apply"
  /** A function with a `definition`, which is so large that a proof is first tried without it. */
  | "sealed"
  | "not"
  | "and"
  | "xor"
  /** `value` plus each operand times its entry in `factors`. */
  | "sum"
  | "product"
  | "udiv"
  | "urem"
  | "shl"
  | "lshr"
  | "ashr"
  /** Operands run from the high bits to the low. */
  | "concat"
  /** `value` is the lowest bit taken. */
  | "extract"
  | "sext"
  | "ite"
  | "eq"
  | "ult";

export interface Term {
  /** Greater than that of any operand. */
  readonly id: number;
  readonly kind: TermKind;
  readonly width: number;
  readonly operands: readonly Term[];
  readonly value: bigint;
  readonly factors: readonly bigint[];
  readonly name: string;
  readonly definition: Definition | undefined;
}

export interface Definition {
  /** Equal only for equal definitions. */
  name: string;
  width: number;
  /** The first two operands can be exchanged. */
  commutes?: boolean;
  /** No result is greater. */
  greatest: bigint;
  expand(operands: readonly Term[]): Term;
}

/** A term, or a number that takes the width of the other operand. */
export type Operand = Term | bigint | number;

type Details = Partial<Pick<Term, "value" | "factors" | "name" | "definition">>;

const NONE: readonly never[] = [];
/** By a hash of what a term is made of. */
const table = new Map<number, Term[]>();
const nameCodes = new Map<string, number>();
let nextId = 0;

function hashOf(kind: TermKind, operands: readonly Term[], { value = 0n, name = "" }: Details): number {
  if (name && !nameCodes.has(name)) nameCodes.set(name, nameCodes.size);
  let hash = kind.charCodeAt(1) + 64 * (name ? (nameCodes.get(name) as number) : 0);
  if (value !== 0n) hash += Number(value % 0x3fff_ffddn);
  for (const { id } of operands) hash = Math.imul(hash ^ id, 0x2c1b_3c6d) >>> 2;
  return hash & 0x3fff_ffff;
}

function areSame<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Makes a term as it is given. The functions in logic.ts, bits.ts and arithmetic.ts simplify first. */
export function intern(kind: TermKind, width: number, operands: readonly Term[], details: Details = {}): Term {
  const { value = 0n, factors = NONE, name = "", definition } = details;
  const hash = hashOf(kind, operands, details);
  const bucket = table.get(hash);
  for (const known of bucket ?? NONE) {
    const isAlike = known.kind === kind && known.width === width && known.value === value && known.name === name;
    if (isAlike && areSame(known.operands, operands) && areSame(known.factors, factors)) return known;
  }
  const term = { id: nextId++, kind, width, operands, value, factors, name, definition };
  if (bucket) bucket.push(term);
  else table.set(hash, [term]);
  return term;
}

export const FALSE: Term = intern("constant", 1, NONE, { value: 0n });
export const TRUE: Term = intern("constant", 1, NONE, { value: 1n });

/** Frees every term. None made before may be used afterwards, but for `TRUE` and `FALSE`. */
export function forgetTerms(): void {
  table.clear();
  nameCodes.clear();
}

export function constant(width: number, value: bigint | number): Term {
  const bits = BigInt.asUintN(width, BigInt(value));
  return width === 1 ? truth(bits === 1n) : intern("constant", width, NONE, { value: bits });
}

export function truth(value: boolean): Term {
  return value ? TRUE : FALSE;
}

export function variable(name: string, width: number): Term {
  return intern("variable", width, NONE, { name });
}

export function apply(name: string, width: number, operands: readonly Term[]): Term {
  return intern("apply", width, operands, { name });
}

export function seal(definition: Definition, operands: readonly Term[]): Term {
  if (operands.every(isConstant)) return definition.expand(operands);
  const ordered = definition.commutes ? [...operands.slice(0, 2).sort(byId), ...operands.slice(2)] : operands;
  return intern("sealed", definition.width, ordered, { name: definition.name, definition });
}

export function like(term: Term, operand: Operand): Term {
  if (typeof operand !== "object") return constant(term.width, operand);
  if (operand.width !== term.width) throw new Error(`terms of ${term.width} and ${operand.width} bits were mixed`);
  return operand;
}

export function isConstant(term: Term): boolean {
  return term.kind === "constant";
}

/** A truth value that is made of other truth values. */
export function isLogic({ kind, width }: Term): boolean {
  return width === 1 && (kind === "not" || kind === "and" || kind === "xor" || kind === "ite");
}

export function allOnes(width: number): bigint {
  return (1n << BigInt(width)) - 1n;
}

export function signBit(width: number): bigint {
  return 1n << BigInt(width - 1);
}

export function byId(a: Term, b: Term): number {
  return a.id - b.id;
}

/** All that the roots are made of, operands before their users. */
export function subterms(roots: readonly Term[]): Term[] {
  const seen = new Set(roots);
  for (const term of seen) for (const operand of term.operands) seen.add(operand);
  return [...seen].sort(byId);
}
