// Runs a program with this process's streams and signals, and never through a shell.
import { spawn } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { supervise } from "../io/ending.ts";
import { explain } from "../io/errors.ts";
import { report } from "../io/streams.ts";
import type { Job } from "./job.ts";

/** A program's exit status, or the signal that ended it. */
export type Ending = number | NodeJS.Signals;

/** Every system takes a command of this many characters. */
const longestCommand = 100_000;

/** The entries of `stdio` from 3 on. Node closes all other descriptors, such as the one behind a shell's `<(...)`. */
export function namedDescriptors(args: readonly string[]): (number | "ignore")[] {
  const named = args.flatMap((word) => /\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(word)?.[1] ?? []).map(Number);
  const open = named.filter((descriptor) => existsSync(`/dev/fd/${descriptor}`));
  return Array.from({ length: Math.max(2, ...open) - 2 }, (_, at) => (open.includes(at + 3) ? at + 3 : "ignore"));
}

/** A program that cannot start gets a message, and the status that a shell would give. */
export function runProgram([program, ...args]: readonly string[], errorDescriptor = 2): Promise<Ending> {
  return new Promise((resolve) => {
    supervise(() => spawn(program, args, { stdio: [0, 1, errorDescriptor, ...namedDescriptors(args)] }))
      .on("exit", (status, signal) => resolve(signal ?? (status as number)))
      .on("error", (error: NodeJS.ErrnoException) => {
        report(`dagfold: error: ${(explain(error, `run ${program}`) as Error).message}`);
        resolve(error.code === "ENOENT" ? 127 : 126);
      });
  });
}

/** Runs jobs one at a time, with their temporary files in one folder. */
export class JobRunner {
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  temporary(name: string): string {
    return join(this.folder, name);
  }

  run(job: Job, errorDescriptor?: number): Promise<Ending> {
    const isLong = job.args.join(" ").length > longestCommand;
    return runProgram([job.program, ...(isLong ? [this.responseFile(job)] : job.args)], errorDescriptor);
  }

  /** Holds back what the job writes to standard error. */
  async runQuietly(job: Job): Promise<{ ending: Ending; messages: Buffer }> {
    const path = this.temporary("messages");
    const descriptor = openSync(path, "w");
    const ending = await this.run(job, descriptor);
    closeSync(descriptor);
    return { ending, messages: readFileSync(path) };
  }

  private responseFile({ args }: Job): string {
    const path = this.temporary("arguments");
    writeFileSync(path, args.map((word) => `"${word.replace(/["\\]/g, "\\$&")}"`).join("\n"));
    return `@${path}`;
  }
}
