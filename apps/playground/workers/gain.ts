// What a function has gained, by its target's cost model.
import type { Selection } from "@dagfold/combine-core";

export interface Comparison {
  before: Selection;
  after: Selection;
}

export interface Costs {
  before: number;
  after: number;
}

/** The cost of one turn. */
export interface LoopCosts extends Costs {
  headers: Record<keyof Comparison, string>;
}

export interface Gain extends Costs {
  target: string;
  /** How many loops the costs are for, one turn of each. 0 if they are for the whole function. */
  loopCount: number;
}

/** The combiner adds no loop, but it may renumber the blocks, and a loop can die. */
export function loopsOf({ before, after }: Comparison): LoopCosts[] {
  const areAllLeft = before.loops.length === after.loops.length;
  return before.loops.flatMap(({ header, costPerTurn }, index) => {
    const same = areAllLeft ? after.loops[index] : after.loops.find((loop) => loop.header === header);
    return same
      ? [{ headers: { before: header, after: same.header }, before: costPerTurn, after: same.costPerTurn }]
      : [];
  });
}

/** Loops are where the time goes, so they tell the gain if their cost has changed. */
export function gainOf(comparison: Comparison): Gain {
  const { target } = comparison.before;
  const loops = loopsOf(comparison);
  const sum = (when: keyof Costs): number => loops.reduce((total, loop) => total + loop[when], 0);
  return loops.some(({ before, after }) => before !== after)
    ? { target, loopCount: loops.length, before: sum("before"), after: sum("after") }
    : { target, loopCount: 0, before: comparison.before.cost, after: comparison.after.cost };
}

/** The share of the cost that has gone. */
export function savingOf({ before, after }: Costs): number {
  return before === 0 ? 0 : 1 - after / before;
}

/** Puts the best first, and functions that did not change last. */
export function byGain(left: Gain | undefined, right: Gain | undefined): number {
  return left && right ? savingOf(right) - savingOf(left) : Number(!left) - Number(!right);
}
