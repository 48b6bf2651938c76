// Clang's code generator starts before its input exists, so that it loads while the optimiser runs.
import type { Job } from "./job.ts";
import type { JobRunner, Outcome } from "./run.ts";

export class CodeGenerator {
  private readonly outcome: Promise<Outcome>;
  private send = (_input: Uint8Array): void => {};

  constructor(job: Job, runner: JobRunner) {
    const input = new Promise<Uint8Array>((resolve) => {
      this.send = resolve;
    });
    this.outcome = runner.runQuietly(job, input);
  }

  generate(module: Uint8Array): Promise<Outcome> {
    this.send(sealed(module));
    return this.outcome;
  }

  async callOff(): Promise<void> {
    this.send(Buffer.from("no module"));
    await this.outcome;
  }
}

/**
 * If dagfold is killed while it writes, clang must not take the part for the whole. So the first line after the header
 * names a type that only the last line defines.
 */
function sealed(module: Uint8Array): Uint8Array {
  const text = Buffer.from(module.buffer, module.byteOffset, module.length);
  const headerEnd = text.indexOf("\n", text.indexOf("\ntarget triple") + 1);
  return Buffer.concat([
    text.subarray(0, headerEnd),
    Buffer.from("\n%dagfold.start = type { %dagfold.end }"),
    text.subarray(headerEnd),
    Buffer.from("\n%dagfold.end = type {}\n"),
  ]);
}
