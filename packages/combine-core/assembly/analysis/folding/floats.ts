// One lane of a floating-point operation on constants. Only what IEEE 754 fixes to the last bit is folded.

import { floatConstant, intConstant, intOf, poisonOf, smallConstant, zeroOf } from "../../graph/constants.ts";
import { hasPlainFloats, hasTrait } from "../../graph/function.ts";
import { laneKindOf, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, hasFloatLanes, kindOf, scalarOf } from "../../graph/types.ts";
import { Family, FloatPredicate, inFamily, isFloatBinaryOp, Node, Op, Trait, Type, TypeKind } from "../../ir.ts";
import { decodeFloat, encodeFloat, fitsInDouble, isDenormal, isSignalingNaN, powerOfTwo } from "../../numbers/float.ts";
import {
  absolute,
  allOnes,
  bitAnd,
  bitNot,
  bitOr,
  bitXor,
  fromSigned,
  fromUnsigned,
  isNegative,
  leadingZeros,
  low64,
  signExtend64,
  signedMax,
  signedMin,
} from "../../numbers/integer.ts";
import { functionAttribute } from "../attributes.ts";
import { exactValueOf } from "./exact_points.ts";

function formatOf(type: Type): TypeKind {
  return kindOf(scalarOf(type));
}

export function valueOfFloat(constant: Node): f64 {
  return decodeFloat(intOf(constant), formatOf(typeOf(constant)));
}

export function isFloatOne(value: Node): bool {
  return opOf(value) === Op.Float && fitsInDouble(laneKindOf(value)) && valueOfFloat(value) === 1;
}

/** A double has over twice the precision of the narrower formats, so rounding its sum or quotient again is exact. */
function rounded(type: Type, value: f64): Node {
  if (!fitsInDouble(formatOf(type))) return 0;
  return floatConstant(type, encodeFloat(value, formatOf(type)));
}

function foldSign(op: Op, type: Type, x: Node, y: Node): Node {
  const width = bitsOf(type);
  if (op === Op.FNeg) return floatConstant(type, bitXor(intOf(x), signedMin(width), width));
  const magnitude = bitAnd(intOf(x), signedMax(width), width);
  const isSet = op === Op.CopySign && isNegative(intOf(y), width);
  return floatConstant(type, isSet ? bitOr(magnitude, signedMin(width), width) : magnitude);
}

function foldFromInteger(op: Op, type: Type, x: Node): Node {
  const width = widthOf(x);
  const isBelowZero = op === Op.SIToFP && isNegative(intOf(x), width);
  const magnitude = isBelowZero ? absolute(intOf(x), width) : intOf(x);
  if (width - leadingZeros(magnitude, width) > 64) return 0;
  let bits = low64(magnitude, width);
  // Bits that a double would round away become one sticky bit, so that a narrower format rounds only once.
  if (formatOf(type) !== TypeKind.Double && bits >> 53 !== 0 && (bits & 0x7ff) !== 0) bits = (bits & ~0x7ff) | 0x800;
  return rounded(type, isBelowZero ? -(bits as f64) : (bits as f64));
}

export function foldToInteger(op: Op, type: Type, value: f64): Node {
  const width = bitsOf(type);
  if (width > 64) return 0;
  const isSigned = op === Op.FPToSI || op === Op.FPToSISat;
  const whole = trunc(value);
  const half = ((1 as u64) << (width - 1)) as f64;
  if (isSigned ? whole >= -half && whole < half : whole >= 0 && whole < 2 * half) {
    return intConstant(type, isSigned ? fromSigned(whole as i64, width) : fromUnsigned(whole as u64, width));
  }
  if (op === Op.FPToSI || op === Op.FPToUI) return poisonOf(type);
  if (isNaN(value)) return smallConstant(type, 0);
  const largest = isSigned ? signedMax(width) : allOnes(width);
  return intConstant(type, value > 0 ? largest : bitNot(largest, width));
}

function orderOf(left: f64, right: f64): FloatPredicate {
  if (left === right) return FloatPredicate.Oeq;
  return left > right ? FloatPredicate.Ogt : left < right ? FloatPredicate.Olt : FloatPredicate.Uno;
}

/** The bit that stands for the constant's class in the mask of `llvm.is.fpclass`. */
function classBit(constant: Node): i32 {
  const value = valueOfFloat(constant);
  const format = formatOf(typeOf(constant));
  if (isNaN(value)) return isSignalingNaN(intOf(constant), format) ? 0 : 1;
  const size = value === 0 ? 0 : isDenormal(value, format) ? 1 : isFinite(value) ? 2 : 3;
  return isNegative(intOf(constant), widthOf(constant)) ? 5 - size : 6 + size;
}

function isSignaling(constant: Node): bool {
  return isSignalingNaN(intOf(constant), formatOf(typeOf(constant)));
}

/** Folded only where a double holds the product and the sum exactly. */
function foldFused(type: Type, left: f64, right: f64, addend: f64): Node {
  if (isNaN(left) || isNaN(right) || isNaN(addend)) return rounded(type, NaN);
  if ((left as f32 as f64) !== left || (right as f32 as f64) !== right) return 0;
  const product = left * right;
  const sum = product + addend;
  const isExact = !isFinite(sum) || (sum - product === addend && sum - addend === product);
  return isExact || formatOf(type) === TypeKind.Double ? rounded(type, sum) : 0;
}

function foldScale(type: Type, value: f64, exponent: Node): Node {
  if (widthOf(exponent) > 64) return 0;
  const by = signExtend64(intOf(exponent), widthOf(exponent));
  return rounded(type, NativeMath.scalbn(value, max<i64>(-4096, min<i64>(4096, by)) as i32));
}

function roundHalfAway(value: f64): f64 {
  const whole = trunc(value);
  return abs(value - whole) >= 0.5 ? whole + copysign(1.0, value) : whole;
}

function foldRounding(op: Op, type: Type, value: f64): Node {
  const whole = op === Op.LRint || op === Op.LLRint ? nearest(value) : roundHalfAway(value);
  const result = foldToInteger(Op.FPToSI, type, whole);
  return opOf(result) === Op.Int ? result : 0;
}

function foldExactPoint(op: Op, type: Type, value: f64, second: Node): Node {
  if (op === Op.PowI && widthOf(second) > 64) return 0;
  const other = opOf(second) === Op.Float ? valueOfFloat(second) : 0;
  const exact = exactValueOf(op, value, op === Op.PowI ? (signExtend64(intOf(second), widthOf(second)) as f64) : other);
  const result = isNaN(exact) || isDenormal(exact, formatOf(type)) ? 0 : rounded(type, exact);
  return result !== 0 && valueOfFloat(result) === exact ? result : 0;
}

/** The fraction of `frexp` if `type` is a float, and else its exponent. */
function foldSplit(type: Type, value: f64): Node {
  // Scaled up, a denormal has its first bit where a normal number does.
  const scale = abs(value) < 1 ? 64 : 0;
  const stored = ((reinterpret<u64>(abs(value) * powerOfTwo(scale)) >> 52) as i32) - 1022 - scale;
  const exponent = value === 0 || !isFinite(value) ? 0 : stored;
  if (hasFloatLanes(type)) return rounded(type, NativeMath.scalbn(value, -exponent));
  return bitsOf(type) < 16 ? 0 : smallConstant(type, exponent);
}

/** Stands for a denormal whose treatment is not known. */
const UNKNOWN: Node = -1;

/** A constant as the function's mode for denormal inputs or outputs leaves it. Only arithmetic and compares surely obey that. */
function flushed(op: Op, constant: Node, isInput: bool): Node {
  const format = opOf(constant) === Op.Float ? laneKindOf(constant) : TypeKind.Void;
  if (!fitsInDouble(format) || !isDenormal(valueOfFloat(constant), format)) return constant;
  if (!isFloatBinaryOp(op) && op !== Op.FCmp) return UNKNOWN;
  let attribute = format === TypeKind.Float ? functionAttribute('"denormal-fp-math-f32"') : null;
  if (attribute === null) attribute = functionAttribute('"denormal-fp-math"');
  const modes = attribute === null || attribute.length === 0 ? ["ieee"] : attribute[0].slice(1, -1).split(",");
  const mode = modes[isInput ? modes.length - 1 : 0];
  if (mode === "preserve-sign") return rounded(typeOf(constant), copysign(0, valueOfFloat(constant)));
  return mode === "positive-zero" ? zeroOf(typeOf(constant)) : mode === "ieee" ? constant : UNKNOWN;
}

/** The result, of type `type`, or 0. Fast-math flags only add poison, which the exact result refines. */
export function foldFloats(op: Op, predicate: FloatPredicate, type: Type, x: Node, y: Node, z: Node): Node {
  if (hasTrait(Trait.StrictFloat)) return 0;
  if (hasPlainFloats() || isSignOperation(op)) return evaluateFloats(op, predicate, type, x, y, z);
  const first = flushed(op, x, true);
  const second = flushed(op, y, true);
  if (first === UNKNOWN || second === UNKNOWN || flushed(op, z, true) === UNKNOWN) return 0;
  const result = flushed(op, evaluateFloats(op, predicate, type, first, second, z), false);
  return result === UNKNOWN ? 0 : result;
}

export function isSignOperation(op: Op): bool {
  return op === Op.FNeg || op === Op.FAbs || op === Op.CopySign;
}

/** The same in the default environment, whatever the function's. */
export function evaluateFloats(op: Op, predicate: FloatPredicate, type: Type, x: Node, y: Node, z: Node): Node {
  if (op === Op.SIToFP || op === Op.UIToFP) return foldFromInteger(op, type, x);
  const format = formatOf(typeOf(x));
  if (isSignOperation(op)) return format === TypeKind.PpcFp128 ? 0 : foldSign(op, type, x, y);
  if (!fitsInDouble(format)) return 0;
  const left = valueOfFloat(x);
  const right = opOf(y) === Op.Float ? valueOfFloat(y) : 0;
  switch (op) {
    case Op.FAdd:
      return rounded(type, left + right);
    case Op.FSub:
      return rounded(type, left - right);
    case Op.FMul:
      return rounded(type, left * right);
    case Op.FDiv:
      return rounded(type, left / right);
    case Op.FRem:
      return rounded(type, left % right);
    case Op.Fma:
    case Op.FMulAdd:
      return foldFused(type, left, right, valueOfFloat(z));
    case Op.Sqrt:
      return rounded(type, sqrt(left));
    case Op.LdExp:
      return foldScale(type, left, y);
    case Op.FrExp:
      return foldSplit(type, left);
    case Op.FPTrunc:
    case Op.FPExt:
    case Op.Canonicalize:
      return rounded(type, left);
    case Op.Floor:
      return rounded(type, floor(left));
    case Op.Ceil:
      return rounded(type, ceil(left));
    case Op.FTrunc:
      return rounded(type, trunc(left));
    case Op.Round:
      return rounded(type, roundHalfAway(left));
    case Op.Rint:
    case Op.NearbyInt:
    case Op.RoundEven:
      return rounded(type, nearest(left));
    case Op.Minimum:
      return rounded(type, min(left, right));
    case Op.Maximum:
      return rounded(type, max(left, right));
    case Op.MinNum:
    case Op.MaxNum:
    case Op.MinimumNum:
    case Op.MaximumNum:
      // LLVM's releases disagree about signaling NaNs here.
      if (isSignaling(x) || isSignaling(y)) return 0;
      if (isNaN(left) || isNaN(right)) return isNaN(left) ? y : x;
      return rounded(type, op === Op.MinNum || op === Op.MinimumNum ? min(left, right) : max(left, right));
    case Op.FPToSI:
    case Op.FPToUI:
    case Op.FPToSISat:
    case Op.FPToUISat:
      return foldToInteger(op, type, left);
    case Op.FCmp:
      return smallConstant(type, ((predicate & orderOf(left, right)) !== 0) as i64);
    case Op.IsFPClass:
      return smallConstant(type, ((intOf(y) >> classBit(x)) & 1) as i64);
    default:
      return inFamily(op, Family.RoundingToInteger) ? foldRounding(op, type, left) : foldExactPoint(op, type, left, y);
  }
}
