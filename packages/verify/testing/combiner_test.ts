// Property tests of the parts of the combiner that rule proofs do not reach.

import { expect, test } from "vitest";
import { expectAllRefine, randomFunctions } from "./mod.ts";

const firings = ({ hits }) => [...hits.values()].reduce((sum, count) => sum + count, 0);

test.each([
  ["the rules' left sides", { features: ["rules"], size: 3 }],
  ["integers", { features: ["integer", "rules"] }],
  ["narrow integers, where undef is decided", { features: ["integer", "rules"], widths: [1, 2, 3] }],
  ["floats", { features: ["float"] }],
  ["vectors", { features: ["integer", "vector", "rules"] }],
  ["memory", { features: ["integer", "memory", "masked"] }],
  ["branches, loops and assumptions, which feed the analyses", { features: ["integer", "control"], size: 6 }],
])("refines %s", (_, options) => {
  const tally = expectAllRefine(randomFunctions(options), { cases: 80, runs: 12 });
  expect(firings(tally)).toBeGreaterThan(30);
  expect(tally.runs.compared).toBeGreaterThan(200);
});

test("folds constants as the interpreter computes them", () => {
  const modules = randomFunctions({ features: ["integer", "float", "vector"], constantsOnly: true });
  const tally = expectAllRefine(modules, { cases: 250, runs: 2 });
  expect(firings(tally)).toBeGreaterThan(600);
});

test("rests in long functions", () => {
  const modules = randomFunctions({ features: ["integer", "control", "memory"], size: 60 });
  expect(firings(expectAllRefine(modules, { cases: 30, runs: 2, stable: true }))).toBeGreaterThan(300);
});
