import type { Body } from "@dagfold/ir";
import type { Target } from "../target/target.ts";
import type { Rewrite } from "./trace.ts";
import type { BindingCheck } from "./user_rules.ts";

export type Pass = "combine" | "scalarize" | "none";

export interface RuleFile {
  /** Names the file in messages. */
  name: string;
  text: string;
}

export interface ScalarizeOptions {
  /** Also split loads and stores. */
  loadsAndStores?: boolean;
  /** Also split inserts and extracts at a variable index. */
  variableIndices?: boolean;
  /** Keep narrow lanes together, in pieces of this many bits. */
  minimumBits?: number;
}

export interface CombineOptions {
  /** Run in order on each function. The default is `["combine"]`. */
  passes?: readonly Pass[];
  /** More rules. They are tried before the built-in ones. Without `checkRuleAt` they are trusted. */
  rules?: readonly RuleFile[];
  /** Asked once before one of `rules` first fires at some types. Pass the function of this name from `@dagfold/verify`. */
  checkRuleAt?: BindingCheck;
  /** False leaves out the built-in rules. Combines written as code still run. */
  builtInRules?: boolean;
  /** Each function is shaped for the first of these that its triple, CPU and features fit. */
  targets?: readonly Target[];
  /** Every function is shaped for this one. It must not contradict the module's triple. */
  target?: Target;
  scalarize?: ScalarizeOptions;
  /** The most rewrites in one pass over one function. By default it grows with the function. */
  fuel?: number;
  /** Called after each rewrite. */
  onRewrite?(rewrite: Rewrite): void;
  /** The result of `compiledCore()` in another thread, to save compiling it again. */
  core?: WebAssembly.Module;
}

export interface PipelineOptions extends CombineOptions {
  /** Called for each function that changed. `after` is a view on the core's memory: `clone()` it to keep it. */
  onFunction?(before: Body, after: Body): void;
  /** The LLVM release that will read the output, whose syntax it may then use. By default, the oldest that the input proves. */
  release?: number;
  /** Whether to list the loops that got cheaper. False by default. */
  remarks?: boolean;
  /** Whether `Statistics.milliseconds` is filled in. True by default. */
  timesPhases?: boolean;
}

/** An option that is wrong in itself, or wrong for the module. */
export class OptionError extends Error {
  override name = "OptionError";
}
