import { Flag, FloatPredicate, Op } from "@dagfold/ir";
import type { Choices } from "./choices.ts";
import { bitLength, type FloatFormat } from "./float_format.ts";
import { Integers } from "./integer_lanes.ts";
import { floatFormatOf, type Shape } from "./shape.ts";
import type { LaneFunction } from "./values.ts";

/** The flags that let an operation round in other ways than IEEE says. */
export const realArithmetic =
  Flag.AllowReassociation | Flag.AllowReciprocal | Flag.AllowContract | Flag.ApproximateFunctions;

function roundAway(value: number): number {
  return Math.sign(value) * Math.round(Math.abs(value));
}

function roundEven(value: number): number {
  return Math.abs(value % 1) === 0.5 ? 2 * roundAway(value / 2) : roundAway(value);
}

type Numeric = (...operands: number[]) => number;

/** A double has over twice the precision of the narrower formats, so rounding these twice changes nothing. */
const correctlyRounded = new Map<Op, Numeric>([
  [Op.FAdd, (left, right) => left + right],
  [Op.FSub, (left, right) => left - right],
  [Op.FMul, (left, right) => left * right],
  [Op.FDiv, (left, right) => left / right],
  [Op.FRem, (left, right) => left % right],
  [Op.FPTrunc, (value) => value],
  [Op.FPExt, (value) => value],
  [Op.Canonicalize, (value) => value],
  [Op.Sqrt, Math.sqrt],
  [Op.Floor, Math.floor],
  [Op.Ceil, Math.ceil],
  [Op.FTrunc, Math.trunc],
  [Op.Rint, roundEven],
  [Op.NearbyInt, roundEven],
  [Op.RoundEven, roundEven],
  [Op.Round, roundAway],
  [Op.Minimum, Math.min],
  [Op.Maximum, Math.max],
]);

function power(base: number, exponent: number): number {
  return base === 1 || (base === -1 && Math.abs(exponent) === Number.POSITIVE_INFINITY) ? 1 : base ** exponent;
}

/** The last bits of these depend on the math library. */
const approximated = new Map<Op, Numeric>([
  [Op.Sin, Math.sin],
  [Op.Cos, Math.cos],
  [Op.Tan, Math.tan],
  [Op.ASin, Math.asin],
  [Op.ACos, Math.acos],
  [Op.ATan, Math.atan],
  [Op.ATan2, Math.atan2],
  [Op.SinH, Math.sinh],
  [Op.CosH, Math.cosh],
  [Op.TanH, Math.tanh],
  [Op.Exp, Math.exp],
  [Op.Exp2, (value) => 2 ** value],
  [Op.Exp10, (value) => 10 ** value],
  [Op.Log, Math.log],
  [Op.Log2, Math.log2],
  [Op.Log10, Math.log10],
  [Op.Pow, power],
  [Op.PowI, power],
]);

export interface FloatOperation {
  op: Op;
  flags: number;
  predicate: number;
  operands: Shape[];
  result: Shape;
}

/** A NaN result has either sign, and the preferred payload or that of a NaN operand, quieted or not. */
function chooseNaN({ operands, result }: FloatOperation, inputs: bigint[], choices: Choices): bigint {
  const format = floatFormatOf(result);
  const payloads = new Set([format.quietBit]);
  inputs.forEach((input, index) => {
    const from = operands[index].float;
    if (!from?.isNaN(input)) return;
    const payload = (input & from.fractionMask) << BigInt(format.fractionBits - from.fractionBits);
    payloads.add(payload | format.quietBit);
    if (payload !== 0n) payloads.add(payload);
  });
  const choice = Number(choices.pick(BigInt(payloads.size * 2), "nan"));
  return (choice & 1 ? format.signBit : 0n) | format.infinity | [...payloads][choice >> 1];
}

function fusedMultiplyAdd(format: FloatFormat, inputs: bigint[]): bigint {
  const [left, right, addend] = inputs.map((input) => format.toNumber(input));
  if (!Number.isFinite(left) || !Number.isFinite(right) || left === 0 || right === 0) {
    return format.fromNumber(left * right + addend);
  }
  if (!Number.isFinite(addend)) return inputs[2];
  const [first, second, third] = inputs.map((input) => format.toExact(input));
  const exponent = Math.min(first.exponent + second.exponent, third.exponent);
  const product = (first.significand * second.significand) << BigInt(first.exponent + second.exponent - exponent);
  const significand = product + (third.significand << BigInt(third.exponent - exponent));
  return format.fromExact({ significand, exponent });
}

function scale(format: FloatFormat, bits: bigint, by: number): bigint {
  if (format.magnitude(bits) === 0n || format.magnitude(bits) >= format.infinity) return bits;
  const { significand, exponent } = format.toExact(bits);
  return format.fromExact({ significand, exponent: exponent + Math.max(-4096, Math.min(4096, by)) });
}

/** Operations whose float result, if it is a NaN, is any NaN that {@link chooseNaN} allows. */
function arithmetic(operation: FloatOperation): ((inputs: bigint[], choices: Choices) => bigint) | undefined {
  const { op, operands } = operation;
  const format = floatFormatOf(operation.result);
  const numbers = (inputs: bigint[]) =>
    inputs.map((input, index) => {
      const { float, bits } = operands[index];
      return float ? float.toNumber(input) : Number(BigInt.asIntN(bits, input));
    });
  const numeric = correctlyRounded.get(op) ?? approximated.get(op);
  if (numeric) {
    return (inputs, choices) => {
      if (approximated.has(op)) choices.inexact = true;
      return format.fromNumber(numeric(...numbers(inputs)));
    };
  }
  switch (op) {
    case Op.Fma:
      return (inputs) => fusedMultiplyAdd(format, inputs);
    case Op.FMulAdd:
      return (inputs, choices) => {
        const [left, right, addend] = numbers(inputs);
        const fused = fusedMultiplyAdd(format, inputs);
        const separate = format.fromNumber(format.toNumber(format.fromNumber(left * right)) + addend);
        return fused !== separate && choices.either() ? fused : separate;
      };
    case Op.LdExp:
      return (inputs) => scale(format, inputs[0], numbers(inputs)[1]);
    case Op.FrExp:
      return ([value]) => scale(format, value, -binaryExponent(format, value));
    case Op.ModF:
      return (inputs) => (inputs[0] & format.signBit) | format.fromNumber(fractionOf(Math.abs(numbers(inputs)[0])));
    case Op.MinNum:
    case Op.MaxNum:
    case Op.MinimumNum:
    case Op.MaximumNum:
      return (inputs, choices) => {
        const [left, right] = numbers(inputs);
        // Releases of LLVM disagree on what minnum and maxnum do with signaling NaNs and with zeros.
        const isLoose = op === Op.MinNum || op === Op.MaxNum;
        const signaling = inputs.find((input) => format.isSignaling(input));
        if (isLoose && signaling !== undefined && choices.either()) return signaling;
        if (Number.isNaN(left) || Number.isNaN(right)) return inputs[Number.isNaN(left) ? 1 : 0];
        const flips = isLoose && left === right && inputs[0] !== inputs[1] && choices.either();
        const takesLeast = (op === Op.MinNum || op === Op.MinimumNum) !== flips;
        return format.fromNumber(takesLeast ? Math.min(left, right) : Math.max(left, right));
      };
    default:
      return undefined;
  }
}

function fractionOf(size: number): number {
  return size === Number.POSITIVE_INFINITY ? 0 : size % 1;
}

function binaryExponent(format: FloatFormat, bits: bigint): number {
  const { significand, exponent } = format.toExact(format.magnitude(bits));
  return significand === 0n ? 0 : exponent + bitLength(significand);
}

function toFloat(operation: FloatOperation): LaneFunction | undefined {
  const { op, flags, operands } = operation;
  const format = floatFormatOf(operation.result);
  switch (op) {
    case Op.FNeg:
      return ([value]) => value ^ format.signBit;
    case Op.FAbs:
      return ([value]) => format.magnitude(value);
    case Op.CopySign:
      return ([value, sign]) => format.magnitude(value) | (sign & format.signBit);
    case Op.SIToFP:
      return ([value]) => format.fromExact({ significand: BigInt.asIntN(operands[0].bits, value), exponent: 0 });
    case Op.UIToFP:
      return ([value]) => {
        if (flags & Flag.NonNegative && BigInt.asIntN(operands[0].bits, value) < 0n) return "poison";
        return format.fromExact({ significand: value, exponent: 0 });
      };
  }
  if (!operands[0].float) return undefined;
  const compute = arithmetic(operation);
  if (!compute) return undefined;
  return (inputs, choices) => {
    if (flags & realArithmetic) choices.inexact = true;
    const result = compute(inputs, choices);
    if (!format.isNaN(result) || flags & Flag.NoNaNs) return result;
    return chooseNaN(operation, inputs, choices) | (op === Op.Canonicalize ? format.quietBit : 0n);
  };
}

function fromFloat({ op, predicate, operands, result }: FloatOperation): LaneFunction | undefined {
  const format = floatFormatOf(operands[0]);
  const range = new Integers(result.bits, op !== Op.FPToUI && op !== Op.FPToUISat);
  const toInteger = (bits: bigint, round: Numeric) => {
    const value = round(format.toNumber(bits));
    return Number.isFinite(value) && range.holds(BigInt(value)) ? range.wrap(BigInt(value)) : undefined;
  };
  const anyInteger = (choices: Choices) => choices.pick(1n << BigInt(result.bits), "float");
  switch (op) {
    case Op.FCmp:
      return (inputs) => {
        const [left, right] = inputs.map((input) => format.toNumber(input));
        const { Oeq, Ogt, Olt, Uno } = FloatPredicate;
        return predicate & (left === right ? Oeq : left > right ? Ogt : left < right ? Olt : Uno) ? 1n : 0n;
      };
    case Op.IsFPClass:
      return ([value, mask]) => (mask >> BigInt(format.classOf(value))) & 1n;
    case Op.FPToUI:
    case Op.FPToSI:
      return ([value]) => toInteger(value, Math.trunc) ?? "poison";
    case Op.FPToUISat:
    case Op.FPToSISat:
      return ([value]) => {
        if (format.isNaN(value)) return 0n;
        return toInteger(value, Math.trunc) ?? range.wrap(value >= format.signBit ? range.least : range.greatest);
      };
    case Op.LRint:
    case Op.LLRint:
      return ([value], choices) => toInteger(value, roundEven) ?? anyInteger(choices);
    case Op.LRound:
    case Op.LLRound:
      return ([value], choices) => toInteger(value, roundAway) ?? anyInteger(choices);
    case Op.FrExp:
      return ([value], choices) =>
        format.magnitude(value) >= format.infinity
          ? anyInteger(choices)
          : range.wrap(BigInt(binaryExponent(format, value)));
    default:
      return undefined;
  }
}

/** What `nnan`, `ninf` and `nsz` make of one operand or result. */
export function fastMathLane(format: FloatFormat, flags: number): LaneFunction {
  return ([value], choices) => {
    const magnitude = format.magnitude(value);
    if (flags & Flag.NoNaNs && magnitude > format.infinity) return "poison";
    if (flags & Flag.NoInfinities && magnitude === format.infinity) return "poison";
    return flags & Flag.NoSignedZeros && magnitude === 0n && choices.either() ? value ^ format.signBit : value;
  };
}

/** The meaning of an operation that takes or gives a float, or undefined if it is not modelled. */
export function floatLane(operation: FloatOperation): LaneFunction | undefined {
  const { flags, operands, result } = operation;
  const compute = result.float ? toFloat(operation) : fromFloat(operation);
  if (!compute || (flags & Flag.FastMath) === 0) return compute;
  const checks = operands.map(({ float }) => float && fastMathLane(float, flags));
  const checkResult = result.float && fastMathLane(result.float, flags);
  return (inputs, choices) => {
    const checked = inputs.map((input, index) => checks[index]?.([input], choices) ?? input);
    const value = checked.includes("poison") ? "poison" : compute(checked as bigint[], choices);
    return value === "poison" || !checkResult ? value : checkResult([value], choices);
  };
}
