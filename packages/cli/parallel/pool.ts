import type { Worker } from "node:worker_threads";
import { compiledCore } from "@dagfold/combine-core";
import type { SharedIndex } from "@dagfold/ir";
import { distPath } from "../bundle/dist_files.ts";
import type { PortableOptions } from "../combine_options.ts";
import { CommandError, ExitStatus } from "../command.ts";
import { isAddressSpaceLimited, isOutOfMemory } from "../memory.ts";
import { type BatchResult, batchBytes, type Work } from "./batches.ts";

/** With less input than this, a thread would finish warming up after the work is done. */
const bytesPerAutomaticThread = 4 * 1024 * 1024;
/** Indexing and writing stay serial. */
const mostAutomaticThreads = 8;

export interface Job extends Omit<Work, "options"> {
  options: PortableOptions;
  source: Uint8Array;
  fileName: string;
  index: SharedIndex | undefined;
}

interface Listener {
  onResult(result: BatchResult, worker: Worker): void;
  onDeath(error: Error): void;
}

/** The worker threads that help the main thread. There are none for a small input. */
export class Pool {
  private readonly workers: Worker[] = [];
  private readonly jobs: number | undefined;
  private listener: Listener | undefined;
  private death: Error | undefined;

  /** `jobs` counts the main thread. By default it follows the input's size and the machine. */
  constructor(jobs?: number) {
    this.jobs = jobs;
  }

  get isEmpty(): boolean {
    return this.workers.length === 0;
  }

  /** Starts the workers that an input of this size deserves. They boot while the input is read and indexed. */
  growFor(size: number): void {
    const deserved = Math.floor(size / (this.jobs ? batchBytes : bytesPerAutomaticThread));
    if (deserved <= this.workers.length + 1) return;
    // If a new thread cannot reserve its address space, V8 aborts the whole process.
    if (isAddressSpaceLimited()) return;
    const { availableParallelism } = process.getBuiltinModule("node:os");
    const threads = Math.min(deserved, this.jobs ?? Math.min(availableParallelism(), mostAutomaticThreads));
    while (this.workers.length + 1 < threads) this.add(startWorker(size));
  }

  start(job: Job): void {
    for (const worker of this.workers)
      worker.postMessage({ ...job, options: { ...job.options, core: compiledCore() } });
  }

  /** Lets the workers wind down while the output is written, and not after. */
  close(): void {
    for (const worker of this.workers) worker.removeAllListeners("exit").terminate();
  }

  /** Also tells of a death before this call. */
  listen(listener: Listener): void {
    this.listener = listener;
    if (this.death) listener.onDeath(this.death);
  }

  private add(worker: Worker): void {
    const died = (error: Error): void => {
      this.death ??= isOutOfMemory(error)
        ? error
        : new CommandError(`a worker thread died: ${error.message}`, ExitStatus.InternalError);
      this.listener?.onDeath(this.death);
    };
    worker.on("message", (result: BatchResult) => this.listener?.onResult(result, worker));
    worker.on("error", died);
    worker.on("exit", (status) => died(new Error(`it exited with status ${status}`)));
    this.workers.push(worker);
  }
}

function startWorker(inputBytes: number): Worker {
  // Small inputs never pay for loading this module.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  return new Worker(distPath("worker.cjs"), { workerData: inputBytes, stdout: true, stderr: true });
}
