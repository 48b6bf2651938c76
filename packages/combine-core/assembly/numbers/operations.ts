// LLVM's integer operations on numbers, by opcode.
import { Op, Predicate } from "../ir.ts";
import {
  add,
  bitAnd,
  bitOr,
  bitXor,
  clampTo,
  compareSigned,
  compareUnsigned,
  countSignBits,
  divideSigned,
  divideUnsigned,
  equals,
  Int,
  isNegative,
  isZero,
  leadingZeros,
  multiply,
  remainderSigned,
  remainderUnsigned,
  resize,
  resizeSigned,
  shiftLeft,
  shiftRight,
  shiftRightSigned,
  subtract,
} from "./integer.ts";

/** An integer binary operator, minimum or maximum. It wraps, shifts take any amount, and a divisor is not zero. */
export function applyBinary(op: Op, left: Int, right: Int, width: i32): Int {
  switch (op) {
    case Op.Add:
      return add(left, right, width);
    case Op.Sub:
      return subtract(left, right, width);
    case Op.Mul:
      return multiply(left, right, width);
    case Op.UDiv:
      return divideUnsigned(left, right, width);
    case Op.SDiv:
      return divideSigned(left, right, width);
    case Op.URem:
      return remainderUnsigned(left, right, width);
    case Op.SRem:
      return remainderSigned(left, right, width);
    case Op.Shl:
      return shiftLeft(left, clampTo(width, right, width), width);
    case Op.LShr:
      return shiftRight(left, clampTo(width, right, width), width);
    case Op.AShr:
      return shiftRightSigned(left, clampTo(width, right, width), width);
    case Op.And:
      return bitAnd(left, right, width);
    case Op.Or:
      return bitOr(left, right, width);
    case Op.Xor:
      return bitXor(left, right, width);
    case Op.UMin:
      return holds(Predicate.Ult, left, right, width) ? left : right;
    case Op.UMax:
      return holds(Predicate.Ugt, left, right, width) ? left : right;
    case Op.SMin:
      return holds(Predicate.Slt, left, right, width) ? left : right;
    default:
      assert(op === Op.SMax);
      return holds(Predicate.Sgt, left, right, width) ? left : right;
  }
}

export function holds(predicate: Predicate, left: Int, right: Int, width: i32): bool {
  const isSigned = (predicate & Predicate.Signed) !== 0;
  const order = isSigned ? compareSigned(left, right, width) : compareUnsigned(left, right, width);
  return (predicate & (order === 0 ? Predicate.Eq : order > 0 ? Predicate.Ugt : Predicate.Ult)) !== 0;
}

/** Whether `add`, `sub`, `mul` or `shl` breaks `nuw`. */
export function overflowsUnsigned(op: Op, left: Int, right: Int, width: i32): bool {
  if (op === Op.Add) return compareUnsigned(add(left, right, width), left, width) < 0;
  if (op === Op.Sub) return compareUnsigned(left, right, width) < 0;
  if (op === Op.Shl) return !isZero(left, width) && leadingZeros(left, width) < clampTo(width, right, width);
  const double = width << 1;
  return leadingZeros(multiply(resize(left, width, double), resize(right, width, double), double), double) < width;
}

/** Whether `add`, `sub`, `mul` or `shl` breaks `nsw`. */
export function overflowsSigned(op: Op, left: Int, right: Int, width: i32): bool {
  if (op === Op.Mul) {
    const double = width << 1;
    const product = multiply(resizeSigned(left, width, double), resizeSigned(right, width, double), double);
    return countSignBits(product, double) <= width;
  }
  const result = applyBinary(op, left, right, width);
  if (op === Op.Shl) return !equals(applyBinary(Op.AShr, result, right, width), left, width);
  const isSameSign = isNegative(left, width) === isNegative(right, width);
  return isSameSign === (op === Op.Add) && isNegative(result, width) !== isNegative(left, width);
}

export function greatestCommonDivisor<T extends number>(first: T, second: T): T {
  return second === 0 ? first : greatestCommonDivisor<T>(second, (first % second) as T);
}
