import {
  type Body,
  type FunctionDefinition,
  functionsIn,
  type Module,
  type PrintedFunction,
  type PrintedSpan,
  type PrintOptions,
  printFunction,
  printPack,
} from "@dagfold/ir";
import { checkTarget } from "../target/detect.ts";
import type { Target } from "../target/target.ts";
import { Combiner } from "./combiner.ts";
import { checkModule } from "./option_checks.ts";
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

type ChangeListener = (span: PrintedSpan) => void;
type Phase = "parse" | "combine" | "print";

/** Each phase takes this much text at once, so that its code stays in the processor's caches. */
const PACK_BYTES = 1 << 19;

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
    checkModule(module);
    this.module = module;
    this.combiner = new Combiner(options);
    checkTarget(module, options);
    this.warnings = this.combiner.warnings;
    this.onFunction = options.onFunction;
    this.now = options.timesPhases === false ? () => 0 : () => performance.now();
  }

  /** The function's new text, or undefined if it did not change. */
  process(definition: FunctionDefinition, printOptions?: PrintOptions): PrintedFunction | undefined {
    const { module, onFunction } = this;
    const before = this.timed("parse", () =>
      module.parseBody(definition, { transient: !onFunction, trustDominance: true }),
    );
    const after = this.timed("combine", () => this.combiner.combine(before));
    this.functions++;
    if (!after) return undefined;
    const printed = this.timed("print", () => printFunction(after, onFunction ? {} : printOptions));
    this.changedFunctions++;
    onFunction?.(before, after);
    return printed;
  }

  /**
   * Like `process` on each of a run of neighbouring functions, and quicker in a large module. `onChange` hears of the
   * changes in order. Their text is valid during the call.
   */
  processAll(definitions: readonly FunctionDefinition[], onChange: ChangeListener): void {
    const usesPacks = this.combiner.takesPacks && !this.onFunction;
    for (const group of this.groupsOf(definitions)) {
      for (let next = 0; next < group.length; next++) {
        if (usesPacks && next + 1 < group.length) next += this.processPack(group, { first: next, onChange });
        if (next === group.length) break;
        const { start, end, index } = group[next];
        const printed = this.process(group[next], { transient: true });
        if (printed)
          onChange({ text: printed.text, declarations: printed.declarations, start, end, functions: [index] });
      }
    }
  }

  /** Runs of functions that are short enough for one pack, and share a target. */
  private groupsOf(definitions: readonly FunctionDefinition[]): FunctionDefinition[][] {
    const groups: FunctionDefinition[][] = [];
    let limit = -1;
    let lastTarget: Target | undefined;
    for (let index = 0; index < definitions.length; index++) {
      const definition = definitions[index];
      const target = this.combiner.targetOf(this.module, definition);
      if (definition.end > limit || target !== lastTarget) {
        groups.push([]);
        limit = definition.start + PACK_BYTES;
        lastTarget = target;
      }
      groups[groups.length - 1].push(definition);
    }
    return groups;
  }

  /** Gives the number of functions that the pack took. */
  private processPack(
    group: FunctionDefinition[],
    { first, onChange }: { first: number; onChange: ChangeListener },
  ): number {
    const { module } = this;
    const pack = this.timed("parse", () => module.packBodies(group, { first }));
    const { length } = functionsIn(pack);
    if (length === 0) return 0;
    const changed = this.timed("combine", () => this.combiner.combinePack(module, pack));
    this.functions += length;
    if (changed.length === 0) return length;
    const span = this.timed("print", () => printPack(module, changed));
    this.changedFunctions += span.functions.length;
    onChange(span);
    return length;
  }

  private timed<Result>(phase: Phase, work: () => Result): Result {
    const started = this.now();
    const result = work();
    this.milliseconds[phase] += this.now() - started;
    return result;
  }

  statistics(): Statistics {
    const { functions, changedFunctions } = this;
    return { functions, changedFunctions, hits: this.combiner.hits(), milliseconds: { ...this.milliseconds } };
  }
}
