// Plans from the outputs down: the lanes that a register must hold decide what its inputs must.
import { ones } from "../terms/arithmetic.ts";
import { areSame, Bundle, hashOf, hasOneShape, holes, isAll, isScalar, isShared, leaderOf } from "../terms/bundle.ts";
import { HOLE, Kind, Term } from "../terms/term.ts";
import { Decision } from "./choices.ts";
import { planForm } from "./compute.ts";
import { planFromComputed } from "./computed.ts";
import { planLoads } from "./fields.ts";
import { Form, FormKind, formOf, naturalWidth, paddedForm } from "./forms.ts";
import { Planned, Planner } from "./planner.ts";
import { INSTRUCTION, Step } from "./step.ts";
import { addendsOf } from "./sums.ts";

const DEEPEST = 200;
const FREELY_NARROWED_DEPTH = 5;

/** Equal for registers that hold the same shapes, in whatever lanes. */
function signatureOf(bundle: Bundle, start: i32, count: i32): i64 {
  let signature: i64 = 0;
  let least = i32.MAX_VALUE;
  for (let lane = start; lane < start + count; lane++) {
    if (bundle[lane] === HOLE) continue;
    signature |= (1 as i64) << ((bundle[lane].shape >> 2) & 31);
    least = min(least, bundle[lane].shape);
  }
  return signature | ((least as i64) << 32);
}

/** See `Planner.lanes`. */
export function planLanes(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  // All users of a term then get the same steps.
  demand =
    ones(bits) &
    (leaderOf(bundle).loadCount > 0 && leaderOf(bundle).kind !== Kind.Load && isShared(bundle) ? -1 : demand);
  const key = hashOf(bundle) + bits + 131 * ((demand ^ (demand >> 32)) as i32);
  if (planner.planned.has(key)) {
    const known = planner.planned.get(key);
    if (known.bits === bits && known.demand === demand && areSame(known.bundle, bundle)) return known.steps;
  }
  if (planner.hasFailed || planner.depth === DEEPEST) return planner.fail(bundle, bits);
  planner.depth++;
  const steps = planByGroups(planner, bundle, bits, demand);
  planner.depth--;
  if (!planner.hasFailed) planner.planned.set(key, new Planned(bundle, bits, demand, steps));
  return steps;
}

function planByGroups(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  const count = planner.laneCount(bits);
  const registers = bundle.length / count;
  const signatures = new Array<i64>(registers);
  let areAlike = true;
  for (let index = 0; index < registers && registers > 1; index++) {
    signatures[index] = signatureOf(bundle, index * count, count);
    areAlike = areAlike && signatures[index] === signatures[0];
  }
  if (areAlike) return planAlike(planner, bundle, bits, demand);
  const steps = new Array<Step>(registers);
  for (let first = 0; first < registers; first++) {
    if (signatures.indexOf(signatures[first]) < first) continue;
    const members: i32[] = [];
    for (let index = first; index < registers; index++)
      if (signatures[index] === signatures[first]) members.push(index);
    const group = holes(members.length * count);
    for (let lane = 0; lane < group.length; lane++)
      group[lane] = bundle[members[lane / count] * count + (lane % count)];
    const planned = planner.lanes(group, bits, demand);
    for (let index = 0; index < members.length; index++) steps[members[index]] = planned[index];
  }
  return steps;
}

/** Whether all that needs wider lanes below a term is a clamp, which saturating instructions narrow for nothing. */
function narrowsFreely(planner: Planner, term: Term, bits: i32, depth: i32): bool {
  if (naturalWidth(planner, [term]) <= bits) return true;
  if (term.kind === Kind.Clamp) return term.fitsUnsigned(bits) || term.fitsSigned(bits);
  const form = depth < FREELY_NARROWED_DEPTH ? formOf(planner, [term], bits) : null;
  if (form === null) return false;
  for (let index = 0; index < form.operands.length; index++) {
    if (!narrowsFreely(planner, form.operands[index][0], bits, depth + 1)) return false;
  }
  return true;
}

/** Narrowing is best done once, after the operation, unless a single operand needs it. */
function isBetterWide(planner: Planner, bundle: Bundle, form: Form, bits: i32): bool {
  if (naturalWidth(planner, bundle) <= bits) return false;
  const isFree = leaderOf(bundle).kind !== Kind.Clamp && narrowsFreely(planner, leaderOf(bundle), bits, 0);
  if (planner.choices.decide(Decision.Width, 1, isFree)) return false;
  if (form.kind === FormKind.Field) return true;
  let operands = form.operands;
  if (form.kind === FormKind.Sum) {
    const addends = addendsOf(planner, bundle);
    operands = [];
    for (let index = 0; index < addends.length; index++) {
      const weight = addends[index].weight;
      operands.push(addends[index].factor);
      if (weight !== null) operands.push(weight);
    }
  }
  let wide = 0;
  for (let index = 0; index < operands.length; index++) if (naturalWidth(planner, operands[index]) > bits) wide++;
  return wide > 1;
}

function planAlike(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  if (isScalar(bundle) || demand === 0) return planScalars(planner, demand === 0 ? holes(bundle.length) : bundle, bits);
  const isAlike = hasOneShape(bundle);
  const leastBits = planner.leastBits;
  if (bits < leastBits) return isAlike ? planner.narrow(bundle, bits, demand) : planner.separate(bundle, bits, demand);
  planner.leastBits = 0;
  const steps = isAlike ? planOneShape(planner, bundle, bits, demand) : planShapes(planner, bundle, bits, demand);
  planner.leastBits = leastBits;
  return steps;
}

function planScalars(planner: Planner, bundle: Bundle, bits: i32): Step[] {
  const steps = new Array<Step>(bundle.length / planner.laneCount(bits));
  for (let index = 0; index < steps.length; index++)
    steps[index] = planner.scalars(planner.registerOf(bundle, index, bits), bits);
  return steps;
}

/** Taking one operand apart costs no more than taking the results apart. */
function isUnary(form: Form): bool {
  return form.kind === FormKind.Sum && isScalar(form.operands[1]);
}

function planShapes(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  const moved = planner.shortcut(bundle, bits, demand);
  if (moved !== null) return moved;
  const padded = paddedForm(bundle, bits);
  const form = padded !== null ? padded : naturalWidth(planner, bundle) <= bits ? formOf(planner, bundle, bits) : null;
  if (
    form !== null &&
    planner.choices.decide(Decision.Together, leaderOf(bundle).shape, padded !== null || isUnary(form))
  ) {
    return planForm(planner, bundle, form, bits, demand);
  }
  return planner.separate(bundle, bits, demand);
}

function planOneShape(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  let steps = planner.shortcut(bundle, bits, demand);
  if (steps !== null) return steps;
  if (isAll(bundle, Kind.Load)) {
    steps = planLoads(planner, bundle, bits, demand);
    return steps !== null ? steps : planner.narrow(bundle, bits, demand);
  }
  const form = formOf(planner, bundle, bits);
  steps = planFromComputed(planner, bundle, bits, demand, form === null && naturalWidth(planner, bundle) < bits);
  if (steps !== null) return steps;
  if (form === null || isBetterWide(planner, bundle, form, bits)) return planner.narrow(bundle, bits, demand);
  return planForm(planner, bundle, form, bits, demand);
}

/** Computes each shape in its own lanes of all the registers, and blends them. `cost` is that of one blend. */
export function planByBlending(
  planner: Planner,
  bundle: Bundle,
  bits: i32,
  demand: i64,
  cost: i32 = INSTRUCTION,
): Step[] {
  const shape = leaderOf(bundle).shape;
  const first = holes(bundle.length);
  const rest = holes(bundle.length);
  for (let lane = 0; lane < bundle.length; lane++) (bundle[lane].shape === shape ? first : rest)[lane] = bundle[lane];
  if (leaderOf(rest) === HOLE) return planner.fail(bundle, bits);
  const steps = planner.lanes(first, bits, demand).slice();
  const others = planner.lanes(rest, bits, demand);
  const count = planner.laneCount(bits);
  for (let index = 0; index < steps.length; index++) {
    const mask = new Array<i32>(count);
    for (let lane = 0; lane < count; lane++) mask[lane] = rest[index * count + lane] === HOLE ? lane : count + lane;
    steps[index] = planner.shuffle(bits, steps[index], others[index], mask, cost);
  }
  return steps;
}
