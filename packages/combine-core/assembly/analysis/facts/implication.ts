// What the outcome of one condition says about another.

import { detailOf, isConstant, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { invertFloatPredicate, Node, Op, swapPredicate } from "../../ir.ts";
import { factsOf } from "./cache.ts";
import { factsUnder } from "./conditions.ts";
import { isNotUndef } from "./definedness.ts";
import { Facts } from "./facts.ts";
import { possibleFloatOrderings } from "./float_classes.ts";
import { isNot, secondConjunct } from "./patterns.ts";
import { alignedWith, rangeOf } from "./range.ts";
import { Choices, orderingsUnder } from "./relations.ts";
import { orderingsOf, possibleOrderings } from "./transfer/orderings.ts";

export enum Verdict {
  False,
  True,
  Unknown,
}

const DEEPEST = 3;

/** The result of a test that passes for the outcomes in the set `passing`, if only those in `possible` occur. */
export function verdictOf(possible: i32, passing: i32): Verdict {
  if ((possible & passing) === 0) return Verdict.False;
  return (possible & ~passing) === 0 ? Verdict.True : Verdict.Unknown;
}

export function byRanges(premise: Node, truth: bool, compare: Node): Verdict {
  const given = rangeOf(premise, truth);
  const asked = rangeOf(compare, true);
  if (given === null || asked === null) return Verdict.Unknown;
  const known = alignedWith(given, asked);
  if (known === null) return Verdict.Unknown;
  const passing = known.subject === asked.subject ? asked : asked.ofSource();
  if (passing === null) return Verdict.Unknown;
  return passing.contains(known)
    ? Verdict.True
    : passing.complement().contains(known)
      ? Verdict.False
      : Verdict.Unknown;
}

function operandUnder(compare: Node, index: i32, premise: Node, truth: bool): Facts {
  const value = operand(compare, index);
  return factsUnder(factsOf(value), value, premise, truth);
}

/** The outcomes of an `fcmp` that are left by another with the same operands. */
export function floatOrderingsUnder(compare: Node, premise: Node, truth: bool): i32 {
  if (opOf(premise) !== Op.FCmp) return -1;
  const known = truth ? detailOf(premise) : invertFloatPredicate(detailOf(premise));
  if (operand(premise, 0) === operand(compare, 0) && operand(premise, 1) === operand(compare, 1)) return known;
  const isSwapped = operand(premise, 0) === operand(compare, 1) && operand(premise, 1) === operand(compare, 0);
  return isSwapped ? swapPredicate(known) : -1;
}

/** Decides a compare under a premise that is no `and`, `or` or `not`. */
function compareUnder(premise: Node, truth: bool, compare: Node): Verdict {
  const a = operandUnder(compare, 0, premise, truth);
  const b = operandUnder(compare, 1, premise, truth);
  if (opOf(compare) === Op.FCmp) {
    const possible = possibleFloatOrderings(a.classes, b.classes) & floatOrderingsUnder(compare, premise, truth);
    return verdictOf(possible, detailOf(compare));
  }
  let possible = possibleOrderings(a, b);
  if (opOf(premise) === Op.ICmp) {
    possible &= orderingsUnder(operand(compare, 0), operand(compare, 1), premise, truth, Choices.Some);
  }
  const verdict = verdictOf(possible, orderingsOf(detailOf(compare)));
  if (verdict !== Verdict.Unknown || !hasIntegerLanes(typeOf(operand(compare, 0)))) return verdict;
  return byRanges(premise, truth, compare);
}

function inverted(verdict: Verdict): Verdict {
  return verdict === Verdict.Unknown ? verdict : verdict ^ 1;
}

/**
 * The value of `condition` where `premise`, which has its type, is `truth` and neither is poison. It holds in the runs
 * in which all uses of an undef agree.
 */
export function verdictUnder(premise: Node, truth: bool, condition: Node, depth: i32 = 0): Verdict {
  if (premise === condition) return truth as i32;
  if (depth > DEEPEST || isConstant(condition)) return Verdict.Unknown;
  if (isNot(premise)) return verdictUnder(operand(premise, 0), !truth, condition, depth + 1);
  if (isNot(condition)) return inverted(verdictUnder(premise, truth, operand(condition, 0), depth + 1));
  for (let unit = 0; unit < 2; unit++) {
    // An `and` has the unit true, an `or` the unit false. One operand that differs from it decides.
    const second = secondConjunct(condition, unit === 1);
    if (second === 0) continue;
    const left = verdictUnder(premise, truth, operand(condition, 0), depth + 1);
    if (left === (unit ^ 1)) return left;
    const right = verdictUnder(premise, truth, second, depth + 1);
    if (right === (unit ^ 1) || (right === unit && left === unit)) return right;
  }
  const also = secondConjunct(premise, truth);
  if (also !== 0) {
    const first = verdictUnder(operand(premise, 0), truth, condition, depth + 1);
    return first !== Verdict.Unknown ? first : verdictUnder(also, truth, condition, depth + 1);
  }
  const op = opOf(condition);
  return op === Op.ICmp || op === Op.FCmp ? compareUnder(premise, truth, condition) : Verdict.Unknown;
}

function forces(a: Node, truth: bool, b: Node, verdict: Verdict): bool {
  return verdictUnder(a, truth, b) === verdict && isNotUndef(a) && isNotUndef(b);
}

export function implies(a: Node, b: Node): bool {
  return forces(a, true, b, Verdict.True) || forces(b, false, a, Verdict.False);
}

export function neverBoth(a: Node, b: Node): bool {
  return forces(a, true, b, Verdict.False) || forces(b, true, a, Verdict.False);
}

export function alwaysEither(a: Node, b: Node): bool {
  return forces(a, false, b, Verdict.True) || forces(b, false, a, Verdict.True);
}
