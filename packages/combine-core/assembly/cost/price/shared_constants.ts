// A constant is loaded once for all that want it, so only its first use costs anything.

import { sweepStarted } from "../../graph/events.ts";
import { Marks } from "../../graph/marks.ts";
import { added } from "../../graph/proposal.ts";
import { Node } from "../../ir.ts";
import { runsOf } from "../placement.ts";
import { Cover, tileCostOf } from "../select/cover.ts";
import { addToDemand, countDemands, demandFor } from "../select/whole_function.ts";
import { setLinked } from "./preview.ts";

/** How a proposal changes the uses of one constant. */
export class ConstantUses {
  before: i32 = 0;
  after: i32 = 0;
  /** How often the constant is loaded. */
  runs: f64 = 0;

  constructor(readonly constant: Node) {}
}

const met = new Marks();
let areDemandsCounted = false;

sweepStarted.subscribe(() => {
  areDemandsCounted = false;
});

/** Covers the whole function, so it waits until a constant matters, and is then good for the rest of the sweep. */
function demandInFunction(constant: Node): i32 {
  if (!areDemandsCounted) {
    setLinked(added, false);
    countDemands();
    setLinked(added, true);
    areDemandsCounted = true;
  }
  return demandFor(constant);
}

function countUses(cover: Cover, isAfter: bool, all: ConstantUses[]): void {
  for (let index = 0; index < cover.constants.length; index++) {
    const constant = cover.constants[index];
    if (met.add(constant)) all.push(new ConstantUses(constant));
    const uses = all[met.find(constant)];
    if (isAfter) uses.after++;
    else uses.before++;
    uses.runs = max(uses.runs, runsOf(constant, cover.constantBlocks[index]));
  }
}

export function usesOfConstants(before: Cover, after: Cover): ConstantUses[] {
  const all: ConstantUses[] = [];
  met.clear();
  countUses(before, false, all);
  countUses(after, true, all);
  return all;
}

/** 1 if nothing wanted the constant before the proposal, -1 if nothing wants it after, and else 0. */
export function loadsGained(uses: ConstantUses): i32 {
  if (tileCostOf(uses.constant) === 0 || (uses.before !== 0 && uses.after !== 0)) return 0;
  if (demandInFunction(uses.constant) > uses.before) return 0;
  return uses.before === 0 ? 1 : -1;
}

/** Without this, a constant that a rewrite gave up would look free to the reverse one. */
export function settleConstants(all: ConstantUses[]): void {
  if (!areDemandsCounted) return;
  for (let index = 0; index < all.length; index++)
    addToDemand(all[index].constant, all[index].after - all[index].before);
}
