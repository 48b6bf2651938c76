// A constant is loaded once for all that want it, so only its first use costs anything.

import { sweepStarted } from "../../graph/events.ts";
import { Marks } from "../../graph/marks.ts";
import { added } from "../../graph/proposal.ts";
import { Node } from "../../ir.ts";
import { List } from "../../memory/list.ts";
import { tileCostOf } from "../select/cover.ts";
import { addToDemand, countDemands, demandFor } from "../select/whole_function.ts";
import { setLinked } from "./preview.ts";

const met = new Marks();
/** By place in `met`: how often the cover without the proposal wants the constant, and the cover with it. */
const usesBefore = new List();
const usesAfter = new List();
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

function countUses(constants: Node[], uses: List): void {
  for (let index = 0; index < constants.length; index++) {
    if (met.add(constants[index])) {
      usesBefore.push(0);
      usesAfter.push(0);
    }
    const place = met.find(constants[index]);
    uses.set(place, uses.get(place) + 1);
  }
}

/** The cost of the constants that nothing wants any more, less that of those that nothing wanted before. */
export function constantsSaved(before: Node[], after: Node[]): i32 {
  met.clear();
  usesBefore.clear();
  usesAfter.clear();
  countUses(before, usesBefore);
  countUses(after, usesAfter);
  let saved = 0;
  for (let place = 0; place < met.nodes.length; place++) {
    const constant = met.nodes.get(place);
    const cost = tileCostOf(constant);
    const uses = usesBefore.get(place);
    if (cost === 0 || (uses !== 0 && usesAfter.get(place) !== 0) || demandInFunction(constant) > uses) continue;
    saved += uses !== 0 ? cost : -cost;
  }
  return saved;
}

/** Without this, a constant that a rewrite gave up would look free to the reverse one. */
export function settleConstants(before: Node[], after: Node[]): void {
  if (!areDemandsCounted) return;
  for (let index = 0; index < before.length; index++) addToDemand(before[index], -1);
  for (let index = 0; index < after.length; index++) addToDemand(after[index], 1);
}
