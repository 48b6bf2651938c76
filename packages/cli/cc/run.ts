// Runs a program with this process's streams and signals, and never through a shell.
import { type StdioOptions, spawn } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { supervise } from "../io/ending.ts";
import { explain } from "../io/errors.ts";
import { report } from "../io/streams.ts";
import type { Job } from "./job.ts";

/** A program's exit status, or the signal that ended it. */
export type Ending = number | NodeJS.Signals;

export interface Outcome {
  ending: Ending;
  /** What the program wrote to standard error. */
  messages: Buffer;
}

/** What a program gets in the place of this process's own streams. */
interface Streams {
  input?: Promise<Uint8Array>;
  errorDescriptor?: number;
}

/** Every system takes a command of this many characters. */
const longestCommand = 100_000;

/** The entries of `stdio` from 3 on. Node closes all other descriptors, such as the one behind a shell's `<(...)`. */
export function namedDescriptors(args: readonly string[]): (number | "ignore")[] {
  const named = args.flatMap((word) => /\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(word)?.[1] ?? []).map(Number);
  const open = named.filter((descriptor) => existsSync(`/dev/fd/${descriptor}`));
  return Array.from({ length: Math.max(2, ...open) - 2 }, (_, at) => (open.includes(at + 3) ? at + 3 : "ignore"));
}

/** A program that cannot start gets a message, and the status that a shell would give. */
export function runProgram(
  [program, ...args]: readonly string[],
  { input, errorDescriptor = 2 }: Streams = {},
): Promise<Ending> {
  return new Promise((resolve) => {
    const stdio: StdioOptions = [input ? "pipe" : 0, 1, errorDescriptor, ...namedDescriptors(args)];
    const { stdin } = supervise(() => spawn(program, args, { stdio }))
      .on("exit", (status, signal) => resolve(signal ?? (status as number)))
      .on("error", (error: NodeJS.ErrnoException) => {
        report(`dagfold: error: ${(explain(error, `run ${program}`) as Error).message}`);
        resolve(error.code === "ENOENT" ? 127 : 126);
      });
    // If the program does not read it all, its ending says why.
    stdin?.on("error", () => {});
    input?.then((bytes) => stdin?.end(bytes));
  });
}

/** Runs jobs, with their temporary files in one folder. */
export class JobRunner {
  private readonly folder: string;
  private fileCount = 0;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** A new path each time. */
  temporary(name: string): string {
    return join(this.folder, `${++this.fileCount}-${name}`);
  }

  run(job: Job, streams?: Streams): Promise<Ending> {
    const isLong = job.args.join(" ").length > longestCommand;
    return runProgram([job.program, ...(isLong ? [this.responseFile(job)] : job.args)], streams);
  }

  /** Holds back what the job writes to standard error. */
  async runQuietly(job: Job, input?: Streams["input"]): Promise<Outcome> {
    const path = this.temporary("messages");
    const descriptor = openSync(path, "w");
    const ending = await this.run(job, { input, errorDescriptor: descriptor });
    closeSync(descriptor);
    return { ending, messages: readFileSync(path) };
  }

  private responseFile({ args }: Job): string {
    const path = this.temporary("arguments");
    writeFileSync(path, args.map((word) => `"${word.replace(/["\\]/g, "\\$&")}"`).join("\n"));
    return `@${path}`;
  }
}
