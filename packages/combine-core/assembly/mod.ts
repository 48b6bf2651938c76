// The exports of the WASM module. runtime/core.ts is their only caller.

import { Status } from "../runtime/status.ts";
import { resetCallees } from "./graph/callees.ts";
import { nodeCount, nodeRows, operandRowCount, operandRows, words } from "./graph/rows.ts";
import { memberRows, resetTypes, typeRows } from "./graph/types.ts";
import { keepScratch } from "./memory/arena.ts";
import { changedPack, packPlace } from "./pack.ts";
import { hits } from "./rewrite/catalog.ts";
import { fuel } from "./rewrite/fuel.ts";
import { forgetMisses } from "./rewrite/match/misses.ts";
import { prepareSweep } from "./rewrite/sweep.ts";

export * from "./analysis/facts/queries.ts";
export * from "./analysis/lanes/queries.ts";
export { allocateTable } from "./cost/description.ts";
export { listInstructions } from "./cost/select/whole_function.ts";
export { reserveRows } from "./graph/rows.ts";
export { combinePack, reservePack } from "./pack.ts";
export { beginPass, loadFunction } from "./passes/begin.ts";
export { combine, scalarize } from "./passes/order.ts";
export { setTracing } from "./rewrite/attempt.ts";
export { combineCount, combineName, combineSummary } from "./rewrite/catalog.ts";
export { trustRules } from "./rewrite/judges.ts";
export { addRuleTable } from "./rewrite/match/matcher.ts";
export { useTarget } from "./shape/target_rules.ts";

/** Forgets the last module. */
export function resetModule(): void {
  resetTypes();
  resetCallees();
  forgetMisses();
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
  store<usize>(start, fuel.lastRewrites.start, Status.LastRewrites << 2);
  store<i32>(start, fuel.lastRewrites.length, Status.LastRewriteCount << 2);
  store<i32>(start, fuel.burnt, Status.RewriteCount << 2);
  store<i32>(start, fuel.hasRunOut as i32, Status.RanOutOfFuel << 2);
  store<i32>(start, packPlace, Status.PackPlace << 2);
  store<usize>(start, changedPack.start, Status.ChangedPack << 2);
  store<i32>(start, changedPack.length, Status.ChangedPackLength << 2);
  return start;
}

keepScratch();
