/**
 * The test kit of this repository: random functions, and checks that the combiner refines them. It is not published.
 *
 * @module
 */

export {
  addTally,
  emptyTally,
  expectAllRefine,
  expectModuleRefines,
  expectRefines,
  RefinementFailure,
  type RefinementOptions,
  reduceFailure,
  type Tally,
} from "./expect_refines.ts";
export type { FunctionBuilder, Statement, Weighted } from "./generate/builder.ts";
export {
  builtInRules,
  type Feature,
  type FunctionOptions,
  features,
  mergeModules,
  randomFunctions,
} from "./generate/functions.ts";
export { type RuleExample, ruleExamples } from "./generate/rule_examples.ts";
export { floatType, integerType, type Operand, pointerType, splatOf, type Type, typed } from "./generate/types.ts";
