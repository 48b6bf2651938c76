// Instructions of MVE that do the work of several, and that llc selects only from their intrinsics.
import { MachineOp } from "../../../../../ir/model/target_intrinsics.ts";
import { Op } from "../../../ir.ts";
import { Decision } from "../plan/choices.ts";
import { asComputedLoads } from "../plan/computed.ts";
import { arePlainShifts, coversLane, naturalWidth } from "../plan/forms.ts";
import { Addend, Fetched, Planner } from "../plan/planner.ts";
import { planRepetition } from "../plan/repetition.ts";
import { Step } from "../plan/step.ts";
import { applyToEach, asProduct, beforeRounding } from "../plan/sums.ts";
import { field, ones, shifted, upTo } from "../terms/arithmetic.ts";
import {
  allFit,
  Bundle,
  column,
  hasOneShape,
  holes,
  isAll,
  isScalar,
  isShared,
  isSplat,
  leaderOf,
  maskOf,
  strideOf,
} from "../terms/bundle.ts";
import { HOLE, Kind } from "../terms/term.ts";
import { insertAbove, Narrowing } from "./narrowing.ts";

function applyToAll(planner: Planner, op: MachineOp, bits: i32, inputs: Step[], immediates: i32[]): Step[] {
  const steps = new Array<Step>(inputs.length);
  for (let index = 0; index < steps.length; index++)
    steps[index] = planner.intrinsic(op, bits, inputs[index], null, immediates);
  return steps;
}

function convertNearest(planner: Planner, bundle: Bundle): Step[] | null {
  const rounded = column(bundle, 0);
  const op = leaderOf(rounded).op;
  if (!isAll(rounded, Kind.Operation) || (op !== Op.Rint && op !== Op.NearbyInt && op !== Op.RoundEven)) return null;
  const isUnsigned = leaderOf(bundle).op === Op.FPToUI;
  return applyToAll(planner, MachineOp.ConvertNearest, 32, planner.lanes(column(rounded, 0), 32, -1), [
    isUnsigned as i32,
  ]);
}

function shiftRounding(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  const shift = leaderOf(bundle).immediate as i32;
  const x = shift > 1 && shift <= bits ? beforeRounding(column(bundle, 0), shift) : null;
  if (x === null || naturalWidth(planner, x) > bits) return null;
  const isExact = arePlainShifts(bundle) && (allFit(x, bits, false) || allFit(x, bits, true));
  // Below the bits that come from outside the lane, a sum that has wrapped does as well.
  if (!isExact && !(demand <= ones(bits - shift) && coversLane(bundle, 64 - (clz(demand) as i32)))) return null;
  return applyToAll(planner, MachineOp.ShiftRightRounded, bits, planner.lanes(x, bits, -1), [
    shift,
    allFit(x, bits, false) as i32,
  ]);
}

/** `vrev` would keep llc from letting the loop mask its last turn. */
function swapByShifts(planner: Planner, bundle: Bundle, bits: i32): Step[] {
  const steps = planner.lanes(column(bundle, 0), bits, -1).slice();
  for (let size = bits; size > 8; size >>= 1) {
    for (let index = 0; index < steps.length; index++) {
      const low = planner.shift(Op.LShr, size, steps[index], size >> 1);
      steps[index] = planner.intrinsic(MachineOp.ShiftLeftInsert, size, low, steps[index], [size >> 1]);
    }
  }
  return steps;
}

/** A clamp to a number of bits saturates at the top of the lane, which needs no constants. */
function clampToBits(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  let x = column(bundle, 0);
  const narrowing = bits > 8 && demand <= ones(bits >> 1) ? new Narrowing(bundle, bits >> 1) : null;
  if (narrowing !== null && narrowing.saturates && !isAll(narrowing.wide, Kind.Clamp)) {
    const inputs = narrowing.inputs(planner, demand).slice();
    for (let index = 0; index < inputs.length; index++)
      inputs[index] = narrowing.into(planner, inputs[index], inputs[index], 0);
    return inputs;
  }
  if (naturalWidth(planner, bundle) > bits) return null;
  const high = leaderOf(bundle).high;
  const size = popcnt(high) as i32;
  for (let lane = 0; lane < bundle.length; lane++) {
    if (
      bundle[lane] !== HOLE &&
      (bundle[lane].low !== 0 || bundle[lane].high !== ones(size) || x[lane].low >= 0 || x[lane].high <= high)
    )
      return null;
  }
  let shift = isAll(x, Kind.Field) && arePlainShifts(x) && !isShared(x) ? (leaderOf(x).immediate as i32) : 0;
  if (shift < 0 || shift + size > bits || (shift > 0 && !allFit(column(x, 0), bits, true))) shift = 0;
  if (shift > 0) x = column(x, 0);
  if (size >= bits || !allFit(x, bits, true)) return null;
  const steps = applyToAll(planner, MachineOp.ShiftLeftSaturated, bits, planner.lanes(x, bits, -1), [
    bits - size - shift,
  ]);
  for (let index = 0; index < steps.length; index++)
    steps[index] = planner.shift(Op.LShr, bits, steps[index], bits - size);
  return steps;
}

function collectPieces(bundle: Bundle, isTop: bool, pieces: Bundle[]): void {
  if (!isAll(bundle, Kind.Or) || isScalar(bundle) || (!isTop && isShared(bundle))) pieces.push(bundle);
  else for (let side = 0; side < 2; side++) collectPieces(column(bundle, side), false, pieces);
}

function lowestBitOf(piece: Bundle): i32 {
  return ctz(maskOf(piece)) as i32;
}

/** Fields are inserted from the lowest up, each over whatever the one before left there. */
function insertFields(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  if (naturalWidth(planner, bundle) > bits) return null;
  const all: Bundle[] = [];
  collectPieces(bundle, true, all);
  const pieces = all.filter((piece: Bundle) => !isScalar(piece));
  pieces.sort((left: Bundle, right: Bundle) => lowestBitOf(left) - lowestBitOf(right));
  if (pieces.length < 2) return null;
  for (let index = 1; index < pieces.length; index++) {
    const piece = pieces[index];
    const isAbove = lowestBitOf(piece) < bits && (upTo(maskOf(pieces[index - 1])) & maskOf(piece)) === 0;
    if (!isAbove || !isAll(piece, Kind.Field) || isShared(piece)) return null;
  }
  let steps = planner.lanes(pieces[0], bits, demand & ones(lowestBitOf(pieces[1]))).slice();
  for (let index = 1; index < pieces.length; index++) {
    const start = lowestBitOf(pieces[index]);
    const end = index + 1 < pieces.length ? lowestBitOf(pieces[index + 1]) : bits;
    const lowered = holes(bundle.length);
    for (let lane = 0; lane < lowered.length; lane++) lowered[lane] = field(pieces[index][lane], start);
    const inserted = planner.lanes(lowered, bits, shifted(demand & ones(end), start));
    for (let at = 0; at < steps.length; at++) steps[at] = insertAbove(planner, steps[at], inserted[at], start, bits);
  }
  for (let index = 0; index < all.length; index++) {
    if (isScalar(all[index])) steps = applyToEach(planner, Op.Or, bits, steps, planner.lanes(all[index], bits, demand));
  }
  return steps;
}

/** See `Planner.shortcut`. */
export function planIdiom(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  const leader = leaderOf(bundle);
  if (bits === 64 || leader.kind === Kind.Load || !hasOneShape(bundle) || !isAll(bundle, leader.kind)) return null;
  const repeated = planRepetition(planner, bundle, bits, demand);
  if (repeated !== null) return repeated;
  if (leader.kind === Kind.Or) return insertFields(planner, bundle, bits, demand);
  if (leader.kind === Kind.Clamp) return clampToBits(planner, bundle, bits, demand);
  if (leader.kind === Kind.Field) return shiftRounding(planner, bundle, bits, demand);
  if (leader.op === Op.BSwap && leader.bits === bits && planner.region.isPredicated)
    return swapByShifts(planner, bundle, bits);
  return bits === 32 && (leader.op === Op.FPToSI || leader.op === Op.FPToUI || leader.op === Op.FPToSISat)
    ? convertNearest(planner, bundle)
    : null;
}

/** The loads of which the factors are the extension, if they are the bottom or top halves of lanes. */
function halfLanesOf(planner: Planner, terms: Bundle, bits: i32, isSigned: bool): Bundle | null {
  const isComputed =
    leaderOf(terms).operationCount > (isSigned as i32) && hasOneShape(terms) && strideOf(terms) === bits >> 3;
  const factors =
    isComputed && allFit(terms, bits >> 1, isSigned) ? asComputedLoads(planner, terms, bits, true) : terms;
  if (factors === null) return null;
  if (isSigned && !(isAll(factors, Kind.Signed) && leaderOf(factors).bits === bits >> 1)) return null;
  const loads = isSigned ? column(factors, 0) : factors;
  const fits = isAll(loads, Kind.Load) && hasOneShape(loads) && leaderOf(loads).bits === bits >> 1;
  return fits && strideOf(loads) >= bits >> 3 ? loads : null;
}

function multiplyHalves(planner: Planner, addend: Addend, weight: Bundle, bits: i32): Step[] | null {
  const isSigned = leaderOf(addend.factor).kind === Kind.Signed;
  const left = halfLanesOf(planner, addend.factor, bits, isSigned);
  const right = halfLanesOf(planner, weight, bits, isSigned);
  const isUniform = isScalar(weight) && isSplat(weight) && allFit(weight, bits >> 1, isSigned);
  if (
    left === null ||
    (right === null && !isUniform) ||
    !planner.choices.decide(Decision.Products, isUniform as i32, true)
  )
    return null;
  const steps: Step[] = [];
  for (let index = 0; index < left.length / planner.laneCount(bits); index++) {
    const x = planner.fetch(planner.registerOf(left, index, bits), bits, false);
    if (x === null || x.offset % (bits >> 1) !== 0) return null;
    const splat =
      right === null ? planner.scalars(holes(planner.laneCount(bits >> 1)).fill(leaderOf(weight)), bits >> 1) : null;
    const y =
      splat !== null
        ? new Fetched(splat, x.offset, false)
        : planner.fetch(planner.registerOf(right as Bundle, index, bits), bits, false);
    if (y === null || y.offset % (bits >> 1) !== 0) return null;
    const isTop = x.offset > 0 && y.offset > 0;
    const lowX = planner.shift(Op.LShr, bits, x.step, isTop ? 0 : x.offset);
    const lowY = planner.shift(Op.LShr, bits, y.step, isTop ? 0 : y.offset);
    steps.push(planner.intrinsic(MachineOp.MultiplyLong, bits, lowX, lowY, [!isSigned as i32, isTop as i32]));
  }
  return steps;
}

/** See `Planner.multiplyAdd`. */
export function multiplyLong(planner: Planner, addends: Addend[], bits: i32): Addend[] {
  for (let index = 0; index < addends.length && (bits === 16 || bits === 32); index++) {
    const weight = addends[index].weight;
    if (weight === null) continue;
    addends[index].steps = multiplyHalves(planner, addends[index], weight, bits);
    // There is a multiply-add by a scalar, but no multiply-subtract.
    if (addends[index].steps === null && addends[index].isNegative && isScalar(weight))
      addends[index] = asProduct(addends[index]);
  }
  return addends;
}
