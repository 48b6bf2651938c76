// Walks a function in dominator order, and drains the worklist after each instruction.
import { clearDeadEdgesIfAny } from "../control/dead_edges.ts";
import { resetFacts } from "../facts/mod.ts";
import { dominatorOrder } from "../graph/dominators.ts";
import { isDead, nextOf, terminatorOf } from "../graph/nodes.ts";
import { Note, setNote } from "../graph/rows.ts";
import { Node } from "../ir.ts";
import { resetScratch } from "../memory/arena.ts";
import { resetLanes } from "../vector/mod.ts";
import { drainFuel, ranOutOfFuel, rewriteCount } from "./fuel.ts";
import { resetNumbering } from "./numbering.ts";
import { advanceSweep, clearWorklist, dequeue } from "./worklist.ts";

/** A cycle that takes a sweep for each step would otherwise make the time quadratic. */
const MOST_SWEEPS = 40;

/** Goes up with each sweep, so that a cache can tell that it is old. */
export let sweepCount: i32 = 0;

/** Empties every cache and numbers the reachable instructions, of which it returns the count. */
export function prepareSweep(): i32 {
  sweepCount++;
  let order = 0;
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    const end = nextOf(terminatorOf(block));
    for (let node = nextOf(block); node !== end; node = nextOf(node)) setNote(node, Note.Order, ++order);
  }
  clearWorklist();
  resetNumbering(order);
  resetFacts();
  resetLanes();
  return order;
}

/** Visits every reachable instruction, and again those that a rewrite affects. True if anything changed. */
export function sweep(visit: (node: Node) => bool): bool {
  const rewritesBefore = rewriteCount;
  prepareSweep();
  for (let index = 0; index < dominatorOrder.length && !ranOutOfFuel; index++) {
    const block = dominatorOrder.get(index);
    const end = nextOf(terminatorOf(block));
    for (let node = nextOf(block); node !== end; node = nextOf(node)) {
      advanceSweep(node);
      for (let queued = node; queued !== 0; queued = dequeue()) {
        resetScratch();
        if (!isDead(queued)) visit(queued);
      }
    }
  }
  return rewriteCount !== rewritesBefore;
}

export function sweepUntilStable(visit: (node: Node) => bool): void {
  for (let count = 1; !ranOutOfFuel; count++) {
    const rewritesBefore = rewriteCount;
    sweep(visit);
    clearDeadEdgesIfAny();
    if (rewriteCount === rewritesBefore) return;
    if (count === MOST_SWEEPS) drainFuel();
  }
}
