// dagfold's own step in a compile. Nothing loads this file before a compile is under way.
import { OptionError, optimize, type PipelineOptions } from "@dagfold/combine-core";
import { readCombineOptions } from "../combine_options.ts";
import { ExitStatus } from "../command.ts";
import { describeFailure } from "../failure.ts";
import { inputName } from "../io/input.ts";
import { report, warn } from "../io/streams.ts";
import { ChangeCheck, type CheckOptions } from "../prove/changes.ts";
import { reportRemarks } from "../remarks.ts";

export interface Settings {
  options: PipelineOptions;
  checking?: CheckOptions;
  reportsStatistics?: boolean;
}

/** V8 compiles each function of the core at its first call. This makes the calls that every module needs. */
const exercise = `target datalayout = "e"
target triple = "any"
define i64 @f(ptr noundef %0, i32 %1) #0 {
  br label %3
3:
  %4 = phi i32 [ 0, %2 ], [ %9, %3 ]
  %5 = zext i32 %4 to i64
  %6 = getelementptr inbounds i64, ptr %0, i64 %5
  %7 = load i64, ptr %6, align 8, !tbaa !0
  store i64 0, ptr %0, align 8
  %8 = add nsw i32 %4, 1
  %9 = add nsw i32 %8, 1
  %10 = icmp slt i32 %9, %1
  br i1 %10, label %3, label %11
11:
  %12 = call i64 @f(ptr %0, i32 1)
  %13 = and i64 %12, %7
  ret i64 %13
}
attributes #0 = { nounwind }
!0 = !{}
`;

export class FileCombiner {
  private readonly settings: Settings;
  private readonly release: number;

  private constructor(settings: Settings, release: number) {
    this.settings = settings;
    this.release = release;
  }

  /** Takes some time, so it is for while the compiler runs. */
  static async warmedUp(settings: Settings | undefined, release: number): Promise<FileCombiner> {
    try {
      optimize(exercise, { timesPhases: false });
    } catch {
      // The real module meets the same trouble, such as too little memory, and reports it.
    }
    return new FileCombiner(settings ?? { options: await readCombineOptions({}) }, release);
  }

  /** If dagfold itself fails, the module stays as clang wrote it, with a warning. A status ends the compile. */
  async combineOrKeep(module: Uint8Array, source: string): Promise<Uint8Array | ExitStatus> {
    const name = inputName(source);
    try {
      return (await this.combine(module, name)) ?? ExitStatus.Refuted;
    } catch (error) {
      const { message, status } = describeFailure(error);
      if (!(error instanceof OptionError)) {
        report(`dagfold: warning: ${name} is compiled without dagfold, which failed on its IR:\n${message}`);
        return module;
      }
      report(message);
      return status;
    }
  }

  /** Gives nothing if the result is refuted. */
  private async combine(input: Uint8Array, name: string): Promise<Uint8Array | undefined> {
    const { options, checking, reportsStatistics = false } = this.settings;
    const fileName = `the IR of ${name}`;
    const { output, statistics, warnings, remarks } = optimize(input, {
      ...options,
      fileName,
      release: this.release,
      timesPhases: reportsStatistics,
    });
    warn(warnings, name);
    reportRemarks(remarks, name);
    if (reportsStatistics) {
      const { formatStatistics, listTargets } = await import("../statistics.ts");
      report(`${name}: ${formatStatistics([statistics], { targets: listTargets(input, options) })}\n`);
    }
    if (!checking) return output;
    const check = new ChangeCheck(checking);
    check.write(output);
    return check.finish(input, fileName);
  }
}
