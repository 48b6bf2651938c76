// The meaning of integer instructions and intrinsics on operands that are not poison.
import { Flag, Op, Predicate } from "@dagfold/ir";
import { abs, sdiv, srem, sub, udiv, urem } from "../smt/arithmetic.ts";
import {
  ashr,
  countLeadingZeros,
  countOnes,
  countTrailingZeros,
  lshr,
  reverseBits,
  sext,
  shl,
  signOf,
  swapBytes,
  zext,
} from "../smt/bits.ts";
import { and, eq, ite, ne, not, or, slt, uge, ult, xor } from "../smt/logic.ts";
import { byId, constant, FALSE, signBit, type Term } from "../smt/term.ts";
import { defined, type Lane, type LaneOperation, poisonIf } from "./lane.ts";
import { type Wrapping, wrappingAdd, wrappingMul, wrappingShl, wrappingSub, wrappingTruncate } from "./overflow.ts";

type Meaning = (operands: Term[], operation: LaneOperation) => Lane;
type WrappingOperation = (a: Term, b: Term) => Wrapping;

/** `condition` is only built if the operation can have the flag. */
export function flagged({ has }: Pick<LaneOperation, "has">, flag: Flag, condition: () => Term): Term {
  return has(flag) === FALSE ? FALSE : and(has(flag), condition());
}

export function wrapFlags(operation: Pick<LaneOperation, "has">, { result, overflows }: Wrapping): Lane {
  const unsigned = flagged(operation, Flag.NoUnsignedWrap, () => overflows(false));
  const signed = flagged(operation, Flag.NoSignedWrap, () => overflows(true));
  return { bits: result, poison: or(unsigned, signed) };
}

export function compare(predicate: Predicate, a: Term, b: Term): Term {
  const less = predicate & Predicate.Signed ? slt : ult;
  const order = predicate & ~Predicate.Signed;
  if (order === Predicate.Eq || order === Predicate.Ne) return order === Predicate.Eq ? eq(a, b) : ne(a, b);
  if (order === Predicate.Ult || order === Predicate.Ugt) return order === Predicate.Ult ? less(a, b) : less(b, a);
  return not(order === Predicate.Uge ? less(a, b) : less(b, a));
}

/** Where a division is undefined behaviour. A poison operand may be any value. */
export function divisionFault(op: Op, [dividend, divisor]: readonly Lane[]): Term {
  const byZero = or(divisor.poison, eq(divisor.bits, 0));
  if (op === Op.UDiv || op === Op.URem) return byZero;
  const isLeast = or(dividend.poison, eq(dividend.bits, signBit(dividend.bits.width)));
  return or(byZero, and(isLeast, eq(divisor.bits, -1)));
}

function tooFar(amount: Term): Term {
  return uge(amount, amount.width);
}

function shiftRight(shift: typeof lshr): Meaning {
  return ([a, b], operation) => {
    const inexact = flagged(operation, Flag.Exact, () => ne(and(a, not(shl(constant(a.width, -1), b))), 0));
    return { bits: shift(a, b), poison: or(tooFar(b), inexact) };
  };
}

function divide(quotient: typeof sdiv, remainder: typeof srem): Meaning {
  return ([a, b], operation) => ({
    bits: quotient(a, b),
    poison: flagged(operation, Flag.Exact, () => ne(remainder(a, b), 0)),
  });
}

/** Nested minima are rebuilt from all their operands in one order, so that any grouping gives the same term. */
function extreme(predicate: Predicate): Meaning {
  const contenders = new WeakMap<Term, Term[]>();
  return (operands) => {
    const sorted = [...new Set(operands.flatMap((operand) => contenders.get(operand) ?? operand))].sort(byId);
    const result = sorted.reduce((a, b) => ite(compare(predicate, a, b), a, b));
    if (result.kind === "ite" && !sorted.includes(result)) contenders.set(result, sorted);
    return defined(result);
  };
}

function signedLimit(negative: Term, width: number): Term {
  return ite(negative, constant(width, signBit(width)), signBit(width) - 1n);
}

function saturating(operate: WrappingOperation, signed: boolean): (operands: Term[]) => Lane {
  return ([a, b]) => {
    const { result, overflows } = operate(a, b);
    const limit = signed ? signedLimit(signOf(a), a.width) : constant(a.width, operate === wrappingSub ? 0 : -1);
    return { bits: ite(overflows(signed), limit, result), poison: operate === wrappingShl ? tooFar(b) : FALSE };
  };
}

function withOverflow(operate: WrappingOperation, signed: boolean): Meaning {
  return ([a, b], { member }) => defined(member === 0 ? operate(a, b).result : operate(a, b).overflows(signed));
}

function funnel(left: boolean): Meaning {
  return ([high, low, by]) => {
    const amount = urem(by, by.width);
    const rest = sub(constant(by.width, by.width), amount);
    return defined(or(shl(high, left ? amount : rest), lshr(low, left ? rest : amount)));
  };
}

function threeWay(less: typeof ult): Meaning {
  return ([a, b], { type: { width } }) =>
    defined(ite(less(a, b), constant(width, -1), ite(eq(a, b), constant(width, 0), 1)));
}

export const integerMeanings: Partial<Record<Op, Meaning>> = {
  [Op.Add]: ([a, b], operation) => wrapFlags(operation, wrappingAdd(a, b)),
  [Op.Sub]: ([a, b], operation) => wrapFlags(operation, wrappingSub(a, b)),
  [Op.Mul]: ([a, b], operation) => wrapFlags(operation, wrappingMul(a, b)),
  [Op.Shl]: ([a, b], operation) => poisonIf(wrapFlags(operation, wrappingShl(a, b)), tooFar(b)),
  [Op.LShr]: shiftRight(lshr),
  [Op.AShr]: shiftRight(ashr),
  [Op.UDiv]: divide(udiv, urem),
  [Op.SDiv]: divide(sdiv, srem),
  [Op.URem]: ([a, b]) => defined(urem(a, b)),
  [Op.SRem]: ([a, b]) => defined(srem(a, b)),
  [Op.And]: ([a, b]) => defined(and(a, b)),
  [Op.Xor]: ([a, b]) => defined(xor(a, b)),
  [Op.Or]: ([a, b], operation) => ({
    bits: or(a, b),
    poison: flagged(operation, Flag.Disjoint, () => ne(and(a, b), 0)),
  }),
  [Op.Trunc]: ([a], operation) => wrapFlags(operation, wrappingTruncate(a, operation.type.width)),
  [Op.ZExt]: ([a], operation) => ({
    bits: zext(a, operation.type.width),
    poison: flagged(operation, Flag.NonNegative, () => signOf(a)),
  }),
  [Op.SExt]: ([a], { type }) => defined(sext(a, type.width)),
  [Op.PtrToInt]: ([a], { type }) => defined(zext(a, type.width)),
  [Op.PtrToAddr]: ([a], { type }) => defined(zext(a, type.width)),
  [Op.ICmp]: ([a, b], operation) => ({
    bits: compare(operation.predicate, a, b),
    poison: flagged(operation, Flag.SameSign, () => xor(signOf(a), signOf(b))),
  }),
  [Op.UMin]: extreme(Predicate.Ult),
  [Op.UMax]: extreme(Predicate.Ugt),
  [Op.SMin]: extreme(Predicate.Slt),
  [Op.SMax]: extreme(Predicate.Sgt),
  [Op.UAddSat]: saturating(wrappingAdd, false),
  [Op.SAddSat]: saturating(wrappingAdd, true),
  [Op.USubSat]: saturating(wrappingSub, false),
  [Op.SSubSat]: saturating(wrappingSub, true),
  [Op.UShlSat]: saturating(wrappingShl, false),
  [Op.SShlSat]: saturating(wrappingShl, true),
  [Op.Abs]: ([a, strict]) => ({ bits: abs(a), poison: and(strict, eq(a, signBit(a.width))) }),
  [Op.Ctlz]: ([a, strict]) => ({ bits: countLeadingZeros(a), poison: and(strict, eq(a, 0)) }),
  [Op.Cttz]: ([a, strict]) => ({ bits: countTrailingZeros(a), poison: and(strict, eq(a, 0)) }),
  [Op.Ctpop]: ([a]) => defined(countOnes(a)),
  [Op.BSwap]: ([a]) => defined(swapBytes(a)),
  [Op.BitReverse]: ([a]) => defined(reverseBits(a)),
  [Op.FShl]: funnel(true),
  [Op.FShr]: funnel(false),
  [Op.UCmp]: threeWay(ult),
  [Op.SCmp]: threeWay(slt),
  [Op.UAddWithOverflow]: withOverflow(wrappingAdd, false),
  [Op.SAddWithOverflow]: withOverflow(wrappingAdd, true),
  [Op.USubWithOverflow]: withOverflow(wrappingSub, false),
  [Op.SSubWithOverflow]: withOverflow(wrappingSub, true),
  [Op.UMulWithOverflow]: withOverflow(wrappingMul, false),
  [Op.SMulWithOverflow]: withOverflow(wrappingMul, true),
};
