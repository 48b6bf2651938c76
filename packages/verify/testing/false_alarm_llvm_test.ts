import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectModuleRefines, mergeModules, randomFunctions } from "./mod.ts";

const input = mergeModules(fc.sample(randomFunctions(), { seed: 1, numRuns: 600 }));
const opt = (passes) =>
  execFileSync("opt-22", ["-S", `-passes=${passes}`], { input, encoding: "utf8", maxBuffer: 2 ** 26 });

test("LLVM accepts the random functions", () => {
  expect(opt("verify").match(/^define /gm)).toHaveLength(600);
});

test("what LLVM makes of them raises no alarm", () => {
  const { compared } = expectModuleRefines(input, opt("instsimplify,early-cse,dce"), { runs: 12, allowUntested: true });
  expect(compared).toBeGreaterThan(4000);
});
