import type { FunctionDefinition, Module, PrintedFunction } from "@dagfold/ir";
import { checkTarget } from "../target/detect.ts";
import { checkModule } from "./option_checks.ts";
import type { PipelineOptions } from "./options.ts";
import { PassRunner, type Statistics } from "./pass_runner.ts";

/** New text for the source from `start` to `end`. */
export interface PrintedSpan extends PrintedFunction {
  start: number;
  end: number;
  /** The places in `Module.functions` of those that changed. */
  functions: number[];
}

/** Parses, combines and prints the functions of one module, in any order. */
export class Pipeline {
  readonly warnings: string[];
  private readonly module: Module;
  private readonly runner: PassRunner;

  constructor(module: Module, options: PipelineOptions = {}) {
    checkModule(module);
    this.module = module;
    this.runner = new PassRunner(options);
    this.warnings = this.runner.warnings;
    checkTarget(module, options);
  }

  /** The function's new text, or undefined if it did not change. */
  process({ index }: FunctionDefinition): PrintedFunction | undefined {
    if (!this.module.functions[index]) throw new RangeError(`the module has no function ${index}`);
    const { core } = this.runner;
    core.enter(this.module);
    const text = core.exports.combineDefinition(index);
    if (text === 0) return undefined;
    return { text: core.bytesIn(text).slice(), declarations: core.declarationsIn(core.exports.stretchDeclarations()) };
  }

  /** `process` on each function in turn. `onChange` hears of those that change. */
  processAll(definitions: readonly FunctionDefinition[], onChange: (span: PrintedSpan) => void): void {
    for (const definition of definitions) {
      const { start, end, index } = definition;
      const printed = this.process(definition);
      if (printed) onChange({ ...printed, start, end, functions: [index] });
    }
  }

  statistics(): Statistics {
    return this.runner.statistics();
  }
}
