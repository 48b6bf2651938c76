/**
 * A rule-driven combiner for LLVM IR, running as WebAssembly. Start with {@link optimize}.
 *
 * @module
 */

export { builtInRuleFiles } from "./generated/rule_files.ts";
export * from "./graph/mod.ts";
export { type ExplainOptions, explainRule, formatExplanation, type RuleExplanation } from "./queries/explain_rule.ts";
export { type ValueFacts, valueFacts } from "./queries/facts.ts";
export { blockFrequency } from "./queries/frequency.ts";
export { type LaneOrigin, laneOrigins } from "./queries/lanes.ts";
export type { FunctionValue } from "./queries/lanes_core.ts";
export type { NearMiss } from "./queries/near_misses.ts";
export { getSplatValue, isSplatValue } from "./queries/splat.ts";
export * from "./rule_language/mod.ts";
export { compiledCore } from "./runtime/binary.ts";
export { Combiner, listCombines } from "./runtime/combiner.ts";
export { type Optimized, type OptimizeOptions, optimize } from "./runtime/optimize.ts";
export { Optimizer, type Part, partCount, type SourceOptions } from "./runtime/optimizer.ts";
export {
  type CombineOptions,
  OptionError,
  type Pass,
  type PipelineOptions,
  type RuleFile,
  type ScalarizeOptions,
} from "./runtime/options.ts";
export type { Statistics } from "./runtime/pass_runner.ts";
export { Pipeline, type PrintedSpan } from "./runtime/pipeline.ts";
export type { Remark, SourceLocation } from "./runtime/remarks.ts";
export type { Rewrite } from "./runtime/trace.ts";
export type { Binding, BindingCheck, BoundLanes, BoundType } from "./runtime/user_rules.ts";
export * from "./target/mod.ts";
