// Repeats sweeps until one changes nothing. That one does just what a second run would, so the output is stable.
import { clearDeadEdgesIfAny } from "../combine/control/dead_edges.ts";
import { Node } from "../ir.ts";
import { fuel } from "../rewrite/fuel.ts";
import { sweep } from "../rewrite/sweep.ts";

/** A cycle that takes a sweep for each step would otherwise make the time quadratic. */
const MOST_SWEEPS = 40;

export function sweepUntilStable(visit: (node: Node) => void): void {
  for (let count = 1; !fuel.hasRunOut; count++) {
    const rewritesBefore = fuel.burnt;
    sweep(visit);
    clearDeadEdgesIfAny();
    if (fuel.burnt === rewritesBefore) return;
    if (count === MOST_SWEEPS) fuel.drain();
  }
}
