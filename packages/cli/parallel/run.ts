import type { CombineOptions, Statistics } from "@dagfold/combine-core";
import { expectModule, type Module, parseModule, shareIndex } from "@dagfold/ir";
import { hasNativeCode, loadNativeCode } from "../bundle/native_code.ts";
import { withoutTargets } from "../combine_options.ts";
import { RelayedFailure } from "../failure.ts";
import { inputName, readBytesInParallel } from "../io/input.ts";
import { Progress } from "../io/progress.ts";
import { type BatchResult, BatchRunner } from "./batches.ts";
import { EditedModule } from "./edited_module.ts";
import { tuneEngineFor } from "./engine.ts";
import { Pool } from "./pool.ts";

export interface Run {
  /** Combines a batch, or waits for one. False once all are in. Throws the first failure in the file. */
  step(): Promise<boolean>;
  /** Ends the workers and wipes the progress line. The last step does that too. */
  close(): void;
  edited: EditedModule;
  /** In file order. */
  warnings: Set<string>;
  /** With `reportsStatistics`, one entry for each thread that took part. */
  statistics: Map<object, Statistics>;
  milliseconds: { read: number; index: number };
  /** The time spent in `step` so far. */
  stepMilliseconds: number;
}

/** Reads the module at `path` and starts to combine it. The result, or the error, is the same for any number of threads. */
export async function startRun(
  path: string,
  { jobs, options, reportsStatistics }: { jobs?: number; options: CombineOptions; reportsStatistics: boolean },
): Promise<Run> {
  const started = performance.now();
  const progress = new Progress();
  const pool = new Pool(jobs);
  const source = await readBytesInParallel(path, (size) => {
    loadNativeCode(size);
    tuneEngineFor(size);
    pool.growFor(size);
    if (!pool.isEmpty) expectModule(size);
  });
  const read = performance.now();

  const fileName = inputName(path);
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const work = { counter, options, reportsStatistics };
  // The memo pays for much less text once it need not be compiled.
  const module = parseModule(source, { fileName, memoize: hasNativeCode() || undefined });
  if (!pool.isEmpty)
    pool.start({ source, fileName, index: shareIndex(module), ...work, options: withoutTargets(options) });
  const milliseconds = { read: read - started, index: performance.now() - read };

  const runner = new BatchRunner(module, work);
  const collector = new Collector(module, runner);
  let death: Error | undefined;
  let wake = (): void => {};
  pool.listen({
    onResult(result, worker) {
      const { buffer } = result.text;
      collector.add(result, worker, () => worker.postMessage(buffer, [buffer]));
      wake();
    },
    onDeath(error) {
      death ??= error;
      wake();
    },
  });

  async function step(): Promise<boolean> {
    const stepStarted = performance.now();
    let isRunning = false;
    try {
      if (collector.isComplete()) return false;
      if (death) throw death;
      const result = runner.runNext();
      if (result) collector.add(result, runner, () => runner.spares.give(result.text.buffer));
      // Workers are heard only between turns of the event loop.
      await new Promise<void>((resolve) => {
        if (result) setImmediate(resolve);
        else wake = resolve;
      });
      // A trace has standard error to itself.
      if (!options.onRewrite) collector.show(progress);
      isRunning = true;
      return true;
    } finally {
      run.stepMilliseconds += performance.now() - stepStarted;
      if (!isRunning) close();
    }
  }

  function close(): void {
    progress.clear();
    pool.close();
  }

  const { edited, warnings, statistics } = collector;
  const run = { step, close, edited, warnings, statistics, milliseconds, stepMilliseconds: 0 };
  return run;
}

/** Takes results in any order, and looks at their warnings and failures in file order. */
class Collector {
  readonly edited: EditedModule;
  readonly warnings: Set<string>;
  readonly statistics = new Map<object, Statistics>();
  private readonly bounds: number[];
  private readonly waiting = new Map<number, Pick<BatchResult, "warnings" | "failure">>();
  private settled = 0;

  constructor(module: Module, runner: BatchRunner) {
    this.edited = new EditedModule(module, runner.batchCount);
    this.warnings = new Set(runner.pipeline.warnings);
    this.statistics.set(runner, runner.pipeline.statistics());
    this.bounds = runner.bounds;
  }

  add(result: BatchResult, thread: object, release: () => void): void {
    this.edited.add(result, release);
    if (result.statistics) this.statistics.set(thread, result.statistics);
    this.waiting.set(result.batch, { warnings: result.warnings, failure: result.failure });
  }

  /** Throws the first failure in the file, once every batch before it is in. */
  isComplete(): boolean {
    for (let next = this.waiting.get(this.settled); next; next = this.waiting.get(++this.settled)) {
      if (next.failure) throw new RelayedFailure(next.failure);
      for (const warning of next.warnings) this.warnings.add(warning);
      this.waiting.delete(this.settled);
    }
    return this.settled === this.bounds.length - 1;
  }

  show(progress: Progress): void {
    const { bounds, settled } = this;
    progress.update(settled / (bounds.length - 1), `${bounds[settled]} of ${bounds.at(-1)} functions`);
  }
}
