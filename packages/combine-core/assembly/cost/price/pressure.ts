// What a proposal costs a loop by changing how many values stay in registers all through it.
import { isInLoop, Loop, NO_LOOP } from "../../analysis/loops.ts";
import { isHeaderPhi } from "../../analysis/recurrences.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node } from "../../ir.ts";
import { costOfLoop, RegisterFile, registersOf } from "../loop_cost.ts";
import { Cover } from "../select/cover.ts";
import { isInRegion, MOST_USES } from "./region.ts";

/** The invariant values of a cover that only the region keeps live in the loop. Ask while the graph is as covered. */
export class Residents {
  integers: i32 = 0;
  vectors: i32 = 0;

  constructor(cover: Cover, loop: Loop) {
    for (let index = 0; loop !== NO_LOOP && index < cover.invariants.length; index++) {
      if (!hasOtherUserIn(loop, cover.invariants[index])) this.add(cover.invariants[index], 1);
    }
  }

  add(value: Node, count: i32): void {
    this.integers += count * registersOf(value, RegisterFile.Integers);
    this.vectors += count * registersOf(value, RegisterFile.Vectors);
  }
}

function hasOtherUserIn(loop: Loop, value: Node): bool {
  if (useCount(value) > MOST_USES) return true;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    if (!isInRegion(userOf(use)) && !isHeaderPhi(userOf(use)) && isInLoop(userOf(use), loop)) return true;
  }
  return false;
}

/** The cost for each turn of the reloads that go when `after` takes the place of `before`. */
export function spillsSaved(loop: Loop, before: Residents, after: Residents): i32 {
  const integers = after.integers - before.integers;
  const vectors = after.vectors - before.vectors;
  if (loop === NO_LOOP || (integers === 0 && vectors === 0)) return 0;
  const cost = costOfLoop(loop);
  const now = cost.spills(RegisterFile.Integers) + cost.spills(RegisterFile.Vectors);
  return now - cost.spills(RegisterFile.Integers, integers) - cost.spills(RegisterFile.Vectors, vectors);
}

/** Keeps the loop's count up to date until the next sweep measures it again. */
export function settlePressure(loop: Loop, before: Residents, after: Residents): void {
  if (loop === NO_LOOP || (after.integers === before.integers && after.vectors === before.vectors)) return;
  const cost = costOfLoop(loop);
  cost.integers += after.integers - before.integers;
  cost.vectors += after.vectors - before.vectors;
}
