// The exports of the WASM module: those of the reader and the printer, and the core's own for runtime/exports.ts.
import { keepScratch } from "./ir.ts";
import { forgetTargetChoices } from "./passes/targets.ts";

export * from "../../ir/assembly/exports.ts";
export { findEdges } from "../../ir/assembly/model/blocks.ts";
export { findDominators } from "../../ir/assembly/model/dominators.ts";
export * from "../../ir/assembly/print/exports.ts";
export { assumeRelease } from "../../ir/assembly/read/body.ts";
export * from "./analysis/facts/queries.ts";
export * from "./analysis/lanes/queries.ts";
export { allocateTable } from "./cost/description.ts";
export { listInstructions } from "./cost/select/whole_function.ts";
export { loadFunction } from "./passes/begin.ts";
export { combineDefinition, combineStretch, stretchDeclarations, watchFunctions } from "./passes/pipeline.ts";
export { metadataStart, wantRemarks } from "./passes/remarks.ts";
export { addPass, configureScalarizer, limitFuel, runPasses } from "./passes/run.ts";
export {
  endPhase,
  functionsChanged,
  functionsSeen,
  hitCounts,
  millisecondsIn,
  startClock,
  timePhases,
} from "./passes/statistics.ts";
export { addTarget, selectTarget } from "./passes/targets.ts";
export { setTracing } from "./rewrite/attempt.ts";
export { combineCount, combineName, combineSummary } from "./rewrite/catalog.ts";
export { trustRules } from "./rewrite/judges.ts";
export { addRuleTable } from "./rewrite/match/matcher.ts";
export * from "./rewrite/match/probe.ts";
export { prepareSweep as beginQueries } from "./rewrite/sweep.ts";

/** Forgets what the core knew of the last module. */
export function resetModule(): void {
  forgetTargetChoices();
}

keepScratch();
