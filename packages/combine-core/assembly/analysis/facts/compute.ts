// The facts of one value from those of its operands, as they are at its own place in the function.

import { intOf, isZeroConstant } from "../../graph/constants.ts";
import { hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { field } from "../../graph/rows.ts";
import { hasFloatLanes, hasIntegerLanes, hasPointerLanes, isFixedVector, lanesOf } from "../../graph/types.ts";
import { Family, Flag, inFamily, Node, NodeField, Op, Predicate, TypeKind } from "../../ir.ts";
import { countOnes, countSignBits, leadingZeros, low64, lowMask } from "../../numbers/integer.ts";
import { callsIntrinsic, valueAttribute } from "../attributes.ts";
import { factsOf, unknownFacts, watch } from "./cache.ts";
import { factsAt, factsUnder, operandFacts } from "./conditions.ts";
import { isNotPoison, isNotUndef } from "./definedness.ts";
import { between, exactly, Facts, FloatClass, highMask } from "./facts.ts";
import { classesOutside } from "./float_classes.ts";
import { classesAllowedBy, classesAt, computeClasses, floatKindOf, infinityOf } from "./floats.ts";
import { checkedOperation, isNegationOf, keywordsOf } from "./patterns.ts";
import { ofPhi } from "./phis.ts";
import { ofPointer, ofPointerAsInteger } from "./pointers.ts";
import { guardedOrderings, isWithin } from "./relations.ts";
import { ofAbsolute } from "./transfer/arithmetic.ts";
import { ofBinary } from "./transfer/binary.ts";
import { asPermutation, ofCount, ofExtension, ofFunnelShift, ofReversal, ofTruncation } from "./transfer/bitwise.ts";
import { Ordering } from "./transfer/orderings.ts";
import { ofVectorLength } from "./vector_lengths.ts";

function ofConstant(constant: Node): Facts {
  const width = widthOf(constant);
  const value = intOf(constant);
  if (width <= 64) return exactly(value, width);
  const facts = new Facts(width);
  facts.ones = low64(value, width);
  facts.zeros = ~facts.ones;
  facts.leadingZeros = leadingZeros(value, width);
  facts.signBits = countSignBits(value, width);
  facts.isSingleBit = countOnes(value, width) <= 1;
  if (facts.leadingZeros < width) facts.excludeZero();
  return facts.tighten();
}

/** What holds for each of the first `count` operands. Poison ones do not count. */
function ofAnyOperand(node: Node, count: i32): Facts {
  let joined: Facts | null = null;
  for (let index = 0; index < count; index++) {
    if (opOf(operand(node, index)) === Op.Poison) continue;
    const facts = factsOf(operand(node, index));
    joined = joined === null ? facts.copy() : joined.join(facts);
  }
  return joined === null ? unknownFacts(node) : joined;
}

function ofShuffle(node: Node): Facts {
  const mask = operand(node, 2);
  if (isZeroConstant(mask)) return factsOf(operand(node, 0));
  if (opOf(mask) !== Op.Vector) return opOf(mask) === Op.Int ? ofAnyOperand(node, 2) : unknownFacts(node);
  let sources = 1;
  for (let lane = 0; lane < operandCount(mask); lane++) {
    const index = operand(mask, lane);
    // Before LLVM 17, an undef index gives an undef lane.
    if (opOf(index) === Op.Undef) return unknownFacts(node);
    if (opOf(index) === Op.Int && (intOf(index) as i32) >= lanesOf(typeOf(operand(node, 0)))) sources = 2;
  }
  return ofAnyOperand(node, sources);
}

function ofArm(select: Node, truth: bool): Facts {
  const arm = operand(select, truth ? 1 : 2);
  const facts = factsAt(arm, select);
  if (facts.isConstant) return facts;
  const refined = factsUnder(facts, arm, operand(select, 0), truth);
  // The condition and the arm may see different values of an undef.
  return refined !== facts && isNotUndef(arm, select) ? refined : facts;
}

function ofSelect(node: Node): Facts {
  if (opOf(operand(node, 1)) === Op.Poison) return ofArm(node, false);
  if (opOf(operand(node, 2)) === Op.Poison) return ofArm(node, true);
  return ofArm(node, true).copy().join(ofArm(node, false));
}

/** x & -x is the lowest set bit of x. */
function isLowestBit(node: Node, index: i32): bool {
  return isNegationOf(operand(node, 1 - index), operand(node, index)) && isNotUndef(operand(node, index), node);
}

/** A guard that orders two values gives the sign of their difference. */
function withGuardedSign(facts: Facts, difference: Node): Facts {
  const possible = guardedOrderings(operand(difference, 0), operand(difference, 1), difference);
  if (possible === Ordering.Any || facts.isWide) return facts;
  const result = facts.copy();
  const gap = isWithin(possible, Predicate.Ne) ? 1 : 0;
  if (gap !== 0) result.excludeZero();
  if (hasAnyFlag(difference, Flag.NoSignedWrap)) {
    if (isWithin(possible, Predicate.Sge)) result.boundSigned(gap, i64.MAX_VALUE);
    else if (isWithin(possible, Predicate.Sle)) result.boundSigned(i64.MIN_VALUE, -gap);
  }
  return result.tighten();
}

function ofOperator(op: Op, node: Node): Facts {
  const a = operandFacts(node, 0);
  const facts = ofBinary(op, a, operandFacts(node, 1), keywordsOf(node));
  if (op === Op.Sub) return withGuardedSign(facts, node);
  if (op === Op.And && (isLowestBit(node, 0) || isLowestBit(node, 1))) {
    facts.isSingleBit = true;
    if (a.isNonZero || operandFacts(node, 1).isNonZero) facts.excludeZero();
    return facts.tighten();
  }
  if (op !== Op.Mul || operand(node, 0) !== operand(node, 1) || a.isWide || !isNotUndef(operand(node, 0), node)) {
    return facts;
  }
  // A square is 0 or 1 modulo 4.
  facts.zeros |= 2 & facts.mask;
  if (hasAnyFlag(node, Flag.NoSignedWrap)) facts.zeros |= highMask(1, a.width);
  return facts.tighten();
}

function ofMember(node: Node): Facts {
  const pair = operand(node, 0);
  const op = checkedOperation(opOf(pair));
  if (op === Op.None || !isZeroConstant(operand(node, 1))) return unknownFacts(node);
  watch(pair);
  return ofBinary(op, operandFacts(pair, 0), operandFacts(pair, 1));
}

function ofBitCast(node: Node): Facts {
  const source = operand(node, 0);
  const width = widthOf(node);
  const facts = new Facts(width);
  if (hasFloatLanes(typeOf(source)) && widthOf(source) === width && width <= 64) {
    const classes = classesAt(source, node);
    const infinity = infinityOf(source);
    const magnitude = lowMask(width - 1);
    if ((classes & ~FloatClass.Zero) === 0) facts.zeros = magnitude;
    if ((classes & ~(FloatClass.Infinity | FloatClass.NaN)) === 0) facts.ones = infinity;
    if ((classes & ~FloatClass.Infinity) === 0) facts.zeros = magnitude & ~infinity;
    if ((classes & FloatClass.SignSet) === 0) facts.zeros |= highMask(1, width);
    else if ((classes & FloatClass.SignClear) === 0) facts.ones |= highMask(1, width);
  } else if (hasIntegerLanes(typeOf(source)) && widthOf(source) % width === 0) {
    const whole = factsOf(source);
    if (whole.signBits === whole.width) facts.signBits = width;
  } else if (hasIntegerLanes(typeOf(source)) && width % widthOf(source) === 0 && width <= 64) {
    const part = factsOf(source);
    for (let start: u64 = 0; start < (width as u64); start += part.width as u64) {
      facts.zeros |= part.zeros << start;
      facts.ones |= part.ones << start;
    }
    if (part.isNonZero) facts.excludeZero();
  }
  return facts.tighten();
}

function ofSum(node: Node): Facts {
  const lane = operandFacts(node, 0);
  const type = typeOf(operand(node, 0));
  const lanes = lanesOf(type) as u64;
  if (!isFixedVector(type) || lane.isWide || lane.unsignedMax > lane.mask / lanes) return unknownFacts(node);
  return between(lane.unsignedMin * lanes, lane.unsignedMax * lanes, lane.width);
}

const LARGEST_HALF = 65504;

function ofRounded(node: Node): Facts {
  const facts = new Facts(widthOf(node));
  if (facts.isWide) return facts;
  const isSigned = opOf(node) === Op.FPToSI;
  const classes = classesAt(operand(node, 0), node);
  if ((classes & (FloatClass.PositiveNormal | FloatClass.NegativeNormal)) === 0) return exactly(0, facts.width);
  if (isSigned && (classes & FloatClass.BelowZero) === 0) facts.signedMin = 0;
  if (floatKindOf(operand(node, 0)) === TypeKind.Half) {
    if (isSigned) facts.boundSigned(-LARGEST_HALF, LARGEST_HALF);
    else facts.boundUnsigned(0, LARGEST_HALF);
  }
  return facts.tighten();
}

function ofParity(node: Node): Facts {
  const type = typeOf(operand(node, 0));
  const lane = operandFacts(node, 0);
  const even = ofBinary(Op.Xor, lane, lane);
  if ((lanesOf(type) & 1) === 0) return even;
  const odd = ofBinary(Op.Xor, even, lane);
  return isFixedVector(type) ? odd : odd.copy().join(even);
}

function ofInteger(op: Op, node: Node): Facts {
  if (inFamily(op, Family.IntegerBinary | Family.MinMax | Family.Saturating | Family.SaturatingShift))
    return ofOperator(op, node);
  const width = widthOf(node);
  switch (op) {
    case Op.Int:
      return ofConstant(node);
    case Op.Trunc:
      return ofTruncation(operandFacts(node, 0), width, keywordsOf(node));
    case Op.ZExt:
    case Op.SExt:
      return ofExtension(op, operandFacts(node, 0), width, keywordsOf(node));
    case Op.FPToUI:
    case Op.FPToSI:
      return ofRounded(node);
    case Op.PtrToInt:
      return ofPointerAsInteger(node);
    case Op.BitCast:
      return ofBitCast(node);
    case Op.Abs:
      return width > 64 ? new Facts(width) : ofAbsolute(operandFacts(node, 0), !isZeroConstant(operand(node, 1)));
    case Op.Ctlz:
    case Op.Cttz:
    case Op.Ctpop:
      return ofCount(op, operandFacts(node, 0), op !== Op.Ctpop && !isZeroConstant(operand(node, 1)));
    case Op.BSwap:
    case Op.BitReverse:
      return ofReversal(op, operandFacts(node, 0));
    case Op.FShl:
    case Op.FShr: {
      if (width > 64) return new Facts(width);
      const high = operandFacts(node, 0);
      const facts = ofFunnelShift(op, high, operandFacts(node, 1), operandFacts(node, 2));
      const isRotation = operand(node, 0) === operand(node, 1) && isNotUndef(operand(node, 0), node);
      return isRotation ? asPermutation(facts.copy(), high) : facts;
    }
    case Op.UCmp:
    case Op.SCmp: {
      const facts = new Facts(width);
      if (!facts.isWide) facts.boundSigned(-1, 1);
      return facts.tighten();
    }
    case Op.ReduceAdd:
      return ofSum(node);
    case Op.ReduceUMin:
    case Op.ReduceUMax:
    case Op.ReduceSMin:
    case Op.ReduceSMax:
      return operandFacts(node, 0);
    case Op.ReduceAnd:
    case Op.ReduceOr:
      return ofBinary(op === Op.ReduceAnd ? Op.And : Op.Or, operandFacts(node, 0), operandFacts(node, 0));
    case Op.ReduceXor:
      return ofParity(node);
    case Op.ExtractValue:
      return ofMember(node);
    case Op.Call:
      return callsIntrinsic(node) ? ofVectorLength(node) : unknownFacts(node);
    default:
      return unknownFacts(node);
  }
}

function ofOperation(node: Node): Facts {
  const op = opOf(node);
  switch (op) {
    case Op.Phi:
      return ofPhi(node);
    case Op.Select:
      return ofSelect(node);
    case Op.Freeze:
      return isNotPoison(operand(node, 0), node) ? operandFacts(node, 0) : unknownFacts(node);
    case Op.Vector:
      return ofAnyOperand(node, operandCount(node));
    case Op.ExtractElement:
    case Op.VectorReverse:
      return ofAnyOperand(node, 1);
    case Op.InsertElement:
      return ofAnyOperand(node, 2);
    case Op.ShuffleVector:
      return ofShuffle(node);
  }
  if (hasIntegerLanes(typeOf(node))) return ofInteger(op, node);
  if (hasPointerLanes(typeOf(node))) return ofPointer(node);
  const facts = new Facts(64);
  if (hasFloatLanes(typeOf(node))) {
    facts.classes = (computeClasses(node) & classesOutside(valueAttribute(node, "nofpclass"))) as u16;
  }
  return facts;
}

function withRange(facts: Facts, lower: Node): Facts {
  const result = facts.copy();
  const width = facts.width;
  const first = intOf(lower);
  const end = intOf(lower + 1);
  if (!facts.isWide) result.boundBetween(first, (end - 1) & facts.mask);
  else if (leadingZeros(first, width) > leadingZeros(end, width)) {
    result.leadingZeros = max(facts.leadingZeros, leadingZeros(end, width));
  }
  return result.tighten();
}

export function computeFacts(value: Node): Facts {
  let facts = ofOperation(value);
  if (hasAnyFlag(value, Flag.FastMath) && hasFloatLanes(typeOf(value))) {
    facts = facts.copy();
    facts.classes = classesAllowedBy(value, facts.classes) as u16;
  }
  const range = field(value, NodeField.Range);
  return range === 0 || !hasIntegerLanes(typeOf(value)) ? facts : withRange(facts, range);
}
