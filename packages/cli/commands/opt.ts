import type { Rewrite, TargetChoice } from "@dagfold/combine-core";
import { AddedDeclarations } from "@dagfold/ir";
import { wholeNumber } from "../arguments.ts";
import { combineOptions, readCombineOptions } from "../combine_options.ts";
import { CommandError, defineCommand, ExitStatus } from "../command.ts";
import { contentOf, type Input, openInput } from "../io/input.ts";
import { type Output, prepareOutput } from "../io/output.ts";
import { prepareOutputsIn } from "../io/output_folder.ts";
import { now } from "../io/progress.ts";
import { report, warn } from "../io/streams.ts";
import { Run } from "../parallel/run.ts";
import { ChangeCheck, checkOptions, readCheckOptions } from "../prove/changes.ts";
import { reportRemarks } from "../remarks.ts";
import { formatStatistics, listTargets, reportOptions } from "../statistics.ts";

export const command = defineCommand({
  operands: "[FILE]...",
  options: {
    output: {
      short: "o",
      value: "OUT",
      help: "Write to OUT, which may be the input; a name that ends in .bc gets bitcode",
    },
    "out-dir": { value: "DIR", help: "Write each FILE to DIR, under its own name" },
    ...combineOptions,
    jobs: { short: "j", value: "N", help: "Use up to N threads; by default, as many as pay off" },
    ...reportOptions,
    trace: { help: "Report each rewrite: the rule, before and after" },
    why: { value: "RULE", help: "Report what stopped RULE wherever the opcodes of its pattern stood" },
    ...checkOptions,
  },
  examples: [
    "clang -O2 -S -emit-llvm a.c -o - | dagfold opt",
    "dagfold opt a.ll -o a.ll",
    "dagfold opt a.bc -o b.bc",
    "dagfold opt *.ll --out-dir combined --stats",
    "dagfold opt a.ll -o /dev/null --rules my.rules --stats",
    "dagfold opt a.ll --passes scalarize,combine --trace",
  ],
  async run(operands, values) {
    const paths = operands.length > 0 ? operands : ["-"];
    const jobs = wholeNumber(values.jobs, { option: "--jobs", least: 1 });
    const folder = values["out-dir"];
    checkDestination(paths, { folder, output: values.output });
    const options = { ...(await readCombineOptions(values)), remarks: values.remarks };
    const checking = readCheckOptions(values);
    const single = folder === undefined ? [prepareOutput(values.output ?? "-")] : undefined;
    const inputs = paths.map(openInput);
    if (values.why) (await import("../explain.ts")).reportNearMisses(inputs, { ...options, rule: values.why });
    const files = (single ?? prepareOutputsIn(folder as string, paths)).map(
      (output, index): File => ({
        input: inputs[index],
        output,
        declarations: new AddedDeclarations(),
        warnings: new Set(),
        check: checking && new ChangeCheck({ ...checking, jobs }),
      }),
    );
    const run = new Run(inputs, {
      // One thread keeps the trace in order.
      ...(values.trace ? { jobs: 1, options: { ...options, onRewrite: trace } } : { jobs, options }),
      reportsStatistics: Boolean(values.stats),
    });

    const targets: TargetChoice[][] = [];
    let status = ExitStatus.Done;
    for await (const { input, outcome, warnings, remarks, isLast } of run.results()) {
      const file = files[input];
      for (const warning of warnings) file.warnings.add(warning);
      if (remarks.length > 0) run.progress.clear();
      reportRemarks(remarks, file.input.name);
      if ("text" in outcome) {
        file.declarations.add(outcome);
        write(file, outcome.text);
      }
      if (!isLast) continue;
      run.progress.clear();
      if ("message" in outcome) report(outcome.message);
      else {
        warn(file.warnings, files.length > 1 ? file.input.name : undefined);
        // The output may be about to take the input's place.
        if (values.stats) targets.push(listTargets(contentOf(file.input), options));
      }
      status = Math.max(status, "text" in outcome ? await finish(file) : outcome.status);
      file.output.discard();
    }
    if (values.stats && (status === ExitStatus.Done || files.length > 1)) {
      const findings = { targets: targets.flat(), milliseconds: { write: writeMilliseconds } };
      report(formatStatistics([...run.statistics.values()], findings));
    }
    return status;
  },
});

/** An input on its way to its output. */
interface File {
  input: Input;
  output: Output;
  declarations: AddedDeclarations;
  warnings: Set<string>;
  /** With `--verify`, it holds the text back until that is checked. */
  check: ChangeCheck | undefined;
}

function checkDestination(paths: string[], { folder, output }: { folder?: string; output?: string }): void {
  if (folder === undefined && paths.length > 1) throw new CommandError("several files need --out-dir");
  if (folder === undefined) return;
  if (output !== undefined) throw new CommandError("give either -o or --out-dir");
  if (paths.includes("-")) throw new CommandError("--out-dir needs files: standard input has no name");
}

let writeMilliseconds = 0;

function write({ output, check }: File, text: Uint8Array): void {
  const started = now();
  (check ?? output).write(text);
  writeMilliseconds += now() - started;
}

async function finish(file: File): Promise<ExitStatus> {
  write(file, file.declarations.text());
  if (file.check) {
    const text = await file.check.finish(contentOf(file.input), file.input.name);
    if (!text) return ExitStatus.Refuted;
    file.output.write(text);
  }
  // A signal that came during the writing is heard here, while the old file is still in its place.
  await new Promise(setImmediate);
  file.output.commit();
  return ExitStatus.Done;
}

function trace({ name, functionName, before, after }: Rewrite): void {
  const lines = [...before.map((line) => `  - ${line}`), ...after.map((line) => `  + ${line}`)];
  report([`@${functionName}: ${name}`, ...lines].join("\n"));
}
