// Simplifies an expression by the bits of it that are really used. Each attempt makes one change, because a bit that
// one operand makes needless may be the very bit that makes the other operand's needless.
import { operandFacts } from "../../analysis/facts/conditions.ts";
import { demandedOfOperand, funnelDistance, isSubset, passesThrough } from "../../analysis/facts/demand.ts";
import { highMask } from "../../analysis/facts/facts.ts";
import { shiftAmountOf } from "../../analysis/facts/patterns.ts";
import { intConstant, intOf, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Family, inFamily, isIntegerBinaryOp, isShiftOp, Node, Op } from "../../ir.ts";
import { lowMask } from "../../numbers/integer.ts";
import { begin, moveTo, replaceIfNoLarger } from "../../rewrite/attempt.ts";
import { buildBinary, buildCast } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildShift, rebuild } from "./builders.ts";

const DEMANDED_BITS = defineCombine(
  "demanded-bits",
  "Drops or simplifies operations whose effect on the used bits is none",
);

const DEEPEST = 6;

/** How far a shift by a constant moves bits up; negative for down. 0 for any other node. */
function distanceOf(node: Node): i32 {
  if (!isShiftOp(opOf(node)) || shiftAmountOf(node) < 0) return 0;
  return opOf(node) === Op.Shl ? shiftAmountOf(node) : -shiftAmountOf(node);
}

/** The bits in which two opposite shifts agree with one shift by the difference. 0 if the node is no such pair. */
function survivingBits(node: Node): u64 {
  const outer = distanceOf(node);
  const inner = outer === 0 ? 0 : distanceOf(operand(node, 0));
  if (outer * inner >= 0) return 0;
  const mask = lowMask(widthOf(node));
  if (outer < 0) return mask >> (-outer as u64);
  return mask << (outer as u64);
}

/** An existing value with the same demanded bits, or 0. */
function bypass(node: Node, demanded: u64): Node {
  const op = opOf(node);
  if (!isIntegerBinaryOp(op) && op !== Op.UMin && op !== Op.UMax) return 0;
  const a = operandFacts(node, 0);
  const b = operandFacts(node, 1);
  if (passesThrough(op, 0, a, b, demanded)) return operand(node, 0);
  if (op !== Op.AShr && passesThrough(op, 1, b, a, demanded)) return operand(node, 1);
  const isUndone = isSubset(demanded, survivingBits(node)) && distanceOf(node) === -distanceOf(operand(node, 0));
  return isUndone ? operand(operand(node, 0), 0) : 0;
}

/** A cheaper operation with the same demanded bits, or 0. */
function weaken(node: Node, demanded: u64): Node {
  const op = opOf(node);
  const width = widthOf(node);
  const source = operand(node, 0);
  moveTo(node);
  if (op === Op.SExt && demanded <= lowMask(widthOf(source))) return buildCast(Op.ZExt, source, typeOf(node));
  if (isShiftOp(op) && isSubset(demanded, survivingBits(node))) {
    const rightShift = op === Op.Shl ? opOf(source) : Op.LShr;
    return buildShift(operand(source, 0), distanceOf(node) + distanceOf(source), rightShift);
  }
  if (op === Op.AShr && (demanded & highMask(operandFacts(node, 1).largestShift(width), width)) === 0) {
    return buildBinary(Op.LShr, source, operand(node, 1));
  }
  if (op === Op.BSwap) {
    const start = (ctz(demanded) as i32) & ~7;
    if (demanded >> (start as u64) <= 0xff) return buildShift(source, 2 * start + 8 - width);
  } else if (op === Op.FShl || op === Op.FShr) {
    const distance = funnelDistance(node);
    if (distance <= 0 || distance === width) return 0;
    const low = lowMask(distance);
    if (isSubset(demanded & low, operandFacts(node, 1).zeros >> ((width - distance) as u64))) {
      return buildShift(source, distance);
    }
    if (isSubset(demanded & ~low, operandFacts(node, 0).zeros << (distance as u64))) {
      return buildShift(operand(node, 1), distance - width);
    }
  }
  return 0;
}

/** A mask loses the bits that are not demanded. An `xor` that flips all of those that are is a `not`. */
function shrink(node: Node, index: i32, demanded: u64): Node {
  const op = opOf(node);
  const constant = operand(node, index);
  if (opOf(constant) !== Op.Int || isZeroConstant(constant)) return constant;
  const mask = intOf(constant);
  if (op === Op.Xor && isSubset(demanded, mask)) return smallConstant(typeOf(constant), -1);
  // Machines have an instruction for a mask of one, two or four whole bytes.
  if (op === Op.And && (mask === 0xff || mask === 0xffff || mask === 0xffffffff)) return constant;
  const isMask = op === Op.And || op === Op.Or || op === Op.Xor;
  return isMask || (index === 2 && op !== Op.Select) ? intConstant(typeOf(constant), mask & demanded) : constant;
}

function simplifyOperand(node: Node, index: i32, demanded: u64, depth: i32): Node {
  const value = operand(node, index);
  if (isConstant(value)) return shrink(node, index, demanded);
  const facts = operandFacts(node, index);
  if (isSubset(demanded, facts.zeros | facts.ones)) return intConstant(typeOf(value), facts.ones & demanded);
  // Nothing would die, and a clamp of the shifted value would no longer be a case analysis of one value.
  if (opOf(value) === Op.AShr && useCount(value) > 1 && demanded === highMask(1, widthOf(value))) return value;
  const equal = bypass(value, demanded);
  if (equal !== 0) return equal;
  return useCount(value) === 1 && depth < DEEPEST ? simplifyInside(value, demanded, depth + 1) : value;
}

export function hasDemand(op: Op): bool {
  return op === Op.ICmp || op === Op.Select || inFamily(op, Family.IntegerBinary | Family.Resize | Family.BitOrder);
}

/** `node` or a replacement for it, where all of its users need only the `demanded` bits, which are not none. */
function simplifyInside(node: Node, demanded: u64, depth: i32): Node {
  if (!hasDemand(opOf(node))) return node;
  const weaker = weaken(node, demanded);
  if (weaker !== 0) return weaker;
  for (let index = operandCount(node) - 1; index >= 0; index--) {
    const value = operand(node, index);
    if (widthOf(value) > 64 || !hasIntegerLanes(typeOf(value))) continue;
    const all = lowMask(widthOf(value));
    const needed = demandedOfOperand(node, index, demanded) & all;
    // The operand's own visit has tried it with all bits demanded.
    if (needed === all) continue;
    const simpler = simplifyOperand(node, index, needed, depth);
    if (simpler !== value) return rebuild(node, index, simpler);
  }
  return node;
}

export function simplifyDemandedBits(node: Node): bool {
  if (widthOf(node) > 64) return false;
  const all = lowMask(widthOf(node));
  begin(node);
  let simpler = bypass(node, all);
  if (simpler === 0) simpler = simplifyInside(node, all, 0);
  return simpler !== node && replaceIfNoLarger(DEMANDED_BITS, node, simpler);
}
