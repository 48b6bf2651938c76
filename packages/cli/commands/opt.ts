import type { Rewrite } from "@dagfold/combine-core";
import { parseModule } from "@dagfold/ir";
import { wholeNumber } from "../arguments.ts";
import { combineOptions, readCombineOptions } from "../combine_options.ts";
import { defineCommand, ExitStatus } from "../command.ts";
import { prepareOutput } from "../io/output.ts";
import { report, warn } from "../io/streams.ts";
import type { EditedModule } from "../parallel/edited_module.ts";
import { type Run, startRun } from "../parallel/run.ts";
import { formatStatistics } from "../statistics.ts";

export const command = defineCommand({
  operands: "[FILE]",
  options: {
    output: { short: "o", value: "OUT", help: "Write to OUT, which may be the input, and not to standard output" },
    ...combineOptions,
    jobs: { short: "j", value: "N", help: "Use up to N threads; by default, as many as pay off" },
    stats: { help: "Report hits per rule and time per phase" },
    trace: { help: "Report each rewrite: the rule, before and after" },
    verify: { help: "Check each changed function with the solver; if one is refuted, write nothing" },
  },
  examples: [
    "clang -O2 -S -emit-llvm a.c -o - | dagfold opt | llc",
    "dagfold opt a.ll -o a.ll",
    "dagfold opt a.ll -o /dev/null --rules my.rules --stats",
    "dagfold opt a.ll --passes scalarize,combine --trace",
  ],
  async run([path = "-"], values) {
    const jobs = wholeNumber(values.jobs, { option: "--jobs", least: 1 });
    const output = prepareOutput(values.output ?? "-");
    const options = await readCombineOptions(values);
    const run = await startRun(
      path,
      // One thread keeps the trace in order.
      {
        ...(values.trace ? { jobs: 1, options: { ...options, onRewrite: trace } } : { jobs, options }),
        reportsStatistics: Boolean(values.stats),
      },
    );
    // Bad input must write nothing, so only an output that can be taken back is written during the run.
    if (values.verify || !output.isAtomic) await finish(run);
    if (values.verify && (await verify(run.edited)) === ExitStatus.Refuted) return ExitStatus.Refuted;

    const timeOutsideSteps = (): number => performance.now() - run.stepMilliseconds;
    const started = timeOutsideSteps();
    await output.write(contentOf(run)).finally(run.close);
    const milliseconds = { ...run.milliseconds, write: timeOutsideSteps() - started };
    if (values.stats) report(formatStatistics([...run.statistics.values()], milliseconds));
    return ExitStatus.Done;
  },
});

async function finish(run: Run): Promise<void> {
  while (await run.step());
  warn(run.warnings);
  run.warnings.clear();
}

async function* contentOf(run: Run): AsyncGenerator<Uint8Array[]> {
  for (const group of run.edited.content({ isLastUse: true })) {
    if (group.length > 0) yield group;
    else await run.step();
  }
  // The last batch may hold a failure.
  await finish(run);
}

/** The text that would be written is read again, so the printer is checked too. */
async function verify(edited: EditedModule): Promise<ExitStatus> {
  const { verifyChanges } = await import("./verify.ts");
  const after = parseModule(Buffer.concat([...edited.content()].flat()), { fileName: "<output>" });
  return verifyChanges(edited.module, after, edited.changedNames());
}

function trace({ name, functionName, before, after }: Rewrite): void {
  const lines = [...before.map((line) => `  - ${line}`), ...after.map((line) => `  + ${line}`)];
  report([`@${functionName}: ${name}`, ...lines].join("\n"));
}
