import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { llcCounts, selections } from "../testing/machine_code.ts";
import {
  ARM_HEADER,
  manyFunctions,
  randomPairs,
  randomShuffles,
  randomSplats,
  randomWidening,
} from "../testing/random_vectors.ts";
import { thumb2Mve as target } from "./mod.ts";

const LLC = ["-mtriple=thumbv8.1m.main-none-none-eabi", "-mattr=+mve.fp", "-float-abi=hard"];
const total = (counts) => counts.reduce((sum, count) => sum + count);
const share = (items, holds) => items.filter(holds).length / items.length;
const regularShuffles = (random) => randomShuffles(random, { isRegular: true });

test.each([
  ["shuffles", regularShuffles],
  ["widening operations", randomWidening],
  ["paired accesses", randomPairs],
  ["splats", randomSplats],
])("llc emits less for shaped %s", (_, write) => {
  const source = ARM_HEADER + manyFunctions(write);
  const [before, after] = [source, optimize(source, { target }).output].map((text) => llcCounts(text, LLC));
  expect(total(before) / total(after)).toBeGreaterThan(1.3);
  expect(share(after, (count, index) => count > before[index])).toBeLessThanOrEqual(0.02);
});

test("selection is within one instruction of llc on shaped shuffles", () => {
  const { output } = optimize(ARM_HEADER + manyFunctions(regularShuffles), { target });
  const counts = llcCounts(output, LLC);
  const isNear = ({ count }, index) => Math.abs(count - counts[index]) <= 1;
  expect(share(selections(output, target), isNear)).toBeGreaterThan(0.85);
});
