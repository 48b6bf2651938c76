// The meaning of instructions and intrinsics that take or give floats.
import { Family, Flag, FloatPredicate, inFamily, Op, opName } from "@dagfold/ir";
import { abs, negateIf } from "../smt/arithmetic.ts";
import { concat, extract, signOf } from "../smt/bits.ts";
import { and, any, eq, ite, ne, not, or, ugt, xor } from "../smt/logic.ts";
import { apply, byId, constant, FALSE, signBit, type Term, truth, variable } from "../smt/term.ts";
import {
  convert,
  type Direction,
  type FloatResult,
  floatAdd,
  floatDivide,
  floatMultiply,
  fusedMultiplyAdd,
  isOrderedBelow,
  roundToWhole,
  scale,
  squareRoot,
} from "./float_arithmetic.ts";
import type { FloatFormat } from "./float_format.ts";
import { integerMagnitude } from "./float_magnitudes.ts";
import { unpack, wholePart } from "./float_rounding.ts";
import { flagged } from "./integer.ts";
import { type Chooser, defined, type Lane, type LaneOperation, poisonIf } from "./lane.ts";

/** The flags that allow a rewrite with another result. They do not change what an instruction computes. */
export const REWRITE_FLAGS: readonly Flag[] = [
  Flag.AllowReassociation,
  Flag.AllowReciprocal,
  Flag.AllowContract,
  Flag.ApproximateFunctions,
];

export interface FastMath extends Pick<LaneOperation, "op" | "has" | "isRoot"> {
  format: FloatFormat;
  isOperand?: boolean;
}

/** Rules turn these into each other, so their choices are matched. */
const TWINS: Partial<Record<Op, Op>> = {
  [Op.FSub]: Op.FAdd,
  [Op.MaxNum]: Op.MinNum,
  [Op.Maximum]: Op.Minimum,
};

const DIRECTIONS: Partial<Record<Op, Direction>> = {
  [Op.Floor]: "down",
  [Op.Ceil]: "up",
  [Op.FTrunc]: "zero",
  [Op.Round]: "away",
  [Op.RoundEven]: "even",
  [Op.Rint]: "even",
  [Op.NearbyInt]: "even",
};

/** What `nnan`, `ninf` and `nsz` make of an operand or a result. */
export function applyFastMath(lane: Lane, { op, format, has, isRoot, isOperand }: FastMath, chooser: Chooser): Lane {
  const numeric = lane.numeric ?? lane.bits;
  const poison = or(
    lane.poison,
    flagged({ has }, Flag.NoNaNs, () => format.isNaN(numeric)),
    flagged({ has }, Flag.NoInfinities, () => format.isInfinite(numeric)),
  );
  const flips = flagged({ has }, Flag.NoSignedZeros, () => {
    const key = `zero ${TWINS[op] ?? op} ${isOperand} ${format.magnitude(numeric).id}`;
    const toward = (wanted: Term): Term | undefined => (isRoot ? xor(signOf(wanted), signOf(numeric)) : undefined);
    return and(format.isZero(numeric), chooser.choose(key, 1, { when: has(Flag.NoSignedZeros), toward }));
  });
  if (flips === FALSE) return { ...lane, poison };
  const flip = (bits: Term): Term => format.withSign(xor(signOf(bits), flips), bits);
  return { bits: flip(lane.bits), numeric: flip(numeric), poison };
}

/**
 * A NaN has either sign, and the preferred payload or that of a NaN operand, quieted or not. With all choices zero, the
 * first operand that can be NaN passes unchanged.
 */
function chooseNaN(operands: readonly Lane[], { op, operandTypes, type }: LaneOperation, chooser: Chooser): Term {
  const format = type.float as FloatFormat;
  const preferred = constant(format.fractionBits, format.quietBit);
  const sources = operands
    .flatMap(({ bits, numeric = bits }, index) => {
      const from = operandTypes[index].float;
      return from && from.isNaN(numeric) !== FALSE ? { bits, from, isSource: from.isNaN(numeric) } : [];
    })
    .sort((a, b) => byId(a.isSource, b.isSource));
  const payloads = sources.flatMap(({ bits, from, isSource }) => {
    const gained = format.fractionBits - from.fractionBits;
    const copy =
      gained > 0 ? concat([from.fraction(bits), constant(gained, 0)]) : extract(bits, -gained, preferred.width);
    const quieted = ite(isSource, or(copy, preferred), preferred);
    return op === Op.Canonicalize ? [quieted] : [ite(and(isSource, ne(copy, 0)), copy, preferred), quieted];
  });
  const key = sources.map(({ isSource }) => isSource.id);
  const width = 32 - Math.clz32(payloads.length);
  const matching = (wanted: Term): Term | undefined =>
    wanted.width !== format.width
      ? undefined
      : payloads.reduce(
          (other, payload, index) => ite(eq(payload, format.fraction(wanted)), constant(width, index), other),
          constant(width, -1),
        );
  const choice = payloads.length > 0 ? chooser.choose(`nan ${key}`, width, { toward: matching }) : FALSE;
  const payload = payloads.reduce((other, each, index) => ite(eq(choice, index), each, other), preferred);
  const sign = sources.length > 0 ? signOf(sources[0].bits) : FALSE;
  const flips = chooser.choose(`nan sign ${key}`, 1, { toward: (wanted) => xor(signOf(wanted), sign) });
  return concat([xor(sign, flips), constant(format.exponentBits, -1), payload]);
}

function extremum(op: Op, format: FloatFormat, operands: readonly Lane[], chooser: Chooser): FloatResult {
  const [a, b] = operands
    .map(({ bits, numeric }) => numeric ?? bits)
    .sort((x, y) => byId(format.magnitude(x), format.magnitude(y)));
  const key = [a, b].map((each) => format.magnitude(each).id);
  const wantsLeast = op === Op.MinNum || op === Op.Minimum || op === Op.MinimumNum;
  let takesFirst = xor(isOrderedBelow(format, a, b), truth(!wantsLeast));
  let invalid = (op === Op.Minimum || op === Op.Maximum ? or : and)(format.isNaN(a), format.isNaN(b));
  if (op === Op.MinNum || op === Op.MaxNum) {
    // Releases of LLVM disagree on whether these order zeros, so a proof must hold either way.
    const areZerosOpen = and(variable("unordered zeros", 1), format.isZero(a), format.isZero(b));
    takesFirst = xor(takesFirst, and(areZerosOpen, chooser.choose(`order ${key}`, 1)));
    const signals = any(operands.map(({ bits }) => format.isSignaling(bits)));
    invalid = or(invalid, and(signals, chooser.choose(`signal ${key}`, 1)));
  }
  return { bits: format.choose(or(format.isNaN(b), and(not(format.isNaN(a)), takesFirst)), a, b), invalid };
}

/** Operations whose result is NaN when an operand is. */
function arithmetic(
  { op, operandTypes, type }: LaneOperation,
  inputs: Term[],
  chooser: Chooser,
): FloatResult | undefined {
  const format = type.float as FloatFormat;
  const [a, b, c] = inputs;
  const direction = DIRECTIONS[op];
  if (direction) return roundToWhole(format, a, direction);
  switch (op) {
    case Op.FAdd:
      return floatAdd(format, a, b);
    case Op.FSub:
      return floatAdd(format, a, format.negate(b));
    case Op.FMul:
      return floatMultiply(format, a, b);
    case Op.FDiv:
      return floatDivide(format, a, b);
    case Op.FRem: {
      chooser.approximate("frem is modelled only in part");
      const [x, y] = [format.magnitude(a), format.magnitude(b)];
      const reduced = apply(`frem ${format.name}`, x.width, [x, y]);
      const rest = ite(ugt(y, x), x, ite(ugt(y, reduced), reduced, 0));
      return { bits: concat([signOf(a), rest]), invalid: or(format.isInfinite(a), format.isZero(b)) };
    }
    case Op.LdExp:
      return scale(format, a, b);
    case Op.Sqrt:
      return squareRoot(format, a);
    case Op.Fma:
      return fusedMultiplyAdd(format, inputs);
    case Op.FMulAdd: {
      const fuses = chooser.choose(`fuse ${inputs.map((each) => format.magnitude(each).id).sort()}`, 1);
      const fused = fusedMultiplyAdd(format, inputs);
      const product = floatMultiply(format, a, b);
      const separate = floatAdd(format, product.bits, c);
      return {
        bits: format.choose(fuses, fused.bits, separate.bits),
        invalid: ite(fuses, fused.invalid, or(product.invalid, separate.invalid)),
      };
    }
    case Op.FPExt:
    case Op.FPTrunc:
      return convert(operandTypes[0].float as FloatFormat, format, a);
    case Op.Canonicalize:
      return { bits: a, invalid: FALSE };
    default:
      return undefined;
  }
}

function toFloat(operation: LaneOperation, operands: readonly Lane[], chooser: Chooser): Lane | undefined {
  const { op, operandTypes } = operation;
  const format = operation.type.float as FloatFormat;
  const inputs = operands.map(({ bits, numeric }) => numeric ?? bits);
  const [a, b] = operands;
  const resign = (sign: (bits: Term) => Term): Lane => ({
    ...defined(format.withSign(sign(a.bits), a.bits)),
    numeric: format.withSign(sign(inputs[0]), inputs[0]),
  });
  const finish = ({ bits, invalid }: FloatResult): Lane => ({
    ...defined(format.choose(invalid, chooseNaN(operands, operation, chooser), bits)),
    numeric: format.choose(invalid, format.withSign(signOf(bits), format.preferredNaN()), bits),
  });
  if (op === Op.FNeg) return resign((bits) => not(signOf(bits)));
  if (op === Op.FAbs) return resign(() => FALSE);
  if (op === Op.CopySign) return resign(() => signOf(b.bits));
  if (op === Op.SIToFP || op === Op.UIToFP) {
    const [sign, significand] = op === Op.SIToFP ? [signOf(a.bits), abs(a.bits)] : [FALSE, a.bits];
    const bits = concat([sign, integerMagnitude(format, significand)]);
    return { bits, poison: flagged(operation, Flag.NonNegative, () => signOf(a.bits)) };
  }
  if (inFamily(op, Family.FloatMinMax)) return finish(extremum(op, format, operands, chooser));
  const result = arithmetic(operation, inputs, chooser);
  if (!result) return undefined;
  const hasNaN = any(inputs.map((input, index) => operandTypes[index].float?.isNaN(input) ?? FALSE));
  return finish({ bits: result.bits, invalid: or(result.invalid, hasNaN) });
}

function compareFloats(format: FloatFormat, predicate: number, [a, b]: readonly Term[]): Term {
  const isUnordered = or(format.isNaN(a), format.isNaN(b));
  const isEqual = or(eq(a, b), and(format.isZero(a), format.isZero(b)));
  const holds = (part: FloatPredicate): Term => truth((predicate & part) !== 0);
  const unequal = ite(isOrderedBelow(format, a, b), holds(FloatPredicate.Olt), holds(FloatPredicate.Ogt));
  return ite(isUnordered, holds(FloatPredicate.Uno), ite(isEqual, holds(FloatPredicate.Oeq), unequal));
}

function toInteger({ op, type: { width } }: LaneOperation, format: FloatFormat, a: Term): Lane {
  const signed = op === Op.FPToSI || op === Op.FPToSISat;
  const sign = signOf(a);
  const { whole, tooLarge } = wholePart(unpack(format, a), width);
  const greatest = signed ? signBit(width) - 1n : -1n;
  const least = constant(width, signed ? signBit(width) : 0n);
  const limit = ite(sign, least, greatest);
  const isOutside = or(tooLarge, format.isInfinite(a), ugt(whole, limit));
  const bits = negateIf(sign, whole);
  if (op === Op.FPToSI || op === Op.FPToUI) return { bits, poison: or(isOutside, format.isNaN(a)) };
  return defined(ite(format.isNaN(a), constant(width, 0), ite(isOutside, limit, bits)));
}

function fromFloat(operation: LaneOperation, operands: readonly Lane[]): Lane | undefined {
  const { op, predicate } = operation;
  const format = operation.operandTypes[0].float as FloatFormat;
  const inputs = operands.map(({ bits, numeric }) => numeric ?? bits);
  if (op === Op.FCmp) return defined(compareFloats(format, predicate, inputs));
  if (op === Op.IsFPClass) return defined(format.isInClasses(operands[0].bits, inputs[1]));
  if (op === Op.FPToUI || op === Op.FPToSI || op === Op.FPToUISat || op === Op.FPToSISat) {
    return toInteger(operation, format, inputs[0]);
  }
  return undefined;
}

/** All that is known of such an operation is that equal operands give equal results. */
export function uninterpreted(operation: LaneOperation, operands: readonly Lane[], chooser: Chooser): Lane {
  const { op, member, type, operandTypes } = operation;
  chooser.approximate(`the value of ${opName(op)} is not modelled`);
  const inputs = operands.map(({ bits }) => bits);
  const name = `${opName(op)} ${member} ${[type, ...operandTypes].map(({ width, float }) => float?.name ?? width)}`;
  return defined(apply(name, type.width, inputs));
}

export function floatLane(operation: LaneOperation, given: readonly Lane[], chooser: Chooser): Lane {
  const { op, operandTypes, type, has } = operation;
  // The sign of a zero cannot show in a comparison.
  const matters = (flag: Flag): Term => (op === Op.FCmp && flag === Flag.NoSignedZeros ? FALSE : has(flag));
  const operands = given.map((lane, index) => {
    const format = operandTypes[index].float;
    return format ? applyFastMath(lane, { op, format, has: matters, isOperand: true }, chooser) : lane;
  });
  const exact = type.float ? toFloat(operation, operands, chooser) : fromFloat(operation, operands);
  const result = poisonIf(
    exact ?? uninterpreted(operation, operands, chooser),
    any(operands.map(({ poison }) => poison)),
  );
  return type.float ? applyFastMath(result, { ...operation, format: type.float }, chooser) : result;
}
