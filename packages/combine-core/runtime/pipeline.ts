import {
  type Body,
  type BodyOptions,
  type FunctionDefinition,
  type Module,
  type PrintedFunction,
  type PrintOptions,
  printFunction,
} from "@dagfold/ir";
import { checkTarget } from "../target/detect.ts";
import { BodyStore } from "./body_store.ts";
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

export type ChangeListener = (definition: FunctionDefinition, printed: PrintedFunction) => void;

type Phase = "parse" | "combine" | "print";

interface Change {
  before: Body;
  after: Body;
}

/** Functions go through each phase in groups of this much text, so that the phase's code stays in the processor's caches. */
const GROUP_BYTES = 1 << 19;
const TRANSIENT: PrintOptions = { transient: true };

/** Parses, combines and prints the functions of one module, in any order. */
export class Pipeline {
  readonly warnings: string[];
  private readonly module: Module;
  private readonly combiner: Combiner;
  private readonly store = new BodyStore();
  private readonly onFunction: PipelineOptions["onFunction"];
  private readonly bodyOptions: BodyOptions;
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
    this.bodyOptions = { transient: !options.onFunction, trustDominance: true };
    this.now = options.timesPhases === false ? () => 0 : () => performance.now();
  }

  /** The function's new text, or undefined if it did not change. */
  process(definition: FunctionDefinition, printOptions?: PrintOptions): PrintedFunction | undefined {
    const before = this.timed("parse", () => this.parse(definition));
    const after = this.timed("combine", () => this.combine(before));
    return after && this.timed("print", () => this.print({ before, after }, printOptions));
  }

  /** Like `process` on each in turn, and quicker. `onChange` hears of them in order; the text is valid during the call. */
  processAll(definitions: readonly FunctionDefinition[], onChange: ChangeListener): void {
    // `onFunction` hears of a function before `onRewrite` hears of the next.
    const groupBytes = this.onFunction ? 0 : GROUP_BYTES;
    for (let first = 0; first < definitions.length; ) {
      let end = first;
      for (let bytes = 0; end < definitions.length; end++) {
        bytes += definitions[end].end - definitions[end].start;
        if (bytes > groupBytes) break;
      }
      if (end > first) this.processGroup(definitions.slice(first, end), onChange);
      else {
        const printed = this.process(definitions[end++], TRANSIENT);
        if (printed) onChange(definitions[first], printed);
      }
      first = end;
    }
  }

  private processGroup(definitions: FunctionDefinition[], onChange: ChangeListener): void {
    const { store } = this;
    const bodies: Body[] = [];
    const changes: Change[] = [];
    store.clear();
    try {
      this.timed("parse", () => {
        for (let index = 0; index < definitions.length; index++)
          bodies.push(store.keep(this.parse(definitions[index])));
      });
    } finally {
      // Combining finds errors too, and one in an earlier function takes the place of the parser's.
      this.timed("combine", () => {
        for (let index = 0; index < bodies.length; index++) {
          const after = this.combine(bodies[index]);
          if (after) changes.push({ before: bodies[index], after: store.keep(after) });
        }
      });
    }
    this.timed("print", () => {
      for (let index = 0; index < changes.length; index++)
        onChange(changes[index].before.definition, this.print(changes[index], TRANSIENT));
    });
  }

  private parse(definition: FunctionDefinition): Body {
    return this.module.parseBody(definition, this.bodyOptions);
  }

  private combine(body: Body): Body | undefined {
    this.functions++;
    return this.combiner.combine(body);
  }

  private print({ before, after }: Change, options?: PrintOptions): PrintedFunction {
    const printed = printFunction(after, this.onFunction ? {} : options);
    this.changedFunctions++;
    this.onFunction?.(before, after);
    return printed;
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
