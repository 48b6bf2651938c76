// The strategies for scalar loops refine their input, on random loops.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../verify/interpreter/choices.ts";
import { expectAllRefine } from "../verify/testing/mod.ts";
import { targets } from "./mod.ts";
import { PLATFORMS, randomLoop } from "./testing/random_loops.ts";

const RISCV =
  "clamp-by-one-test widen-values hold-constant order-arms select-to-branch step-last compare-pieces copy-bytes";
// DAGFOLD_LOOPS runs a larger sample.
const cases = Number(process.env.DAGFOLD_LOOPS ?? 100);

test.each([
  ["riscv64", "+m,+zba", `${RISCV} wide-carry rotate-doubled`],
  ["riscv64", "+m,+zba,+zbb,+zbs,+zicond", "hold-constant step-last copy-bytes wide-carry"],
  ["riscv32", "+m,+zba", RISCV],
  ["thumb2", "+mve", "wide-carry rotate-by-halves"],
  ["x86", "+avx2", "wide-carry"],
])("random loops refine on %s with %s", { timeout: 600 * cases }, (platform, features, expected) => {
  const loops = fc.noShrink(fc.noBias(fc.nat())).map((seed) => {
    return PLATFORMS[platform] + randomLoop(new Random(seed), `"target-features"="${features}"`);
  });
  const { hits, runs } = expectAllRefine(loops, { targets, cases, runs: 12, stable: false });
  expect(expected.split(" ").filter((name) => !hits.has(name))).toEqual([]);
  expect(runs.compared).toBeGreaterThan(4 * cases);
});
