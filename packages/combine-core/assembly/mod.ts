// The exports of the WASM module. runtime/core.ts is their only caller.
import { Status } from "../runtime/status.ts";
import { clearDeadEdges } from "./control/dead_edges.ts";
import { blocks } from "./graph/blocks.ts";
import { dominatorOrder } from "./graph/dominators.ts";
import { describeFunction } from "./graph/function.ts";
import { resetGlobals } from "./graph/globals.ts";
import { loadGraph } from "./graph/load.ts";
import { nodeCount, nodeRows, operandRowCount, operandRows, words } from "./graph/rows.ts";
import { memberRows, resetTypes, typeRows } from "./graph/types.ts";
import { Node } from "./ir.ts";
import { keepScratch } from "./memory/arena.ts";
import { resetAttempt } from "./rewrite/attempt.ts";
import { hits } from "./rewrite/catalog.ts";
import { lastRewrites, ranOutOfFuel, refuel, resetFuel, rewriteCount } from "./rewrite/fuel.ts";
import { prepareSweep } from "./rewrite/sweep.ts";
import { resetWorklist } from "./rewrite/worklist.ts";
import { resetScalarized } from "./vector/mod.ts";

export * from "./facts/exports.ts";
export { reserveRows } from "./graph/rows.ts";
export { addRuleTable } from "./match/matcher.ts";
export { setTracing } from "./rewrite/attempt.ts";
export { combineCount, combineName, combineSummary } from "./rewrite/catalog.ts";
export * from "./shape/exports.ts";
export * from "./vector/exports.ts";

const FUEL_PER_NODE: i64 = 32;
const LEAST_FUEL: i64 = 4096;

/** Forgets the last module. */
export function resetModule(): void {
  resetTypes();
  resetGlobals();
}

/** Builds the graph from the rows that the host has copied in. */
export function loadFunction(entry: Node, traits: i32, dialect: i32): void {
  describeFunction(entry, traits, dialect);
  resetFuel();
  resetAttempt();
  resetWorklist();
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

/** Readies the analyses for questions from the host. */
export function beginQueries(): void {
  prepareSweep();
}

export function growTypeRows(length: i32): usize {
  typeRows.resize(length);
  return typeRows.start;
}

export function growMemberRows(length: i32): usize {
  memberRows.resize(length);
  return memberRows.start;
}

/** Where the tables are now, and how the last pass ended: the fields of `Status` in runtime/status.ts. */
export function status(): usize {
  const start = memory.data(Status.Size << 2, 4);
  store<usize>(start, nodeRows, Status.Nodes << 2);
  store<i32>(start, nodeCount, Status.NodeCount << 2);
  store<usize>(start, operandRows, Status.Operands << 2);
  store<i32>(start, operandRowCount, Status.OperandCount << 2);
  store<usize>(start, words.start, Status.Words << 2);
  store<i32>(start, words.length, Status.WordCount << 2);
  store<usize>(start, hits.start, Status.Hits << 2);
  store<i32>(start, hits.length, Status.HitCount << 2);
  store<usize>(start, lastRewrites.start, Status.LastRewrites << 2);
  store<i32>(start, lastRewrites.length, Status.LastRewriteCount << 2);
  store<i32>(start, rewriteCount, Status.RewriteCount << 2);
  store<i32>(start, ranOutOfFuel as i32, Status.RanOutOfFuel << 2);
  return start;
}

keepScratch();
