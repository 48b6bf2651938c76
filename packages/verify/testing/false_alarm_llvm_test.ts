import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectModuleRefines, mergeModules, randomFunctions } from "./mod.ts";

/** LLVM 22 folds these wrongly: a shuffle of an undef operand, and a bitcast between lanes that do not divide each other. */
function meetsBugOfLlvm(text) {
  const bitcasts = [...text.matchAll(/bitcast <\d+ x i(\d+)>.* to <\d+ x i(\d+)>/g)];
  return /shufflevector .*> undef,/.test(text) || bitcasts.some(([, from, to]) => from % to !== 0 && to % from !== 0);
}

const modules = randomFunctions().filter((text) => !meetsBugOfLlvm(text));
const input = mergeModules(fc.sample(modules, { seed: 1, numRuns: 600 }));
const opt = (passes) =>
  execFileSync("opt-22", ["-S", `-passes=${passes}`], { input, encoding: "utf8", maxBuffer: 2 ** 26 });

test("LLVM accepts the random functions", () => {
  expect(opt("verify").match(/^define /gm)).toHaveLength(600);
});

test("what LLVM makes of them raises no alarm", () => {
  const { compared } = expectModuleRefines(input, opt("instsimplify,early-cse,dce"), { runs: 12, allowUntested: true });
  expect(compared).toBeGreaterThan(4000);
});
