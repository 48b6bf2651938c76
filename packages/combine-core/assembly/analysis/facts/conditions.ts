// What the outcome of a condition says about the values in it.

import { intOf } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, isConstant, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import {
  Flag,
  invertFloatPredicate,
  invertPredicate,
  isShiftOp,
  Node,
  Op,
  Predicate,
  swapPredicate,
} from "../../ir.ts";
import { factsOf, watch } from "./cache.ts";
import { exactly, Facts, FloatClass, highMask } from "./facts.ts";
import { classesInTest, classesWhere, withEitherSign } from "./float_classes.ts";
import { caseOf, conditionOf, guardsOf, truthOf } from "./guards.ts";
import { invertibleOperands, isNot, keywordsOf, secondConjunct, shiftAmountOf } from "./patterns.ts";
import { ofBinary } from "./transfer/binary.ts";
import { ofExtension, ofTruncation } from "./transfer/bitwise.ts";
import { constrained } from "./transfer/orderings.ts";

const DEEPEST_CONDITION = 3;

function ofShifted(source: Facts, shift: Node, result: Facts): void {
  const amount = shiftAmountOf(shift) as u64;
  if (shiftAmountOf(shift) < 0) return;
  if (opOf(shift) === Op.Shl) {
    source.zeros = result.zeros >> amount;
    source.ones = result.ones >> amount;
    return;
  }
  source.zeros = (result.zeros << amount) & source.mask;
  source.ones = (result.ones << amount) & source.mask;
}

/** The facts of an invertible operand that follow from the facts of its `result`. */
function ofSource(node: Node, index: i32, result: Facts): Facts {
  const op = opOf(node);
  const source = new Facts(factsOf(operand(node, 0)).width);
  if (op === Op.FAbs) {
    source.classes = withEitherSign(result.classes & FloatClass.SignClear) as u16;
    return source;
  }
  if (op === Op.ZExt || op === Op.SExt) return ofTruncation(result, source.width, 0);
  if (op === Op.Trunc && keywordsOf(node) !== 0) {
    return ofExtension(hasAnyFlag(node, Flag.NoUnsignedWrap) ? Op.ZExt : Op.SExt, result, source.width, 0);
  }
  if (op === Op.Add || op === Op.Xor)
    return ofBinary(op === Op.Add ? Op.Sub : op, result, factsOf(operand(node, 1 - index)));
  if (result.isNonZero && op !== Op.Or) source.excludeZero();
  if (result.isWide) return source;
  if (isShiftOp(op)) ofShifted(source, node, result);
  else if (op === Op.Ctpop) source.isSingleBit = result.unsignedMax <= 1;
  else if (op === Op.Trunc) {
    source.zeros = result.zeros;
    source.ones = result.ones;
  } else if (op === Op.And) {
    source.zeros = result.zeros & factsOf(operand(node, 1 - index)).ones;
    source.ones = result.ones;
    source.unsignedMin = result.unsignedMin;
  } else {
    source.zeros = result.zeros;
    source.ones = result.ones & factsOf(operand(node, 1 - index)).zeros;
    source.unsignedMax = result.unsignedMax;
  }
  return source;
}

function mentions(side: Node, value: Node): bool {
  for (let index = 0; index < invertibleOperands(side); index++) if (operand(side, index) === value) return true;
  return side === value;
}

/** Adds facts about `side` to those of `value`, which it mentions. */
function learn(facts: Facts, value: Node, side: Node, learned: Facts): Facts {
  return facts.copy().meet(side === value ? learned : ofSource(side, operand(side, 0) === value ? 0 : 1, learned));
}

function learnClasses(facts: Facts, value: Node, side: Node, classes: FloatClass): Facts {
  const learned = factsOf(side).copy();
  learned.classes &= classes as u16;
  return learn(facts, value, side, learned);
}

function underCompare(facts: Facts, value: Node, compare: Node, truth: bool, index: i32): Facts {
  const side = operand(compare, index);
  if (!mentions(side, value)) return facts;
  const other = operand(compare, 1 - index);
  const written = index === 0 ? detailOf(compare) : swapPredicate(detailOf(compare));
  if (opOf(compare) === Op.FCmp) {
    const classes = classesWhere(truth ? written : invertFloatPredicate(written), factsOf(other).classes);
    return learnClasses(facts, value, side, classes);
  }
  const predicate = truth ? written : invertPredicate(written);
  if (!hasIntegerLanes(typeOf(side))) {
    const isNonNull = predicate === Predicate.Ugt || (predicate === Predicate.Ne && opOf(other) === Op.Null);
    const isNull = predicate === Predicate.Eq && opOf(other) === Op.Null;
    if (!isNonNull && !isNull) return facts;
    if (isNull) return exactly(0, 64);
    const nonNull = facts.copy();
    nonNull.excludeZero();
    return nonNull;
  }
  const bound = factsOf(other);
  if (bound.isUnknown && (predicate & Predicate.Eq) !== 0) return facts;
  const learned = constrained(side === value ? facts : factsOf(side), predicate, bound);
  if (hasAnyFlag(compare, Flag.SameSign) && !learned.isWide) {
    learned.zeros |= bound.zeros & highMask(1, bound.width);
    learned.ones |= bound.ones & highMask(1, bound.width);
  } else if (side === value) return learned;
  return learn(facts, value, side, learned);
}

function underTest(facts: Facts, value: Node, test: Node, truth: bool): Facts {
  if (test === value) return exactly(truth as u64, 1);
  const op = opOf(test);
  if (op === Op.ICmp || op === Op.FCmp) {
    return underCompare(underCompare(facts, value, test, truth, 0), value, test, truth, 1);
  }
  if ((op !== Op.Trunc && op !== Op.IsFPClass) || !mentions(operand(test, 0), value)) return facts;
  if (op === Op.Trunc) return learn(facts, value, operand(test, 0), ofSource(test, 0, exactly(truth as u64, 1)));
  const mask = intOf(operand(test, 1)) as i32;
  return learnClasses(facts, value, operand(test, 0), classesInTest(truth ? mask : ~mask));
}

/** Refines the `facts` of a value to where `condition` is `truth`. They are returned themselves if it says nothing. */
export function factsUnder(facts: Facts, value: Node, condition: Node, truth: bool, depth: i32 = 0): Facts {
  if (isConstant(value)) return facts;
  watch(condition);
  if (depth < DEEPEST_CONDITION && condition !== value) {
    if (isNot(condition)) return factsUnder(facts, value, operand(condition, 0), !truth, depth + 1);
    const second = secondConjunct(condition, truth);
    if (second !== 0) {
      return factsUnder(
        factsUnder(facts, value, operand(condition, 0), truth, depth + 1),
        value,
        second,
        truth,
        depth + 1,
      );
    }
  }
  return underTest(facts, value, condition, truth);
}

/** What holds for a value just before the instruction `at`, or everywhere if that is 0. The result may be shared. */
export function factsAt(value: Node, at: Node): Facts {
  let facts = factsOf(value);
  const guards = guardsOf(value, at);
  for (let index = guards.length - 1; index >= 0; index--) {
    const guard = guards[index];
    const condition = conditionOf(guard);
    if (caseOf(guard) === 0) facts = underTest(facts, value, condition, truthOf(guard));
    else if (mentions(condition, value)) facts = learn(facts, value, condition, factsOf(caseOf(guard)));
  }
  return facts;
}

export function operandFacts(node: Node, index: i32): Facts {
  return factsAt(operand(node, index), node);
}
