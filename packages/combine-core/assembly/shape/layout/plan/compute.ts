// The steps for a form, in lanes of the width that it was found for.
import { Family, inFamily, Op, Predicate } from "../../../ir.ts";
import { constant, upTo } from "../terms/arithmetic.ts";
import { allFit, Bundle, column, holes, leaderOf } from "../terms/bundle.ts";
import { HOLE, Kind } from "../terms/term.ts";
import { planField, planHighProduct, planLongProduct, planSigned } from "./fields.ts";
import { Form, FormKind, isFloatCompare, logicOpOf } from "./forms.ts";
import { Planner } from "./planner.ts";
import { INSTRUCTION, Lanes, Step, StepKind } from "./step.ts";
import { applyToEach, planSum } from "./sums.ts";

/** A copy of `model` for each register, on the same register of each input. */
function repeat(planner: Planner, model: Step, inputs: Step[][]): Step[] {
  const steps = new Array<Step>(inputs[0].length);
  for (let index = 0; index < steps.length; index++) {
    const step = planner.draft(model.kind, model.bits, inputs[0][index], inputs.length > 1 ? inputs[1][index] : null);
    step.z = inputs.length > 2 ? inputs[2][index] : null;
    step.op = model.op;
    step.lanes = model.lanes;
    step.isSigned = model.isSigned;
    step.detail = model.detail;
    step.flags = model.flags;
    step.cost = model.cost;
    steps[index] = planner.add(step);
  }
  return steps;
}

function applyOperation(
  planner: Planner,
  op: Op,
  bits: i32,
  lanes: Lanes,
  inputs: Step[][],
  detail: i32 = 0,
  flags: i32 = 0,
): Step[] {
  const model = planner.draftOperation(op, bits, inputs[0][0], null, lanes);
  model.detail = detail;
  model.flags = flags;
  return repeat(planner, model, inputs);
}

function planEach(planner: Planner, operands: Bundle[], bits: i32, demand: i64): Step[][] {
  const inputs: Step[][] = [];
  for (let index = 0; index < operands.length; index++) inputs.push(planner.lanes(operands[index], bits, demand));
  return inputs;
}

function planCondition(planner: Planner, condition: Bundle, bits: i32): Step[] {
  const leader = leaderOf(condition);
  if (leader.kind === Kind.Constant) return planner.lanes(condition, bits, -1);
  const operands = [column(condition, 0), column(condition, 1)];
  if (isFloatCompare(leader)) {
    const inputs = planEach(planner, operands, bits, -1);
    return applyOperation(planner, Op.FCmp, bits, Lanes.Floats, inputs, leader.immediate as i32, leader.flags);
  }
  if (leader.kind === Kind.Compare) {
    const isSigned = allFit(operands[0], bits, true) && allFit(operands[1], bits, true);
    const predicate = (leader.immediate as i32) & ~(isSigned ? 0 : Predicate.Signed);
    return applyOperation(planner, Op.ICmp, bits, Lanes.Integers, planEach(planner, operands, bits, -1), predicate);
  }
  const inputs = [planCondition(planner, operands[0], bits), planCondition(planner, operands[1], bits)];
  if (leader.kind === Kind.Select) inputs.push(planCondition(planner, column(condition, 2), bits));
  return applyOperation(
    planner,
    leader.kind === Kind.Select ? Op.Select : logicOpOf(leader.kind),
    bits,
    Lanes.Masks,
    inputs,
  );
}

function planSelect(planner: Planner, bundle: Bundle, form: Form, bits: i32, demand: i64): Step[] {
  const leader = leaderOf(bundle);
  const isFloat = leader.bits === bits;
  // A fast-math flag speaks of the whole number.
  const arms = planEach(planner, form.operands.slice(0, 2), bits, isFloat ? -1 : demand);
  const inputs = [planCondition(planner, column(bundle, 0), bits), arms[0], arms[1]];
  return applyOperation(
    planner,
    Op.Select,
    bits,
    isFloat ? Lanes.Floats : Lanes.Integers,
    inputs,
    0,
    isFloat ? leader.flags : 0,
  );
}

function planClamp(planner: Planner, bundle: Bundle, form: Form, bits: i32): Step[] {
  const x = form.operands[0];
  let steps = planner.lanes(x, bits, -1);
  for (let side = 0; side < 2; side++) {
    const bounds = holes(bundle.length);
    let isNeeded = false;
    for (let lane = 0; lane < bundle.length; lane++) {
      const term = bundle[lane];
      if (term === HOLE) continue;
      bounds[lane] = constant(side === 0 ? term.low : term.high);
      isNeeded = isNeeded || (side === 0 ? x[lane].low < term.low : x[lane].high > term.high);
    }
    const op = side === 0 ? (form.isSigned ? Op.SMax : Op.UMax) : form.isSigned ? Op.SMin : Op.UMin;
    if (isNeeded) steps = applyToEach(planner, op, bits, steps, planner.lanes(bounds, bits, -1));
  }
  return steps;
}

function planOperation(planner: Planner, bundle: Bundle, form: Form, bits: i32, demand: i64): Step[] {
  const leader = leaderOf(bundle);
  const op = form.op;
  const read = inFamily(op, Family.Logic) ? demand : op === Op.Add ? upTo(demand) : -1;
  const inputs = planEach(planner, form.operands, bits, read);
  if (leader.kind !== Kind.Operation || leader.op !== op)
    return applyOperation(planner, op, bits, Lanes.Integers, inputs);
  const takesIntegers = op === Op.SIToFP || op === Op.UIToFP || op === Op.BSwap || op === Op.UDiv;
  // Every narrow unsigned number is a signed one too.
  const converts = op === Op.FPToUI && leader.immediate < bits ? Op.FPToSI : op;
  return applyOperation(
    planner,
    converts,
    bits,
    takesIntegers ? Lanes.Integers : Lanes.Floats,
    inputs,
    0,
    leader.flags,
  );
}

function planWidened(planner: Planner, kind: StepKind, form: Form, bits: i32): Step[] {
  const hasRoom =
    allFit(form.operands[0], bits - 1, form.isSigned) && allFit(form.operands[1], bits - 1, form.isSigned);
  const staysInLanes =
    kind === StepKind.Average &&
    hasRoom &&
    planner.has(StepKind.AverageInLanes, bits, form.isSigned, form.amount !== 0);
  const model = new Step(staysInLanes ? StepKind.AverageInLanes : kind, bits);
  model.isSigned = form.isSigned;
  model.detail = form.amount;
  if (!planner.has(kind, bits, form.isSigned, form.amount !== 0)) model.cost = 3 * INSTRUCTION;
  return repeat(planner, model, planEach(planner, form.operands, bits, -1));
}

export function planForm(planner: Planner, bundle: Bundle, form: Form, bits: i32, demand: i64): Step[] {
  switch (form.kind) {
    case FormKind.Sum:
      return planSum(planner, bundle, bits, demand);
    case FormKind.LongProduct:
      return planLongProduct(planner, bundle, form, bits, demand);
    case FormKind.Field:
      return planField(planner, bundle, form, bits, demand);
    case FormKind.HighProduct:
      return planHighProduct(planner, bundle, form, bits, demand);
    case FormKind.Signed:
      return planSigned(planner, form.operands[0], leaderOf(bundle).bits, bits, demand);
    case FormKind.Clamp:
      return planClamp(planner, bundle, form, bits);
    case FormKind.Condition:
      return applyOperation(planner, Op.SExt, bits, Lanes.Masks, [planCondition(planner, bundle, bits)]);
    case FormKind.Select:
      return planSelect(planner, bundle, form, bits, demand);
    case FormKind.Average:
      return planWidened(planner, StepKind.Average, form, bits);
    case FormKind.AbsoluteDifference:
      return planWidened(planner, StepKind.AbsoluteDifference, form, bits);
    default:
      return planOperation(planner, bundle, form, bits, demand);
  }
}
