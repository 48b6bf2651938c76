// Repeats sweeps until one changes nothing. That one does just what a second run would, so the output is stable.
import { clearDeadEdgesIfAny } from "../combine/control/dead_edges.ts";
import { Node } from "../ir.ts";
import { fuel } from "../rewrite/fuel.ts";
import { sweep } from "../rewrite/sweep.ts";

/** A cycle that takes a sweep for each step would otherwise make the time quadratic. */
const MOST_SWEEPS = 40;

/** Sweeps, and then clears the edges that the sweep found dead. True if either changed anything. */
export function sweepAndPrune(visit: (node: Node) => void): bool {
  const rewritesBefore = fuel.burnt;
  sweep(visit);
  clearDeadEdgesIfAny();
  return fuel.burnt !== rewritesBefore;
}

export function sweepUntilStable(visit: (node: Node) => void): void {
  for (let count = 1; !fuel.hasRunOut && sweepAndPrune(visit); count++) {
    if (count === MOST_SWEEPS) fuel.drain();
  }
}
