import { type CombineOptions, Pipeline, type Statistics } from "@dagfold/combine-core";
import type { FunctionDefinition, Module, PrintedSpan } from "@dagfold/ir";
import { describeFailure, type Failure } from "../failure.ts";
import { SpareBuffers } from "./buffers.ts";

/** Large enough to make messages rare, small enough that all threads finish together. */
export const batchBytes = 256 * 1024;

/** Its new text is the next `length` bytes of its batch's text. */
export interface Edit extends Omit<PrintedSpan, "text"> {
  length: number;
}

export interface BatchResult {
  batch: number;
  edits: Edit[];
  text: Uint8Array<ArrayBuffer>;
  warnings: string[];
  /** All that this thread has done so far, if the job asks for it. */
  statistics?: Statistics;
  failure?: Failure;
}

/** What all threads are told, beside the module. */
export interface Work {
  /** The next unclaimed batch. */
  counter: Int32Array;
  options: CombineOptions;
  reportsStatistics: boolean;
}

/** The first function of each batch, and then the number of functions. Every thread computes the same. */
function batchBounds(functions: readonly FunctionDefinition[]): number[] {
  const bounds: number[] = [];
  let end = 0;
  functions.forEach(({ start }, index) => {
    if (start < end) return;
    bounds.push(index);
    end = start + batchBytes;
  });
  return [...bounds, functions.length];
}

/** One thread's part in combining a module. Threads claim batches of functions in order from a shared counter. */
export class BatchRunner {
  readonly bounds: number[];
  readonly pipeline: Pipeline;
  readonly spares = new SpareBuffers(2 * batchBytes);
  private readonly module: Module;
  private readonly counter: Int32Array;
  private readonly reportsStatistics: boolean;
  private text = new Uint8Array(0);

  constructor(module: Module, { counter, options, reportsStatistics }: Work) {
    this.module = module;
    this.counter = counter;
    this.reportsStatistics = reportsStatistics;
    this.bounds = batchBounds(module.functions);
    this.pipeline = new Pipeline(module, { ...options, timesPhases: reportsStatistics });
  }

  get batchCount(): number {
    return this.bounds.length - 1;
  }

  /** Combines the next batch that no thread has claimed, if there is one. */
  runNext(): BatchResult | undefined {
    const batch = Atomics.add(this.counter, 0, 1);
    if (batch >= this.batchCount) return undefined;
    const edits: Edit[] = [];
    this.text = this.spares.take();
    let length = 0;
    let failure: Failure | undefined;
    try {
      const functions = this.module.functions.slice(this.bounds[batch], this.bounds[batch + 1]);
      this.pipeline.processAll(functions, ({ text, declarations, start, end, functions }) => {
        this.place(text, length);
        length += text.length;
        edits.push({ start, end, functions, declarations, length: text.length });
      });
    } catch (error) {
      failure = describeFailure(error);
      // Later batches no longer matter. Earlier ones are all claimed, and may still hold an earlier failure.
      Atomics.store(this.counter, 0, this.batchCount);
    }
    const warnings = this.pipeline.warnings.splice(0);
    return {
      batch,
      edits,
      text: this.text.subarray(0, length),
      warnings,
      statistics: this.reportsStatistics ? this.pipeline.statistics() : undefined,
      failure,
    };
  }

  private place(bytes: Uint8Array, offset: number): void {
    if (offset + bytes.length > this.text.length) {
      const full = this.text;
      this.text = this.spares.take(offset + bytes.length + batchBytes);
      this.text.set(full.subarray(0, offset));
      this.spares.give(full.buffer);
    }
    this.text.set(bytes, offset);
  }
}
