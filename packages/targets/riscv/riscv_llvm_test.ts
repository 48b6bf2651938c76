import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { Random } from "../../verify/interpreter/choices.ts";
import { llcCounts, selections } from "../testing/machine_code.ts";
import { HEADER, randomSum } from "../testing/random_sums.ts";
import { riscv64Zba as target } from "./mod.ts";

const LLC = ["-mtriple=riscv64", "-mattr=+m,+f,+d,+zba"];
const total = (counts) => counts.reduce((sum, count) => sum + count);
const share = (items, holds) => items.filter(holds).length / items.length;

function sums(options) {
  const random = new Random(1);
  const bits = (index) => (index % 3 === 0 && !options.isAddress ? 32 : 64);
  return (
    HEADER +
    Array.from({ length: 200 }, (_, index) =>
      randomSum(random, { ...options, name: `f${index}`, bits: bits(index) }),
    ).join("")
  );
}

test.each([[{ isPlain: true }], [{ isAddress: true }], [{}]])("llc emits less for shaped sums: %j", (options) => {
  const source = sums(options);
  const [before, after] = [source, optimize(source, { target }).output].map((text) => llcCounts(text, LLC));
  expect(total(before) / total(after)).toBeGreaterThan(1.1);
  expect(share(after, (count, index) => count > before[index])).toBeLessThanOrEqual(0.02);
});

test("selection is within one instruction of llc, before and after shaping", () => {
  const source = sums({ isPlain: true });
  for (const text of [source, optimize(source, { target }).output]) {
    const counts = llcCounts(text, LLC);
    expect(share(selections(text, target), ({ count }, index) => Math.abs(count - counts[index]) <= 1)).toBeGreaterThan(
      0.85,
    );
  }
});
