// Flattens a sum of scaled terms, or an address, and rebuilds it in the form that the target computes most cheaply.

import { Cost } from "../../../target/table.ts";
import { Parameter } from "../../../target/vocabulary.ts";
import { isLinear, LinearForm, linearFormOf, Scope } from "../../analysis/linear_form.ts";
import { parameter } from "../../cost/description.ts";
import { region } from "../../cost/price/region.ts";
import { Cover } from "../../cost/select/cover.ts";
import { isExtended } from "../../cost/select/extension.ts";
import { lowered } from "../../cost/select/lower.ts";
import { costSince } from "../../cost/select/steps.ts";
import { laneOf } from "../../graph/constants.ts";
import { blockOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { hasPointerLanes, integerType, isFixedVector, isVector, lanesOf } from "../../graph/types.ts";
import { firstUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { abandon, begin, commit, propose, rateAttempt } from "../../rewrite/attempt.ts";
import { buildCast } from "../../rewrite/build.ts";
import { buildExtract } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { Addend, AddendKind, MOST_ADDENDS, Plan, planSum } from "./plan.ts";
import { buildPlan } from "./rebuild.ts";
import { shareMultiples } from "./shared_multiples.ts";

const SHAPE_SUM = defineCombine("shape-sum", "Regroups a sum of scaled terms into the target's shift-adds");
const SHAPE_REDUCTION = defineCombine("shape-reduction", "Sums the weighted lanes of a vector with shift-adds");

/** Smaller differences in cost only break ties, and are not worth the flags that a regrouped sum loses. */
const LEAST_SAVING = Cost.Instruction >> 1;

/** Forms stay in the root's block, so nothing moves into a loop. */
class BlockScope extends Scope {
  constructor(
    private block: Node,
    private opensShared: bool,
  ) {
    super();
  }

  override mayOpen(node: Node): bool {
    return blockOf(node) === this.block && (this.opensShared || useCount(node) === 1);
  }
}

function isSum(node: Node): bool {
  if (opOf(node) === Op.GetElementPtr) return !isVector(typeOf(node));
  return opOf(node) !== Op.SExt && opOf(node) !== Op.ZExt && isLinear(node, Op.None) && !isVector(typeOf(node));
}

/** Whether the node is shaped as part of its only user. */
function isInnerSum(node: Node): bool {
  if (useCount(node) !== 1) return false;
  const user = userOf(firstUse(node));
  return blockOf(user) === blockOf(node) && isSum(user) && widthOf(user) <= widthOf(node);
}

function planFor(form: LinearForm, wantsExtension: bool): Plan | null {
  const addends: Addend[] = [];
  if (form.base !== 0) addends.push(new Addend(-1, AddendKind.Base, 1));
  for (let index = 0; index < form.terms.length; index++) {
    const term = form.terms[index];
    const isWord = term.extension === Op.ZExt && widthOf(term.value) === 32 && parameter(Parameter.ShiftsWords) !== 0;
    addends.push(new Addend(index, isWord ? AddendKind.Word : AddendKind.Plain, term.scale));
  }
  return addends.length === 0 || addends.length > MOST_ADDENDS ? null : planSum(addends, wantsExtension);
}

/** One way to rebuild a sum. */
class Candidate {
  constructor(
    private form: LinearForm,
    private plan: Plan,
    private bits: i32,
  ) {}

  propose(root: Node): void {
    begin(root);
    const sum = buildPlan(this.form, this.plan, integerType(this.bits));
    propose(root, buildCast(hasPointerLanes(typeOf(root)) ? Op.BitCast : Op.Trunc, sum, typeOf(root)));
  }
}

/** A lone add, shift or one-index address is as good as it gets. Most roots are. */
function isTrivial(root: Node, form: LinearForm): bool {
  if (form.inner.length > 1 || form.terms.length > 2) return form.inner.length === 0;
  if (opOf(root) !== Op.GetElementPtr && opOf(root) !== Op.Mul) return true;
  return form.terms.length === 0 || (form.terms.length === 1 && popcnt(form.terms[0].scale) === 1);
}

/** The instructions that a new form must undercut to be worth pricing: those that only the root needs. */
function instructionsToBeat(root: Node, own: LinearForm): i32 {
  region.clear();
  for (let index = 0; index < own.inner.length; index++) region.add(own.inner[index]);
  const cover = new Cover();
  cover.add(root);
  const count = (costSince(0) + LEAST_SAVING) / Cost.Instruction;
  // Users can fold an offset for free, and may have to extend a narrow sum.
  const last = lowered(root);
  if (own.base !== 0) return opOf(last) === Op.Add && isNumber(operand(last, 1)) ? count - 1 : count;
  return own.bits === 32 && !isExtended(root) ? count + 1 : count;
}

function addCandidates(form: LinearForm, toBeat: i32, candidates: Candidate[]): void {
  const budget = form.base === 0 && form.constant !== 0 ? toBeat - 1 : toBeat;
  const joins = form.base === 0 ? form.terms.length - 1 : form.terms.length;
  const plan = joins < budget ? planFor(form, false) : null;
  if (plan === null || plan.instructions() >= budget) return;
  candidates.push(new Candidate(form, plan, form.bits));
  const registerBits = parameter(Parameter.RegisterBits);
  if (form.bits !== 32 || registerBits !== 64 || form.base !== 0 || form.terms.length < 2) return;
  const extendedPlan = planFor(form, true);
  if (extendedPlan !== null) candidates.push(new Candidate(form, extendedPlan, form.bits));
  candidates.push(new Candidate(form, plan, registerBits));
}

function shapeSum(root: Node): bool {
  const own = linearFormOf(root, new BlockScope(blockOf(root), false));
  const whole = linearFormOf(root, new BlockScope(blockOf(root), true));
  if (own === null || whole === null || own.bits > parameter(Parameter.RegisterBits)) return false;
  if (isTrivial(root, whole)) return false;
  const toBeat = instructionsToBeat(root, own);
  const candidates: Candidate[] = [];
  if (!isTrivial(root, own)) addCandidates(own, toBeat, candidates);
  if (whole.inner.length > own.inner.length) addCandidates(whole, toBeat, candidates);
  let best = -1;
  let bestGain = 0;
  for (let index = 0; index < candidates.length; index++) {
    candidates[index].propose(root);
    const gain = rateAttempt(LEAST_SAVING);
    abandon();
    if (gain <= bestGain) continue;
    best = index;
    bestGain = gain;
  }
  if (best < 0) return false;
  candidates[best].propose(root);
  return commit(SHAPE_SUM);
}

/** The factor by which a multiply or shift by constants scales a lane. 0 if it is not known. */
function weightOf(weighted: Node, lane: i32): i64 {
  const constant = laneOf(operand(weighted, 1), lane);
  if (constant === 0 || !isNumber(constant)) return 0;
  if (opOf(weighted) === Op.Mul) return signedNumberOf(constant);
  return (signedNumberOf(constant) as u64) < (widthOf(weighted) as u64) ? (1 as i64) << signedNumberOf(constant) : 0;
}

/** Without vector registers, the sum of a vector's lanes is a sum of scalars. */
function shapeReduction(root: Node): bool {
  const weighted = operand(root, 0);
  const lanes = lanesOf(typeOf(weighted));
  if (opOf(weighted) !== Op.Mul && opOf(weighted) !== Op.Shl) return false;
  if (!isFixedVector(typeOf(weighted)) || lanes > MOST_ADDENDS || widthOf(root) > 64) return false;
  begin(root);
  const form = new LinearForm(widthOf(root), new BlockScope(blockOf(root), false));
  for (let lane = 0; lane < lanes; lane++) {
    if (weightOf(weighted, lane) === 0) return abandon();
    form.addTerm(buildExtract(operand(weighted, 0), lane), Op.None, weightOf(weighted, lane));
  }
  const plan = planFor(form, false);
  if (plan === null) return abandon();
  propose(root, buildPlan(form, plan, typeOf(root)));
  return commit(SHAPE_REDUCTION);
}

export function shapeSums(node: Node): bool {
  if (opOf(node) === Op.ReduceAdd) return parameter(Parameter.VectorBits) === 0 && shapeReduction(node);
  if (!isSum(node)) return false;
  return (
    (widthOf(node) <= parameter(Parameter.RegisterBits) && shareMultiples(node)) ||
    (!isInnerSum(node) && shapeSum(node))
  );
}
