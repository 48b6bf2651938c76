// Which of the driver's jobs dagfold takes part in, and the two jobs that it makes of each.
import type { Plan } from "./driver.ts";
import type { Job } from "./job.ts";

const oldestRelease = 14;
const newestRelease = 22;
const machineCode = /^(-emit-obj|-S)$/;

export function generatesCode(job: Job): boolean {
  return job.args[0] === "-cc1" && job.find(machineCode) !== undefined;
}

export function isCombinable(job: Job): boolean {
  return generatesCode(job) && (job.find(/^-O/) ?? "-O0") !== "-O0";
}

/** Why a plan that compiles something must run without dagfold. */
export function findObstacle({ jobs, version: { major } }: Plan): string | undefined {
  if (jobs.some((job) => job.find(/^-f(lto(=|$)|thinlto-index=)/) && job.find(/^(-emit-(obj|llvm)|-S$)/))) {
    return "with -flto, LLVM optimises again when it links, which undoes dagfold's work";
  }
  const combinable = jobs.filter(isCombinable);
  if (combinable.length > 0 && (major < oldestRelease || major > newestRelease)) {
    return `dagfold reads the IR of clang ${oldestRelease} to ${newestRelease}, and this is clang ${major}`;
  }
  // Clang takes these for options of the language, and ignores them when it reads IR.
  for (const job of combinable) {
    if (job.valueAfter("-mthread-model") === "single") return "clang would lose -mthread-model single";
    const exceptions = major < 22 && job.find(/^-exception-model=/);
    if (exceptions) return `clang ${major} would lose ${exceptions}`;
  }
  return undefined;
}

/** The release whose syntax the compiler is sure to read. From 18 on, version N.0 is a snapshot on the way to N. */
export function releaseOf({ version: { major, minor } }: Plan): number {
  return major >= 18 && minor === 0 ? major - 1 : major;
}

/** The job up to the end of LLVM's optimiser. */
export function optimizerStage(job: Job, { ir, needsLines }: { ir: string; needsLines?: boolean }): Job {
  // For any pass's remarks, clang puts source lines in the IR, and none in the object.
  const lines = needsLines && !job.find(/^-Rpass=/) ? ["-Rpass=^dagfold$"] : [];
  // The order of a value's uses breaks ties in the code generator. With it, a function that stays gets the same code.
  return job
    .replacing(job.find(machineCode), { replacement: ["-emit-llvm", "-emit-llvm-uselists", ...lines] })
    .withValue("-o", ir);
}

/** The rest of the job, from IR on standard input. It leaves the files that the first stage has written as they are. */
export function codeGeneratorStage(job: Job, records: string): Job {
  // If dagfold is killed, the input is empty and has no triple. That must be an error, which `-w` would silence.
  const warnings = [job.find(/^-w$/) ? "-Wno-everything" : "-Wno-unknown-warning-option", "-Werror=override-module"];
  return (
    job
      .replacing("-w")
      .replacing("-x", { values: 2, replacement: [...warnings, "-disable-llvm-passes", "-x", "ir", "-"] })
      // With this, LLVM refuses to read text.
      .replacing("-discard-value-names")
      .replacing("-v")
      .replacing(job.find(/^-ftime-trace=/))
      .replacing("-serialize-diagnostic-file", { values: 1 })
      .withValue("-opt-record-file", records)
  );
}
