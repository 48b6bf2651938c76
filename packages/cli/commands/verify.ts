import type { Module } from "@dagfold/ir";
import { parseForVerification } from "@dagfold/verify";
import { oneOf, wholeNumber } from "../arguments.ts";
import { CommandError, defineCommand, ExitStatus } from "../command.ts";
import { chooseFunctions, findFunction } from "../find_function.ts";
import { inputName, readBytes } from "../io/input.ts";
import { print, report } from "../io/streams.ts";
import { countVerdicts, describe, type Pairing, summarize, verifyAll } from "../prove/functions.ts";

export const command = defineCommand({
  operands: "BEFORE AFTER | PAIR",
  options: {
    function: { value: "F", help: "Check only the function F, or in a PAIR only the source F" },
    effort: { value: "N", help: "Give the solver N times its usual limits" },
    timeout: { value: "SECONDS", help: "Give up on a function after this long" },
    jobs: { value: "N", short: "j", help: "Use up to N threads; by default, as many as pay off" },
    format: { value: "FORMAT", help: "text or json" },
  },
  examples: [
    "dagfold verify before.ll after.ll",
    "dagfold verify before.ll after.ll --timeout 10 --format json",
    "dagfold verify pair.ll    # holds @src and @tgt",
  ],
  async run(paths, options) {
    const [effort, timeout, jobs] = (["effort", "timeout", "jobs"] as const).map((name) =>
      wholeNumber(options[name], { option: `--${name}`, least: 1 }),
    );
    const format = oneOf(options.format ?? "text", { what: "format", choices: ["text", "json"] });
    if (paths.length > 1 && paths.every((path) => path === "-"))
      throw new CommandError("only one file can be standard input");
    const [before, after] = paths.map((path) => parseForVerification(readBytes(path), { fileName: inputName(path) }));
    if (before.functions.length === 0) throw new CommandError(`${before.fileName} defines no function`);
    const pairings = after ? sameNames(before, after, options.function) : sourcesAndTargets(before, options.function);
    const results = await verifyAll(pairings, {
      modules: [before, after ?? before],
      effort,
      timeout,
      jobs,
      onResult: (result) => format === "text" && print(describe(result)),
    });
    const counts = countVerdicts(results);
    if (format === "json") print(JSON.stringify({ ...counts, functions: results }, undefined, 2));
    else if (results.length > 1) report(summarize(results));
    if (counts.refuted > 0) return ExitStatus.Refuted;
    return counts.undecided > 0 ? ExitStatus.Undecided : ExitStatus.Done;
  },
});

function sameNames(before: Module, after: Module, only?: string): Pairing[] {
  const counterparts = new Map(after.functions.map((definition) => [definition.name, definition]));
  return chooseFunctions(before, only).map(({ name, index }) => ({
    name,
    before: index,
    after: (counterparts.get(name) ?? findFunction(after, name)).index,
  }));
}

/** `@src` goes with `@tgt`, `@src2` with `@tgt2`, and so on. */
function sourcesAndTargets(module: Module, only?: string): Pairing[] {
  const sources = chooseFunctions(module, only).filter(({ name }) => name.startsWith("src"));
  if (sources.length === 0)
    throw new CommandError(`${module.fileName} has no @src to check; a single file must hold @src and @tgt`);
  return sources.map(({ name, index }) => ({
    name,
    before: index,
    after: findFunction(module, name.replace("src", "tgt")).index,
  }));
}
