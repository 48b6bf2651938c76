// Compares that the facts decide or make simpler.

import { factsOf, unknownFacts } from "../../analysis/facts/cache.ts";
import { factsAt, factsUnder } from "../../analysis/facts/conditions.ts";
import { classesInTest, possibleFloatOrderings } from "../../analysis/facts/float_classes.ts";
import { classesAt, operandClasses } from "../../analysis/facts/floats.ts";
import { caseOf, conditionOf, guardsOf, truthOf } from "../../analysis/facts/guards.ts";
import { byRanges, floatOrderingsUnder, Verdict, verdictOf } from "../../analysis/facts/implication.ts";
import { invertibleOperands } from "../../analysis/facts/patterns.ts";
import { rangeOf } from "../../analysis/facts/range.ts";
import { Choices, orderingsAt, orderingsUnder, swapOrderings } from "../../analysis/facts/relations.ts";
import { constrained, Ordering, orderingsOf, possibleOrderings } from "../../analysis/facts/transfer/orderings.ts";
import { intConstant, intOf, smallConstant } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { Flag, FloatPredicate, isEquality, Node, Op, Predicate } from "../../ir.ts";
import { begin, replaceIfNoLarger, replaceWith } from "../../rewrite/attempt.ts";
import { buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const KNOWN_COMPARE = defineCombine("known-compare", "Replaces a compare whose result follows from what is known");
const COMPARE_ONE_VALUE = defineCombine("compare-one-value", "Makes a compare an equality if one value decides it");
const COMPARE_UNSIGNED = defineCombine("compare-unsigned", "Makes a compare of values with equal signs unsigned");
const COMPARE_ARMS = defineCombine("compare-arms", "Moves a compare into a select if its result for one arm is known");

function decide(node: Node, verdict: Verdict): bool {
  return verdict !== Verdict.Unknown && replaceWith(KNOWN_COMPARE, node, smallConstant(typeOf(node), verdict));
}

/** Bounds cannot say that a value is outside a range, but the guard that tested for it can. */
function byGuardedRanges(node: Node): Verdict {
  const guards = guardsOf(operand(node, 0), node);
  for (let index = 0; index < guards.length; index++) {
    if (caseOf(guards[index]) !== 0) continue;
    const verdict = byRanges(conditionOf(guards[index]), truthOf(guards[index]), node);
    if (verdict !== Verdict.Unknown) return verdict;
  }
  return Verdict.Unknown;
}

/** An outcome says something of the value under a mask, shift or sum. A guard on that value may rule it out. */
function byGuardedSource(node: Node): Verdict {
  const side = operand(node, 0);
  if (invertibleOperands(side) === 0 || !hasIntegerLanes(typeOf(side))) return Verdict.Unknown;
  const source = operand(side, 0);
  if (guardsOf(source, node).length === 0) return Verdict.Unknown;
  const known = factsAt(source, node);
  for (let truth = 0; truth < 2; truth++) {
    const needed = factsUnder(unknownFacts(source), source, node, truth === 1);
    if ((possibleOrderings(known, needed) & Ordering.Equal) === 0) return truth ^ 1;
  }
  return Verdict.Unknown;
}

function replaceByCompare(id: i32, node: Node, predicate: Predicate, right: Node, flags: i32 = 0): bool {
  begin(node);
  return replaceIfNoLarger(id, node, buildCompare(predicate, operand(node, 0), right, flags));
}

/** Whether an ordering with a constant holds, or fails, for at most one value. */
export function isNextToLimit(compare: Node): bool {
  if (isEquality(detailOf(compare))) return false;
  const range = rangeOf(compare, true);
  return range === null || range.size === 1 || range.size === range.mask;
}

/** `x < 3` is `x == 2` if x is at least 2. A test of the sign stays, because it is the cheaper one. */
function compareWithOnlyValue(node: Node): bool {
  const range = rangeOf(node, true);
  if (range === null || range.size === (range.mask >> 1) + 1) return false;
  const facts = factsAt(operand(node, 0), node);
  const bound = factsAt(operand(node, 1), node);
  for (let inversion = 0; inversion <= 7; inversion += 7) {
    const passing = constrained(facts, detailOf(node) ^ inversion, bound);
    if (!passing.isConstant || range.offsetOf(passing.ones) < range.size !== (inversion === 0)) continue;
    const only = intConstant(typeOf(operand(node, 0)), passing.ones);
    return replaceByCompare(COMPARE_ONE_VALUE, node, Predicate.Eq ^ inversion, only);
  }
  return false;
}

export function simplifyIntegerCompare(node: Node): bool {
  const a = operand(node, 0);
  const b = operand(node, 1);
  const predicate = detailOf(node);
  const passing = orderingsOf(predicate);
  const allowed = hasAnyFlag(node, Flag.SameSign) ? Ordering.SameSign : Ordering.Any;
  const possible = orderingsAt(a, b, node, Choices.Some);
  if (decide(node, verdictOf(possible & allowed, passing))) return true;
  if (opOf(b) === Op.Int && (decide(node, byGuardedRanges(node)) || decide(node, byGuardedSource(node)))) return true;
  if (isEquality(predicate) || !hasIntegerLanes(typeOf(a))) return false;
  if (opOf(b) === Op.Int && compareWithOnlyValue(node)) return true;
  if ((predicate & Predicate.Signed) === 0 || (possible & ~Ordering.SameSign) !== 0) return false;
  if ((orderingsAt(a, b, node, Choices.Every) & ~Ordering.SameSign) !== 0) return false;
  return replaceByCompare(COMPARE_UNSIGNED, node, predicate & ~Predicate.Signed, b, Flag.SameSign);
}

export function decideFloatCompare(node: Node): bool {
  let possible = possibleFloatOrderings(operandClasses(node, 0), operandClasses(node, 1));
  if (operand(node, 0) === operand(node, 1)) possible &= FloatPredicate.Ueq;
  const guards = guardsOf(operand(node, 0), node);
  for (let index = 0; index < guards.length; index++) {
    possible &= floatOrderingsUnder(node, conditionOf(guards[index]), truthOf(guards[index]));
  }
  return decide(node, verdictOf(possible, detailOf(node)));
}

export function decideClassTest(node: Node): bool {
  const mask = intOf(operand(node, 1)) as i32;
  const classes = classesAt(operand(node, 0), node);
  if ((classes & classesInTest(mask)) === 0) return decide(node, Verdict.False);
  return (classes & classesInTest(~mask)) === 0 && decide(node, Verdict.True);
}

function armVerdict(node: Node, index: i32, truth: bool): Verdict {
  const select = operand(node, index);
  const arm = operand(select, truth ? 1 : 2);
  const other = operand(node, 1 - index);
  const condition = operand(select, 0);
  let possible = orderingsAt(arm, other, node, Choices.Some);
  possible &= possibleOrderings(
    factsUnder(factsOf(arm), arm, condition, truth),
    factsUnder(factsOf(other), other, condition, truth),
  );
  if (opOf(condition) === Op.ICmp) possible &= orderingsUnder(arm, other, condition, truth, Choices.Some);
  return verdictOf(index === 0 ? possible : swapOrderings(possible), orderingsOf(detailOf(node)));
}

function buildArmCompare(node: Node, index: i32, truth: bool, verdict: Verdict): Node {
  if (verdict !== Verdict.Unknown) return smallConstant(typeOf(node), verdict);
  const arm = operand(operand(node, index), truth ? 1 : 2);
  return buildCompare(detailOf(node), index === 0 ? arm : operand(node, 0), index === 1 ? arm : operand(node, 1));
}

/** A compare of a select is a select of compares, which pays if an arm's is known. */
export function compareArms(node: Node): bool {
  for (let index = 0; index < 2; index++) {
    const select = operand(node, index);
    if (opOf(select) !== Op.Select) continue;
    const whenTrue = armVerdict(node, index, true);
    const whenFalse = armVerdict(node, index, false);
    if (whenTrue === whenFalse) {
      if (decide(node, whenTrue)) return true;
      continue;
    }
    begin(node);
    const x = buildArmCompare(node, index, true, whenTrue);
    const y = buildArmCompare(node, index, false, whenFalse);
    if (replaceIfNoLarger(COMPARE_ARMS, node, buildSelect(operand(select, 0), x, y))) return true;
  }
  return false;
}
