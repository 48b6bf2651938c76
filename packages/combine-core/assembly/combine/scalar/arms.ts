// An arm of a select matters only where the condition chooses it, and so does an operand of a boolean `and` or `or`.

import { factsOf } from "../../analysis/facts/cache.ts";
import { impliesPoison, isNotUndef, keepsLanes } from "../../analysis/facts/definedness.ts";
import { FloatClass } from "../../analysis/facts/facts.ts";
import { Verdict, verdictUnder } from "../../analysis/facts/implication.ts";
import { keywordsOf, secondConjunct, withoutPoisonLanes } from "../../analysis/facts/patterns.ts";
import { Substitution } from "../../analysis/facts/substitution.ts";
import { smallConstant } from "../../graph/constants.ts";
import {
  detailOf,
  flagsOf,
  hasAnyFlag,
  isConstant,
  operand,
  operandCount,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { hasFloatLanes } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, FloatPredicate, isCompareOp, isDivisionOp, isLogicOp, Node, Op } from "../../ir.ts";
import {
  begin,
  commit,
  commitWithin,
  proposeFlags,
  proposeOperand,
  replaceIfSmaller,
  replaceWith,
} from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildJunction, rebuild } from "./builders.ts";
import { canSubstitute, equatesOperands, isIdleMask, mergeArms, resultUnder } from "./equal_arms.ts";

const DECIDED_ARM = defineCombine("decided-arm", "Simplifies an arm of a select, and or or by its condition");

const DEEPEST = 2;

function bySubstitution(value: Node, from: Node, to: Node): Node {
  // Replacing one variable by another makes no progress.
  if (!canSubstitute(from, to) || (value === from && !isConstant(to))) return value;
  const substitution = new Substitution(from, to, false);
  const deeper = substitution.ofOperands();
  let result = substitution.apply(value);
  if (result === value && deeper !== null) result = deeper.apply(value);
  return result !== value && (isConstant(result) || isNotUndef(to)) ? result : value;
}

/** The constant that the condition equates `value` with, or `value` itself. Zeros and subnormals equal other floats. */
export function constantUnder(value: Node, condition: Node, truth: bool): Node {
  if (!isCompareOp(opOf(condition)) || operand(condition, 0) !== value) return value;
  const constant = withoutPoisonLanes(operand(condition, 1));
  if (opOf(constant) === Op.Int) return equatesOperands(condition, truth) ? constant : value;
  if (opOf(constant) !== Op.Float || detailOf(condition) !== (truth ? FloatPredicate.Oeq : FloatPredicate.Une))
    return value;
  return (factsOf(constant).classes & (FloatClass.Zero | FloatClass.Subnormal | FloatClass.NaN)) === 0
    ? constant
    : value;
}

/** A select or a junction of which the condition decides one part. */
function byDecidedPart(value: Node, condition: Node, truth: bool): Node {
  const op = opOf(value);
  if (op !== Op.Select && op !== Op.And && op !== Op.Or) return value;
  if (typeOf(operand(value, 0)) !== typeOf(condition)) return value;
  const first = verdictUnder(condition, truth, operand(value, 0));
  if (op === Op.Select && first !== Verdict.Unknown) return operand(value, first === Verdict.True ? 1 : 2);
  const unit = secondConjunct(value, true) !== 0;
  const second = typeOf(value) === typeOf(condition) ? secondConjunct(value, unit) : 0;
  if (second === 0) return value;
  if (first === (unit as i32)) return second;
  return verdictUnder(condition, truth, second) === (unit as i32) ? operand(value, 0) : value;
}

/** What the condition says of an operand can fix a result, or leave a mask nothing to do. */
function byFacts(value: Node, condition: Node, truth: bool): Node {
  const constant = resultUnder(value, condition, truth);
  if (constant !== 0 || !isLogicOp(opOf(value))) return constant !== 0 ? constant : value;
  const source = operand(value, 0);
  return isIdleMask(value, source, condition, truth) && isNotUndef(source) ? source : value;
}

/** A simpler value that can stand for `value` where `condition` is `truth`, or `value` itself. */
function simplifiedUnder(value: Node, condition: Node, truth: bool): Node {
  if (isConstant(value)) return value;
  if (typeOf(value) === typeOf(condition)) {
    const verdict = verdictUnder(condition, truth, value);
    if (verdict !== Verdict.Unknown) return smallConstant(typeOf(value), verdict);
  }
  let result = byDecidedPart(value, condition, truth);
  if (result === value) result = byFacts(value, condition, truth);
  if (result !== value) return result;
  if (hasFloatLanes(typeOf(value))) return constantUnder(value, condition, truth);
  if (equatesOperands(condition, truth)) {
    result = bySubstitution(value, operand(condition, 0), withoutPoisonLanes(operand(condition, 1)));
    if (result === value) result = bySubstitution(value, operand(condition, 1), operand(condition, 0));
  }
  return result !== value ? result : bySubstitution(value, condition, smallConstant(typeOf(condition), truth as i64));
}

function replaceOperand(node: Node, index: i32, value: Node): bool {
  if (value === operand(node, index)) return false;
  begin(node);
  proposeOperand(node, index, value);
  proposeFlags(node, flagsOf(node) & ~Flag.Disjoint);
  return commit(DECIDED_ARM);
}

/** A copy of an expression that only one arm uses, without a part that the condition decides. Or `value` itself. */
function withoutDecidedPart(value: Node, condition: Node, truth: bool, depth: i32): Node {
  if (depth === DEEPEST || useCount(value) !== 1 || !keepsLanes(value) || operandCount(value) > 3) return value;
  // These run even where the arm is not chosen, and could then be undefined or pick another value.
  if (value === condition || isDivisionOp(opOf(value)) || opOf(value) === Op.Freeze || hasAnyFlag(value, Flag.Pinned))
    return value;
  for (let index = 0; index < operandCount(value); index++) {
    const input = operand(value, index);
    let simpler = constantUnder(input, condition, truth);
    if (simpler === input) simpler = byDecidedPart(input, condition, truth);
    if (simpler === input) simpler = withoutDecidedPart(input, condition, truth, depth + 1);
    if (simpler !== input) return rebuild(value, index, simpler, keywordsOf(value));
  }
  return value;
}

function simplifyInsideArm(select: Node, index: i32): bool {
  begin(select);
  const simpler = withoutDecidedPart(operand(select, index), operand(select, 0), index === 1, 0);
  if (simpler === operand(select, index)) return false;
  proposeOperand(select, index, simpler);
  return commitWithin(DECIDED_ARM, 0);
}

/** Unlike an arm, an operand passes its poison on even where it does not matter, so one that gains any needs a select. */
function simplifyConjunct(node: Node, index: i32): bool {
  const value = operand(node, index);
  const simpler = simplifiedUnder(value, operand(node, 1 - index), opOf(node) === Op.And);
  if (simpler === value) return false;
  if (impliesPoison(simpler, value)) return replaceOperand(node, index, simpler);
  begin(node);
  return replaceIfSmaller(
    DECIDED_ARM,
    node,
    buildJunction(operand(node, 1 - index), simpler, opOf(node) === Op.And, true),
  );
}

/** `a && b` is `b` if b implies a, unless that would expose poison of b. */
function dropImpliedCondition(node: Node, truth: bool): bool {
  const condition = operand(node, 0);
  const second = secondConjunct(node, truth);
  if (second === 0 || isConstant(second)) return false;
  const verdict = verdictUnder(second, truth, condition);
  if (verdict === (!truth as i32)) return replaceWith(DECIDED_ARM, node, smallConstant(typeOf(node), verdict));
  return verdict === (truth as i32) && impliesPoison(second, condition) && replaceWith(DECIDED_ARM, node, second);
}

/** `node` is a select or a bitwise operator. */
export function simplifyArms(node: Node): bool {
  if (opOf(node) !== Op.Select) {
    return widthOf(node) === 1 && opOf(node) !== Op.Xor && (simplifyConjunct(node, 1) || simplifyConjunct(node, 0));
  }
  const condition = operand(node, 0);
  if (isConstant(condition)) return false;
  if (mergeArms(node, true) || mergeArms(node, false)) return true;
  for (let index = 1; index <= 2; index++) {
    if (replaceOperand(node, index, simplifiedUnder(operand(node, index), condition, index === 1))) return true;
    if (simplifyInsideArm(node, index)) return true;
  }
  return dropImpliedCondition(node, true) || dropImpliedCondition(node, false);
}
