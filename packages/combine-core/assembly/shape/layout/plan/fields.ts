// Shifts, masks and extensions. A loaded field is taken from wherever its register holds it.
import { Op } from "../../../ir.ts";
import { constant, loadFrom, ones, shifted, unsigned } from "../terms/arithmetic.ts";
import { Bundle, column, hasOneShape, holes, isAll, isShared, leaderOf, maskOf, strideOf } from "../terms/bundle.ts";
import { Source, SourceKind, Stream } from "../terms/source.ts";
import { HOLE, Kind } from "../terms/term.ts";
import { Decision } from "./choices.ts";
import { arePlainShifts, Form, isLogical } from "./forms.ts";
import { Planner } from "./planner.ts";
import { Step, StepKind } from "./step.ts";

/** Whether a lane that may have the bits `possible` set, once shifted, must be masked to give the term. */
function needsMask(fields: Bundle, possible: i64, demand: i64): bool {
  for (let lane = 0; lane < fields.length; lane++) {
    if (fields[lane] !== HOLE && (possible & demand & ~fields[lane].mask) !== 0) return true;
  }
  return false;
}

/** For one register. `possible` has the bits that may be set in the lanes of `x`, sign-extended if `isSigned`. */
function takeField(
  planner: Planner,
  fields: Bundle,
  x: Step,
  possible: i64,
  shift: i32,
  isSigned: bool,
  bits: i32,
  demand: i64,
): Step {
  if (shift <= -bits) return planner.splat(0, bits);
  const op = shift < 0 ? Op.Shl : isSigned ? Op.AShr : Op.LShr;
  const moved = planner.shift(op, bits, x, min(abs(shift), bits - 1));
  if (!needsMask(fields, shiftedBits(possible, shift, isSigned, bits), demand)) return moved;
  const masks = holes(fields.length);
  for (let lane = 0; lane < masks.length; lane++) if (fields[lane] !== HOLE) masks[lane] = constant(fields[lane].mask);
  return planner.operation(Op.And, bits, moved, planner.scalars(masks, bits));
}

function shiftedBits(possible: i64, shift: i32, isSigned: bool, bits: i32): i64 {
  if (isSigned || shift <= 0) return shifted(possible, shift);
  return (((possible & ones(bits)) as u64) >> (shift as u64)) as i64;
}

function areNarrowLoads(bundle: Bundle, bits: i32): bool {
  return isAll(bundle, Kind.Load) && hasOneShape(bundle) && leaderOf(bundle).bits <= bits;
}

/** Bytes of consecutive halfwords that were loaded as such, which all their fields can then share. Else null. */
function halfwordsAround(planner: Planner, loads: Bundle, bits: i32): Bundle | null {
  const leader = leaderOf(loads);
  const source = leader.source as Source;
  if (bits < 32 || leader.bits !== 8 || source.kind !== SourceKind.Memory || strideOf(loads) !== 2) return null;
  const place = (leader.position - source.start) & 1;
  if (!(source as Stream).hasElements(source.start, 2)) return null;
  const halfwords = holes(loads.length);
  for (let lane = 0; lane < loads.length; lane++) {
    if (loads[lane] === HOLE) continue;
    if (((loads[lane].position - source.start) & 1) !== place) return null;
    halfwords[lane] = loadFrom(source, loads[lane].position - place, 16);
  }
  return planner.choices.decide(Decision.InWord, 0, true) ? halfwords : null;
}

/** `fields` are `loads`, or fields of them. Null if the machine cannot fetch them. */
function fieldsOfLoads(
  planner: Planner,
  fields: Bundle,
  loads: Bundle,
  shift: i32,
  bits: i32,
  demand: i64,
): Step[] | null {
  const steps: Step[] = [];
  const halfwords = halfwordsAround(planner, loads, bits);
  const elements = halfwords === null ? loads : halfwords;
  const offset = 8 * (leaderOf(loads).position - leaderOf(elements).position);
  for (let index = 0; index < loads.length / planner.laneCount(bits); index++) {
    const fetched = planner.fetch(planner.registerOf(elements, index, bits), bits, false);
    if (fetched === null) return null;
    const possible = fetched.isExtended ? shifted(ones(leaderOf(elements).bits), -fetched.offset) : -1;
    const register = planner.registerOf(fields, index, bits);
    steps.push(
      takeField(planner, register, fetched.step, possible, shift + offset + fetched.offset, false, bits, demand),
    );
  }
  return steps;
}

/** For loads of one size from one source. Null if the machine cannot fetch them. */
export function planLoads(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] | null {
  const loads = holes(bundle.length);
  for (let lane = 0; lane < loads.length; lane++) loads[lane] = unsigned(bundle[lane], bits);
  return fieldsOfLoads(planner, loads, loads, 0, bits, demand);
}

/** Several shifts of a loaded element need no masks if it is extended first. */
function isExtendedOnce(planner: Planner, fields: Bundle, loads: Bundle, bits: i32): bool {
  const mayGain = leaderOf(loads).bits < bits && isShared(loads) && arePlainShifts(fields);
  return mayGain && planner.choices.decide(Decision.InWord, bits + 1, true);
}

export function planField(planner: Planner, bundle: Bundle, form: Form, bits: i32, demand: i64): Step[] {
  const x = form.operands[0];
  const shift = form.amount;
  const isLoaded = !form.isSigned && areNarrowLoads(x, bits) && !isExtendedOnce(planner, bundle, x, bits);
  const fetched = isLoaded ? fieldsOfLoads(planner, bundle, x, shift, bits, demand) : null;
  if (fetched !== null) return fetched;
  const isSigned = form.isSigned && !isLogical(demand, shift, bits);
  const possible = maskOf(x);
  // Without a mask, the zeros of the operand must be there.
  const kept = needsMask(bundle, shiftedBits(possible, shift, isSigned, bits), demand)
    ? demand & maskOf(bundle)
    : demand;
  const read = shift >= 0 ? shifted(kept, -shift) : shiftedBits(kept, -shift, false, bits);
  const inputs = planner.lanes(x, bits, isSigned ? read | ~ones(bits - 1) : read);
  const steps = new Array<Step>(inputs.length);
  // All registers are masked or none, since that decided what they hold.
  const assumed = kept === demand ? possible : -1;
  for (let index = 0; index < steps.length; index++) {
    steps[index] = takeField(
      planner,
      planner.registerOf(bundle, index, bits),
      inputs[index],
      assumed,
      shift,
      isSigned,
      bits,
      demand,
    );
  }
  return steps;
}

export function planHighProduct(planner: Planner, bundle: Bundle, form: Form, bits: i32, demand: i64): Step[] {
  const left = planner.lanes(form.operands[0], bits, -1);
  const right = planner.lanes(form.operands[1], bits, -1);
  const possible = shifted(maskOf(column(bundle, 0)), (leaderOf(bundle).immediate as i32) - form.amount);
  const steps = new Array<Step>(left.length);
  for (let index = 0; index < steps.length; index++) {
    const product = planner.draft(StepKind.MultiplyHigh, bits, left[index], right[index]);
    product.isSigned = form.isSigned;
    const register = planner.registerOf(bundle, index, bits);
    steps[index] = takeField(
      planner,
      register,
      planner.add(product),
      possible,
      form.amount,
      form.isSigned,
      bits,
      demand,
    );
  }
  return steps;
}

export function planLongProduct(planner: Planner, bundle: Bundle, form: Form, bits: i32, demand: i64): Step[] {
  const steps = planner.lanes(form.operands[0], bits, -1).slice();
  const low = planner.lanes(form.operands[1], bits, -1);
  const high = planner.lanes(form.operands[2], bits, -1);
  const isArithmetic = leaderOf(bundle).x.kind === Kind.Signed;
  for (let index = 0; index < steps.length; index++) {
    const x = planner.frozen(steps[index]);
    const product = planner.draft(StepKind.MultiplyHigh, bits, x, low[index]);
    product.isSigned = form.isSigned;
    const sum = planner.operation(Op.Add, bits, planner.add(product), planner.operation(Op.Mul, bits, x, high[index]));
    const fields = planner.registerOf(bundle, index, bits);
    steps[index] = takeField(planner, fields, sum, -1, form.amount, isArithmetic, bits, demand);
  }
  return steps;
}

function extendSign(planner: Planner, x: Step, offset: i32, size: i32, bits: i32): Step {
  return planner.shift(Op.AShr, bits, planner.shift(Op.Shl, bits, x, bits - size - offset), bits - size);
}

function signedLoads(planner: Planner, loads: Bundle, bits: i32): Step[] | null {
  const steps: Step[] = [];
  for (let index = 0; index < loads.length / planner.laneCount(bits); index++) {
    const fetched = planner.fetch(planner.registerOf(loads, index, bits), bits, true);
    if (fetched === null) return null;
    steps.push(
      fetched.isExtended ? fetched.step : extendSign(planner, fetched.step, fetched.offset, leaderOf(loads).bits, bits),
    );
  }
  return steps;
}

export function planSigned(planner: Planner, x: Bundle, size: i32, bits: i32, demand: i64): Step[] {
  if ((demand & ~ones(size)) === 0) return planner.lanes(x, bits, demand);
  const fetched = areNarrowLoads(x, bits) && leaderOf(x).bits === size ? signedLoads(planner, x, bits) : null;
  if (fetched !== null) return fetched;
  const steps = planner.lanes(x, bits, ones(size)).slice();
  for (let index = 0; index < steps.length; index++) steps[index] = extendSign(planner, steps[index], 0, size, bits);
  return steps;
}
