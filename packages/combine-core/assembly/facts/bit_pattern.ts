// Conditions that test whether some bits of a value, of up to 64, have a given pattern.
import { operand, opOf } from "../graph/nodes.ts";
import { Node, Op } from "../ir.ts";
import { Range, rangeOf } from "./range.ts";
import { isNarrowConstant, isNot, numberOf } from "./shapes.ts";

/** The test `(subject & mask) == pattern`, or its opposite. */
export class BitTest {
  constructor(
    public subject: Node,
    public mask: u64,
    public pattern: u64,
    public isEqual: bool,
  ) {}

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
  if (opOf(condition) === Op.Trunc) return new BitTest(operand(condition, 0), 1, truth as u64, true);
  const range = rangeOf(condition, truth);
  if (range === null) return null;
  const test = ofRange(range, true);
  return test !== null ? test : ofRange(range.complement(), false);
}

/** What a condition with the outcome `truth` tests, seen through a mask. Null if it is no bit test. */
export function bitTestOf(condition: Node, truth: bool): BitTest | null {
  const test = ofCondition(condition, truth);
  if (test === null) return null;
  if (opOf(test.subject) === Op.And && isNarrowConstant(operand(test.subject, 1))) {
    test.mask &= numberOf(operand(test.subject, 1));
    test.subject = operand(test.subject, 0);
  }
  if (test.mask === 0 || (test.pattern & ~test.mask) !== 0) return null;
  if (!test.isEqual && popcnt(test.mask) === 1)
    return new BitTest(test.subject, test.mask, test.pattern ^ test.mask, true);
  return test;
}
