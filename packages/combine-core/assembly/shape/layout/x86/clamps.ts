// A pack saturates for nothing, and what follows it takes half the registers. So a clamp goes before the shift below it.
import { Op } from "../../../ir.ts";
import { planForm } from "../plan/compute.ts";
import { formOf } from "../plan/forms.ts";
import { Planner } from "../plan/planner.ts";
import { Step } from "../plan/step.ts";
import { clamp, field, greatestOf, isPlainShift, leastOf, ones } from "../terms/arithmetic.ts";
import { allFit, Bundle, hasOneShape, holes } from "../terms/bundle.ts";
import { HOLE, Kind, Term } from "../terms/term.ts";

/** How far the operand of a clamp is shifted right from more than 16 bits, or 0. */
function shiftBelow(term: Term): i32 {
  if (term.kind !== Kind.Clamp || !isPlainShift(term.x) || term.x.immediate <= 0 || term.x.immediate >= 16) return 0;
  const shift = term.x.immediate as i32;
  return term.fits(16 - shift, term.low < 0) && !term.x.x.fitsSigned(16) && !term.x.x.fitsUnsigned(16) ? shift : 0;
}

/** What gives the clamp when it is shifted right. */
function beforeShift(term: Term, shift: i32): Term {
  return clamp(term.x.x, term.low << shift, (term.high << shift) + ones(shift));
}

/** For lanes of 16 bits that are such clamps, or fields of them. Else null. */
export function planClampedFirst(planner: Planner, bundle: Bundle, demand: i64): Step[] | null {
  const fields = holes(bundle.length);
  for (let lane = 0; lane < bundle.length; lane++) {
    const term = bundle[lane];
    if (term === HOLE) continue;
    const clamped = term.kind === Kind.Field ? term.x : term;
    const shift = shiftBelow(clamped);
    if (shift === 0) return null;
    fields[lane] = field(field(beforeShift(clamped, shift), shift), term.immediate as i32, term.mask);
  }
  const form = hasOneShape(fields) ? formOf(planner, fields, 16) : null;
  return form === null ? null : planForm(planner, fields, form, 16, demand);
}

/** Lanes of 16 bits that saturate to `bytes`, if those are such clamps with one shift, or constants. Else null. */
export function planShiftedWords(planner: Planner, bytes: Bundle, isSigned: bool): Step[] | null {
  let shift = 0;
  for (let lane = 0; lane < bytes.length; lane++) {
    const term = bytes[lane];
    if (term === HOLE || term.kind === Kind.Constant) continue;
    const own = shiftBelow(term);
    if (own === 0 || (shift !== 0 && own !== shift)) return null;
    shift = own;
  }
  if (shift === 0 || !allFit(bytes, min(8, 16 - shift), isSigned)) return null;
  const words = holes(bytes.length);
  for (let lane = 0; lane < bytes.length; lane++) {
    const term = bytes[lane];
    const least = term.low === leastOf(8, isSigned) ? leastOf(16, isSigned) : term.low << shift;
    const greatest =
      term.high === greatestOf(8, isSigned) ? greatestOf(16, isSigned) : (term.high << shift) + ones(shift);
    words[lane] = term.kind === Kind.Clamp ? clamp(term.x.x, least, greatest) : field(term, -shift);
  }
  const steps = planner.lanes(words, 16, -1).slice();
  for (let index = 0; index < steps.length; index++)
    steps[index] = planner.shift(isSigned ? Op.AShr : Op.LShr, 16, steps[index], shift);
  return steps;
}
