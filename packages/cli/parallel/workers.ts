import type { Worker } from "node:worker_threads";
import { type CombineOptions, compiledCore, partCount } from "@dagfold/combine-core";
import { distPath } from "../bundle/dist_files.ts";
import { type PortableOptions, withoutTargets } from "../combine_options.ts";
import { CommandError, ExitStatus } from "../command.ts";
import { isAddressSpaceLimited, isOutOfMemory } from "../memory.ts";
import type { PartResult, Work } from "./parts.ts";

/** With less input than this, a thread would finish warming up after the work is done. */
const bytesPerAutomaticThread = 4 * 1024 * 1024;
/** Writing stays serial. */
const mostAutomaticThreads = 16;

export interface WorkerData {
  work: Work;
  options: PortableOptions;
}

interface Crew {
  /** Counts the main thread. By default it follows the inputs' size and the machine. */
  jobs: number | undefined;
  options: CombineOptions;
  onResult(result: PartResult, worker: Worker): void;
  onDeath(error: Error): void;
}

function threadCount({ inputs, mostReaders }: Work, jobs: number | undefined): number {
  let bytes = 0;
  let usable = 0;
  for (const { size } of inputs) {
    bytes += size;
    usable += Math.min(partCount(size), mostReaders);
  }
  const wanted = Math.min(usable, jobs ?? Math.min(Math.floor(bytes / bytesPerAutomaticThread), mostAutomaticThreads));
  // If a new thread cannot reserve its address space, V8 aborts the whole process.
  if (wanted <= 1 || isAddressSpaceLimited()) return 1;
  return jobs ? wanted : Math.min(wanted, process.getBuiltinModule("node:os").availableParallelism());
}

/** Starts the threads that help the main thread. They end when no part is left. */
export function startWorkers(work: Work, { jobs, options, onResult, onDeath }: Crew): void {
  const died = (why: string): void =>
    onDeath(new CommandError(`a worker thread died: ${why}`, ExitStatus.InternalError));
  for (let count = threadCount(work, jobs); count > 1; count--) {
    // Small inputs never pay for loading this module.
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const workerData: WorkerData = { work, options: { ...withoutTargets(options), core: compiledCore() } };
    const worker = new Worker(distPath("worker.cjs"), { workerData, stdout: true, stderr: true });
    worker.on("message", (result: PartResult) => onResult(result, worker));
    worker.on("error", (error) => (isOutOfMemory(error) ? onDeath(error) : died(error.message)));
    worker.on("exit", (status) => status !== 0 && died(`it exited with status ${status}`));
  }
}
