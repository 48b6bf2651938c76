import { Flag, Op, Predicate } from "@dagfold/ir";
import { bitLength } from "./float_format.ts";
import { type LaneFunction, type Sample, undefinedBehavior } from "./values.ts";

/** The integers of one width, read as signed or as unsigned. */
export class Integers {
  readonly bits: number;
  readonly least: bigint;
  readonly greatest: bigint;
  readonly #signed: boolean;

  constructor(bits: number, signed: boolean) {
    this.bits = bits;
    this.#signed = signed;
    this.least = signed ? -(1n << BigInt(bits - 1)) : 0n;
    this.greatest = this.least + (1n << BigInt(bits)) - 1n;
  }

  read(bits: bigint): bigint {
    return this.#signed ? BigInt.asIntN(this.bits, bits) : bits;
  }

  wrap(value: bigint): bigint {
    return BigInt.asUintN(this.bits, value);
  }

  holds(value: bigint): boolean {
    return value >= this.least && value <= this.greatest;
  }

  saturate(value: bigint): bigint {
    return this.wrap(value < this.least ? this.least : value > this.greatest ? this.greatest : value);
  }
}

type Arithmetic = (left: bigint, right: bigint) => bigint;
const add: Arithmetic = (left, right) => left + right;
const subtract: Arithmetic = (left, right) => left - right;
const multiply: Arithmetic = (left, right) => left * right;

/** For each `with.overflow` intrinsic: its arithmetic, and whether it is signed. */
const overflowing = new Map<Op, [Arithmetic, boolean]>([
  [Op.UAddWithOverflow, [add, false]],
  [Op.SAddWithOverflow, [add, true]],
  [Op.USubWithOverflow, [subtract, false]],
  [Op.SSubWithOverflow, [subtract, true]],
  [Op.UMulWithOverflow, [multiply, false]],
  [Op.SMulWithOverflow, [multiply, true]],
]);

/** The two members of a `with.overflow` intrinsic's result. */
export function overflowLanes(op: Op, bits: number): LaneFunction[] | undefined {
  const entry = overflowing.get(op);
  if (!entry) return undefined;
  const [compute, signed] = entry;
  const range = new Integers(bits, signed);
  return [
    ([left, right]) => range.wrap(compute(left, right)),
    ([left, right]) => (range.holds(compute(range.read(left), range.read(right))) ? 0n : 1n),
  ];
}

export function countTrailingZeros(value: bigint, bits: number): number {
  return value === 0n ? bits : bitLength(value & -value) - 1;
}

export function countOnes(value: bigint): number {
  return value.toString(2).replaceAll("0", "").length;
}

function reverseGroups(value: bigint, bits: number, group: number): bigint {
  let result = 0n;
  for (let start = 0; start < bits; start += group) {
    result = (result << BigInt(group)) | BigInt.asUintN(group, value >> BigInt(start));
  }
  return result;
}

export interface IntegerOperation {
  op: Op;
  flags: number;
  predicate: number;
  /** The width of the first operand. */
  bits: number;
  resultBits: number;
}

/** The meaning of an operation from integers to an integer, or undefined for any other opcode. */
export function integerLane({ op, flags, predicate, bits, resultBits }: IntegerOperation): LaneFunction | undefined {
  const unsigned = new Integers(bits, false);
  const signed = new Integers(bits, true);
  const width = BigInt(bits);
  const has = (flag: Flag) => (flags & flag) !== 0;
  const wrapResult = (value: bigint) => BigInt.asUintN(resultBits, value);

  const wrapping = (compute: Arithmetic, left: bigint, right: bigint, signedRight = signed.read(right)): Sample => {
    const result = compute(left, right);
    if (has(Flag.NoUnsignedWrap) && !unsigned.holds(result)) return "poison";
    if (has(Flag.NoSignedWrap) && !signed.holds(compute(signed.read(left), signedRight))) return "poison";
    return unsigned.wrap(result);
  };
  const dividing =
    (range: Integers, wanted: "quotient" | "remainder"): LaneFunction =>
    ([left, right]) => {
      if (right === 0n) undefinedBehavior("division by zero");
      const quotient = range.read(left) / range.read(right);
      const remainder = range.read(left) % range.read(right);
      if (!range.holds(quotient)) undefinedBehavior("signed division overflows");
      if (wanted === "remainder") return range.wrap(remainder);
      return has(Flag.Exact) && remainder !== 0n ? "poison" : range.wrap(quotient);
    };
  const shiftingRight =
    (range: Integers): LaneFunction =>
    ([value, amount]) => {
      if (amount >= width || (has(Flag.Exact) && (value >> amount) << amount !== value)) return "poison";
      return range.wrap(range.read(value) >> amount);
    };
  const saturating =
    (range: Integers, compute: Arithmetic): LaneFunction =>
    ([left, right]) =>
      range.saturate(compute(range.read(left), range.read(right)));
  const saturatingShift =
    (range: Integers): LaneFunction =>
    ([value, amount]) =>
      amount >= width ? "poison" : range.saturate(range.read(value) << amount);
  const order = (range: Integers, left: bigint, right: bigint) =>
    left === right ? 0n : range.read(left) < range.read(right) ? -1n : 1n;
  const fixedPoint =
    (range: Integers, saturates: boolean): LaneFunction =>
    ([left, right, scale], choices) => {
      const product = range.read(left) * range.read(right);
      let result = product >> scale;
      // The direction of rounding is unspecified.
      if (result << scale !== product && choices.either()) result++;
      return saturates || range.holds(result) ? range.saturate(result) : "poison";
    };

  switch (op) {
    case Op.Add:
      return ([left, right]) => wrapping(add, left, right);
    case Op.Sub:
      return ([left, right]) => wrapping(subtract, left, right);
    case Op.Mul:
      return ([left, right]) => wrapping(multiply, left, right);
    case Op.Shl:
      return ([value, amount]) => (amount >= width ? "poison" : wrapping(multiply, value, 1n << amount, 1n << amount));
    case Op.UDiv:
      return dividing(unsigned, "quotient");
    case Op.SDiv:
      return dividing(signed, "quotient");
    case Op.URem:
      return dividing(unsigned, "remainder");
    case Op.SRem:
      return dividing(signed, "remainder");
    case Op.LShr:
      return shiftingRight(unsigned);
    case Op.AShr:
      return shiftingRight(signed);
    case Op.And:
      return ([left, right]) => left & right;
    case Op.Or:
      return ([left, right]) => (has(Flag.Disjoint) && (left & right) !== 0n ? "poison" : left | right);
    case Op.Xor:
      return ([left, right]) => left ^ right;
    case Op.Trunc:
      return ([value]) => {
        if (has(Flag.NoUnsignedWrap) && wrapResult(value) !== value) return "poison";
        if (has(Flag.NoSignedWrap) && BigInt.asIntN(resultBits, value) !== signed.read(value)) return "poison";
        return wrapResult(value);
      };
    case Op.ZExt:
      return ([value]) => (has(Flag.NonNegative) && value > signed.greatest ? "poison" : value);
    case Op.SExt:
      return ([value]) => wrapResult(signed.read(value));
    case Op.PtrToInt:
    case Op.PtrToAddr:
    case Op.IntToPtr:
      return ([value]) => wrapResult(value);
    case Op.PtrMask:
      return ([address, mask]) => address & mask;
    case Op.ICmp: {
      const range = predicate & Predicate.Signed ? signed : unsigned;
      return ([left, right]) => {
        if (has(Flag.SameSign) && (left ^ right) > signed.greatest) return "poison";
        const ordering = left === right ? Predicate.Eq : order(range, left, right) < 0n ? Predicate.Ult : Predicate.Ugt;
        return predicate & ordering ? 1n : 0n;
      };
    }
    case Op.UMin:
    case Op.SMin:
      return ([left, right]) => (order(op === Op.SMin ? signed : unsigned, left, right) < 0n ? left : right);
    case Op.UMax:
    case Op.SMax:
      return ([left, right]) => (order(op === Op.SMax ? signed : unsigned, left, right) > 0n ? left : right);
    case Op.UCmp:
    case Op.SCmp:
      return ([left, right]) => wrapResult(order(op === Op.SCmp ? signed : unsigned, left, right));
    case Op.UAddSat:
      return saturating(unsigned, add);
    case Op.SAddSat:
      return saturating(signed, add);
    case Op.USubSat:
      return saturating(unsigned, subtract);
    case Op.SSubSat:
      return saturating(signed, subtract);
    case Op.UShlSat:
      return saturatingShift(unsigned);
    case Op.SShlSat:
      return saturatingShift(signed);
    case Op.Abs:
      return ([value, leastIsPoison]) => {
        if (leastIsPoison && signed.read(value) === signed.least) return "poison";
        return value > signed.greatest ? unsigned.wrap(-value) : value;
      };
    case Op.Ctlz:
      return ([value, zeroIsPoison]) => (zeroIsPoison && value === 0n ? "poison" : BigInt(bits - bitLength(value)));
    case Op.Cttz:
      return ([value, zeroIsPoison]) =>
        zeroIsPoison && value === 0n ? "poison" : BigInt(countTrailingZeros(value, bits));
    case Op.Ctpop:
      return ([value]) => BigInt(countOnes(value));
    case Op.BSwap:
      return ([value]) => reverseGroups(value, bits, 8);
    case Op.BitReverse:
      return ([value]) => reverseGroups(value, bits, 1);
    case Op.FShl:
      return ([high, low, amount]) => unsigned.wrap(((high << width) | low) >> (width - (amount % width)));
    case Op.FShr:
      return ([high, low, amount]) => unsigned.wrap(((high << width) | low) >> (amount % width));
    case Op.SMulFix:
    case Op.SMulFixSat:
      return fixedPoint(signed, op === Op.SMulFixSat);
    case Op.UMulFix:
    case Op.UMulFixSat:
      return fixedPoint(unsigned, op === Op.UMulFixSat);
    default:
      return undefined;
  }
}
