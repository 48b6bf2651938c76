// Does what a compiler's command line would, with dagfold before the code generator. A build runs this for each file
// and each link, so it loads nothing of the combiner by itself.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, resolve } from "node:path";
import { CommandError } from "../command.ts";
import { atTheEnd, dieOf } from "../io/ending.ts";
import { explain } from "../io/errors.ts";
import { report, writeMessage } from "../io/streams.ts";
import type { Settings } from "./combine.ts";
import { compile } from "./compile.ts";
import { askDriver, type Plan } from "./driver.ts";
import type { Job } from "./job.ts";
import { type Ending, JobRunner, runProgram } from "./run.ts";
import { findObstacle, generatesCode, isCombinable, releaseOf } from "./stages.ts";

/** Gives the compiler's exit status, or dies of its signal. */
export async function launch(commandLine: string[], settings?: Settings): Promise<number> {
  // Node has replaced such bytes, and the compiler would get others than the user wrote.
  const garbled = commandLine.find((word) => word.includes("\ufffd"));
  if (garbled) throw new CommandError(`the argument '${garbled}' is not UTF-8; give it in a response file`);
  const ending = await compileOrPassThrough(commandLine, settings);
  return typeof ending === "number" ? ending : dieOf(ending);
}

function compileOrPassThrough(commandLine: string[], settings: Settings | undefined): Promise<Ending> {
  const passThrough = (reason?: string): Promise<Ending> => {
    if (reason) report(`dagfold: note: nothing is combined: ${reason}`);
    return runProgram(commandLine);
  };
  let folder: string;
  try {
    folder = makeTemporaryFolder();
  } catch (error) {
    return passThrough((explain(error, `create a folder in ${tmpdir()}`) as Error).message);
  }
  const plan = askDriver(commandLine, folder);
  if (!("jobs" in plan)) return passThrough(plan.reason);
  const obstacle = findObstacle(plan);
  if (obstacle) return passThrough(obstacle);
  if (!plan.jobs.some(isCombinable)) {
    const isAsked = settings?.reportsStatistics && plan.jobs.some(generatesCode);
    return passThrough(isAsked ? "the compiler does not optimise without -O1 or higher" : undefined);
  }
  return runPlan(plan, { runner: new JobRunner(folder), settings });
}

function makeTemporaryFolder(): string {
  let folder: string | undefined;
  atTheEnd(() => folder && rmSync(folder, { recursive: true, force: true }));
  folder = mkdtempSync(resolve(tmpdir(), "dagfold-"));
  return folder;
}

/** As the driver does, it goes on after a failure, with the jobs that do not need the missing file. */
async function runPlan(plan: Plan, { runner, settings }: { runner: JobRunner; settings?: Settings }): Promise<Ending> {
  writeMessage(plan.messages);
  const missing = new Set<string | undefined>();
  let firstFailure: Ending = 0;
  for (const job of plan.jobs) {
    if (job.args.some((word) => missing.has(word))) {
      missing.add(job.output);
      continue;
    }
    const ending = await (isCombinable(job)
      ? compile(job, { runner, release: releaseOf(plan), settings })
      : runner.run(job));
    if (ending === 0) continue;
    removeOutput(job);
    if (typeof ending !== "number") return ending;
    if (!job.isClang) {
      report(`${plan.name}: error: ${roleOf(job)} command failed with exit code ${ending} (use -v to see invocation)`);
    }
    missing.add(job.output);
    firstFailure ||= ending;
  }
  return firstFailure;
}

/** The result of an earlier build must not pass for this one's. */
function removeOutput({ output = "-" }: Job): void {
  try {
    if (output !== "-" && !output.startsWith("/dev/") && statSync(output).isFile()) rmSync(output);
  } catch {
    // There is none, or the job has failed for the same reason.
  }
}

function roleOf({ program }: Job): string {
  const name = basename(program);
  if (/\bas$/.test(name)) return "assembler";
  return /ld\b|link/.test(name) ? "linker" : name;
}
