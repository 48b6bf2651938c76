// An arm of a select matters only where the condition chooses it, and so does an operand of a boolean `and` or `or`.
import { smallConstant, zeroOf } from "../../graph/constants.ts";
import { detailOf, flagsOf, isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { Flag, Node, Op, Predicate } from "../../ir.ts";
import { begin, commit, propose, proposeFlags, proposeOperand, replaceWith } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { impliesPoison, isNotUndef, POISON_FLAGS } from "../definedness.ts";
import { Verdict, verdictUnder } from "../implication.ts";
import { secondConjunct } from "../shapes.ts";
import { hasPoisonOperand, Substitution } from "../substitution.ts";

const EQUAL_ARMS = defineCombine("equal-arms", "Drops a select whose arms agree where its equality holds");
const DECIDED_ARM = defineCombine("decided-arm", "Simplifies an arm of a select, and or or by its condition");

/** Whether a condition's being `truth` makes its two integer operands equal. */
function isEquality(condition: Node, truth: bool): bool {
  if (opOf(condition) !== Op.ICmp || detailOf(condition) !== (truth ? Predicate.Eq : Predicate.Ne)) return false;
  return hasIntegerLanes(typeOf(operand(condition, 0)));
}

/** Whether `from` can be replaced by `to`: a constant must be one number in every lane. */
function canSubstitute(from: Node, to: Node): bool {
  return !isConstant(from) && (!isConstant(to) || opOf(to) === Op.Int);
}

/** Replaces `node` by `general` if that is as good as `special` wherever `from` equals `to`. */
function replaceByGeneralArm(node: Node, special: Node, general: Node, from: Node, to: Node): bool {
  if (!canSubstitute(from, to)) return false;
  const exact = new Substitution(from, to, true);
  const result = exact.apply(general);
  const expected = new Substitution(from, to, false).apply(special);
  if (expected === general) return replaceWith(EQUAL_ARMS, node, general);
  if (result !== special && result !== expected) return false;
  begin(node);
  propose(node, general);
  for (let index = 0; index < exact.overpromising.length; index++) {
    const promiser = exact.overpromising[index];
    if (exact.overpromising.indexOf(promiser) !== index) continue;
    proposeFlags(promiser, flagsOf(promiser) & ~POISON_FLAGS);
    const lenient = hasPoisonOperand(opOf(promiser)) ? zeroOf(typeOf(operand(promiser, 1))) : 0;
    if (lenient !== 0 && lenient !== operand(promiser, 1)) proposeOperand(promiser, 1, lenient);
  }
  return commit(EQUAL_ARMS);
}

/** `condition` being `truth` chooses `special`. So does any conjunct of it, as far as equalities go. */
function mergeArms(node: Node, condition: Node, truth: bool, depth: i32): bool {
  const special = operand(node, truth ? 1 : 2);
  const general = operand(node, truth ? 2 : 1);
  if (isEquality(condition, truth)) {
    const a = operand(condition, 0);
    const b = operand(condition, 1);
    return replaceByGeneralArm(node, special, general, a, b) || replaceByGeneralArm(node, special, general, b, a);
  }
  const second = depth === 0 ? secondConjunct(condition, truth) : 0;
  return second !== 0 && (mergeArms(node, operand(condition, 0), truth, 1) || mergeArms(node, second, truth, 1));
}

function bySubstitution(value: Node, from: Node, to: Node): Node {
  // Replacing one variable by another makes no progress.
  if (!canSubstitute(from, to) || (value === from && !isConstant(to))) return value;
  const result = new Substitution(from, to, false).apply(value);
  return result !== value && (isConstant(result) || isNotUndef(to)) ? result : value;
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

/** A simpler value that can stand for `value` where `condition` is `truth`, or `value` itself. */
function simplifiedUnder(value: Node, condition: Node, truth: bool): Node {
  if (isConstant(value)) return value;
  if (typeOf(value) === typeOf(condition)) {
    const verdict = verdictUnder(condition, truth, value);
    if (verdict !== Verdict.Unknown) return smallConstant(typeOf(value), verdict);
  }
  let result = byDecidedPart(value, condition, truth);
  if (result !== value || !hasIntegerLanes(typeOf(value))) return result;
  if (isEquality(condition, truth)) {
    result = bySubstitution(value, operand(condition, 0), operand(condition, 1));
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

/** Unlike an arm, an operand passes its poison on even where it does not matter, so it must not gain any. */
function simplifyConjunct(node: Node, index: i32): bool {
  const value = operand(node, index);
  const simpler = simplifiedUnder(value, operand(node, 1 - index), opOf(node) === Op.And);
  return simpler !== value && impliesPoison(simpler, value) && replaceOperand(node, index, simpler);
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
  for (let index = 1; index <= 2; index++) {
    if (hasIntegerLanes(typeOf(node)) && mergeArms(node, condition, index === 1, 0)) return true;
  }
  for (let index = 1; index <= 2; index++) {
    if (replaceOperand(node, index, simplifiedUnder(operand(node, index), condition, index === 1))) return true;
  }
  return dropImpliedCondition(node, true) || dropImpliedCondition(node, false);
}
