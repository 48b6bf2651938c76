// A compare of f(x) with a constant is a range check on x if f is monotonic. Bisection finds the ends of the range.

import { factsAt } from "../../analysis/facts/conditions.ts";
import { floatKindOf } from "../../analysis/facts/floats.ts";
import { isNarrowConstant, numberOf } from "../../analysis/facts/patterns.ts";
import { signedOverflow, unsignedOverflow } from "../../analysis/facts/transfer/overflow.ts";
import { intOf, smallConstant } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, FloatPredicate, isDivisionOp, isShiftOp, Node, Op, Predicate, TypeKind } from "../../ir.ts";
import { decodeFloat, encodeFloat, isDenormal } from "../../numbers/float.ts";
import { leadingZeros, lowMask, signExtend64 } from "../../numbers/integer.ts";
import { applyBinary, holds } from "../../numbers/operations.ts";
import { begin, commitWithin, propose } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildRangeTest } from "./builders.ts";
import { halvesOf, Outcomes } from "./cases/outcomes.ts";

const COMPARE_SOURCE = defineCombine("compare-source", "Makes a compare of a monotonic function one of its argument");

/** Where a result lies. Inputs of one sign with the same zone are consecutive. */
enum Zone {
  // The low four bits are the outcome of an unsigned or float compare with the constant.
  Negative = 16,
  Poison = 32,
}

const WRAPS = Flag.NoUnsignedWrap | Flag.NoSignedWrap;

/** Which operand of `node` it is a monotonic function of, for inputs of one sign. -1 if none. */
function variableIndex(node: Node): i32 {
  const op = opOf(node);
  if (op === Op.UIToFP || op === Op.SIToFP) {
    // Rounding to a double first must not change the result.
    return widthOf(operand(node, 0)) <= (floatKindOf(node) === TypeKind.BFloat ? 53 : 64) ? 0 : -1;
  }
  if (op === Op.Ctlz) return 0;
  if (op !== Op.Mul && op !== Op.UDiv && op !== Op.SDiv && !isShiftOp(op)) return -1;
  if (op !== Op.Mul && isNarrowConstant(operand(node, 0))) return 1;
  const mayWrap = (op === Op.Mul || op === Op.Shl) && !hasAnyFlag(node, WRAPS);
  return isNarrowConstant(operand(node, 1)) && !mayWrap ? 0 : -1;
}

function breaksFlags(node: Node, a: u64, b: u64, result: u64): bool {
  const width = widthOf(node);
  if (opOf(node) === Op.Shl) {
    if (hasAnyFlag(node, Flag.NoUnsignedWrap) && result >> b !== a) return true;
    return hasAnyFlag(node, Flag.NoSignedWrap) && applyBinary(Op.AShr, result, b, width) !== a;
  }
  if (hasAnyFlag(node, Flag.NoUnsignedWrap) && unsignedOverflow(Op.Mul, a, b, width) !== 0) return true;
  if (!hasAnyFlag(node, Flag.NoSignedWrap)) return false;
  return signedOverflow(Op.Mul, signExtend64(a, width), signExtend64(b, width), width) !== 0;
}

class Comparison {
  private source: Node;
  private result: u64 = 0;

  constructor(
    private compare: Node,
    private index: i32,
  ) {
    this.source = operand(compare, 0);
  }

  private floatZone(input: u64): Zone {
    const kind = floatKindOf(this.source);
    const signed = signExtend64(input, widthOf(operand(this.source, 0)));
    const isSigned = opOf(this.source) === Op.SIToFP;
    let value: f64 = isSigned ? (signed as f64) : (input as f64);
    if (kind === TypeKind.Float) value = (isSigned ? (signed as f32) : (input as f32)) as f64;
    else value = decodeFloat(encodeFloat(value, kind), kind);
    const bound = decodeFloat(intOf(operand(this.compare, 1)), kind);
    if (value === bound) return FloatPredicate.Oeq;
    return value < bound ? FloatPredicate.Olt : value > bound ? FloatPredicate.Ogt : FloatPredicate.Uno;
  }

  zone(input: u64): Zone {
    const source = this.source;
    const op = opOf(source);
    const width = widthOf(source);
    if (opOf(this.compare) === Op.FCmp) return this.floatZone(input);
    if (op === Op.Ctlz) this.result = leadingZeros(input, width);
    else {
      const a = this.index === 0 ? input : numberOf(operand(source, 0));
      const b = this.index === 1 ? input : numberOf(operand(source, 1));
      if (isShiftOp(op) ? b >= (width as u64) : isDivisionOp(op) && b === 0) return Zone.Poison;
      if (op === Op.SDiv && b === lowMask(width) && a === lowMask(width - 1) + 1) return Zone.Poison;
      this.result = applyBinary(op, a, b, width);
      if (breaksFlags(source, a, b, this.result)) return Zone.Poison;
    }
    const bound = numberOf(operand(this.compare, 1));
    const order = this.result === bound ? Predicate.Eq : this.result < bound ? Predicate.Ult : Predicate.Ugt;
    return order | (signExtend64(this.result, width) < 0 ? Zone.Negative : 0);
  }

  passes(input: u64): bool {
    const zone = this.zone(input);
    if (opOf(this.compare) === Op.FCmp) return (zone & detailOf(this.compare)) !== 0;
    return holds(detailOf(this.compare), this.result, numberOf(operand(this.compare, 1)), widthOf(this.source));
  }

  /** The last input up to `limit` in the zone of `first`. */
  endOfZone(first: u64, limit: u64): u64 {
    // A constant that is shifted left is not monotonic, but has few amounts.
    if (this.index === 1 && opOf(this.source) === Op.Shl) return first < (widthOf(this.source) as u64) ? first : limit;
    const zone = this.zone(first);
    if (this.zone(limit) === zone) return limit;
    while (limit - first > 1) {
      const middle = first + ((limit - first) >> 1);
      if (this.zone(middle) === zone) first = middle;
      else limit = middle;
    }
    return first;
  }

  /** An exact shift or division is poison between the multiples of this. */
  get stride(): u64 {
    if (this.index === 1 || !hasAnyFlag(this.source, Flag.Exact)) return 1;
    const constant = numberOf(operand(this.source, 1));
    if (isShiftOp(opOf(this.source))) return (1 as u64) << constant;
    return max(
      1,
      opOf(this.source) === Op.SDiv ? (abs(signExtend64(constant, widthOf(this.source))) as u64) : constant,
    );
  }
}

function outcomesOf(comparison: Comparison, variable: Node, at: Node, isSigned: bool): Outcomes {
  const outcomes = new Outcomes();
  const halves = halvesOf(factsAt(variable, at));
  const stride = comparison.stride;
  const mask = lowMask(widthOf(variable));
  for (let half = 0; half < halves.length; half++) {
    const limit = halves[half].last;
    for (let first = halves[half].first; ; first++) {
      const last = comparison.endOfZone(first, limit);
      const phase =
        isSigned && first > mask >> 1 ? ((0 - first) & mask) % stride : (stride - (first % stride)) % stride;
      if (comparison.zone(first) !== Zone.Poison && phase <= last - first) {
        const start = first + phase;
        outcomes.add(start, last - ((last - start) % stride), comparison.passes(start));
      }
      first = last;
      if (last === limit) break;
    }
  }
  return outcomes;
}

function hasPlainBound(compare: Node): bool {
  const bound = operand(compare, 1);
  if (opOf(compare) === Op.ICmp) return isNarrowConstant(bound);
  const kind = floatKindOf(bound);
  return opOf(bound) === Op.Float && widthOf(bound) <= 64 && !isDenormal(decodeFloat(intOf(bound), kind), kind);
}

export function compareSource(compare: Node): bool {
  const source = operand(compare, 0);
  const index = variableIndex(source);
  if (index < 0 || !hasPlainBound(compare) || isConstant(operand(source, index))) return false;
  // Keeping both the argument and the result alive would cost a register and save nothing.
  if (index === 0 && useCount(source) > 1 && opOf(compare) === Op.ICmp) return false;
  const variable = operand(source, index);
  const outcomes = outcomesOf(new Comparison(compare, index), variable, compare, opOf(source) === Op.SDiv);
  begin(compare);
  if (outcomes.isUniform) propose(compare, smallConstant(typeOf(compare), outcomes.allPass as i64));
  else {
    const range = outcomes.toRange(variable);
    if (range === null) return false;
    propose(compare, buildRangeTest(range, true));
  }
  return commitWithin(COMPARE_SOURCE, isShiftOp(opOf(source)) ? -1 : 0);
}
