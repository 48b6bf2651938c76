// A choice that tests one bit and changes one bit needs no compare: the tested bit is shifted into place.

import { BitTest, bitTestOf } from "../../analysis/facts/bit_pattern.ts";
import { factsOf } from "../../analysis/facts/cache.ts";
import { isNarrowConstant, numberOf } from "../../analysis/facts/patterns.ts";
import { smallConstant } from "../../graph/constants.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { isShiftOp, Node, Op, Type } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildBinary, buildResize } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildShift, buildWith } from "./builders.ts";

const MOVE_BIT = defineCombine("move-bit", "Shifts a tested bit to where a select or an extension would put it");

/** The condition as the test that one bit has a pattern, or null. Bits that are known to be clear do not count. */
function singleBitTest(condition: Node): BitTest | null {
  const test = bitTestOf(condition, true);
  if (test === null || test.other !== 0) return null;
  test.mask &= factsOf(test.subject).mayBeSet;
  if (popcnt(test.mask) !== 1 || (test.pattern & ~test.mask) !== 0) return null;
  if (!test.isEqual) test.pattern ^= test.mask;
  return test;
}

/** The tested bit alone, as the bit `target` of a `type`. With `masksFirst` it may reuse the test's own mask. */
function buildMovedBit(test: BitTest, target: u64, type: Type, masksFirst: bool): Node {
  const distance = (ctz(target) as i32) - (ctz(test.mask) as i32);
  let value = masksFirst ? keepOnly(test.subject, test.mask) : test.subject;
  value = buildResize(Op.ZExt, buildShift(value, min(distance, 0)), type);
  return keepOnly(buildShift(value, max(distance, 0)), target);
}

function keepOnly(value: Node, bit: u64): Node {
  return (factsOf(value).mayBeSet & ~bit) === 0 ? value : buildWith(Op.And, value, bit);
}

/** Replaces `root` by `op(base, bit)` where the test has the outcome `truth`, and by `base` elsewhere. */
function replaceByMove(root: Node, test: BitTest, truth: bool, op: Op, base: Node, bit: u64): bool {
  const isInverted = (test.pattern !== 0) !== truth;
  for (let order = 0; order < 2; order++) {
    begin(root);
    const moved = buildMovedBit(test, bit, typeOf(root), order === 0);
    let value: Node;
    if (isNarrowConstant(base)) value = buildWith(Op.Xor, moved, numberOf(base) ^ (isInverted ? bit : 0));
    else value = buildBinary(op, base, isInverted ? buildWith(Op.Xor, moved, bit) : moved);
    if (replaceIfSmaller(MOVE_BIT, root, value)) return true;
  }
  return false;
}

function isUnchangedByZero(op: Op): bool {
  return op === Op.Add || op === Op.Or || op === Op.Xor || isShiftOp(op);
}

/** `node` is an integer select or a `zext`. */
export function moveTestedBit(node: Node): bool {
  const condition = operand(node, 0);
  if (widthOf(condition) !== 1 || widthOf(node) === 1 || widthOf(node) > 64) return false;
  if (isVector(typeOf(condition)) !== isVector(typeOf(node))) return false;
  const test = singleBitTest(condition);
  if (test === null) return false;
  if (opOf(node) === Op.ZExt) return replaceByMove(node, test, true, Op.Xor, smallConstant(typeOf(node), 0), 1);
  for (let index = 1; index <= 2; index++) {
    const changed = operand(node, index);
    const base = operand(node, 3 - index);
    let bit: u64 = 0;
    if (isNarrowConstant(base)) bit = isNarrowConstant(changed) && index === 1 ? numberOf(changed) ^ numberOf(base) : 0;
    else if (
      isUnchangedByZero(opOf(changed)) &&
      operand(changed, 0) === base &&
      isNarrowConstant(operand(changed, 1))
    ) {
      bit = numberOf(operand(changed, 1));
    }
    if (popcnt(bit) === 1 && replaceByMove(node, test, index === 1, opOf(changed), base, bit)) return true;
  }
  return false;
}
