// What one lane computes. A term is a 64-bit integer whatever the width of the lane: casts vanish, and a lane wraps only
// where its exact value is needed and its range does not fit. A float is its bits. Equal terms are the same object.
import { mixHash } from "../../../../../ir/assembly/memory/hash_index.ts";
import { List, Node, Op } from "../../../ir.ts";
import { Source } from "./source.ts";

export enum Kind {
  /** A lane that nothing reads. */
  Hole,
  /** Its value is `immediate`. */
  Constant,
  /** Lane `position` of `node`, or the scalar `node`, read as signed. */
  Scalar,
  /** `bits` bits at `position` in `source`, read as unsigned. */
  Load,
  Add,
  Sub,
  Mul,
  And,
  Or,
  Xor,
  /** `(x >> immediate) & mask`. A negative `immediate` shifts left. */
  Field,
  /** The low `bits` bits of `x`, read as signed. */
  Signed,
  /** `x`, limited to the term's own range. */
  Clamp,
  Min,
  Max,
  Abs,
  /** By `y`, which is below `bits` unless the lane is poison. */
  ShiftLeft,
  ShiftRight,
  /** -1 if the signed predicate `immediate` holds, and else 0. */
  Compare,
  Select,
  /** The IR's `op` on lanes of exactly `bits` bits. `immediate` is its predicate, or the width to which it converts. */
  Operation,
}

export const NONE = changetype<Term>(0);
/** The shape of all that is computed from constants and scalars alone. */
export const SCALAR_SHAPE = 1;

export class Term {
  x: Term = NONE;
  y: Term = NONE;
  z: Term = NONE;
  immediate: i64 = 0;
  bits: i32 = 0;
  op: Op = Op.None;
  flags: i32 = 0;
  node: Node = 0;
  /** Those of the first load below. */
  source: Source | null = null;
  position: i32 = 0;

  low: i64 = i64.MIN_VALUE;
  high: i64 = i64.MAX_VALUE;
  /** The bits that may be set. */
  mask: i64 = -1;
  /** The range holds only where the lane was not poison. Elsewhere it may be broken, even after a freeze. */
  mayStray: bool = false;

  id: i32 = 0;
  /** Equal for terms that one sequence of vector instructions can compute side by side. */
  shape: i32 = 0;
  /** Equal for terms that differ only in that all their loads are moved by one distance. */
  family: i32 = 0;
  /** It has the same value in each turn of the loop. */
  isInvariant: bool = false;
  /** These two count the leaves and the operations of its tree, up to a few. */
  loadCount: i32 = 0;
  operationCount: i32 = 0;
  depth: i32 = 0;
  uses: i32 = 0;
  /** A factor whose product with a scalar is somewhere added to such a product of this one. */
  partner: Term = NONE;
  /** 0 until `naturalWidth` is asked. */
  naturalBits: i32 = 0;

  hash: i32 = 0;
  next: Term = NONE;

  constructor(public kind: Kind) {}

  get isScalar(): bool {
    return this.shape === SCALAR_SHAPE;
  }

  get isBounded(): bool {
    return this.low !== i64.MIN_VALUE && this.high !== i64.MAX_VALUE;
  }

  operand(index: i32): Term {
    return index === 0 ? this.x : index === 1 ? this.y : this.z;
  }

  is(value: i64): bool {
    return this.kind === Kind.Constant && this.immediate === value;
  }

  fitsUnsigned(bits: i32): bool {
    return this.low >= 0 && (bits >= 63 || this.high >> bits === 0);
  }

  fitsSigned(bits: i32): bool {
    return bits >= 64 || (this.low >> (bits - 1) >= -1 && this.high >> (bits - 1) <= 0);
  }

  fits(bits: i32, isSigned: bool): bool {
    return isSigned ? this.fitsSigned(bits) : this.fitsUnsigned(bits);
  }
}

export const HOLE = new Term(Kind.Hole);
HOLE.low = HOLE.high = HOLE.mask = 0;
HOLE.shape = SCALAR_SHAPE;
HOLE.isInvariant = true;

const BUCKETS = 1 << 13;
const MOST_COUNTED = 8;
const buckets = new List();
const terms = new List();
/** Filled in and looked up, so that a term which exists costs no memory. */
const probe = new Term(Kind.Hole);

export function termCount(): i32 {
  return terms.length;
}

export function termAt(index: i32): Term {
  return changetype<Term>(terms.get(index));
}

export function clearTerms(): void {
  terms.clear();
  buckets.reset(BUCKETS);
}

/** Call it before the memory of the later terms is released. */
export function keepFirstTerms(count: i32): void {
  while (terms.length > count) {
    const term = changetype<Term>(terms.pop());
    buckets.set(term.hash & (BUCKETS - 1), changetype<i32>(term.next));
  }
}

/** A blank term to fill in and give to `intern`. */
export function draft(kind: Kind, x: Term = NONE, y: Term = NONE, z: Term = NONE, immediate: i64 = 0): Term {
  probe.kind = kind;
  probe.x = x;
  probe.y = y;
  probe.z = z;
  probe.immediate = immediate;
  probe.bits = probe.op = probe.flags = probe.node = probe.position = 0;
  probe.source = null;
  probe.mayStray = probe.isInvariant = false;
  return probe;
}

function idOf(term: Term): i32 {
  return term === NONE ? 0 : term.id;
}

function isSame(term: Term, other: Term): bool {
  if (term.kind !== other.kind || term.x !== other.x || term.y !== other.y || term.z !== other.z) return false;
  if (term.immediate !== other.immediate || term.bits !== other.bits || term.op !== other.op) return false;
  if (term.flags !== other.flags || term.node !== other.node) return false;
  return term.x !== NONE || (term.source === other.source && term.position === other.position);
}

/** The one term that equals the draft. `low`, `high` and `mask` are what is known of it. */
export function intern(wanted: Term, low: i64, high: i64, mask: i64 = -1): Term {
  let hash = mixHash(wanted.kind + (wanted.bits << 8) + (wanted.position << 16), wanted.immediate + wanted.node);
  hash = mixHash(hash, (idOf(wanted.x) as u64) + ((idOf(wanted.y) as u64) << 21) + ((idOf(wanted.z) as u64) << 42));
  const first = changetype<Term>(buckets.get(hash & (BUCKETS - 1)));
  for (let known = first; known !== NONE; known = known.next) {
    if (known.hash === hash && isSame(known, wanted)) return known;
  }
  const term = new Term(wanted.kind);
  memory.copy(changetype<usize>(term), changetype<usize>(wanted), offsetof<Term>());
  term.mask = low < 0 ? mask : mask & ~(((-1 as i64) << (63 - clz(high | 1))) << 1);
  term.low = term.mask < 0 ? low : max(low, 0);
  term.high = term.mask < 0 ? high : min(high, term.mask);
  term.hash = hash;
  term.next = first;
  buckets.set(hash & (BUCKETS - 1), changetype<i32>(term));
  terms.push(changetype<i32>(term));
  term.id = terms.length;
  classify(term);
  return term;
}

function classify(term: Term): void {
  const source = term.source;
  if (source !== null) {
    term.shape = term.family = mixHash(source.id, term.bits) | 2;
    term.loadCount = 1;
    return;
  }
  let isScalar = term.kind !== Kind.Operation && term.kind !== Kind.Compare && term.kind !== Kind.Select;
  let shape = mixHash(term.kind + (term.bits << 8) + (term.op << 16), term.immediate);
  let family = mixHash(shape, term.kind === Kind.Field ? term.mask : 0);
  if (term.x !== NONE) term.isInvariant = true;
  term.operationCount = 1;
  for (let index = 0; index < 3 && term.operand(index) !== NONE; index++) {
    const operand = term.operand(index);
    if (term.source === null) {
      term.source = operand.source;
      term.position = operand.position;
    }
    isScalar = isScalar && operand.isScalar;
    shape = mixHash(shape, operand.shape);
    family = mixHash(mixHash(family, operand.family), operand.source === null ? 0 : operand.position - term.position);
    term.isInvariant = term.isInvariant && operand.isInvariant;
    term.depth = max(term.depth, operand.depth + 1);
    term.mayStray = term.mayStray || operand.mayStray;
    term.loadCount = min(MOST_COUNTED, term.loadCount + operand.loadCount);
    if (!operand.isScalar) term.operationCount = min(MOST_COUNTED, term.operationCount + operand.operationCount);
  }
  term.shape = isScalar ? SCALAR_SHAPE : shape | 2;
  term.family = isScalar ? term.id : family;
}
