// Runs random functions before and after the combiner for a while, and prints each failure, shrunk.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { listCombines, type Pass, parseRules } from "@dagfold/combine-core";
import { targets } from "@dagfold/targets";
import fc from "fast-check";
import { LOOP_MACHINES, randomLoops } from "../packages/targets/testing/random_loops.ts";
import {
  addTally,
  builtInRules,
  emptyTally,
  expectRefines,
  type Feature,
  features,
  mergeModules,
  RefinementFailure,
  type RefinementOptions,
  randomFunctions,
  reduceFailure,
  type Tally,
} from "../packages/verify/testing/mod.ts";

const usage = `usage: npm run fuzz -- [--minutes N] [--seed S] [--size N] [--widths LIST] [--features LIST] [--passes LIST] [--rules FILE]...
features: ${features.join(", ")}`;

/** The seed picks one of these, so that each target, byte order and pointer width is met. */
const platforms = [
  {},
  {},
  {},
  { header: "" },
  { header: 'target datalayout = "E-p:64:64-i64:64-n32:64"' },
  { header: 'target datalayout = "e-p:64:64:64:32-i64:64-n32:64"' },
  ...["skylake", "skylake-avx512"].map((cpu) => ({
    header: `target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"\ntarget triple = "x86_64-unknown-linux-gnu"`,
    attributes: `"target-cpu"="${cpu}"`,
  })),
  {
    header: `target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"\ntarget triple = "riscv64-unknown-linux-gnu"`,
    attributes: '"target-features"="+m,+zba"',
  },
  {
    header: `target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"\ntarget triple = "thumbv8.1m.main-none-eabihf"`,
    attributes: '"target-features"="+mve.fp"',
    laneCounts: [4, 8, 16],
  },
];

const casesPerSeed = 25;
const mostFailures = 20;

function readOptions() {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: {
      minutes: text,
      seed: text,
      size: text,
      widths: text,
      features: text,
      passes: text,
      rules: { ...text, multiple: true },
    },
  });
  const [minutes, seed, size] = [values.minutes ?? 1, values.seed ?? Date.now() % 1e9, values.size ?? 10].map(Number);
  const chosen = values.features?.split(",") as Feature[] | undefined;
  if (!(minutes > 0) || !Number.isInteger(seed) || !Number.isInteger(size) || size < 1)
    throw new Error("--minutes, --seed and --size need numbers");
  const widths = values.widths?.split(",").map(Number);
  if (widths?.some((bits) => !Number.isInteger(bits) || bits < 1 || bits > 512)) throw new Error("widths are 1 to 512");
  if (chosen?.some((name) => !features.includes(name))) throw new Error("unknown feature");
  const files = (values.rules ?? []).map((name) => ({ name, text: readFileSync(name, "utf8") }));
  const own = files.flatMap(({ name, text }) => parseRules(text, { fileName: name }));
  const passes = values.passes?.split(",") as Pass[] | undefined;
  // Scalarizing can undo what combining did, so a list of passes need not reach a fixed point.
  const combine: RefinementOptions = {
    rules: files,
    targets,
    passes,
    runs: 24,
    allowUntested: true,
    stable: !passes?.includes("scalarize"),
  };
  return {
    minutes,
    seed,
    combine,
    generate: { size, widths, features: chosen, rules: own.length > 0 ? own : builtInRules() },
  };
}

function summarize({ hits, runs }: Tally, names: string[]): void {
  const fired = [...hits].sort(([, left], [, right]) => right - left);
  console.log(`runs: ${runs.compared} compared, ${runs.undefinedBefore} undefined before, ${runs.undecided} undecided`);
  console.log(`fired (${fired.length}): ${fired.map(([name, count]) => `${name} ${count}`).join(", ")}`);
  const idle = names.filter((name) => !hits.has(name));
  console.log(`never fired (${idle.length}): ${idle.join(", ")}`);
}

/** Combines the functions in one module, which is quicker and also shows state that leaks from one to the next. */
function failuresIn(modules: string[], options: RefinementOptions, total: Tally): RefinementFailure[] {
  const attempt = (text: string) => {
    try {
      addTally(total, expectRefines(text, options));
      return [];
    } catch (error) {
      if (error instanceof RefinementFailure) return [error];
      throw new Error(`seed ${options.seed} broke the test kit`, { cause: error });
    }
  };
  const together = attempt(mergeModules(modules));
  const alone = together.length > 0 ? modules.flatMap(attempt) : [];
  return alone.length > 0 ? alone.map((failure) => reduceFailure(failure, options)) : together;
}

function fuzz({ minutes, seed: firstSeed, combine, generate }: ReturnType<typeof readOptions>): number {
  // With a target, a second run may find more.
  const sources = [
    ...platforms.map((platform) => ({
      modules: randomFunctions({ ...generate, ...platform }),
      stable: combine.stable && !("attributes" in platform),
    })),
    ...LOOP_MACHINES.map(([platform, features]) => ({ modules: randomLoops(platform, features), stable: false })),
  ];
  const total = emptyTally();
  const failures = new Set<string>();
  const deadline = Date.now() + minutes * 60_000;
  let seed = firstSeed;
  for (; Date.now() < deadline && failures.size < mostFailures; seed++) {
    const source = sources[Math.abs(seed) % sources.length];
    const modules = fc.sample(source.modules, { seed, numRuns: casesPerSeed });
    for (const { kind, message } of failuresIn(modules, { ...combine, seed, stable: source.stable }, total)) {
      const signature = `${kind} ${/fired:.*/.exec(message) ?? message.split("\n")[0]}`;
      if (!failures.has(signature)) console.log(`=== seed ${seed}: ${message}\n`);
      failures.add(signature);
    }
  }
  const cases = (seed - firstSeed) * casesPerSeed;
  console.log(`${cases} cases from seeds ${firstSeed} to ${seed - 1}; ${failures.size} distinct failures`);
  const names = [...generate.rules, ...listCombines()].map(({ name }) => name);
  summarize(total, names);
  return failures.size > 0 || total.runs.compared === 0 ? 1 : 0;
}

function main(): number {
  let options: ReturnType<typeof readOptions>;
  try {
    options = readOptions();
  } catch (error) {
    console.error(`${(error as Error).message}\n${usage}`);
    return 2;
  }
  return fuzz(options);
}

process.exitCode = main();
