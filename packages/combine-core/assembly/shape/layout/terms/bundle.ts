// A bundle is the terms of the lanes of some whole registers, in order.
import { mixHash } from "../../../../../ir/assembly/memory/hash_index.ts";
import { HOLE, Kind, Term } from "./term.ts";

export type Bundle = Term[];

export function holes(count: i32): Bundle {
  return new Array<Term>(count).fill(HOLE);
}

/** The first term that is no hole, or else a hole. */
export function leaderOf(bundle: Bundle): Term {
  for (let lane = 0; lane < bundle.length; lane++) if (bundle[lane] !== HOLE) return bundle[lane];
  return HOLE;
}

/** One operand of each term. */
export function column(bundle: Bundle, index: i32): Bundle {
  const operands = new Array<Term>(bundle.length);
  for (let lane = 0; lane < bundle.length; lane++) {
    operands[lane] = bundle[lane] === HOLE ? HOLE : bundle[lane].operand(index);
  }
  return operands;
}

/** `term` wherever the bundle has no hole. */
export function uniformLike(bundle: Bundle, term: Term): Bundle {
  const result = new Array<Term>(bundle.length);
  for (let lane = 0; lane < bundle.length; lane++) result[lane] = bundle[lane] === HOLE ? HOLE : term;
  return result;
}

export function combine(left: Bundle, right: Bundle, operation: (x: Term, y: Term) => Term): Bundle {
  const result = new Array<Term>(left.length);
  for (let lane = 0; lane < left.length; lane++) result[lane] = operation(left[lane], right[lane]);
  return result;
}

/** `count` lanes from `start` on, with holes past the end. */
export function part(bundle: Bundle, start: i32, count: i32): Bundle {
  const result = holes(count);
  for (let lane = 0; lane < min(count, bundle.length - start); lane++) result[lane] = bundle[start + lane];
  return result;
}

/** Of each `ways` runs of `run` lanes, the one numbered `way`. */
export function deal(bundle: Bundle, way: i32, ways: i32 = 2, run: i32 = 1): Bundle {
  const result = new Array<Term>(bundle.length / ways);
  for (let lane = 0; lane < result.length; lane++)
    result[lane] = bundle[((lane / run) * ways + way) * run + (lane % run)];
  return result;
}

export function isScalar(bundle: Bundle): bool {
  for (let lane = 0; lane < bundle.length; lane++) if (!bundle[lane].isScalar) return false;
  return true;
}

/** Whether all lanes that are no holes have one term. */
export function isSplat(bundle: Bundle): bool {
  const leader = leaderOf(bundle);
  for (let lane = 0; lane < bundle.length; lane++) if (bundle[lane] !== HOLE && bundle[lane] !== leader) return false;
  return true;
}

export function hasOneShape(bundle: Bundle): bool {
  const shape = leaderOf(bundle).shape;
  for (let lane = 0; lane < bundle.length; lane++)
    if (bundle[lane] !== HOLE && bundle[lane].shape !== shape) return false;
  return true;
}

/** Whether all terms are the same operation at the top, and that is of `kind`. */
export function isAll(bundle: Bundle, kind: Kind): bool {
  const leader = leaderOf(bundle);
  if (leader.kind !== kind) return false;
  for (let lane = 0; lane < bundle.length; lane++) {
    const term = bundle[lane];
    if (term === HOLE) continue;
    if (term.kind !== kind || term.bits !== leader.bits || term.op !== leader.op || term.flags !== leader.flags)
      return false;
    if (term.immediate !== leader.immediate && kind !== Kind.Constant) return false;
  }
  return true;
}

/** Whether something else reads one of the terms too. */
export function isShared(bundle: Bundle): bool {
  for (let lane = 0; lane < bundle.length; lane++) if (bundle[lane].uses > 1) return true;
  return false;
}

export function allFit(bundle: Bundle, bits: i32, isSigned: bool): bool {
  for (let lane = 0; lane < bundle.length; lane++) if (!bundle[lane].fits(bits, isSigned)) return false;
  return true;
}

/** The bits that may be set in any lane. */
export function maskOf(bundle: Bundle): i64 {
  let mask: i64 = 0;
  for (let lane = 0; lane < bundle.length; lane++) mask |= bundle[lane].mask;
  return mask;
}

export function hashOf(bundle: Bundle): i32 {
  let hash: i32 = 0;
  for (let lane = 0; lane < bundle.length; lane++) hash = hash * 8191 + bundle[lane].id;
  return mixHash(bundle.length, hash);
}

export function areSame(left: Bundle, right: Bundle): bool {
  return left.length === right.length && memory.compare(left.dataStart, right.dataStart, left.length << 2) === 0;
}

/** Bytes in memory from one lane to the next, going by the first two that are no holes. 0 if there is only one. */
export function strideOf(bundle: Bundle): i32 {
  let first = -1;
  for (let lane = 0; lane < bundle.length; lane++) {
    if (bundle[lane] === HOLE) continue;
    if (first >= 0) return (bundle[lane].position - bundle[first].position) / (lane - first);
    first = lane;
  }
  return 0;
}
