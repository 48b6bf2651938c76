// Terms that only move bytes, of one source, are one gather.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Op } from "../../../ir.ts";
import { Decision } from "../plan/choices.ts";
import { Fetched, Planner } from "../plan/planner.ts";
import { Step, StepKind } from "../plan/step.ts";
import { constant, loadFrom, shifted, signed } from "../terms/arithmetic.ts";
import { Bundle, holes, leaderOf, strideOf } from "../terms/bundle.ts";
import { Source, SourceKind } from "../terms/source.ts";
import { HOLE, Kind, Term } from "../terms/term.ts";
import { gatherBytes, loadExtended } from "./gather.ts";
import { ANY, anyBytes, ZERO } from "./shuffles.ts";

const COMPUTED = -3;
/** Minus the byte's value. */
const CONSTANT = -4;
const ONE_IN_EACH_BYTE: i64 = 0x0101010101010101;

function byteOf(value: i64, index: i32): i32 {
  return (shifted(value, 8 * index) as i32) & 255;
}

/** Where a byte of a term comes from. */
function originOf(term: Term, index: i32, source: Source): i32 {
  if (index < 0 || byteOf(term.mask, index) === 0) return ZERO;
  if (index > 7) return COMPUTED;
  const x = term.x;
  const y = term.y;
  switch (term.kind) {
    case Kind.Constant:
      return CONSTANT - byteOf(term.immediate, index);
    case Kind.Load:
      return term.source === source ? term.position - source.start + index : COMPUTED;
    case Kind.Field: {
      const from = index + ((term.immediate as i32) >> 3);
      return (term.immediate & 7) === 0 && byteOf(term.mask, index) === byteOf(x.mask, from)
        ? originOf(x, from, source)
        : COMPUTED;
    }
    case Kind.Signed:
      return 8 * index + 8 <= term.bits ? originOf(x, index, source) : COMPUTED;
    case Kind.Add:
    case Kind.Or:
      if (term.kind === Kind.Add && (x.mask & y.mask) !== 0) return COMPUTED;
      if (byteOf(y.mask, index) === 0) return originOf(x, index, source);
      if (y.kind === Kind.Constant && byteOf(y.immediate, index) === 255) return originOf(y, index, source);
      return byteOf(x.mask, index) === 0 ? originOf(y, index, source) : COMPUTED;
    case Kind.Mul:
      if (y.kind !== Kind.Constant || (y.immediate & ~ONE_IN_EACH_BYTE) !== 0 || !x.fitsUnsigned(8)) return COMPUTED;
      return byteOf(y.immediate, index) === 0 ? ZERO : originOf(x, 0, source);
    case Kind.Operation:
      return term.op === Op.BSwap ? originOf(x, (term.bits >> 3) - 1 - index, source) : COMPUTED;
    default:
      return COMPUTED;
  }
}

function sourceOf(bundle: Bundle): Source | null {
  for (let lane = 0; lane < bundle.length; lane++) if (bundle[lane].source !== null) return bundle[lane].source;
  return null;
}

/** Null unless each demanded byte is a constant or is loaded. */
export function planMoves(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  const source = sourceOf(bundle);
  if (source === null) return null;
  const laneBytes = bits >> 3;
  const origins = anyBytes(bundle.length * laneBytes);
  let hasLooseBytes = false;
  for (let at = 0; at < origins.length; at++) {
    const term = bundle[at / laneBytes];
    if (byteOf(demand, at % laneBytes) === 0) hasLooseBytes = true;
    else if (term !== HOLE) origins[at] = originOf(term, at % laneBytes, source);
    if (origins[at] === COMPUTED) return null;
  }
  const steps: Step[] = [];
  for (let start = 0; start < origins.length; start += planner.registerBytes) {
    const wanted = origins.slice(start, start + planner.registerBytes);
    const constants = holes(wanted.length);
    let hasConstants = false;
    for (let at = 0; at < wanted.length; at++) {
      constants[at] = constant(max(0, CONSTANT - wanted[at]));
      if (wanted[at] >= CONSTANT) continue;
      // A byte of ones hides whatever is below it.
      hasLooseBytes = hasLooseBytes || wanted[at] === CONSTANT - 255;
      wanted[at] = wanted[at] === CONSTANT - 255 ? ANY : ZERO;
      hasConstants = true;
    }
    const step = gatherBytes(planner, source, wanted);
    const isAlone =
      step.kind === StepKind.ExtendingLoad && step.bits === bits && !hasConstants && byteOf(demand, 0) !== 0;
    if (hasLooseBytes && !isAlone) step.mustBeDefined = true;
    steps.push(hasConstants ? planner.operation(Op.Or, 8, step, planner.scalars(constants, 8)) : step);
  }
  return steps;
}

/** The byte of its word at which each load starts, or -1 if they differ in that. */
function placeInWord(loads: Bundle, laneBytes: i32): i32 {
  const leader = leaderOf(loads);
  const place = (leader.position - (leader.source as Source).start) % laneBytes;
  for (let lane = 0; lane < loads.length; lane++) {
    if (loads[lane] !== HOLE && (loads[lane].position - leader.position) % laneBytes !== 0) return -1;
  }
  return place + (leader.bits >> 3) <= laneBytes ? place : -1;
}

/** With the loads at byte `place` of their lanes. The other bytes are zeros, or else their neighbours in the source. */
function bytesAround(loads: Bundle, laneBytes: i32, place: i32, hasZeros: bool): i32[] {
  const wanted = anyBytes(loads.length * laneBytes);
  for (let at = 0; at < wanted.length; at++) {
    const term = loads[at / laneBytes];
    if (term === HOLE) continue;
    const source = term.source as Source;
    const byte = (at % laneBytes) - place;
    if (hasZeros && (byte < 0 || 8 * byte >= term.bits)) wanted[at] = ZERO;
    else if (source.holds(term.position + byte, 1)) wanted[at] = term.position + byte - source.start;
  }
  return wanted;
}

/** One of each two elements, with its sign: a sum of their products with 1 and 0. Null if the others cannot be read. */
function extendByProducts(planner: Planner, loads: Bundle, bits: i32): Step | null {
  const leader = leaderOf(loads);
  const source = leader.source as Source;
  const size = leader.bits >> 3;
  const place = placeInWord(loads, 2 * size);
  if (source.kind !== SourceKind.Memory || strideOf(loads) !== 2 * size || place < 0 || place % size !== 0) return null;
  const pairs = holes(2 * loads.length);
  const weights = holes(pairs.length);
  for (let lane = 0; lane < pairs.length; lane++) {
    weights[lane] = constant(((lane & 1) * size === place) as i64);
    if (loads[lane >> 1] === HOLE) continue;
    const position = loads[lane >> 1].position - place + (lane & 1) * size;
    if (!source.holds(position, size)) return null;
    pairs[lane] = signed(loadFrom(source, position, leader.bits), leader.bits);
  }
  const x = planner.lanes(pairs, bits >> 1, -1)[0];
  const y = planner.scalars(weights, bits >> 1);
  const step =
    bits === 16
      ? planner.intrinsic(MachineOp.MultiplyAddBytes, bits, y, x)
      : planner.intrinsic(MachineOp.MultiplyAddWords, bits, x, y);
  step.mustBeDefined = true;
  return step;
}

/** See `Planner.fetch`. */
export function fetchLoads(planner: Planner, loads: Bundle, bits: i32, isSigned: bool): Fetched {
  const source = leaderOf(loads).source as Source;
  const size = leaderOf(loads).bits >> 3;
  const laneBytes = bits >> 3;
  const product = isSigned && 2 * size <= laneBytes && bits <= 32 ? extendByProducts(planner, loads, bits) : null;
  if (product !== null) return new Fetched(product, 0, true);
  const place = size < laneBytes ? placeInWord(loads, laneBytes) : -1;
  if (
    place >= 0 &&
    planner.choices.decide(Decision.InWord, bits, laneBytes > 2 || abs(strideOf(loads)) === laneBytes)
  ) {
    const words = gatherBytes(planner, source, bytesAround(loads, laneBytes, place, false));
    words.mustBeDefined = true;
    return new Fetched(words, 8 * place, false);
  }
  const extended = bytesAround(loads, laneBytes, 0, true);
  if (!isSigned || size === laneBytes) return new Fetched(gatherBytes(planner, source, extended), 0, true);
  const loaded = source.kind === SourceKind.Memory ? loadExtended(planner, source, extended, true) : null;
  if (loaded !== null && loaded.bits === bits && loaded.size === size) return new Fetched(loaded, 0, true);
  return new Fetched(
    gatherBytes(planner, source, bytesAround(loads, laneBytes, laneBytes - size, true)),
    bits - 8 * size,
    false,
  );
}
