import {
  type Body,
  type FunctionDefinition,
  type Module,
  type PrintedFunction,
  type PrintOptions,
  printFunction,
} from "@dagfold/ir";
import { checkTarget } from "../target/detect.ts";
import { Combiner } from "./combiner.ts";
import type { CombineOptions } from "./options.ts";

export interface PipelineOptions extends CombineOptions {
  /** Called for each function that changed. Both bodies are valid only during the call. */
  onFunction?(before: Body, after: Body): void;
  /** Whether `Statistics.milliseconds` is filled in. True by default. */
  timesPhases?: boolean;
}

export interface Statistics {
  functions: number;
  changedFunctions: number;
  /** By the name of the rule or combine. */
  hits: Map<string, number>;
  /** By phase. */
  milliseconds: Record<string, number>;
}

/** Parses, combines and prints the functions of one module, in any order. */
export class Pipeline {
  readonly warnings: string[];
  private readonly module: Module;
  private readonly combiner: Combiner;
  private readonly onFunction: PipelineOptions["onFunction"];
  private readonly now: () => number;
  private readonly milliseconds = { parse: 0, combine: 0, print: 0 };
  private functions = 0;
  private changedFunctions = 0;

  constructor(module: Module, options: PipelineOptions = {}) {
    checkTarget(module, options);
    this.module = module;
    this.combiner = new Combiner(options);
    this.warnings = this.combiner.warnings;
    this.onFunction = options.onFunction;
    this.now = options.timesPhases === false ? () => 0 : () => performance.now();
  }

  /** The function's new text, or undefined if it did not change. */
  process(definition: FunctionDefinition, printOptions?: PrintOptions): PrintedFunction | undefined {
    const started = this.now();
    const before = this.module.parseBody(definition, { transient: !this.onFunction, trustDominance: true });
    const parsed = this.now();
    const after = this.combiner.combine(before);
    const combined = this.now();
    this.functions++;
    this.milliseconds.parse += parsed - started;
    this.milliseconds.combine += combined - parsed;
    if (!after) return undefined;
    const printed = printFunction(after, this.onFunction ? {} : printOptions);
    this.changedFunctions++;
    this.milliseconds.print += this.now() - combined;
    this.onFunction?.(before, after);
    return printed;
  }

  statistics(): Statistics {
    const { functions, changedFunctions } = this;
    return { functions, changedFunctions, hits: this.combiner.hits(), milliseconds: { ...this.milliseconds } };
  }
}
