import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { optimize } from "@dagfold/combine-core";
import { afterAll, expect, test } from "vitest";
import { Random } from "../../verify/interpreter/choices.ts";
import { targets } from "../mod.ts";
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

const folder = mkdtempSync(join(tmpdir(), "dagfold-riscv-"));
afterAll(() => rmSync(folder, { recursive: true }));

const CLANG = ["--target=riscv64-linux-gnu", "-march=rv64gc_zba", "-O2", "-w"];
const run = (command, flags, input) =>
  execFileSync(command, flags, { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });

/** What a module prints under emulation, or undefined if it does not end soon. */
function printedBy(module, seconds) {
  run("llc-22", ["-O2", "-mattr=+d", "-relocation-model=pic", "-filetype=obj", "-o", "program.o"], module);
  run("clang-22", [...CLANG, "-static", "program.o", "-o", "program"]);
  const { stdout, error } = spawnSync("qemu-riscv64", ["program"], {
    cwd: folder,
    encoding: "utf8",
    timeout: seconds * 1000,
  });
  return error ? undefined : stdout;
}

// DAGFOLD_CSMITH_PROGRAMS runs a larger sample.
const programs = Number(process.env.DAGFOLD_CSMITH_PROGRAMS ?? 6);

test("csmith programs print the same checksum under qemu", { timeout: 60_000 * programs }, () => {
  let shaped = 0;
  for (let seed = 1; seed <= programs; seed++) {
    const source = run("csmith", ["--seed", String(seed), "--max-funcs", "5"]);
    // Without LLVM's own passes, the arrays and arithmetic of the program are still there to shape.
    const front = [...CLANG, "-Xclang", "-disable-llvm-passes", "-I/usr/include/csmith", "-S", "-emit-llvm"];
    const raw = run("clang-22", [...front, "-x", "c", "-", "-o", "-"], source);
    const module = run("opt-22", ["-S", seed % 4 === 0 ? "-O2" : "-passes=cgscc(inline),function(sroa)"], raw);
    const expected = printedBy(module, 3);
    if (expected === undefined) continue;
    const { output, statistics } = optimize(module, { targets });
    expect(expected).toMatch(/^checksum/);
    expect(printedBy(output, 30), `seed ${seed}`).toBe(expected);
    if (statistics.hits.has("shape-sum")) shaped++;
  }
  expect(shaped).toBeGreaterThan(programs / 4);
});
