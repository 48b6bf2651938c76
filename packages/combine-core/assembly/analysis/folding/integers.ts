// One lane of an integer operation whose operands are all `Op.Int`.

import { intConstant, intOf, poisonOf, smallConstant } from "../../graph/constants.ts";
import { widthOf } from "../../graph/nodes.ts";
import { bitsOf } from "../../graph/types.ts";
import { Family, Flag, inFamily, isDivisionOp, isShiftOp, isSignedOp, Node, Op, Predicate, Type } from "../../ir.ts";
import {
  absolute,
  allOnes,
  bitAnd,
  bitOr,
  clampTo,
  compareSigned,
  compareUnsigned,
  countOnes,
  countSignBits,
  fromUnsigned,
  Int,
  isAllOnes,
  isNegative,
  isSignedMin,
  isZero,
  leadingZeros,
  multiply,
  remainderSigned,
  remainderUnsigned,
  resize,
  resizeSigned,
  reverseBits,
  shiftLeft,
  shiftRight,
  shiftRightSigned,
  signedMax,
  signedMin,
  swapBytes,
  trailingZeros,
} from "../../numbers/integer.ts";
import { applyBinary, holds, overflowsSigned, overflowsUnsigned } from "../../numbers/operations.ts";

function isInexact(op: Op, left: Int, right: Int, width: i32): bool {
  if (op === Op.UDiv) return !isZero(remainderUnsigned(left, right, width), width);
  if (op === Op.SDiv) return !isZero(remainderSigned(left, right, width), width);
  return trailingZeros(left, width) < clampTo(width, right, width);
}

/** Poison or undefined behaviour; poison refines both. */
export function hasNoValue(op: Op, flags: i32, left: Int, right: Int, width: i32): bool {
  if (isShiftOp(op) && clampTo(width, right, width) === width) return true;
  if (isDivisionOp(op) && isZero(right, width)) return true;
  if ((op === Op.SDiv || op === Op.SRem) && isSignedMin(left, width) && isAllOnes(right, width)) return true;
  if ((flags & Flag.NoUnsignedWrap) !== 0 && overflowsUnsigned(op, left, right, width)) return true;
  if ((flags & Flag.NoSignedWrap) !== 0 && overflowsSigned(op, left, right, width)) return true;
  if ((flags & Flag.Disjoint) !== 0 && !isZero(bitAnd(left, right, width), width)) return true;
  return (flags & Flag.Exact) !== 0 && isInexact(op, left, right, width);
}

function saturate(op: Op, isSigned: bool, type: Type, left: Int, right: Int): Node {
  const width = bitsOf(type);
  if (hasNoValue(op, 0, left, right, width)) return poisonOf(type);
  if (isSigned && overflowsSigned(op, left, right, width)) {
    return intConstant(type, isNegative(left, width) ? signedMin(width) : signedMax(width));
  }
  if (!isSigned && overflowsUnsigned(op, left, right, width)) {
    return intConstant(type, op === Op.Sub ? fromUnsigned(0, width) : allOnes(width));
  }
  return intConstant(type, applyBinary(op, left, right, width));
}

function funnelShift(op: Op, high: Int, low: Int, amount: Int, width: i32): Int {
  const by = width === 1 ? 0 : clampTo(width, remainderUnsigned(amount, fromUnsigned(width, width), width), width);
  const leftward = op === Op.FShl ? by : width - by;
  return bitOr(shiftLeft(high, leftward, width), shiftRight(low, width - leftward, width), width);
}

/** The product is rounded down, as code generators do. One that does not fit saturates, or is undefined. */
function multiplyFixed(op: Op, type: Type, left: Int, right: Int, scale: i32): Node {
  const width = bitsOf(type);
  const isSigned = isSignedOp(op);
  const wide = 2 * width + 1;
  const x = isSigned ? resizeSigned(left, width, wide) : resize(left, width, wide);
  const y = isSigned ? resizeSigned(right, width, wide) : resize(right, width, wide);
  const product = shiftRightSigned(multiply(x, y, wide), scale, wide);
  const fits = countSignBits(product, wide) > width + (isSigned as i32);
  if (fits) return intConstant(type, resize(product, wide, width));
  if (op !== Op.SMulFixSat && op !== Op.UMulFixSat) return 0;
  return intConstant(
    type,
    !isSigned ? allOnes(width) : isNegative(product, wide) ? signedMin(width) : signedMax(width),
  );
}

function foldCast(op: Op, flags: i32, type: Type, value: Int, width: i32): Node {
  const to = bitsOf(type);
  const isPoison =
    ((flags & Flag.NonNegative) !== 0 && isNegative(value, width)) ||
    ((flags & Flag.NoUnsignedWrap) !== 0 && leadingZeros(value, width) < width - to) ||
    ((flags & Flag.NoSignedWrap) !== 0 && countSignBits(value, width) <= width - to);
  if (isPoison) return poisonOf(type);
  return intConstant(type, op === Op.SExt ? resizeSigned(value, width, to) : resize(value, width, to));
}

/** The result, of type `type`, or 0 for an opcode that is not folded here. Absent operands are 0. */
export function foldIntegers(op: Op, flags: i32, predicate: Predicate, type: Type, x: Node, y: Node, z: Node): Node {
  const width = widthOf(x);
  const left = intOf(x);
  const right = y === 0 ? 0 : intOf(y);
  if (inFamily(op, Family.IntegerBinary | Family.MinMax)) {
    if (hasNoValue(op, flags, left, right, width)) return poisonOf(type);
    return intConstant(type, applyBinary(op, left, right, width));
  }
  switch (op) {
    case Op.Trunc:
    case Op.ZExt:
    case Op.SExt:
      return foldCast(op, flags, type, left, width);
    case Op.ICmp:
      if ((flags & Flag.SameSign) !== 0 && isNegative(left, width) !== isNegative(right, width)) return poisonOf(type);
      return smallConstant(type, holds(predicate, left, right, width) as i64);
    case Op.UCmp:
      return smallConstant(type, compareUnsigned(left, right, width));
    case Op.SCmp:
      return smallConstant(type, compareSigned(left, right, width));
    case Op.UAddSat:
    case Op.SAddSat:
      return saturate(Op.Add, op === Op.SAddSat, type, left, right);
    case Op.USubSat:
    case Op.SSubSat:
      return saturate(Op.Sub, op === Op.SSubSat, type, left, right);
    case Op.UShlSat:
    case Op.SShlSat:
      return saturate(Op.Shl, op === Op.SShlSat, type, left, right);
    case Op.Abs:
      return right !== 0 && isSignedMin(left, width) ? poisonOf(type) : intConstant(type, absolute(left, width));
    case Op.Ctlz:
      return right !== 0 && isZero(left, width) ? poisonOf(type) : smallConstant(type, leadingZeros(left, width));
    case Op.Cttz:
      return right !== 0 && isZero(left, width) ? poisonOf(type) : smallConstant(type, trailingZeros(left, width));
    case Op.Ctpop:
      return smallConstant(type, countOnes(left, width));
    case Op.BSwap:
      return intConstant(type, swapBytes(left, width));
    case Op.BitReverse:
      return intConstant(type, reverseBits(left, width));
    case Op.FShl:
    case Op.FShr:
      return intConstant(type, funnelShift(op, left, right, intOf(z), width));
    default:
      return inFamily(op, Family.FixedPoint) ? multiplyFixed(op, type, left, right, clampTo(width, intOf(z), 32)) : 0;
  }
}
