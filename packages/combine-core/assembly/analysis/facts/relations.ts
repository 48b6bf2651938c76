// How two values relate: from their facts, from guards that compare them, and from one being computed from the other.
//
// Two uses of an undef can differ. `Choices.Some` answers for the runs in which they agree, which is enough to replace
// the compare itself; `Choices.Every` is a fact that other rewrites can build on.

import { detailOf, hasAnyFlag, isConstant, operand, opOf } from "../../graph/nodes.ts";
import {
  Family,
  Flag,
  inFamily,
  invertPredicate,
  isIntegerBinaryOp,
  Node,
  Op,
  Predicate,
  swapPredicate,
} from "../../ir.ts";
import { factsOf } from "./cache.ts";
import { factsAt, operandFacts } from "./conditions.ts";
import { isNotUndef } from "./definedness.ts";
import { caseOf, conditionOf, guardsOf, truthOf } from "./guards.ts";
import { isNarrowConstant, isNot } from "./patterns.ts";
import { orderingsOfScaledIndex, roundedValueOf } from "./scaling.ts";
import { Ordering, orderingsOf, possibleOrderings } from "./transfer/orderings.ts";

export enum Choices {
  Some,
  Every,
}

const DEEPEST = 3;

function isSameValue(a: Node, b: Node, choices: Choices): bool {
  return a === b && (choices === Choices.Some || isNotUndef(a));
}

export function swapOrderings(orderings: Ordering): Ordering {
  return (orderings & Ordering.Equal) | ((orderings & 10) << 1) | ((orderings & 20) >> 1);
}

function orderingsIf(condition: bool, predicate: Predicate): Ordering {
  return condition ? orderingsOf(predicate) : Ordering.Any;
}

function ofStep(node: Node, index: i32): Ordering {
  const step = operandFacts(node, 1 - index);
  let possible = orderingsIf(step.isNonZero, Predicate.Ne);
  if (opOf(node) === Op.Xor) return possible;
  if (hasAnyFlag(node, Flag.NoUnsignedWrap)) possible &= orderingsOf(Predicate.Uge);
  if (hasAnyFlag(node, Flag.NoSignedWrap)) {
    possible &= orderingsIf(step.isNonNegative, Predicate.Sge) & orderingsIf(step.isNegative, Predicate.Slt);
  }
  return opOf(node) === Op.Sub ? swapOrderings(possible) : possible;
}

function ofScaling(node: Node, index: i32): Ordering {
  const factor = operandFacts(node, 1 - index);
  const isShift = opOf(node) === Op.Shl;
  const exceedsOne = isShift ? factor.isNonZero : factor.unsignedMin > 1;
  const keepsBits = isShift || hasAnyFlag(node, Flag.NoUnsignedWrap | Flag.NoSignedWrap);
  return (
    orderingsIf(hasAnyFlag(node, Flag.NoUnsignedWrap) && (isShift || factor.isNonZero), Predicate.Uge) &
    orderingsIf(exceedsOne && keepsBits && operandFacts(node, index).isNonZero, Predicate.Ne)
  );
}

/** How an instruction can compare with its operand `index`, which is 0 or 1. */
function towardOperand(node: Node, index: i32): Ordering {
  const op = opOf(node);
  switch (op) {
    case Op.Add:
    case Op.Xor:
      return ofStep(node, index);
    case Op.Sub:
      return index === 0 ? ofStep(node, 0) : Ordering.Any;
    case Op.Mul:
      return ofScaling(node, index);
    case Op.Shl:
      return index === 0 ? ofScaling(node, 0) : Ordering.Any;
    case Op.And:
    case Op.Or: {
      const other = operandFacts(node, 1 - index);
      const own = operandFacts(node, index);
      const keepsSign = op === Op.And ? other.isNegative || own.isNonNegative : other.isNonNegative || own.isNegative;
      return (
        orderingsOf(op === Op.And ? Predicate.Ule : Predicate.Uge) & (keepsSign ? Ordering.SameSign : Ordering.Any)
      );
    }
    case Op.LShr:
    case Op.UDiv: {
      if (index !== 0) return Ordering.Any;
      const shrinks = operandFacts(node, 1).unsignedMin > (op === Op.UDiv ? 1 : 0);
      return orderingsOf(shrinks && operandFacts(node, 0).isNonZero ? Predicate.Ult : Predicate.Ule);
    }
    case Op.URem:
      return orderingsOf(index === 0 ? Predicate.Ule : Predicate.Ult);
    case Op.USubSat:
      return orderingsIf(index === 0, Predicate.Ule);
    case Op.UMin:
      return orderingsOf(Predicate.Ule);
    case Op.UMax:
    case Op.UAddSat:
      return orderingsOf(Predicate.Uge);
    case Op.SMin:
      return orderingsOf(Predicate.Sle);
    case Op.SMax:
      return orderingsOf(Predicate.Sge);
    default:
      return Ordering.Any;
  }
}

export function isWithin(orderings: Ordering, predicate: Predicate): bool {
  return (orderings & ~orderingsOf(predicate)) === 0;
}

/** How a compares with c, given how a compares with b, and b with c. */
export function chain(first: Ordering, second: Ordering): Ordering {
  if (first === Ordering.Equal) return second;
  if (second === Ordering.Equal) return first;
  let possible = Ordering.Any;
  for (let order = 0; order < 4; order++) {
    const predicate = ((order & 1) !== 0 ? Predicate.Ule : Predicate.Uge) | ((order & 2) !== 0 ? Predicate.Signed : 0);
    if (!isWithin(first, predicate) || !isWithin(second, predicate)) continue;
    possible &= orderingsOf(predicate) & ((first & second) | ~Ordering.Equal);
  }
  return possible;
}

function hasOrderedOperands(op: Op): bool {
  return inFamily(op, Family.IntegerBinary | Family.MinMax | Family.Saturating) && op !== Op.SSubSat;
}

function throughOperands(a: Node, b: Node, choices: Choices, depth: i32): Ordering {
  let possible = Ordering.Any;
  if (!hasOrderedOperands(opOf(a))) return possible;
  for (let index = 0; index < 2; index++) {
    if (isConstant(operand(a, index))) continue;
    const rest = orderingsByShape(operand(a, index), b, choices, depth + 1);
    if (rest !== Ordering.Any) possible &= chain(towardOperand(a, index), rest);
  }
  const whole = roundedValueOf(a);
  if (whole === 0) return possible;
  return possible & chain(orderingsOf(Predicate.Ule), orderingsByShape(whole, b, choices, depth + 1));
}

/** How `a` and `b` compare if they apply one operation to one value, with different constants. */
function betweenSiblings(a: Node, b: Node): Ordering {
  const op = opOf(a);
  const x = factsOf(operand(a, 1));
  const y = factsOf(operand(b, 1));
  if (op === Op.And || op === Op.Or) {
    const isSubset = (x.ones & ~y.ones) === 0;
    return orderingsIf(isSubset, Predicate.Ule) & (x.isNegative === y.isNegative ? Ordering.SameSign : Ordering.Any);
  }
  if (op !== Op.Add && op !== Op.Shl) return Ordering.Any;
  // If the larger step does not wrap, neither does the smaller.
  const isUnsignedLess = x.ones < y.ones && hasAnyFlag(b, Flag.NoUnsignedWrap);
  if (op === Op.Shl) return orderingsIf(isUnsignedLess, Predicate.Ule);
  const areExact =
    (x.isNonNegative || hasAnyFlag(a, Flag.NoSignedWrap)) && (y.isNegative || hasAnyFlag(b, Flag.NoSignedWrap));
  return orderingsIf(isUnsignedLess, Predicate.Ult) & orderingsIf(x.signedMin < y.signedMin && areExact, Predicate.Slt);
}

function isExtension(node: Node): bool {
  return opOf(node) === Op.ZExt || opOf(node) === Op.SExt;
}

function areSiblings(a: Node, b: Node, choices: Choices): bool {
  if (opOf(a) !== opOf(b) || !isIntegerBinaryOp(opOf(a))) return false;
  return (
    isNarrowConstant(operand(a, 1)) &&
    isNarrowConstant(operand(b, 1)) &&
    isSameValue(operand(a, 0), operand(b, 0), choices)
  );
}

/** The orderings that follow from one value being computed from the other, or both from a third. */
function orderingsByShape(a: Node, b: Node, choices: Choices, depth: i32 = 0): Ordering {
  if (a === b) return isSameValue(a, b, choices) ? Ordering.Equal : Ordering.Any;
  if (depth === DEEPEST || isConstant(a) || isConstant(b)) return Ordering.Any;
  if (isExtension(a) && isExtension(b) && opOf(a) !== opOf(b) && isSameValue(operand(a, 0), operand(b, 0), choices)) {
    return Ordering.Equal | (opOf(a) === Op.ZExt ? Ordering.BelowAndGreater : Ordering.AboveAndLess);
  }
  const possible = throughOperands(a, b, choices, depth) & swapOrderings(throughOperands(b, a, choices, depth));
  return areSiblings(a, b, choices)
    ? possible & betweenSiblings(a, b) & swapOrderings(betweenSiblings(b, a))
    : possible;
}

/** The orderings of an `icmp`'s operands where its result is `truth`. */
function orderingsWhere(compare: Node, truth: bool): Ordering {
  const orderings = orderingsOf(truth ? detailOf(compare) : invertPredicate(detailOf(compare)));
  return hasAnyFlag(compare, Flag.SameSign) ? orderings & Ordering.SameSign : orderings;
}

function orderingsByFactsAndShape(a: Node, b: Node, choices: Choices): Ordering {
  const byShape = orderingsByShape(a, b, choices);
  return a === b ? byShape : byShape & possibleOrderings(factsOf(a), factsOf(b));
}

/** The orderings of `a` and `b` where an `icmp` that has one of them as an operand is `truth`. */
export function orderingsUnder(a: Node, b: Node, compare: Node, truth: bool, choices: Choices): Ordering {
  let possible = Ordering.Any;
  for (let index = 0; index < 2; index++) {
    const side = operand(compare, index);
    const other = operand(compare, 1 - index);
    if (isConstant(side) || (side !== a && side !== b) || !isSameValue(side, side, choices)) continue;
    const known = index === 0 ? orderingsWhere(compare, truth) : swapOrderings(orderingsWhere(compare, truth));
    if (side === a) possible &= chain(known, orderingsByFactsAndShape(other, b, choices));
    else possible &= swapOrderings(chain(known, orderingsByFactsAndShape(other, a, choices)));
  }
  return possible;
}

/** Guards that compare just these two values hold for every choice of undef, or the branch would be undefined. */
function orderingsByGuards(a: Node, b: Node, at: Node, choices: Choices): Ordering {
  let possible = isConstant(b) ? Ordering.Any : orderingsOfScaledIndex(a, b, at);
  const guards = guardsOf(a, at);
  for (let index = 0; index < guards.length; index++) {
    const compare = conditionOf(guards[index]);
    if (opOf(compare) !== Op.ICmp || caseOf(guards[index]) !== 0) continue;
    const isDirect = operand(compare, 0) === b || operand(compare, 1) === b;
    possible &= orderingsUnder(a, b, compare, truthOf(guards[index]), isDirect ? Choices.Some : choices);
  }
  return possible;
}

/** The orderings that are left by the guards that compare just these two values. */
export function guardedOrderings(a: Node, b: Node, at: Node): Ordering {
  let possible = Ordering.Any;
  const guards = guardsOf(a, at);
  for (let index = 0; index < guards.length; index++) {
    const compare = conditionOf(guards[index]);
    if (opOf(compare) !== Op.ICmp || caseOf(guards[index]) !== 0) continue;
    const known = orderingsWhere(compare, truthOf(guards[index]));
    if (operand(compare, 0) === a && operand(compare, 1) === b) possible &= known;
    else if (operand(compare, 0) === b && operand(compare, 1) === a) possible &= swapOrderings(known);
  }
  return possible;
}

/** The orderings that two integers or pointers can have just before the instruction `at`. */
export function orderingsAt(a: Node, b: Node, at: Node, choices: Choices): Ordering {
  const possible = possibleOrderings(factsAt(a, at), factsAt(b, at)) & orderingsByGuards(a, b, at, choices);
  if (isConstant(b)) return possible;
  return possible & orderingsByShape(a, b, choices) & swapOrderings(orderingsByGuards(b, a, at, choices));
}

export function isKnown(predicate: Predicate, a: Node, b: Node, at: Node = 0): bool {
  if (isConstant(a) && !isConstant(b)) return isKnown(swapPredicate(predicate), b, a, at);
  return isWithin(orderingsAt(a, b, at, Choices.Every), predicate);
}

/** Whether `node` is `value` or a masked copy of it, and so has no bits but those of `value`. */
function isMaskedBy(node: Node, value: Node): bool {
  return node === value || (opOf(node) === Op.And && (operand(node, 0) === value || operand(node, 1) === value));
}

/** ~m, or x & ~m, shares no bit with m or y & m. */
function isMaskedAgainst(a: Node, b: Node): bool {
  for (let index = 0; index < 2; index++) {
    const mask = opOf(a) === Op.And ? operand(a, index) : a;
    if (isNot(mask) && isMaskedBy(b, operand(mask, 0)) && isNotUndef(operand(mask, 0))) return true;
  }
  return false;
}

export function haveNoCommonBits(a: Node, b: Node, at: Node = 0): bool {
  const x = factsAt(a, at);
  const y = factsAt(b, at);
  if ((x.mayBeSet & y.mayBeSet) === 0 && max(x.leadingZeros, y.leadingZeros) >= x.width - 64) return true;
  return isMaskedAgainst(a, b) || isMaskedAgainst(b, a);
}
