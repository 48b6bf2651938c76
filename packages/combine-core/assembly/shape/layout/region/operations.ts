// The term for one lane of a lane-wise instruction.
import { detailOf, flagsOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../../graph/nodes.ts";
import { bitsOf, hasFloatLanes, hasIntegerLanes, isVector, kindOf, lanesOf, scalarOf } from "../../../graph/types.ts";
import {
  baseOpOf,
  Family,
  Flag,
  inFamily,
  isEquality,
  isSignedOp,
  Node,
  Op,
  Predicate,
  Type,
  TypeKind,
} from "../../../ir.ts";
import {
  absolute,
  add,
  bitwise,
  choose,
  clamp,
  compare,
  constant,
  extreme,
  field,
  greatestOf,
  leastOf,
  multiply,
  ones,
  operation,
  shiftBy,
  signed,
  subtract,
  unsigned,
  wrap,
} from "../terms/arithmetic.ts";
import { HOLE, Kind, NONE, Term } from "../terms/term.ts";
import { absorbsZero, Conversions } from "./conversions.ts";

/** Whether the lanes are numbers of 8 to 64 bits. */
export function hasPlainLanes(type: Type): bool {
  const kind = kindOf(scalarOf(type));
  if (kind === TypeKind.Float || kind === TypeKind.Double) return true;
  return kind === TypeKind.Integer && popcnt(bitsOf(type)) === 1 && bitsOf(type) >= 8 && bitsOf(type) <= 64;
}

export function isMask(type: Type): bool {
  return hasIntegerLanes(type) && bitsOf(type) === 1;
}

/** How many of an instruction's operands are lanes: `abs` also has a constant. */
export function laneOperandCount(node: Node): i32 {
  return opOf(node) === Op.Abs ? 1 : operandCount(node);
}

function isFloatOperation(op: Op): bool {
  return (
    inFamily(op, Family.FloatBinary | Family.Algebraic | Family.Rounding) ||
    op === Op.MinNum ||
    op === Op.MaxNum ||
    op === Op.FNeg ||
    op === Op.FAbs
  );
}

/** Whether `termFor` knows the instruction. A term cannot be an unsigned number of 64 bits. */
export function hasTerm(node: Node): bool {
  const op = opOf(node);
  const type = typeOf(node);
  if (operandCount(node) === 0) return false;
  const from = typeOf(operand(node, 0));
  if (isVector(from) !== isVector(type) || lanesOf(from) !== lanesOf(type)) return false;
  if (isMask(from)) return op === Op.Select || op === Op.ZExt || op === Op.SExt || inFamily(op, Family.Logic);
  if (!hasPlainLanes(from)) return false;
  const isShort = bitsOf(from) < 64;
  if (op === Op.ICmp) return isShort || (detailOf(node) & Predicate.Signed) !== 0 || isEquality(detailOf(node));
  if (op === Op.FCmp) return true;
  if (!hasPlainLanes(type)) return false;
  if (op === Op.SIToFP || op === Op.UIToFP) return isShort && bitsOf(type) === 32;
  if (op === Op.FPToSI || op === Op.FPToUI) return isShort && bitsOf(type) <= 32;
  if (isFloatOperation(op) || op === Op.CopySign) return op !== Op.FRem && op !== Op.Canonicalize;
  if (inFamily(op, Family.Arithmetic | Family.Logic | Family.Resize) || op === Op.BitCast || op === Op.BSwap)
    return true;
  if (inFamily(op, Family.Shift)) return isShort || opOf(operand(node, 1)) === Op.Int;
  if (op === Op.FShl || op === Op.FShr) return isShort && opOf(operand(node, 2)) === Op.Int;
  if (op === Op.UDiv) return isShort && opOf(operand(node, 1)) === Op.Int;
  return isShort && (inFamily(op, Family.MinMax | Family.Saturating) || op === Op.Abs);
}

function compareLanes(predicate: i32, x: Term, y: Term, bits: i32): Term {
  if (!isEquality(predicate)) {
    const isSigned = (predicate & Predicate.Signed) !== 0;
    return compare(predicate | Predicate.Signed, wrap(x, bits, isSigned), wrap(y, bits, isSigned));
  }
  const isSigned = x.fitsSigned(bits) && y.fitsSigned(bits);
  return compare(predicate, wrap(x, bits, isSigned), wrap(y, bits, isSigned));
}

/** A short quotient is the top of a product. */
function divide(x: Term, divisor: Term, bits: i32): Term {
  const number = divisor.immediate;
  for (let shift = 16; shift < 32 && number > 0 && x.fitsUnsigned(16); shift++) {
    const factor = ones(shift) / number + 1;
    if (factor <= ones(16) && (factor * number - ones(shift) - 1) * x.high <= ones(shift)) {
      return field(multiply(x, constant(factor)), shift);
    }
  }
  return operation(Op.UDiv, bits, 0, x, divisor);
}

/** Any term may stand for its low bits. These two get simpler without the others. */
function truncate(x: Term, bits: i32): Term {
  const isLongField = x.kind === Kind.Field && x.immediate > 0 && !x.fitsSigned(bits);
  return x.kind === Kind.Load || isLongField ? unsigned(x, bits) : x;
}

/** `x`, `y` and `z` are the terms of the operands' lanes. A mask's is 0 or -1. */
export function termFor(node: Node, x: Term, y: Term, z: Term, conversions: Conversions): Term {
  const op = opOf(node);
  const bits = widthOf(operand(node, 0));
  const flags = flagsOf(node) & Flag.FastMath;
  const isSigned = isSignedOp(op);
  switch (op) {
    case Op.Add:
      return add(x, y);
    case Op.Sub:
      return subtract(x, y);
    case Op.Mul:
      return multiply(x, y);
    case Op.UDiv:
      return x === HOLE ? x : divide(unsigned(x, bits), unsigned(y, bits), bits);
    case Op.And:
      return bitwise(Kind.And, x, y);
    case Op.Or:
      return bitwise(Kind.Or, x, y);
    case Op.Xor:
      return bitwise(Kind.Xor, x, y);
    case Op.Shl:
      return shiftBy(Kind.ShiftLeft, x, unsigned(y, bits), bits);
    case Op.LShr:
      if (y.kind === Kind.Constant && y.immediate >= 0 && y.immediate < bits) {
        return field(x, y.immediate as i32, ones(bits - (y.immediate as i32)));
      }
      return shiftBy(Kind.ShiftRight, unsigned(x, bits), unsigned(y, bits), bits);
    case Op.AShr:
      return shiftBy(Kind.ShiftRight, signed(x, bits), unsigned(y, bits), bits);
    case Op.FShl:
    case Op.FShr: {
      const amount = (z.immediate as i32) & (bits - 1);
      const left = op === Op.FShl ? amount : bits - amount;
      if (amount === 0) return op === Op.FShl ? x : y;
      return bitwise(Kind.Or, field(x, -left, ones(bits)), field(y, bits - left, ones(left)));
    }
    case Op.Trunc:
      return truncate(x, widthOf(node));
    case Op.BitCast:
      return x;
    case Op.ZExt:
      return bits === 1 ? subtract(constant(0), x) : unsigned(x, bits);
    case Op.SExt:
      return signed(x, bits);
    case Op.UMin:
    case Op.SMin:
      return extreme(Kind.Min, wrap(x, bits, isSigned), wrap(y, bits, isSigned));
    case Op.UMax:
    case Op.SMax:
      return extreme(Kind.Max, wrap(x, bits, isSigned), wrap(y, bits, isSigned));
    case Op.Abs:
      return absolute(signed(x, bits));
    case Op.ICmp:
      return compareLanes(detailOf(node), x, y, bits);
    case Op.FCmp:
      return operation(op, bits, flags, x, y, NONE, detailOf(node));
    case Op.Select:
      return hasFloatLanes(typeOf(node))
        ? choose(x, y, z, widthOf(node), flags)
        : conversions.select(x, y, z, widthOf(node));
    case Op.SIToFP:
    case Op.UIToFP: {
      const value = wrap(x, bits, op === Op.SIToFP || (bits === 32 && hasAnyFlag(node, Flag.NonNegative)));
      return operation(value.fitsSigned(32) ? Op.SIToFP : op, 32, 0, value);
    }
    case Op.FPToSI:
    case Op.FPToUI:
      return conversions.convert(x, widthOf(node), op === Op.FPToSI);
    case Op.FAdd:
      return absorbsZero(x, y) ? x : absorbsZero(y, x) ? y : operation(op, bits, flags, x, y);
    case Op.CopySign: {
      const sign = leastOf(bits, true);
      return bitwise(Kind.Or, field(x, 0, ~sign), field(y, 0, sign & ones(bits)));
    }
  }
  if (!inFamily(op, Family.Saturating)) return operation(op, bits, flags, x, y, z);
  const left = wrap(x, bits, isSigned);
  const right = wrap(y, bits, isSigned);
  const exact = baseOpOf(op) === Op.Add ? add(left, right) : subtract(left, right);
  return clamp(exact, leastOf(bits, isSigned), greatestOf(bits, isSigned));
}
