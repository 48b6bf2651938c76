import { type PrintedFunction, parseModule } from "@dagfold/ir";
import { checkTarget } from "../target/detect.ts";
import type { PipelineOptions } from "./options.ts";
import { PassRunner, type Statistics } from "./pass_runner.ts";
import { Phase } from "./protocol.ts";
import type { Remark } from "./remarks.ts";

/** Large enough to make the calls rare, small enough that threads finish together. */
const PART_BYTES = 256 * 1024;

/** A piece of the output, and the declarations that it needs at the module's end. */
export type Part = PrintedFunction;

/** In how many parts a module of this many bytes is combined. */
export function partCount(length: number): number {
  return Math.max(1, Math.ceil(length / PART_BYTES));
}

export interface SourceOptions {
  /** Names the source in messages. */
  fileName?: string;
  /** Puts the source into the core's own memory. */
  fill(bytes: Uint8Array): void;
}

/** Takes modules from bytes to bytes, one after another, inside one instance of the core. */
export class Optimizer {
  /** The caller may empty it. */
  readonly warnings: string[];
  /** Under the option `remarks`, in the order in which parts are made. The caller may empty it. */
  readonly remarks: Remark[];
  private readonly options: PipelineOptions;
  private readonly runner: PassRunner;
  /** Undefined unless the last `read` succeeded. */
  private length: number | undefined;

  constructor(options: PipelineOptions = {}) {
    this.options = options;
    this.runner = new PassRunner(options);
    this.warnings = this.runner.warnings;
    this.remarks = this.runner.remarks;
  }

  /** Indexes a module of `length` bytes, in the place of the last. */
  read(length: number, { fileName, fill }: SourceOptions): void {
    const { core } = this.runner;
    this.length = undefined;
    fill(core.reserveSource(length, { fileName }));
    core.exports.startClock();
    // Callbacks get bodies, which belong to a typed view on the module.
    if (this.options.onRewrite || this.options.onFunction) core.enter(parseModule(core.source.slice(), { fileName }));
    else core.readModule();
    core.exports.endPhase(Phase.Parse);
    checkTarget(core, this.options);
    this.length = length;
  }

  /** Parts can be made in any order, and by several optimizers. The text is valid until the next call. */
  combinePart(index: number): Part {
    const { length } = this;
    if (length === undefined) throw new Error("no module has been read");
    if (!Number.isInteger(index) || index < 0 || index >= partCount(length)) {
      throw new RangeError(`the module has no part ${index}`);
    }
    const { core } = this.runner;
    core.catchUp();
    const text = core.exports.combineStretch(index * PART_BYTES, Math.min((index + 1) * PART_BYTES, length));
    return { text: core.bytesIn(text), declarations: core.declarationsIn(core.exports.stretchDeclarations()) };
  }

  /** Of all modules so far. */
  statistics(): Statistics {
    return this.runner.statistics();
  }
}
