// The strategies for scalar loops refine their input, on random loops.
import { expect, test } from "vitest";
import { expectAllRefine } from "../verify/testing/mod.ts";
import { targets } from "./mod.ts";
import { randomLoops } from "./testing/random_loops.ts";

const PIECES = "compare-pieces load-swapped store-bytes copy-bytes fill-pieces";
const RISCV = `clamp-by-one-test widen-values hold-constant order-arms select-to-branch step-last ${PIECES}`;
const cases = 100;

test.each([
  ["riscv64", "+m,+d,+zba", `${RISCV} wide-carry rotate-doubled count-by-exponent swap-in-steps`],
  ["riscv64", "+m,+zba,+zbb,+zbs,+zicond", "hold-constant step-last copy-bytes wide-carry"],
  ["riscv32", "+m,+zba", RISCV],
  ["thumb2", "+mve", "wide-carry rotate-by-halves"],
  ["x86", "+avx2", "wide-carry"],
])("random loops refine on %s with %s", { timeout: 60_000 }, (platform, features, expected) => {
  const { hits, runs } = expectAllRefine(randomLoops(platform, features), { targets, cases, runs: 12, stable: false });
  expect(expected.split(" ").filter((name) => !hits.has(name))).toEqual([]);
  expect(runs.compared).toBeGreaterThan(4 * cases);
});
