// One source: clang's optimiser, then dagfold, then clang's code generator.
import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { report, writeMessage } from "../io/streams.ts";
import { CodeGenerator } from "./code_generator.ts";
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
  const [ir, records] = [runner.temporary("module.ll"), runner.temporary("records")];
  const optimizing = runner.runQuietly(optimizerStage(job, { ir, needsLines: settings?.options.remarks }));
  const startGenerator = (): CodeGenerator => new CodeGenerator(codeGeneratorStage(job, records), runner);
  const generator = startGenerator();
  const { FileCombiner } = await import("./combine.ts");
  const combiner = await FileCombiner.warmedUp(settings, release);
  const optimized = await optimizing;
  const combined = optimized.ending || (await combiner.combineOrKeep(readFileSync(ir), job.source));
  if (typeof combined !== "object") {
    writeMessage(optimized.messages);
    await generator.callOff();
    return combined;
  }

  let generated = await generator.generate(combined);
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
    generated = await startGenerator().generate(combined);
  } else {
    writeMessage(Buffer.concat([optimized.messages, generated.messages]));
    appendRecords(job, records);
  }
  if (generated.ending === 0) nameSourceInStackUsage(job);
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
function nameSourceInStackUsage(job: Job): void {
  const file = job.valueAfter("-stack-usage-file");
  if (file && existsSync(file))
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(/^-(?=:)/gm, () => job.source),
    );
}
