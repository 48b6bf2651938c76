// What comes before any pass over a function.
import { forgetLoops } from "./analysis/loops.ts";
import { clearDeadEdges } from "./control/dead_edges.ts";
import { blocks } from "./graph/blocks.ts";
import { dominatorOrder } from "./graph/dominators.ts";
import { describeFunction } from "./graph/function.ts";
import { loadGraph } from "./graph/load.ts";
import { nodeCount } from "./graph/rows.ts";
import { forgetSpareRows } from "./graph/spare_rows.ts";
import { Node } from "./ir.ts";
import { resetAttempt } from "./rewrite/attempt.ts";
import { refuel, resetFuel } from "./rewrite/fuel.ts";
import { prepareSweep } from "./rewrite/sweep.ts";
import { resetWorklist } from "./rewrite/worklist.ts";
import { resetScalarized } from "./vector/mod.ts";

const FUEL_PER_NODE: i64 = 32;
const LEAST_FUEL: i64 = 4096;

/** Builds the graph from the rows that the host has copied in. */
export function loadFunction(entry: Node, traits: i32, dialect: i32): void {
  describeFunction(entry, traits, dialect);
  resetFuel();
  resetAttempt();
  resetWorklist();
  forgetSpareRows();
  forgetLoops();
  resetScalarized();
  loadGraph();
}

/** Gives the next pass `fuel` rewrites, or if that is negative, a number that grows with the function. */
export function beginPass(fuel: i32): void {
  // Unreachable code goes whatever the fuel, because every combine counts on that.
  refuel(i32.MAX_VALUE);
  if (dominatorOrder.length !== blocks.length) {
    prepareSweep();
    clearDeadEdges();
  }
  refuel(fuel >= 0 ? fuel : (min(LEAST_FUEL + FUEL_PER_NODE * nodeCount, i32.MAX_VALUE as i64) as i32));
}
