import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectModuleRefines, randomFunctions } from "./mod.ts";

/** One module that holds the functions of many, so that LLVM starts once. */
function merge(modules) {
  const heads = new Set(modules.flatMap((text) => text.slice(0, text.indexOf("define")).trim().split("\n")));
  const bodies = modules.map((text, index) => text.slice(text.indexOf("define")).replace("@f(", `@f${index}(`));
  return [...heads, ...bodies].join("\n");
}

const input = merge(fc.sample(randomFunctions(), { seed: 1, numRuns: 600 }));
const opt = (passes) =>
  execFileSync("opt-22", ["-S", `-passes=${passes}`], { input, encoding: "utf8", maxBuffer: 2 ** 26 });

test("LLVM accepts the random functions", () => {
  expect(opt("verify").match(/^define /gm)).toHaveLength(600);
});

test("what LLVM makes of them raises no alarm", () => {
  const { compared } = expectModuleRefines(input, opt("instsimplify,early-cse,dce"), { runs: 12 });
  expect(compared).toBeGreaterThan(4000);
});
