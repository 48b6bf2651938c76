// Every vector combine must fire on random functions, and what it makes must refine them.
import { readdirSync, readFileSync } from "node:fs";
import { optimize } from "@dagfold/combine-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseForVerification, verifyFunction } from "../../../../verify/mod.ts";
import { expectAllRefine, expectModuleRefines, randomFunctions } from "../../../../verify/testing/mod.ts";
import { withOldMasks } from "./testing/old_masks.ts";
import { laneStatements } from "./testing/statements.ts";

/** The combines that the files of a folder define. */
function combinesIn(folder) {
  const url = new URL(folder, import.meta.url);
  const files = readdirSync(url).filter((name) => name.endsWith(".ts"));
  return files.flatMap((name) =>
    [...readFileSync(new URL(name, url), "utf8").matchAll(/= defineCombine\(\s*"(.*?)"/g)].map((match) => match[1]),
  );
}

const functions = (options = {}) =>
  randomFunctions({
    features: ["vector"],
    size: 3,
    widths: [1, 2, 3, 4, 8, 8, 16, 32],
    statements: laneStatements,
    ...options,
  });

const splitAll = { passes: ["scalarize"], scalarize: { loadsAndStores: true, variableIndices: true } };

test.each([
  ["./", { cases: 600, builtInRules: false }],
  ["./scalarize/", { cases: 150, ...splitAll }],
])("each combine in %s fires and refines", (folder, options) => {
  const { hits, runs } = expectAllRefine(functions(), { runs: 12, ...options });
  expect(combinesIn(folder).length).toBeGreaterThan(5);
  expect(combinesIn(folder).filter((name) => !hits.has(name))).toEqual([]);
  expect(runs.compared).toBeGreaterThan(5 * options.cases);
});

test.each([
  ["big-endian", { header: 'target datalayout = "E-p:64:64"' }, {}],
  ["with floats", { features: ["vector", "float"] }, {}],
  ["with branches and memory", { features: ["vector", "integer", "control", "memory", "masked"] }, {}],
  [
    "in short pieces",
    { features: ["vector", "control"] },
    { ...splitAll, scalarize: { loadsAndStores: true, minimumBits: 16 } },
  ],
])("functions refine %s", (_name, shape, options) => {
  expect(expectAllRefine(functions(shape), { cases: 100, runs: 12, ...options }).runs.compared).toBeGreaterThan(400);
});

test("undef mask lanes are also right where they mean undef", () => {
  const inputs = fc.sample(functions(), { seed: 2, numRuns: 800 }).filter((input) => withOldMasks(input) !== input);
  let compared = 0;
  for (const input of inputs) {
    const { output } = optimize(input, { builtInRules: false });
    compared += expectModuleRefines(withOldMasks(input), withOldMasks(output), {
      runs: 12,
      allowUntested: true,
    }).compared;
  }
  expect(compared).toBeGreaterThan(500);
});

test.each([
  ["./", { builtInRules: false }],
  ["./scalarize/", splitAll],
])("the solver proves a function for each combine in %s", async (folder, options) => {
  const unproved = new Set(combinesIn(folder));
  // It needs a loop, which the solver does not model.
  unproved.delete("phi-one-lane");
  const bodyOf = (text) => {
    const module = parseForVerification(text);
    return module.parseBody(module.functions[0]);
  };
  for (const input of fc.sample(functions({ size: 1, widths: [3, 4], laneCounts: [2, 3] }), {
    seed: 3,
    numRuns: 1500,
  })) {
    const { output, statistics } = optimize(input, options);
    const fired = [...statistics.hits.keys()].filter((name) => unproved.has(name));
    // A long function can take the solver seconds.
    if (fired.length === 0 || output.split("\n").length > 20) continue;
    const { verdict, reason } = await verifyFunction(bodyOf(input), bodyOf(output), { effort: 0.1 });
    expect(verdict, `${reason}\n${input}\n${output}`).not.toBe("refuted");
    if (verdict === "proved") for (const name of fired) unproved.delete(name);
    if (unproved.size === 0) break;
  }
  expect([...unproved]).toEqual([]);
});
