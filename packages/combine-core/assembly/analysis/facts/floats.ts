// Which classes a float can be in.

import { intOf } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { hasAnyFlag, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { kindOf, scalarOf } from "../../graph/types.ts";
import { Family, Flag, inFamily, Node, Op, TypeKind } from "../../ir.ts";
import { exponentBits, fractionBits } from "../../numbers/float.ts";
import { isZero, lowMask } from "../../numbers/integer.ts";
import { factsAt, operandFacts } from "./conditions.ts";
import { isNotUndef } from "./definedness.ts";
import { FloatClass } from "./facts.ts";
import { hasAnyClass, negated, withEitherSign } from "./float_classes.ts";

const NOT_ZERO = FloatClass.BelowZero | FloatClass.AboveZero;
const NOT_BELOW_ZERO = FloatClass.All & ~FloatClass.BelowZero;

export function classesAt(value: Node, at: Node): FloatClass {
  return factsAt(value, at).classes;
}

/** What is left of the classes of an operand or result of `node` under its fast-math flags. */
export function classesAllowedBy(node: Node, classes: FloatClass): FloatClass {
  if (hasAnyFlag(node, Flag.NoNaNs)) classes &= ~FloatClass.NaN;
  if (hasAnyFlag(node, Flag.NoInfinities)) classes &= ~FloatClass.Infinity;
  return hasAnyFlag(node, Flag.NoSignedZeros) && hasAnyClass(classes, FloatClass.Zero)
    ? classes | FloatClass.Zero
    : classes;
}

export function operandClasses(node: Node, index: i32): FloatClass {
  return classesAllowedBy(node, classesAt(operand(node, index), node));
}

export function floatKindOf(value: Node): TypeKind {
  return kindOf(scalarOf(typeOf(value)));
}

/** The bits of +infinity in the type of a float of up to 64 bits. */
export function infinityOf(value: Node): u64 {
  return lowMask(widthOf(value) - 1) & ~lowMask(fractionBits(floatKindOf(value)));
}

function classOfConstant(constant: Node): FloatClass {
  const width = widthOf(constant);
  const bits = intOf(constant);
  if (width > 64) return isZero(bits, width) ? FloatClass.PositiveZero : FloatClass.All;
  const magnitude = bits & lowMask(width - 1);
  const infinity = infinityOf(constant);
  let positive = magnitude === 0 ? FloatClass.PositiveZero : FloatClass.PositiveSubnormal;
  if ((magnitude & infinity) !== 0) positive = FloatClass.PositiveNormal;
  if (magnitude >= infinity) positive = magnitude === infinity ? FloatClass.PositiveInfinity : FloatClass.PositiveNaN;
  return magnitude === bits ? positive : negated(positive);
}

function nanIf(condition: bool): FloatClass {
  return condition ? FloatClass.NaN : 0;
}

/** Any number of the signs that `classes` has. */
function anyMagnitude(classes: FloatClass): FloatClass {
  const numbers = classes & ~FloatClass.NaN;
  const negative = hasAnyClass(numbers, FloatClass.SignSet) ? FloatClass.SignSet : 0;
  return (negative | (hasAnyClass(numbers, FloatClass.SignClear) ? FloatClass.SignClear : 0)) & ~FloatClass.NaN;
}

function ofSum(a: FloatClass, b: FloatClass): FloatClass {
  let classes =
    nanIf(hasAnyClass(a | b, FloatClass.NaN) || hasAnyClass(a & negated(b), FloatClass.Infinity)) |
    FloatClass.PositiveZero;
  if (hasAnyClass(a | b, FloatClass.BelowZero)) classes |= FloatClass.BelowZero;
  if (hasAnyClass(a | b, FloatClass.AboveZero)) classes |= FloatClass.AboveZero;
  return classes | (a & b & FloatClass.NegativeZero);
}

function ofProduct(node: Node, a: FloatClass, b: FloatClass): FloatClass {
  const x = withEitherSign(a);
  const y = withEitherSign(b);
  const isInvalid =
    opOf(node) === Op.FDiv
      ? hasAnyClass(x & y, FloatClass.Zero | FloatClass.Infinity)
      : (hasAnyClass(x, FloatClass.Zero) && hasAnyClass(y, FloatClass.Infinity)) ||
        (hasAnyClass(y, FloatClass.Zero) && hasAnyClass(x, FloatClass.Infinity));
  const isSquare =
    operand(node, 0) === operand(node, 1) &&
    !hasAnyFlag(node, Flag.NoSignedZeros) &&
    isNotUndef(operand(node, 0), node);
  const signsOfA = anyMagnitude(a);
  const signsOfB = anyMagnitude(b);
  const positive = hasAnyClass(signsOfA, signsOfB) ? FloatClass.PositiveZero : 0;
  const negative = hasAnyClass(signsOfA, negated(signsOfB)) && !isSquare ? FloatClass.NegativeZero : 0;
  const hasZeroFactor = (a & NOT_ZERO) === 0 || (opOf(node) === Op.FMul && (b & NOT_ZERO) === 0);
  const numbers = hasZeroFactor ? positive | negative : anyMagnitude(positive | negative);
  return nanIf(hasAnyClass(a | b, FloatClass.NaN) || isInvalid) | numbers;
}

function ofConversion(node: Node): FloatClass {
  const integer = operandFacts(node, 0);
  const isSigned = opOf(node) === Op.SIToFP;
  const magnitudeBits = integer.width - (isSigned ? integer.signBits : integer.leadingZeros);
  const overflows = magnitudeBits >= 1 << (exponentBits(floatKindOf(node)) - 1);
  const classes = FloatClass.PositiveNormal | (overflows ? FloatClass.PositiveInfinity : 0);
  const zero = integer.isNonZero ? 0 : FloatClass.PositiveZero;
  return zero | (isSigned && !integer.isNonNegative ? withEitherSign(classes) : classes);
}

function ofExtreme(op: Op, a: FloatClass, b: FloatClass): FloatClass {
  const isLargest = op === Op.MaxNum || op === Op.Maximum || op === Op.MaximumNum;
  const beyond = isLargest ? FloatClass.BelowZero : FloatClass.AboveZero;
  const isBounded = !hasAnyClass(a, beyond | FloatClass.NaN) || !hasAnyClass(b, beyond | FloatClass.NaN);
  // A signalling operand may make even `minnum` give NaN.
  return ((a | b) & ~(isBounded ? beyond : 0)) | nanIf(hasAnyClass(a | b, FloatClass.NaN));
}

/** Operations that round, and so may flush subnormals and change the sign of a NaN. */
function ofArithmetic(op: Op, node: Node): FloatClass {
  const a = operandClasses(node, 0);
  const nan = nanIf(hasAnyClass(a, FloatClass.NaN));
  if (inFamily(op, Family.FloatMinMax)) return ofExtreme(op, a, operandClasses(node, 1));
  if (inFamily(op, Family.Rounding)) {
    return nan | (a & FloatClass.Infinity) | (anyMagnitude(a) & ~(FloatClass.Infinity | FloatClass.Subnormal));
  }
  switch (op) {
    case Op.FAdd:
      return ofSum(a, operandClasses(node, 1));
    case Op.FSub:
      return ofSum(a, negated(operandClasses(node, 1)));
    case Op.FMul:
    case Op.FDiv:
      return ofProduct(node, a, operandClasses(node, 1));
    case Op.FRem:
      return FloatClass.NaN | (anyMagnitude(a) & ~FloatClass.Infinity);
    case Op.FPExt:
      return nan | a | (anyMagnitude(a & FloatClass.Subnormal) & ~(FloatClass.Zero | FloatClass.Infinity));
    case Op.Canonicalize:
      return nan | a;
    case Op.FPTrunc:
    case Op.LdExp:
      return nan | anyMagnitude(a);
    case Op.Sqrt: {
      const kept = a & (FloatClass.Zero | FloatClass.PositiveInfinity);
      return nanIf(hasAnyClass(a, FloatClass.NaN | FloatClass.BelowZero)) | kept | FloatClass.PositiveNormal;
    }
    case Op.Sin:
    case Op.Cos:
      return (
        nanIf(hasAnyClass(a, FloatClass.NaN | FloatClass.Infinity)) |
        (FloatClass.All & ~FloatClass.NaN & ~FloatClass.Infinity)
      );
    case Op.Exp:
    case Op.Exp2:
    case Op.Exp10:
      return nan | FloatClass.PositiveZero | FloatClass.AboveZero;
    case Op.PowI:
      return operandFacts(node, 1).trailingZeros > 0 ? NOT_BELOW_ZERO : FloatClass.All;
    default:
      return FloatClass.All;
  }
}

export function computeClasses(node: Node): FloatClass {
  const op = opOf(node);
  if (op === Op.Float) return classOfConstant(node);
  if (floatKindOf(node) === TypeKind.PpcFp128) return FloatClass.All;
  if (op === Op.UIToFP || op === Op.SIToFP) return ofConversion(node);
  if (op === Op.FNeg) return negated(operandClasses(node, 0));
  if (op === Op.FAbs) return withEitherSign(operandClasses(node, 0)) & FloatClass.SignClear;
  if (op === Op.CopySign) {
    const sign = operandClasses(node, 1);
    const negative = hasAnyClass(sign, FloatClass.SignSet) ? FloatClass.SignSet : 0;
    const positive = hasAnyClass(sign, FloatClass.SignClear) ? FloatClass.SignClear : 0;
    return withEitherSign(operandClasses(node, 0)) & (negative | positive);
  }
  const rescales = op === Op.FPTrunc || op === Op.FPExt || op === Op.PowI || op === Op.LdExp;
  const rounds = rescales || inFamily(op, Family.FloatBinary | Family.FloatFunction);
  return rounds && hasPlainFloats() ? ofArithmetic(op, node) : FloatClass.All;
}
