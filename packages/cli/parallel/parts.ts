// What every thread does: it claims parts of the inputs, and combines them in its own instance of the core.
import {
  type CombineOptions,
  Optimizer,
  type Part,
  partCount,
  type Remark,
  type Statistics,
} from "@dagfold/combine-core";
import { describeFailure, type Failure, isAboutInput } from "../failure.ts";
import { type Input, readInto } from "../io/input.ts";

/** What all threads are told. The counters are shared, and have an entry for each input. */
export interface Work {
  inputs: Input[];
  /** How many threads have taken up the input, and how many may. */
  readers: Int32Array;
  mostReaders: number;
  /** The input's first part that no thread has claimed. */
  nextParts: Int32Array;
  reportsStatistics: boolean;
}

export interface PartResult {
  input: number;
  index: number;
  /** Its text is valid until the thread goes on. */
  outcome: Part | Failure;
  /** The thread cannot go on. */
  isFatal: boolean;
  warnings: string[];
  remarks: Remark[];
  /** All that this thread has done so far, if the work asks for it. */
  statistics?: Statistics;
}

export class PartRunner {
  readonly optimizer: Optimizer;
  private readonly work: Work;

  constructor(work: Work, options: CombineOptions) {
    this.work = work;
    this.optimizer = new Optimizer({ ...options, timesPhases: work.reportsStatistics });
  }

  /** A thread reads the whole of each input that it works on, so it helps another only when no new input is left. */
  *results(): Generator<PartResult> {
    const { inputs, readers, mostReaders, nextParts } = this.work;
    for (const input of inputs.keys()) {
      if (Atomics.compareExchange(readers, input, 0, 1) === 0) yield* this.partsOf(input);
    }
    for (const [input, { size }] of inputs.entries()) {
      const hasPartsLeft = Atomics.load(nextParts, input) < partCount(size);
      if (hasPartsLeft && Atomics.add(readers, input, 1) < mostReaders) yield* this.partsOf(input);
    }
  }

  private *partsOf(input: number): Generator<PartResult> {
    const { optimizer, work } = this;
    const source = work.inputs[input];
    const count = partCount(source.size);
    // An input that cannot be read fails as a part, unless other threads have finished it meanwhile.
    const unread = attempt(() =>
      optimizer.read(source.size, { fileName: source.name, fill: (bytes) => readInto(bytes, source) }),
    );
    for (
      let index = Atomics.add(work.nextParts, input, 1);
      index < count;
      index = Atomics.add(work.nextParts, input, 1)
    ) {
      const part = unread ?? attempt(() => optimizer.combinePart(index));
      const hasFailed = part instanceof Error;
      // Later parts no longer matter. Earlier ones are all claimed, and may still hold an earlier failure.
      if (hasFailed) Atomics.store(work.nextParts, input, count);
      yield {
        input,
        index,
        outcome: hasFailed ? describeFailure(part) : part,
        isFatal: hasFailed && !isAboutInput(part),
        warnings: optimizer.warnings.splice(0),
        remarks: optimizer.remarks.splice(0),
        statistics: work.reportsStatistics ? optimizer.statistics() : undefined,
      };
    }
  }
}

function attempt<Result>(work: () => Result): Result | Error {
  try {
    return work();
  } catch (error) {
    return error as Error;
  }
}
