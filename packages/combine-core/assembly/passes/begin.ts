// What comes before any pass over a function.
import { clearDeadEdges } from "../combine/control/dead_edges.ts";
import { blocks } from "../graph/blocks.ts";
import { dominatorOrder } from "../graph/dominators.ts";
import { edgesChanged, functionLoaded } from "../graph/events.ts";
import { loadGraph } from "../graph/load.ts";
import { nodeCount } from "../graph/rows.ts";
import { setJudge } from "../rewrite/attempt.ts";
import { fuel } from "../rewrite/fuel.ts";
import { prepareSweep } from "../rewrite/sweep.ts";

const FUEL_PER_NODE: i64 = 32;
const LEAST_FUEL: i64 = 4096;

/** Builds the graph of the current function, whose edges and dominators are known. */
export function loadFunction(): void {
  functionLoaded.announce();
  edgesChanged.announce();
  loadGraph();
}

/** Gives the next pass `fuel` rewrites, or if that is negative, a number that grows with the function. */
export function beginPass(mostRewrites: i32): void {
  setJudge(null, false);
  // Unreachable code goes whatever the fuel, because every combine counts on that.
  fuel.left = i32.MAX_VALUE;
  if (dominatorOrder.length !== blocks.length) {
    prepareSweep();
    clearDeadEdges();
  }
  fuel.left =
    mostRewrites >= 0 ? mostRewrites : (min(LEAST_FUEL + FUEL_PER_NODE * nodeCount(), i32.MAX_VALUE as i64) as i32);
}
