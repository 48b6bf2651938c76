// Merges two tests of the same values, joined by `and` or `or`, into one.
// An `or` is the opposite of the `and` of the opposites, so `truth` is true for the one and false for the other.

import { BitTest, bitTestOf } from "../../analysis/facts/bit_pattern.ts";
import { secondConjunct } from "../../analysis/facts/patterns.ts";
import { alignedWith, Range, rangeOf } from "../../analysis/facts/range.ts";
import { smallConstant } from "../../graph/constants.ts";
import { detailOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { useCount } from "../../graph/uses.ts";
import { isCompareOp, isEquality, Node, Op, Predicate, swapPredicate } from "../../ir.ts";
import { abandon, begin, replaceIfNoLarger, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary, buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildCompareWith, buildJunction, buildRangeTest, buildWith } from "./builders.ts";

const MERGE_TESTS = defineCombine("merge-tests", "Merges range checks or bit tests of one value into one");

/** Two ranges that differ in one bit of every value are one range once that bit is cleared. */
function buildTwinTest(a: Range, b: Range, truth: bool): Node {
  const bit = a.first ^ b.first;
  const low = min(a.first, b.first);
  if (a.size !== b.size || popcnt(bit) !== 1 || a.size > bit - (low & (bit - 1))) return 0;
  return buildRangeTest(new Range(buildWith(Op.And, a.subject, a.mask & ~bit), low, a.size), truth);
}

function intersectRanges(first: Node, second: Node, truth: bool): Node {
  const x = rangeOf(first, truth);
  const y = rangeOf(second, truth);
  if (x === null || y === null) return 0;
  const a = alignedWith(x, y);
  if (a === null) return 0;
  const b = a.subject === y.subject ? y : (y.ofSource() as Range);
  const startsInA = a.offsetOf(b.first) < a.size;
  const startsInB = b.offsetOf(a.first) < b.size;
  if (!startsInA && !startsInB) return smallConstant(typeOf(first), !truth as i64);
  if (startsInA && startsInB && a.first !== b.first) return buildTwinTest(a.complement(), b.complement(), !truth);
  const outer = startsInA ? a : b;
  const inner = startsInA ? b : a;
  const size = min(inner.size, outer.size - outer.offsetOf(inner.first));
  return buildRangeTest(new Range(a.subject, inner.first, size), truth);
}

/** Another test of the subject of `test`. */
function buildBitTest(test: BitTest, mask: u64, pattern: u64, isEqual: bool): Node {
  const subject = test.other === 0 ? test.subject : buildBinary(Op.Xor, test.subject, test.other);
  return buildCompareWith(isEqual ? Predicate.Eq : Predicate.Ne, buildWith(Op.And, subject, mask), pattern);
}

/** `equal` has its pattern. */
function intersectWithPattern(equal: BitTest, other: BitTest, condition: Node, truth: bool): Node {
  const contradicts = equal.contradicts(other);
  const free = other.mask & ~equal.mask;
  if (other.isEqual ? contradicts : !contradicts && free === 0) return smallConstant(typeOf(condition), !truth as i64);
  if (contradicts) return buildBitTest(equal, equal.mask, equal.pattern, truth);
  if (!other.isEqual && popcnt(free) !== 1) return 0;
  const added = (other.isEqual ? other.pattern : ~other.pattern) & free;
  return buildBitTest(equal, equal.mask | free, equal.pattern | added, truth);
}

function intersectBitTests(first: Node, second: Node, truth: bool): Node {
  const a = bitTestOf(first, truth);
  const b = bitTestOf(second, truth);
  if (a === null || b === null || !a.hasSubjectOf(b)) return 0;
  if (a.isEqual || b.isEqual) return intersectWithPattern(a.isEqual ? a : b, a.isEqual ? b : a, first, truth);
  const difference = a.pattern ^ b.pattern;
  if (a.mask === b.mask && popcnt(difference) === 1) {
    return buildBitTest(a, a.mask & ~difference, a.pattern & ~difference, !truth);
  }
  const shared = a.mask & b.mask;
  if (a.contradicts(b) || (shared !== a.mask && shared !== b.mask)) return 0;
  return buildBitTest(a, shared, a.pattern & shared, !truth);
}

/** The result depends on the tested value alone, so it is poison only if both conditions are. */
function intersect(first: Node, second: Node, truth: bool): Node {
  const merged = intersectRanges(first, second, truth);
  return merged !== 0 ? merged : intersectBitTests(first, second, truth);
}

/** Two compares of the same two values. A predicate is the set of the outcomes for which it holds. */
function intersectOutcomes(first: Node, second: Node, truth: bool): Node {
  if (!isCompareOp(opOf(first)) || opOf(second) !== opOf(first)) return 0;
  const left = operand(first, 0);
  const right = operand(first, 1);
  const side = (operand(second, 0) !== left) as i32;
  if (operand(second, side) !== left || operand(second, 1 - side) !== right) return 0;
  const a = detailOf(first);
  const b = side === 0 ? detailOf(second) : swapPredicate(detailOf(second));
  const outcomes = truth ? a & b : a | b;
  if (opOf(first) === Op.FCmp) return buildCompare(outcomes, left, right);
  if (((a ^ b) & Predicate.Signed) !== 0 && !isEquality(a) && !isEquality(b)) return 0;
  const order = outcomes & ~Predicate.Signed;
  if (order === 0 || order === (Predicate.Eq | Predicate.Ne)) return smallConstant(typeOf(first), (order !== 0) as i64);
  return buildCompare(isEquality(order) ? order : order | ((a | b) & Predicate.Signed), left, right);
}

/** For tests that no one junction joins. Other combines merge the compares of one pair that stand side by side. */
function intersectApart(first: Node, second: Node, truth: bool): Node {
  const merged = intersect(first, second, truth);
  return merged !== 0 ? merged : intersectOutcomes(first, second, truth);
}

/** Merges `test` with one half of `junction`. The merged test takes the place of the earlier of the two. */
function mergeAcross(node: Node, junction: Node, test: Node, truth: bool): bool {
  const second = secondConjunct(junction, truth);
  if (second === 0 || useCount(junction) !== 1) return false;
  const isLogical = opOf(node) === Op.Select || opOf(junction) === Op.Select;
  for (let half = 0; half < 2; half++) {
    begin(node);
    const merged = intersectApart(half === 0 ? operand(junction, 0) : second, test, truth);
    if (merged === 0) continue;
    const rest = half === 0 ? second : operand(junction, 0);
    const isFirst = half === 0 || test === operand(node, 0);
    const whole = buildJunction(isFirst ? merged : rest, isFirst ? rest : merged, truth, isLogical);
    if (replaceIfSmaller(MERGE_TESTS, node, whole)) return true;
  }
  return abandon();
}

export function mergeTests(node: Node): bool {
  if (widthOf(node) !== 1) return false;
  const truth = secondConjunct(node, true) !== 0;
  const first = operand(node, 0);
  const second = secondConjunct(node, truth);
  if (second === 0) return false;
  begin(node);
  const merged = intersect(first, second, truth);
  if (merged !== 0) return replaceIfNoLarger(MERGE_TESTS, node, merged);
  return mergeAcross(node, first, second, truth) || mergeAcross(node, second, first, truth);
}

/** A select in an arm of another, with which it shares its other arm, joins the two conditions. */
export function mergeNestedTests(select: Node): bool {
  for (let arm = 1; arm <= 2; arm++) {
    const inner = operand(select, arm);
    if (opOf(inner) !== Op.Select || operand(inner, 3 - arm) !== operand(select, 3 - arm)) continue;
    if (typeOf(operand(inner, 0)) !== typeOf(operand(select, 0))) continue;
    begin(select);
    const merged = intersectApart(operand(select, 0), operand(inner, 0), arm === 1);
    if (merged === 0) continue;
    if (replaceIfSmaller(MERGE_TESTS, select, buildSelect(merged, operand(inner, 1), operand(inner, 2)))) return true;
  }
  return false;
}
