// Edge and random values, and the check of whether given values solve a query.
import { unseal } from "./abstract.ts";
import { exhaust } from "./exhaust.ts";
import { not } from "./logic.ts";
import type { Query } from "./query.ts";
import { isUnknown, type Model, substitute } from "./substitute.ts";
import { constant, isConstant, signBit, type Term, TRUE } from "./term.ts";

const STEPS_FOR_UNIVERSAL_VARIABLES = 20_000;

/** A seeded source of values. */
export class Sampler {
  private state = 0x2545f491;

  below(count: number): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) % count;
  }

  random(width: number): bigint {
    let value = 0n;
    for (let filled = 0; filled < width; filled += 24) value = (value << 24n) | BigInt(this.below(1 << 24));
    return BigInt.asUintN(width, value);
  }

  /** Often near zero, a power of two or one of `notable`. */
  biased(width: number, notable: readonly bigint[]): bigint {
    const centers = [0n, signBit(width), 1n << BigInt(this.below(width)), notable[this.below(notable.length + 1)]];
    const center = centers[this.below(centers.length + 2)];
    return center === undefined ? this.random(width) : BigInt.asUintN(width, center + BigInt(this.below(3) - 1));
  }
}

/** Fills in every unknown that is not universal. Equal applications get equal values. */
function instantiate({ formula, universal = [] }: Query, pick: (unknown: Term) => bigint): [Term, Model] {
  const model = new Map<Term, bigint>();
  const given = new Map<Term, bigint>();
  const rest = substitute(formula, (old, rebuilt) => {
    if (!isUnknown(old) || universal.includes(old) || !rebuilt.operands.every(isConstant)) return rebuilt;
    const value = given.get(rebuilt) ?? pick(old);
    given.set(rebuilt, value);
    model.set(old, value);
    return constant(old.width, value);
  });
  return [rest, model];
}

/** The model that `pick` makes, if it solves the query. */
export function tryValues(query: Query, pick: (unknown: Term) => bigint): Model | undefined {
  const [rest, model] = instantiate(query, pick);
  if (isConstant(rest)) return rest === TRUE ? model : undefined;
  const { status } = exhaust({ formula: not(unseal(rest)) }, STEPS_FOR_UNIVERSAL_VARIABLES);
  return status === "unsatisfiable" ? model : undefined;
}
