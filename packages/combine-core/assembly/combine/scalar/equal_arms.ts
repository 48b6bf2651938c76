// Where the condition of a select makes its arms agree, the arm for the other outcome can stand for the select.
// An undef in the condition does no harm: if it can go either way, the select could have given that arm anyhow.

import { factsOf } from "../../analysis/facts/cache.ts";
import { factsUnder } from "../../analysis/facts/conditions.ts";
import { POISON_FLAGS } from "../../analysis/facts/definedness.ts";
import { passesThrough } from "../../analysis/facts/demand.ts";
import { secondConjunct, withoutPoisonLanes } from "../../analysis/facts/patterns.ts";
import { rangeOf, rangeWhere } from "../../analysis/facts/range.ts";
import { hasPoisonOperand, Substitution } from "../../analysis/facts/substitution.ts";
import { ofBinary } from "../../analysis/facts/transfer/binary.ts";
import { intOf, zeroOf } from "../../graph/constants.ts";
import { detailOf, flagsOf, isConstant, isInstruction, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { isIntegerBinaryOp, Node, Op, Predicate, swapPredicate } from "../../ir.ts";
import { begin, commit, propose, proposeFlags, proposeOperand } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { constantOf } from "./constants.ts";

const EQUAL_ARMS = defineCombine("equal-arms", "Drops a select whose condition makes its arms agree");

/** Whether a condition's being `truth` makes its operands interchangeable. Equal pointers need not be, unless null. */
export function equatesOperands(condition: Node, truth: bool): bool {
  if (opOf(condition) !== Op.ICmp || detailOf(condition) !== (truth ? Predicate.Eq : Predicate.Ne)) return false;
  return hasIntegerLanes(typeOf(operand(condition, 0))) || opOf(operand(condition, 1)) === Op.Null;
}

/** Whether `from` can be replaced by `to`: a constant must be one number in every lane. */
export function canSubstitute(from: Node, to: Node): bool {
  return !isConstant(from) && (!isConstant(to) || opOf(to) === Op.Int || opOf(to) === Op.Null);
}

/** Replaces the select by one arm. The `promisers` in that arm lose what could make them poison. */
function replaceByArm(select: Node, arm: Node, promisers: Node[]): bool {
  begin(select);
  propose(select, arm);
  for (let index = 0; index < promisers.length; index++) {
    const promiser = promisers[index];
    if (promisers.indexOf(promiser) !== index) continue;
    proposeFlags(promiser, flagsOf(promiser) & ~POISON_FLAGS);
    const lenient = hasPoisonOperand(opOf(promiser)) ? zeroOf(typeOf(operand(promiser, 1))) : 0;
    if (lenient !== 0 && lenient !== operand(promiser, 1)) proposeOperand(promiser, 1, lenient);
  }
  return commit(EQUAL_ARMS);
}

/** `special` is chosen only where the two substitutions hold. */
function mergeBy(select: Node, special: Node, general: Node, exact: Substitution, lenient: Substitution): bool {
  const expected = lenient.apply(special);
  if (expected === general) return replaceByArm(select, general, []);
  const result = exact.apply(general);
  return (result === special || result === expected) && replaceByArm(select, general, exact.overpromising);
}

/** Whether `general` compares a value with `from` as `special` does with a constant, given that `from` is `to`. */
function isSameTest(special: Node, general: Node, from: Node, to: Node): bool {
  if (opOf(general) !== Op.ICmp || opOf(to) !== Op.Int || widthOf(to) > 64) return false;
  const index = operand(general, 0) === from ? 0 : 1;
  const expected = rangeOf(special, true);
  if (expected === null || operand(general, index) !== from || operand(general, 1 - index) !== expected.subject)
    return false;
  const found = rangeWhere(
    expected.subject,
    index === 0 ? swapPredicate(detailOf(general)) : detailOf(general),
    intOf(to),
  );
  return found !== null && found.first === expected.first && found.size === expected.size;
}

function mergeByEquality(select: Node, special: Node, general: Node, condition: Node, truth: bool): bool {
  for (let side = 0; side < 2 && equatesOperands(condition, truth); side++) {
    const from = operand(condition, side);
    const to = withoutPoisonLanes(operand(condition, 1 - side));
    if (!canSubstitute(from, to)) continue;
    if (isSameTest(special, general, from, to)) return replaceByArm(select, general, [general]);
    const exact = new Substitution(from, to, true);
    const lenient = new Substitution(from, to, false);
    if (mergeBy(select, special, general, exact, lenient)) return true;
    const deeper = exact.ofOperands();
    if (deeper !== null && mergeBy(select, special, general, deeper, lenient.ofOperands() as Substitution)) return true;
  }
  return false;
}

/** Whether `value` is an operator with a constant, on an operand of which the condition may tell something. */
function hasConstantOperand(value: Node): bool {
  return isIntegerBinaryOp(opOf(value)) && opOf(operand(value, 1)) === Op.Int && widthOf(value) <= 64;
}

/** The constant that such an operator gives under the condition, if it has no flags. Else 0. */
export function resultUnder(value: Node, condition: Node, truth: bool): Node {
  if (!hasConstantOperand(value)) return 0;
  const source = operand(value, 0);
  const anywhere = factsOf(source);
  const facts = factsUnder(anywhere, source, condition, truth);
  return facts === anywhere ? 0 : constantOf(ofBinary(opOf(value), facts, factsOf(operand(value, 1))), typeOf(value));
}

/** Whether `masked` is `value` with a constant mask that, under the condition, changes no bit. */
export function isIdleMask(masked: Node, value: Node, condition: Node, truth: bool): bool {
  const op = opOf(masked);
  if ((op !== Op.And && op !== Op.Or) || operand(masked, 0) !== value || opOf(operand(masked, 1)) !== Op.Int)
    return false;
  const facts = factsUnder(factsOf(value), value, condition, truth);
  return widthOf(value) <= 64 && passesThrough(op, 0, facts, factsOf(operand(masked, 1)), facts.mask);
}

/** Tries to drop the arm that is chosen where the condition is `truth`. */
export function mergeArms(select: Node, truth: bool): bool {
  const condition = operand(select, 0);
  const special = operand(select, truth ? 1 : 2);
  const general = operand(select, truth ? 2 : 1);
  if (isConstant(general) && !isInstruction(special)) return false;
  if (isIdleMask(special, general, condition, truth)) return replaceByArm(select, general, []);
  if (isIdleMask(general, special, condition, truth)) return replaceByArm(select, general, [general]);
  if (resultUnder(general, condition, truth) === special) return replaceByArm(select, general, [general]);
  const second = secondConjunct(condition, truth);
  if (second === 0) return mergeByEquality(select, special, general, condition, truth);
  return (
    mergeByEquality(select, special, general, operand(condition, 0), truth) ||
    mergeByEquality(select, special, general, second, truth)
  );
}
