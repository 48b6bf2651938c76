import type { Budget } from "./budget.ts";

/** Where a run must choose: the value of an undef or a freeze, the bits of a NaN, or another float liberty. */
export interface ChoicePoint {
  kind: "undef" | "freeze" | "nan" | "float";
  /** The row of the instruction being run. */
  node: number;
  lane: number;
}

/** Gives a number below `count`. For undef and freeze it is the value itself; elsewhere 0 is the usual behaviour. */
export type Choose = (count: bigint, at: ChoicePoint) => bigint;

/** The nondeterminism of one run. */
export class Choices {
  node = 0;
  lane = 0;
  /** Set once the run takes one of several behaviours that it cannot list, so that a mismatch proves nothing. */
  inexact = false;
  hasChosen = false;
  /** See `RunOptions.floatsVary`. */
  floatsVary = false;
  /** That of the run, if these are a run's choices. */
  budget: Budget | undefined;
  readonly #choose: Choose | undefined;

  constructor(choose?: Choose) {
    this.#choose = choose;
  }

  pick(count: bigint, kind: ChoicePoint["kind"]): bigint {
    this.hasChosen = true;
    return this.#choose ? this.#choose(count, { kind, node: this.node, lane: this.lane }) % count : 0n;
  }

  either(): boolean {
    return this.pick(2n, "float") === 1n;
  }
}

export function hash(text: string): number {
  let state = 0;
  for (let index = 0; index < text.length; index++) state = Math.imul(state, 31) + text.charCodeAt(index);
  return state;
}

/** A small seeded generator, so that every check gives the same answer each time. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  below(count: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % count;
  }

  bits(width: number): bigint {
    let result = 0n;
    for (let filled = 0; filled < width; filled += 32) result = (result << 32n) | BigInt(this.below(2 ** 32));
    return BigInt.asUintN(width, result);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Reorders `items` in place. */
  shuffle<T>(items: T[]): T[] {
    for (let index = items.length - 1; index > 0; index--) {
      const other = this.below(index + 1);
      [items[index], items[other]] = [items[other], items[index]];
    }
    return items;
  }

  /** Chooses an extreme as often as any other value. */
  readonly choose: Choose = (count) => {
    if (this.below(2) === 0) return this.pick([0n, 1n, count - 1n, count / 2n]) % count;
    return this.bits(count.toString(2).length + 8) % count;
  };
}

const exhaustiveLimit = 512;
const sampledTrials = 12;

/**
 * Calls `trial` with different choices until it returns true. Every sequence of choices is tried if there are few;
 * otherwise some extreme and random ones are, and failing to find one proves nothing.
 */
export function searchChoices(trial: (choose: Choose) => boolean): "found" | "exhausted" | "gave-up" {
  const path: bigint[] = [];
  for (let trials = 0; trials < exhaustiveLimit; trials++) {
    const counts: bigint[] = [];
    if (trial((count) => path[counts.push(count) - 1] ?? 0n)) return "found";
    if (counts.reduce((product, count) => product * count, 1n) > exhaustiveLimit) break;
    while (path.length < counts.length) path.push(0n);
    while (path.length > 0 && ++path[path.length - 1] === counts[path.length - 1]) path.pop();
    if (path.length === 0) return "exhausted";
  }
  if (trial((count) => count - 1n)) return "found";
  const random = new Random(1);
  for (let trials = 0; trials < sampledTrials; trials++) if (trial(random.choose)) return "found";
  return "gave-up";
}
