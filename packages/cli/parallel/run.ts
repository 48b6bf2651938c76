import { type CombineOptions, partCount, type Statistics } from "@dagfold/combine-core";
import { RelayedFailure } from "../failure.ts";
import type { Input } from "../io/input.ts";
import { Progress } from "../io/progress.ts";
import { warn } from "../io/streams.ts";
import { type PartResult, PartRunner, type Work } from "./parts.ts";
import { startWorkers } from "./workers.ts";

/** Each holds a copy of the input. More would take more memory than LLVM does. */
const mostAutomaticReaders = 3;

interface Settings {
  jobs: number | undefined;
  options: CombineOptions;
  reportsStatistics: boolean;
}

/** Combines inputs on the main thread and on workers. What it gives for an input is the same for any number of threads. */
export class Run {
  /** One entry for each thread that took part, if the settings ask for them. */
  readonly statistics = new Map<object, Statistics>();
  readonly progress = new Progress();
  private readonly inputs: Input[];
  private readonly runner: PartRunner;
  private readonly showsProgress: boolean;
  /** For each input: the next part in order, or -1 once it has ended, and the parts that came early. */
  private readonly queues: { next: number; early: Map<number, PartResult> }[];
  private readonly ready: PartResult[] = [];
  private failure: Error | undefined;
  private wake = (): void => {};

  constructor(inputs: Input[], { jobs, options, reportsStatistics }: Settings) {
    const counters = (): Int32Array => new Int32Array(new SharedArrayBuffer(4 * inputs.length));
    const mostReaders = jobs ?? mostAutomaticReaders;
    const work: Work = { inputs, readers: counters(), mostReaders, nextParts: counters(), reportsStatistics };
    this.inputs = inputs;
    this.queues = inputs.map(() => ({ next: 0, early: new Map() }));
    // A trace has standard error to itself.
    this.showsProgress = !options.onRewrite;
    startWorkers(work, {
      jobs,
      options,
      onResult: (result, worker) => this.add(result, worker),
      onDeath: (error) => this.fail(error),
    });
    this.runner = new PartRunner(work, options);
    warn(this.runner.optimizer.warnings.splice(0));
  }

  /** Each input's parts in order, up to its first failure. A result's text is valid until the next is asked for. */
  async *results(): AsyncGenerator<PartResult & { isLast: boolean }> {
    const own = this.runner.results();
    const total = this.inputs.reduce((sum, { size }) => sum + partCount(size), 0);
    let unfinished = this.inputs.length;
    let done = 0;
    try {
      while (unfinished > 0) {
        const { value: result } = own.next();
        if (result) this.add(result, this.runner);
        // Workers and signals are heard only between turns of the event loop.
        await new Promise<void>((resolve) => {
          if (result || this.ready.length > 0 || this.failure) setImmediate(resolve);
          else this.wake = resolve;
        });
        if (this.failure) throw this.failure;
        for (let part = this.ready.shift(); part; part = this.ready.shift()) {
          const isLast = this.isLast(part);
          if (isLast) unfinished--;
          if (this.showsProgress) this.progress.update(++done / total, this.inputs[part.input].name);
          yield { ...part, isLast };
        }
        if (result) this.keepIfEarly(result);
      }
    } finally {
      this.progress.clear();
    }
  }

  private isLast({ input, index, outcome }: PartResult): boolean {
    return !("text" in outcome) || index === partCount(this.inputs[input].size) - 1;
  }

  private add(result: PartResult, thread: object): void {
    if (result.isFatal && "status" in result.outcome) this.fail(new RelayedFailure(result.outcome));
    if (result.statistics) this.statistics.set(thread, result.statistics);
    const queue = this.queues[result.input];
    queue.early.set(result.index, result);
    for (let part = queue.early.get(queue.next); part; part = queue.early.get(queue.next)) {
      queue.early.delete(queue.next);
      queue.next = this.isLast(part) ? -1 : queue.next + 1;
      this.ready.push(part);
    }
    this.wake();
  }

  /** The main thread's text lies in its core, which is about to write over it. */
  private keepIfEarly({ input, index, outcome }: PartResult): void {
    if ("text" in outcome && this.queues[input].early.has(index)) outcome.text = outcome.text.slice();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.wake();
  }
}
