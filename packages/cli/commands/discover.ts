import { type Discovery, discover, formatFoundRules } from "@dagfold/verify";
import { wholeNumber } from "../arguments.ts";
import { combineOptions, readCombineOptions } from "../combine_options.ts";
import { defineCommand, ExitStatus } from "../command.ts";
import { inputName, readBytes } from "../io/input.ts";
import { prepareOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { report } from "../io/streams.ts";

const defaultSeconds = 60;

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function summarise({ rules, searched, expressions, isComplete }: Discovery): string {
  const hits = rules.reduce((sum, rule) => sum + rule.hits, 0);
  const found = `${counted(rules.length, "rule")} found, with ${counted(hits, "hit")}`;
  return isComplete ? found : `${found}; stopped after ${searched} of ${expressions} expressions (see --time)`;
}

export const command = defineCommand({
  operands: "FILE...",
  options: {
    output: { value: "RULES", short: "o", help: "Write the rules to RULES; by default, to standard output" },
    time: { value: "SECONDS", help: `Stop searching after SECONDS (default: ${defaultSeconds})` },
    target: { value: "T", help: "Look for forms that cost less on T; by default, for fewer instructions" },
    rules: combineOptions.rules,
    "no-built-in-rules": combineOptions["no-built-in-rules"],
  },
  examples: ["dagfold discover a.ll -o found.rules", "dagfold discover *.ll --time 600 --target riscv64-zba"],
  async run(paths, values) {
    const seconds = wholeNumber(values.time, { option: "--time", least: 1 }) ?? defaultSeconds;
    const { rules, builtInRules, target } = await readCombineOptions(values);
    const output = prepareOutput(values.output ?? "-");
    const sources = paths.map((path) => ({ name: inputName(path), text: readBytes(path) }));
    const interruption = new AbortController();
    // A second Ctrl-C ends the process at once.
    process.once("SIGINT", () => interruption.abort());
    const progress = new Progress();
    const discovery = await discover(sources, {
      rules,
      builtInRules,
      target,
      seconds,
      signal: interruption.signal,
      onProgress: (now) => {
        const detail = `${counted(now.rules, "rule")}, ${now.searched} of ${now.expressions} expressions`;
        progress.update(Math.min(now.seconds / seconds, 1), detail);
      },
      onRule: ({ text }) => {
        progress.clear();
        if (output.file) report(text);
      },
    }).finally(() => progress.clear());
    output.write(new TextEncoder().encode(formatFoundRules(discovery.rules)));
    output.commit();
    report(summarise(discovery));
    return ExitStatus.Done;
  },
});
