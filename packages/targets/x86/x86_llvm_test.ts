import { execFileSync } from "node:child_process";
import { optimize } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { Random } from "../../verify/interpreter/choices.ts";
import { llcCounts, selections } from "../testing/machine_code.ts";
import { randomGathers, X86_64 } from "../testing/random_gathers.ts";
import { x86Avx2, x86Avx512 } from "./mod.ts";

const total = (counts) => counts.reduce((sum, count) => sum + count);
const share = (items, holds) => items.filter(holds).length / items.length;
const accesses = (count, options) => X86_64 + randomGathers(new Random(1), Array(count).fill(options));

test.each([
  ["records", "x86-64-v4", 1.4, x86Avx512, 16],
  ["nearby", "x86-64-v4", 1.4, x86Avx512, 16],
  ["nearby", "x86-64-v3", 1.8, x86Avx2, 8],
  // The functions name no processor, so the same output must suit one that has fast gathers.
  ["nearby", "skylake", 1.4, x86Avx2, 8],
  ["records", "skylake", 1.1, x86Avx2, 8],
])("llc emits less for shaped accesses to %s on %s", (family, cpu, gain, target, lanes) => {
  const source = accesses(100, { family, lanes });
  const [before, after] = [source, optimize(source, { target }).output].map((text) =>
    llcCounts(text, [`-mcpu=${cpu}`]),
  );
  expect(total(before) / total(after)).toBeGreaterThan(gain);
  expect(share(after, (count, index) => count > before[index])).toBeLessThanOrEqual(0.02);
});

test("selection is within one instruction of llc, before and after shaping", () => {
  const source = accesses(100, { family: "records", lanes: 16 });
  for (const text of [source, optimize(source, { target: x86Avx512 }).output]) {
    const counts = llcCounts(text, ["-mcpu=x86-64-v4"]);
    const isNear = ({ count }, index) => Math.abs(count - counts[index]) <= 1;
    expect(share(selections(text, x86Avx512), isNear)).toBeGreaterThan(0.85);
  }
});

test.each([21, 22])("LLVM accepts shaped accesses in the syntax of release %d", (release) => {
  const source =
    X86_64 +
    randomGathers(
      new Random(2),
      ["mixed", "nearby"].flatMap((family) => Array(40).fill({ family, release })),
    );
  const { output } = optimize(source, { target: x86Avx2 });
  expect(output).toContain("masked.load");
  expect(() => execFileSync("opt-22", ["-passes=verify", "-disable-output"], { input: output })).not.toThrow();
});
