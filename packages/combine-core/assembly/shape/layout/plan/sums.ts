// A sum is flattened as far as nothing else reads its parts, so that a machine can pair its products.
import { Op } from "../../../ir.ts";
import { add, constant, shifted, subtract, upTo } from "../terms/arithmetic.ts";
import { Bundle, column, combine, isAll, isScalar, isShared, leaderOf, uniformLike } from "../terms/bundle.ts";
import { Kind } from "../terms/term.ts";
import { Decision } from "./choices.ts";
import { arePlainShifts, isEvery } from "./forms.ts";
import { Addend, Planner } from "./planner.ts";
import { Step } from "./step.ts";

const DEEPEST_HALF = 5;

/** One operation on a load is cheap to repeat, and its other user is often only the next lane. */
function isOwnPart(planner: Planner, bundle: Bundle): bool {
  if (!isShared(bundle)) return true;
  const leader = leaderOf(bundle);
  const isCheap = leader.operationCount === 1 && leader.loadCount === 1 && leader.kind !== Kind.Field;
  return isCheap && planner.choices.decide(Decision.Offsets, 1, false);
}

function flatten(planner: Planner, bundle: Bundle, isNegative: bool, isTop: bool, addends: Addend[]): void {
  const isOwn = !isScalar(bundle) && (isTop || isOwnPart(planner, bundle));
  if (isOwn && (isAll(bundle, Kind.Add) || isAll(bundle, Kind.Sub))) {
    flatten(planner, column(bundle, 0), isNegative, false, addends);
    flatten(planner, column(bundle, 1), isNegative !== (leaderOf(bundle).kind === Kind.Sub), false, addends);
  } else if (isOwn && isAll(bundle, Kind.Mul))
    addends.push(new Addend(column(bundle, 0), column(bundle, 1), isNegative));
  else addends.push(new Addend(bundle, null, isNegative));
}

export function addendsOf(planner: Planner, bundle: Bundle): Addend[] {
  const addends: Addend[] = [];
  flatten(planner, bundle, false, true, addends);
  return addends;
}

/** The addend as a product with no sign. Its weight is null where that cannot be. */
export function asProduct(addend: Addend): Addend {
  let factor = addend.factor;
  let weight = addend.weight;
  if (weight === null) {
    const shift = leaderOf(factor).immediate as i32;
    const isScaled = isAll(factor, Kind.Field) && shift < 0 && arePlainShifts(factor) && !isShared(factor);
    weight = uniformLike(factor, constant(isScaled ? shifted(1, shift) : 1));
    if (isScaled) factor = column(factor, 0);
  }
  if (!addend.isNegative) return new Addend(factor, weight, false);
  return new Addend(
    factor,
    isScalar(weight) ? combine(uniformLike(weight, constant(0)), weight, subtract) : null,
    false,
  );
}

/** What a right shift by `shift` would round, or null if the sum has no half among its addends. */
export function beforeRounding(sum: Bundle, shift: i32, depth: i32 = 0): Bundle | null {
  if (!isAll(sum, Kind.Add) || depth === DEEPEST_HALF) return null;
  if (isEvery(column(sum, 1), shifted(1, 1 - shift))) return column(sum, 0);
  for (let side = 0; side < 2 && !isShared(sum); side++) {
    const rest = beforeRounding(column(sum, side), shift, depth + 1);
    if (rest !== null) return combine(rest, column(sum, 1 - side), add);
  }
  return null;
}

/** A sum starts with what a multiply-add may overwrite, and ends with what is known early. */
function rankOf(addend: Addend): i32 {
  if (addend.isNegative) return 3;
  return addend.weight !== null ? 1 : isShared(addend.factor) ? 2 : 0;
}

function stepsOf(planner: Planner, addend: Addend, bits: i32, demand: i64): Step[] {
  const known = addend.steps;
  if (known !== null) return known;
  const factors = planner.lanes(addend.factor, bits, demand);
  const weight = addend.weight;
  return weight === null ? factors : applyToEach(planner, Op.Mul, bits, factors, planner.lanes(weight, bits, demand));
}

export function applyToEach(planner: Planner, op: Op, bits: i32, left: Step[], right: Step[]): Step[] {
  const steps = new Array<Step>(left.length);
  for (let index = 0; index < steps.length; index++)
    steps[index] = planner.operation(op, bits, left[index], right[index]);
  return steps;
}

/** Of several shared addends, the one with the fewest users. They are the likeliest to add the same offset to it. -1 if none. */
function partnerOfOffset(addends: Addend[]): i32 {
  let partner = -1;
  let count = 0;
  for (let index = 0; index < addends.length; index++) {
    const uses = leaderOf(addends[index].factor).uses;
    if (addends[index].weight !== null || addends[index].steps !== null || uses < 2) continue;
    if (count++ === 0 || uses < leaderOf(addends[partner].factor).uses) partner = index;
  }
  return count > 1 ? partner : -1;
}

export function planSum(planner: Planner, bundle: Bundle, bits: i32, demand: i64): Step[] {
  const addends = planner.multiplyAdd(addendsOf(planner, bundle), bits);
  let offset = uniformLike(bundle, constant(0));
  const ordered: Addend[] = [];
  for (let rank = 0; rank <= 3; rank++) {
    for (let index = 0; index < addends.length; index++) {
      const addend = addends[index];
      if (addend.steps === null && addend.weight === null && isScalar(addend.factor)) {
        if (rank === 0) offset = combine(offset, addend.factor, addend.isNegative ? subtract : add);
      } else if (rankOf(addend) === rank) ordered.push(addend);
    }
  }
  const partner = isEvery(offset, 0) ? -1 : partnerOfOffset(ordered);
  if (partner >= 0 && planner.choices.decide(Decision.Offsets, 0, true)) {
    const shared = ordered.splice(partner, 1)[0];
    const withOffset = new Addend(shared.factor, null, false);
    const steps = stepsOf(planner, shared, bits, -1);
    const offsets = planner.lanes(offset, bits, -1);
    withOffset.steps = shared.isNegative
      ? applyToEach(planner, Op.Sub, bits, offsets, steps)
      : applyToEach(planner, Op.Add, bits, steps, offsets);
    ordered.unshift(withOffset);
  } else if (ordered[0].isNegative) ordered.unshift(new Addend(offset, null, false));
  else if (!isEvery(offset, 0)) ordered.push(new Addend(offset, null, false));
  let sum = stepsOf(planner, ordered[0], bits, upTo(demand));
  for (let index = 1; index < ordered.length; index++) {
    const next = stepsOf(planner, ordered[index], bits, upTo(demand));
    sum = applyToEach(planner, ordered[index].isNegative ? Op.Sub : Op.Add, bits, sum, next);
  }
  return sum;
}
