// Repeats sweeps until one changes nothing.
import { clearDeadEdgesIfAny } from "../combine/control/dead_edges.ts";
import { Node } from "../ir.ts";
import { fuel } from "../rewrite/fuel.ts";
import { EVER, sweep } from "../rewrite/sweep.ts";

/** A cycle that takes a sweep for each step would otherwise make the time quadratic. */
const MOST_SWEEPS = 40;

function repeatSweeps(visit: (node: Node) => void, firstSince: i32, followsChanges: bool): void {
  for (let count = 1, since = firstSince; !fuel.hasRunOut; count++) {
    const start = fuel.burnt;
    sweep(visit, since);
    clearDeadEdgesIfAny();
    if (fuel.burnt === start) return;
    if (followsChanges) since = start;
    if (count === MOST_SWEEPS) fuel.drain();
  }
}

/** The last sweep does just what a second run would, so the output is stable. */
export function sweepUntilStable(visit: (node: Node) => void): void {
  repeatSweeps(visit, EVER, false);
}

/** Each sweep takes only the blocks that the one before has changed, and the first those changed `since`. */
export function sweepChanges(visit: (node: Node) => void, since: i32): void {
  repeatSweeps(visit, since, true);
}
