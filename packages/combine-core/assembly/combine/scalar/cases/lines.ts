// Evaluates operations on a whole stretch of consecutive inputs at once, for up to 64 bits.

import { highMask } from "../../../analysis/facts/facts.ts";
import { signedOverflow, unsignedOverflow } from "../../../analysis/facts/transfer/overflow.ts";
import { Flag, isLogicOp, isSignedOp, Op, Predicate } from "../../../ir.ts";
import { lowMask, signExtend64 } from "../../../numbers/integer.ts";
import { applyBinary, holds } from "../../../numbers/operations.ts";

/** The values `start`, `start + slope` and so on, which all have one sign. */
export class Line {
  constructor(
    public start: u64,
    public slope: i64,
    public width: i32,
  ) {}

  get signed(): i64 {
    return signExtend64(this.start, this.width);
  }

  at(steps: u64): u64 {
    return (this.start + (this.slope as u64) * steps) & lowMask(this.width);
  }
}

export function constantLine(value: u64, width: i32): Line {
  return new Line(value & lowMask(width), 0, width);
}

/** Each operation shortens the walk to where its result is one line. Null stands for poison. */
export class Walk {
  /** How many steps past their start the lines made so far hold. */
  constructor(public steps: u64) {}

  /** Keeps a line within its aligned block of 2^`bits` values. */
  private confine(line: Line, bits: i32): void {
    if (line.slope === 0) return;
    const room = (line.slope > 0 ? ~line.start : line.start) & lowMask(bits);
    this.steps = min(this.steps, room / (abs(line.slope) as u64));
  }

  line(start: u64, slope: i64, width: i32): Line {
    const line = new Line(start & lowMask(width), slope, width);
    this.confine(line, width - 1);
    return line;
  }

  private sum(op: Op, a: Line, b: Line): Line {
    if (op === Op.Add) return this.line(a.start + b.start, a.slope + b.slope, a.width);
    return this.line(a.start - b.start, a.slope - b.slope, a.width);
  }

  /** The order is fixed while the signs of both values and of their difference are, and that stays off zero. */
  holds(predicate: Predicate, a: Line, b: Line): bool {
    const difference = this.sum(Op.Sub, a, b);
    if (difference.slope !== 0 && difference.start === 0) this.steps = 0;
    else if (difference.slope < 0)
      this.steps = min(this.steps, (difference.start - 1) / (abs(difference.slope) as u64));
    return holds(predicate, a.start, b.start, a.width);
  }

  private arithmetic(op: Op, flags: i32, a: Line, b: Line): Line | null {
    const result = this.sum(op, a, b);
    if ((flags & Flag.NoUnsignedWrap) !== 0 && unsignedOverflow(op, a.start, b.start, a.width) !== 0) return null;
    return (flags & Flag.NoSignedWrap) !== 0 && signedOverflow(op, a.signed, b.signed, a.width) !== 0 ? null : result;
  }

  private saturating(op: Op, isSigned: bool, a: Line, b: Line): Line {
    const width = a.width;
    const result = this.sum(op, a, b);
    const overflow = isSigned
      ? signedOverflow(op, a.signed, b.signed, width)
      : unsignedOverflow(op, a.start, b.start, width);
    const least = isSigned ? highMask(1, width) : 0;
    return overflow === 0 ? result : constantLine(overflow < 0 ? least : least - 1, width);
  }

  /** Within the lowest run of equal bits of a constant, logic keeps, fixes or inverts a line. */
  private masked(op: Op, a: Line, mask: u64): Line {
    const isSet = (mask & 1) !== 0;
    this.confine(a, ctz(isSet ? ~mask : mask) as i32);
    const slope = isSet === (op === Op.And) ? a.slope : op === Op.Xor ? -a.slope : 0;
    return this.line(applyBinary(op, a.start, mask, a.width), slope, a.width);
  }

  /** `a` and `b` have one width; the result has `width`. A cast ignores `b`, and `abs` takes its flag from it. */
  apply(op: Op, flags: i32, a: Line, b: Line, width: i32): Line | null {
    switch (op) {
      case Op.Add:
      case Op.Sub:
        return this.arithmetic(op, flags, a, b);
      case Op.ZExt:
        return (flags & Flag.NonNegative) !== 0 && a.signed < 0 ? null : this.line(a.start, a.slope, width);
      case Op.Trunc:
      case Op.SExt:
        return this.line(a.signed as u64, a.slope, width);
      case Op.UMin:
      case Op.UMax:
      case Op.SMin:
      case Op.SMax: {
        const isLess = this.holds(isSignedOp(op) ? Predicate.Slt : Predicate.Ult, a, b);
        return isLess === (op === Op.UMin || op === Op.SMin) ? a : b;
      }
      case Op.UAddSat:
      case Op.SAddSat:
        return this.saturating(Op.Add, op === Op.SAddSat, a, b);
      case Op.USubSat:
      case Op.SSubSat:
        return this.saturating(Op.Sub, op === Op.SSubSat, a, b);
      case Op.Abs:
        return a.signed >= 0
          ? a
          : this.arithmetic(Op.Sub, b.start !== 0 ? Flag.NoSignedWrap : 0, constantLine(0, width), a);
      case Op.UCmp:
      case Op.SCmp: {
        const isLess = this.holds(op === Op.SCmp ? Predicate.Slt : Predicate.Ult, a, b);
        return constantLine(isLess ? u64.MAX_VALUE : ((a.start !== b.start) as u64), width);
      }
    }
    if (isLogicOp(op) && a.slope === 0) return this.masked(op, b, a.start);
    if (b.slope !== 0) this.steps = 0;
    if (isLogicOp(op)) return this.masked(op, a, b.start);
    // What is left is a right shift, which is constant until a bit that it keeps changes.
    if (b.start >= (width as u64)) return null;
    this.confine(a, b.start as i32);
    return constantLine(applyBinary(op, a.start, b.start, width), width);
  }
}
