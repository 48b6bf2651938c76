// Builds random C kernels with and without dagfold for a while, runs both, and prints each kernel on which they disagree.
import { parseArgs } from "node:util";
import {
  type Batch,
  compareBatch,
  type Disagreement,
  isLlvmAlone,
  randomBatch,
} from "../packages/targets/testing/kernels/compare.ts";
import { KERNEL_HEADER } from "../packages/targets/testing/kernels/generate.ts";
import { type Machine, machines, runnableMachines, Workbench } from "../packages/targets/testing/kernels/machines.ts";

const usage = `usage: npm run fuzz:kernels -- [--minutes N] [--seed S] [--target T]
targets: ${machines.map(({ name }) => name).join(", ")}`;

const MOST_FAILURES = 20;

interface Options {
  minutes: number;
  seed: number;
  chosen: Machine[];
}

function readOptions(): Options {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { minutes: text, seed: text, target: text } });
  const [minutes, seed] = [values.minutes ?? 1, values.seed ?? Date.now() % 1e9].map(Number);
  if (!(minutes >= 0) || !Number.isSafeInteger(seed) || seed < 0) throw new Error("--minutes and --seed need numbers");
  const chosen = runnableMachines().filter(({ name }) => name === (values.target ?? name));
  if (chosen.length === 0) throw new Error(`this host cannot run a target named ${values.target}`);
  return { minutes, seed, chosen };
}

function describe(found: Disagreement, { kernels, flags, hasTargets }: Batch): string {
  return [
    `clang-22 ${flags}; dagfold ${hasTargets ? "detects the target" : "has no targets"}`,
    `-O0:             ${found.unoptimized}`,
    `without dagfold: ${found.without}`,
    `with dagfold:    ${found.withDagfold}`,
    isLlvmAlone(found)
      ? "The build without dagfold disagrees with -O0, so the fault is LLVM's alone."
      : "Only the build with dagfold is wrong.",
    "",
    `${KERNEL_HEADER}${kernels.get(found.name)}`,
  ].join("\n");
}

/** It runs one batch at least, so `--minutes 0` repeats a failure. */
function fuzz({ minutes, seed: firstSeed }: Options, benches: Workbench[]): number {
  const deadline = Date.now() + minutes * 60_000;
  const total = { kernels: 0, changed: 0, failures: 0, llvmAlone: 0 };
  let seed = firstSeed;
  do {
    const bench = benches[seed % benches.length];
    const origin = `--seed ${seed} --target ${bench.machine.name}`;
    const batch = randomBatch(seed, bench.machine);
    try {
      const { changed, disagreements } = compareBatch(batch, bench);
      total.kernels += batch.kernels.size;
      total.changed += changed;
      for (const found of disagreements) {
        console.log(`=== ${origin}: ${describe(found, batch)}`);
        total[isLlvmAlone(found) ? "llvmAlone" : "failures"]++;
      }
    } catch (error) {
      throw new Error(`${origin} could not be compared`, { cause: error });
    }
    seed++;
  } while (Date.now() < deadline && total.failures < MOST_FAILURES);
  console.log(
    `${total.kernels} kernels from seeds ${firstSeed} to ${seed - 1}, on ${benches.map(({ machine }) => machine.name).join(", ")}`,
  );
  console.log(`${total.changed} changed and run; ${total.failures} failures, and ${total.llvmAlone} of LLVM alone`);
  return total.failures > 0 ? 1 : 0;
}

function main(): number {
  let options: Options;
  try {
    options = readOptions();
  } catch (error) {
    console.error(`${(error as Error).message}\n${usage}`);
    return 2;
  }
  const benches = options.chosen.map((machine) => new Workbench(machine));
  try {
    return fuzz(options, benches);
  } finally {
    for (const bench of benches) bench.close();
  }
}

process.exitCode = main();
