// Conditions that test whether some bits of a value, of up to 64, have a given pattern.

import {
  detailOf,
  isConstant,
  isInstruction,
  operand,
  operandCount,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { isEquality, Node, Op, Predicate } from "../../ir.ts";
import { lowMask } from "../../numbers/integer.ts";
import { isNarrowConstant, isNot, numberOf, shiftAmountOf } from "./patterns.ts";
import { Range, rangeOf } from "./range.ts";

const MOST_STEPS = 4;

/** The test `((subject ^ other) & mask) == pattern`, or its opposite. The mask is not empty. */
export class BitTest {
  /** 0 stands for no bits. */
  other: Node = 0;

  constructor(
    public subject: Node,
    public mask: u64,
    public pattern: u64,
    public isEqual: bool,
  ) {}

  /** Makes this the same test of the subject's operand, if the subject only masks or moves its bits. */
  stepBack(): bool {
    const node = this.subject;
    const op = opOf(node);
    let copied: u64 = 0;
    let distance = 0;
    if (op === Op.And && isNarrowConstant(operand(node, 1))) copied = numberOf(operand(node, 1));
    else if ((op === Op.Trunc || op === Op.ZExt) && widthOf(operand(node, 0)) <= 64)
      copied = lowMask(widthOf(operand(node, 0)));
    else if (op === Op.LShr && shiftAmountOf(node) >= 0) {
      distance = shiftAmountOf(node);
      copied = lowMask(widthOf(node) - distance);
    }
    if ((this.mask & copied) === 0 || (this.pattern & ~copied) !== 0) return false;
    this.subject = operand(node, 0);
    this.mask = (this.mask & copied) << (distance as u64);
    this.pattern <<= distance as u64;
    return true;
  }

  hasSubjectOf(test: BitTest): bool {
    if (this.subject === test.subject && this.other === test.other) return true;
    return this.subject === test.other && this.other === test.subject;
  }

  /** Whether having this pattern rules out having the other's. */
  contradicts(other: BitTest): bool {
    return ((this.pattern ^ other.pattern) & this.mask & other.mask) !== 0;
  }
}

/** An aligned range whose size is a power of two fixes the high bits. */
function ofRange(range: Range, isEqual: bool): BitTest | null {
  if (popcnt(range.size) !== 1 || (range.first & (range.size - 1)) !== 0) return null;
  return new BitTest(range.subject, range.mask & (0 - range.size), range.first, isEqual);
}

function ofCondition(condition: Node, truth: bool): BitTest | null {
  if (isNot(condition))
    return opOf(operand(condition, 0)) === Op.Trunc ? ofCondition(operand(condition, 0), !truth) : null;
  if (opOf(condition) === Op.Trunc && widthOf(operand(condition, 0)) <= 64)
    return new BitTest(operand(condition, 0), 1, truth as u64, true);
  const range = rangeOf(condition, truth);
  if (range === null) return null;
  const test = ofRange(range, true);
  return test !== null ? test : ofRange(range.complement(), false);
}

/** `a == b`, where both are the same bits of two values. */
function ofEquality(compare: Node, truth: bool): BitTest | null {
  const predicate = detailOf(compare);
  const left = operand(compare, 0);
  if (!isEquality(predicate) || !hasIntegerLanes(typeOf(left))) return null;
  if (widthOf(left) > 64 || isConstant(operand(compare, 1))) return null;
  const isEqual = (predicate === Predicate.Eq) === truth;
  const a = new BitTest(left, lowMask(widthOf(left)), 0, isEqual);
  const b = new BitTest(operand(compare, 1), a.mask, 0, isEqual);
  for (let step = 0; step < MOST_STEPS && isSameStep(a.subject, b.subject) && a.stepBack(); step++) b.stepBack();
  a.other = b.subject;
  return a;
}

/** Whether two nodes do the same, if it is something that a test can step back over. */
function isSameStep(a: Node, b: Node): bool {
  if (opOf(a) !== opOf(b) || !isInstruction(a) || operandCount(a) === 0) return false;
  return (
    typeOf(operand(a, 0)) === typeOf(operand(b, 0)) &&
    (operandCount(a) === 1 || (operandCount(b) > 1 && operand(a, 1) === operand(b, 1)))
  );
}

/** What a condition with the outcome `truth` tests, seen through masks, shifts and casts. Null if it is no bit test. */
export function bitTestOf(condition: Node, truth: bool): BitTest | null {
  let test = ofCondition(condition, truth);
  if (test === null && opOf(condition) === Op.ICmp) test = ofEquality(condition, truth);
  if (test === null) return null;
  if (test.other === 0) {
    for (let step = 0; step < MOST_STEPS && test.stepBack(); ) step++;
    if (opOf(test.subject) === Op.Xor && !isConstant(operand(test.subject, 1))) {
      test.other = operand(test.subject, 1);
      test.subject = operand(test.subject, 0);
    }
  }
  if (!test.isEqual && popcnt(test.mask) === 1) {
    test.pattern ^= test.mask;
    test.isEqual = true;
  }
  return test;
}
