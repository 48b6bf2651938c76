// One source: clang's optimiser, then dagfold, then clang's code generator.
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { ExitStatus } from "../command.ts";
import { report, writeMessage } from "../io/streams.ts";
import type { Settings } from "./combine.ts";
import type { Job } from "./job.ts";
import type { Ending, JobRunner } from "./run.ts";
import { codeGeneratorStage, optimizerStage } from "./stages.ts";

interface Context {
  runner: JobRunner;
  release: number;
  settings: Settings | undefined;
}

export async function compile(job: Job, { runner, release, settings }: Context): Promise<Ending> {
  const files = { ir: runner.temporary("module.ll"), records: runner.temporary("records") };
  const optimizing = runner.runQuietly(optimizerStage(job, { ir: files.ir, needsLines: settings?.options.remarks }));
  const { FileCombiner } = await import("./combine.ts");
  const combiner = await FileCombiner.warmedUp(settings, release);
  const optimized = await optimizing;
  const ending = optimized.ending || (await combiner.combineInPlace(files.ir, job.source));
  if (ending !== ExitStatus.Done) {
    writeMessage(optimized.messages);
    return ending;
  }

  const generator = codeGeneratorStage(job, files);
  let generated = await runner.runQuietly(generator);
  const hasDiagnostics = generated.ending !== 0 || /\b(warning|remark): /.test(generated.messages.toString());
  if (hasDiagnostics && canRunAgain(job)) {
    // From IR, clang cannot point at the source. The job as it was says the same in the right places.
    const plain = await runner.run(job);
    if (plain !== 0) return plain;
    if (generated.ending !== 0) {
      report(`dagfold: warning: ${job.source} is compiled without dagfold, because clang refuses the combined module:`);
      writeMessage(generated.messages);
      return plain;
    }
    generated = await runner.runQuietly(generator);
  } else {
    writeMessage(Buffer.concat([optimized.messages, generated.messages]));
    appendRecords(job, files.records);
  }
  if (generated.ending === 0) nameSourceInStackUsage(job, files.ir);
  return generated.ending;
}

/** A stream can be read or written only once. */
function canRunAgain({ source, output = "-" }: Job): boolean {
  const isStream = (path: string): boolean => path === "-" || /^\/dev\/(std|fd)/.test(path);
  return !isStream(source) && !isStream(output) && statSync(source, { throwIfNoEntry: false })?.isFile() === true;
}

/** For -fsave-optimization-record, to which both stages contribute. */
function appendRecords(job: Job, records: string): void {
  const file = job.valueAfter("-opt-record-file");
  if (file && job.valueAfter("-opt-record-format") === "yaml" && existsSync(records)) {
    appendFileSync(file, readFileSync(records));
  }
}

/** Without debug info, -fstack-usage names the code generator's input. */
function nameSourceInStackUsage(job: Job, ir: string): void {
  const file = job.valueAfter("-stack-usage-file");
  if (file && existsSync(file)) writeFileSync(file, readFileSync(file, "utf8").split(ir).join(job.source));
}
