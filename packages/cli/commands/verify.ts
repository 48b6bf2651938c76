import type { FunctionDefinition, Module } from "@dagfold/ir";
import { parseForVerification, SignatureMismatch, type Verification, verifyFunction } from "@dagfold/verify";
import { wholeNumber } from "../arguments.ts";
import { CommandError, defineCommand, ExitStatus } from "../command.ts";
import { chooseFunctions, findFunction } from "../find_function.ts";
import { inputName, readBytes } from "../io/input.ts";
import { Progress } from "../io/progress.ts";
import { print, report } from "../io/streams.ts";

type Place = [Module, FunctionDefinition];
type Pairing = { name: string; before: Place; after: Place };

/** `opt --verify` may meet thousands of functions, so it gives up on each sooner. */
const effortForChanges = 0.15;
const reasonsListed = 5;

export const command = defineCommand({
  operands: "BEFORE AFTER | PAIR",
  options: {
    function: { value: "F", help: "Check only the function F, or in a PAIR only the source F" },
    effort: { value: "N", help: "Give the solver N times its usual limits" },
  },
  examples: ["dagfold verify before.ll after.ll", "dagfold verify pair.ll    # holds @src and @tgt"],
  async run(paths, options) {
    const effort = wholeNumber(options.effort, { option: "--effort", least: 1 });
    if (paths.length > 1 && paths.every((path) => path === "-"))
      throw new CommandError("only one file can be standard input");
    const [before, after] = paths.map((path) => parseForVerification(readBytes(path), { fileName: inputName(path) }));
    if (before.functions.length === 0) throw new CommandError(`${before.fileName} defines no function`);
    const pairings = after ? sameNames(before, after, options.function) : sourcesAndTargets(before, options.function);
    const results: Verification[] = [];
    for (const pairing of pairings) {
      results.push(await verify(pairing, effort));
      print(describe(pairing.name, results[results.length - 1]));
    }
    if (results.length > 1) report(summarize(results));
    if (count(results, "refuted") > 0) return ExitStatus.Refuted;
    return count(results, "undecided") > 0 ? ExitStatus.Undecided : ExitStatus.Done;
  },
});

/** For `opt --verify`: checks the functions that changed, and reports what it found. */
export async function verifyChanges(before: Module, after: Module, names: string[]): Promise<ExitStatus> {
  const [source, target] = [before, after].map((module) =>
    module.layout ? module : parseForVerification(module.source, { fileName: module.fileName }),
  );
  const changed = new Set(names);
  const progress = new Progress();
  const results: Verification[] = [];
  for (const pairing of sameNames(source, target).filter(({ before: [, { name }] }) => changed.has(name))) {
    progress.update(results.length / names.length, `verifying ${pairing.name}`);
    const result = await verify(pairing, effortForChanges);
    results.push(result);
    if (result.verdict !== "refuted") continue;
    progress.clear();
    report(describe(pairing.name, result));
  }
  progress.clear();
  report([`changed functions: ${summarize(results)}`, ...commonReasons(results)].join("\n"));
  return count(results, "refuted") > 0 ? ExitStatus.Refuted : ExitStatus.Done;
}

function sameNames(before: Module, after: Module, only?: string): Pairing[] {
  const counterparts = new Map(after.functions.map((definition) => [definition.name, definition]));
  return chooseFunctions(before, only).map((definition) => ({
    name: `@${definition.name}`,
    before: [before, definition],
    after: [after, counterparts.get(definition.name) ?? findFunction(after, definition.name)],
  }));
}

/** `@src` goes with `@tgt`, `@src2` with `@tgt2`, and so on. */
function sourcesAndTargets(module: Module, only?: string): Pairing[] {
  const sources = chooseFunctions(module, only).filter(({ name }) => name.startsWith("src"));
  if (sources.length === 0)
    throw new CommandError(`${module.fileName} has no @src to check; a single file must hold @src and @tgt`);
  return sources.map((definition) => ({
    name: `@${definition.name}`,
    before: [module, definition],
    after: [module, findFunction(module, definition.name.replace("src", "tgt"))],
  }));
}

async function verify({ name, before, after }: Pairing, effort?: number): Promise<Verification> {
  try {
    return await verifyFunction(before[0].parseBody(before[1]), after[0].parseBody(after[1]), { effort });
  } catch (error) {
    throw error instanceof SignatureMismatch ? new CommandError(`${name}: ${error.message}`) : error;
  }
}

function describe(name: string, { verdict, reason, counterexample }: Verification): string {
  return [`${name}: ${verdict}${reason && `: ${reason}`}`, ...counterexample].join("\n  ");
}

function count(results: Verification[], wanted: Verification["verdict"]): number {
  return results.filter(({ verdict }) => verdict === wanted).length;
}

function summarize(results: Verification[]): string {
  return (["proved", "undecided", "refuted"] as const)
    .map((verdict) => `${count(results, verdict)} ${verdict}`)
    .join(", ");
}

function commonReasons(results: Verification[]): string[] {
  const counts = new Map<string, number>();
  for (const { verdict, reason } of results)
    if (verdict === "undecided") counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, reasonsListed).map(([reason, times]) => `  ${times} undecided: ${reason}`);
}
