// What a part of a replacement must compute, and what follows for the operands of its last instruction.
import { Op } from "@dagfold/ir";
import { allOnes } from "../../smt/term.ts";
import type { Meaning } from "../meaning.ts";
import { LOGIC, MIN_MAX, type Term } from "./terms.ts";

/** The operations that can be undone whatever their other operand is. */
export const INVERTIBLE = [Op.Add, Op.Sub, ...LOGIC];
/** Those that `solveConstant` knows. */
export const SOLVABLE = [Op.Add, Op.Sub, Op.Xor, Op.Mul, ...MIN_MAX];

/** On one sample, the value must not be poison, and its bits under `mask` must be `bits`. */
export interface Demand {
  sample: number;
  bits: bigint;
  mask: bigint;
}

/** The search's measure of its own work, which does not depend on the machine. */
export interface Meter {
  steps: number;
}

type Step = (demand: Demand) => Demand | "impossible" | "free";

export class Goal {
  constructor(
    readonly width: number,
    readonly demands: Demand[],
    readonly meter: Meter,
  ) {}

  isMetBy(term: Term): boolean {
    return term.width === this.width && this.isMetByResult((value) => value, term, term);
  }

  isMetByResult(apply: Meaning, first: Term, second: Term): boolean {
    const { demands } = this;
    for (let index = 0; index < demands.length; index++) {
      const demand = demands[index];
      const value = apply(first.at(demand.sample), second.at(demand.sample), 0n);
      if (value >= 0n && (value & demand.mask) === demand.bits) continue;
      // A sample that tells one term apart tends to tell the next.
      demands[index] = demands[index >> 1];
      demands[index >> 1] = demand;
      this.meter.steps += index + 1;
      return false;
    }
    return true;
  }

  /** The bits that are set on some sample, and those that are clear on some. */
  bitsSeen(): { set: bigint; clear: bigint } {
    const seen = { set: 0n, clear: 0n };
    for (const { bits, mask } of this.demands) {
      seen.set |= bits;
      seen.clear |= mask ^ bits;
    }
    return seen;
  }

  /** The goal of `x` in `x op other`, or in `other op x` if `isSecond`. For a minimum or maximum it is too lenient. */
  operandOf(op: Op, other: Term, isSecond = false): Goal | undefined {
    const { width } = this;
    return this.derive(width, (demand) => {
      const known = other.at(demand.sample);
      return known < 0n ? "impossible" : undo(op, demand, { known, width, isSecond });
    });
  }

  /** The goal of what a cast takes from `width` bits. */
  sourceOf(op: Op, width: number): Goal | undefined {
    const low = allOnes(width);
    const sign = (low >> 1n) + 1n;
    return this.derive(width, ({ sample, bits, mask }) => {
      if (op === Op.Trunc || mask <= low) return { sample, bits, mask };
      if (op === Op.ZExt) return bits > low ? "impossible" : { sample, bits, mask: mask & low };
      const high = bits & ~(sign - 1n);
      if (high !== 0n && high !== (mask & ~(sign - 1n))) return "impossible";
      return { sample, bits: (bits & low) | (high === 0n ? 0n : sign), mask: (mask & low) | sign };
    });
  }

  /** The goals of a select's true and false arm. Undefined unless both are taken. */
  armsUnder(condition: Term): Goal[] | undefined {
    const arms: Demand[][] = [[], []];
    this.meter.steps += this.demands.length;
    for (const demand of this.demands) {
      const value = condition.at(demand.sample);
      if (value < 0n) return undefined;
      arms[value === 1n ? 0 : 1].push(demand);
    }
    return arms.some(({ length }) => length === 0)
      ? undefined
      : arms.map((arm) => new Goal(this.width, arm, this.meter));
  }

  private derive(width: number, step: Step): Goal | undefined {
    const demands: Demand[] = [];
    for (const demand of this.demands) {
      this.meter.steps++;
      const derived = step(demand);
      if (derived === "impossible") return undefined;
      if (derived !== "free") demands.push(derived);
    }
    return new Goal(width, demands, this.meter);
  }
}

function undo(op: Op, demand: Demand, other: { known: bigint; width: number; isSecond: boolean }): ReturnType<Step> {
  const { sample, bits, mask } = demand;
  const { known, width, isSecond } = other;
  const wanting = (value: bigint, under = mask): Demand => ({ sample, bits: value & under, mask: under });
  switch (op) {
    case Op.Xor:
      return wanting(bits ^ known);
    case Op.And:
      return (bits & known) === bits ? wanting(bits, mask & known) : "impossible";
    case Op.Or:
      return (known & mask & ~bits) === 0n ? wanting(bits, mask & ~known) : "impossible";
    case Op.Add:
    case Op.Sub:
      if ((mask & (mask + 1n)) !== 0n) return "impossible";
      return wanting(op === Op.Add ? bits - known : isSecond ? known - bits : bits + known);
    case Op.Shl:
      return known < width && (bits >> known) << known === bits ? wanting(bits >> known, mask >> known) : "impossible";
    case Op.LShr:
    case Op.AShr: {
      if (known >= width) return "impossible";
      const shifted = wanting(bits << known, BigInt.asUintN(width, mask << known));
      const back = (op === Op.AShr ? BigInt.asIntN(width, shifted.bits) : shifted.bits) >> known;
      return (back & mask) === bits ? shifted : "impossible";
    }
    default: {
      if (mask !== allOnes(width)) return "impossible";
      if (bits === known) return "free";
      const read = (value: bigint): bigint => (op === Op.SMin || op === Op.SMax ? BigInt.asIntN(width, value) : value);
      return read(bits) < read(known) === (op === Op.UMin || op === Op.SMin) ? demand : "impossible";
    }
  }
}

/** The inverse of an odd number, modulo 2^64. Each of Newton's steps doubles the bits that are right. */
function inverseOf(odd: bigint): bigint {
  let inverse = odd;
  for (let step = 0; step < 5; step++) inverse = BigInt.asUintN(64, inverse * (2n - odd * inverse));
  return inverse;
}

/** The one constant that might make `term op C` meet the goal, or `C - term` for a `sub`. Undefined if it cannot be solved for. */
export function solveConstant(op: Op, { goal, term }: { goal: Goal; term: Term }): bigint | undefined {
  const { demands, width } = goal;
  let lead = demands[0];
  for (const demand of demands) if (demand.mask > lead.mask) lead = demand;
  switch (op) {
    case Op.Add:
      return lead.bits - term.at(lead.sample);
    case Op.Sub:
      return lead.bits + term.at(lead.sample);
    case Op.Xor:
      return (lead.bits ^ term.at(lead.sample)) & lead.mask;
    case Op.Mul: {
      const odd = demands.find(({ sample, mask }) => mask === lead.mask && (term.at(sample) & 1n) === 1n);
      if (!odd) return undefined;
      const product = odd.bits * inverseOf(term.at(odd.sample));
      return BigInt.asIntN(width, product & odd.mask);
    }
    case Op.UMin:
    case Op.UMax:
    case Op.SMin:
    case Op.SMax:
      return demands.find(({ sample, bits, mask }) => (term.at(sample) & mask) !== bits)?.bits;
    default:
      return undefined;
  }
}
