export type * from "./ast.ts";
export { singleFlags } from "./check/flags.ts";
export { type FactDefinition, type FactName, facts } from "./facts.ts";
export {
  isAboutVectors,
  isLaneNumber,
  isReshape,
  isTypedGep,
  laneNamesOf,
  movesLanes,
  needsOnlyLanes,
  shapesOf,
  vectorTermsOf,
} from "./lanes.ts";
export { ruleLimits } from "./limits.ts";
export { type ParseRulesOptions, parseRules } from "./parse.ts";
export { type CompiledRules, compileRules } from "./table/compile.ts";
export {
  conjunctsOf,
  expressionsOf,
  mapExpression,
  mapExpressions,
  operationsOf,
  subexpressionsOf,
  termsOf,
} from "./walk.ts";
