import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { llcCounts } from "../testing/machine_code.ts";
import { manyFunctions, randomShuffles, randomSplats, X86_HEADER } from "../testing/random_vectors.ts";
import { x86Avx2 as target } from "./mod.ts";

test.each([
  ["splats", (random) => randomSplats(random, { size: 256 }), 1.1],
  ["shuffles", (random) => randomShuffles(random, { size: 256, isRegular: true }), 1],
])("llc emits no more for shaped %s", (_, write, leastGain) => {
  const source = X86_HEADER + manyFunctions(write);
  const [before, after] = [source, optimize(source, { target }).output].map((text) =>
    llcCounts(text, ["-mtriple=x86_64", "-mcpu=x86-64-v3"]),
  );
  const total = (counts) => counts.reduce((sum, count) => sum + count);
  expect(total(before) / total(after)).toBeGreaterThanOrEqual(leastGain);
  expect(after.filter((count, index) => count > before[index]).length / after.length).toBeLessThanOrEqual(0.02);
});
