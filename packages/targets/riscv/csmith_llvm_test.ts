// Random C programs print the same checksum under QEMU, before and after shaping.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { optimize } from "@dagfold/combine-core";
import { afterAll, expect, test } from "vitest";
import { targets } from "../mod.ts";

const SUPPORT = fileURLToPath(new URL("../testing/csmith", import.meta.url));
const FRONT = "-Xclang -disable-llvm-passes -I/usr/include/csmith -S -emit-llvm -xc - -o -";

const folder = mkdtempSync(join(tmpdir(), "dagfold-riscv-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command, flags, input) =>
  execFileSync(command, flags, { input, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });

/** What a module prints under emulation, or undefined if it does not end soon. LLVM can make an endless loop a crash. */
function printedBy(module, { xlen, seconds }) {
  run("llc-22", ["-O2", "-mattr=+d", "-filetype=obj", "-o", "program.o"], module);
  run("ld.lld-22", ["program.o", "runtime.o", "-o", "program"]);
  const options = { cwd: folder, encoding: "utf8", timeout: seconds * 1000 };
  const { stdout, status } = spawnSync(`qemu-riscv${xlen}`, ["program"], options);
  return status === 0 ? stdout : undefined;
}

// DAGFOLD_CSMITH_PROGRAMS runs a larger sample.
const programs = Number(process.env.DAGFOLD_CSMITH_PROGRAMS ?? 6);

test.each([64, 32])("csmith programs on RV%i", { timeout: 60_000 * programs }, (xlen) => {
  const clang = [
    `--target=riscv${xlen}-linux-gnu`,
    `-march=rv${xlen}gc_zba`,
    "-O2",
    "-w",
    "-fno-pic",
    "-nostdlibinc",
    `-I${SUPPORT}`,
  ];
  run("clang-22", [...clang, "-ffreestanding", "-c", join(SUPPORT, "runtime.c"), "-o", "runtime.o"]);
  let shaped = 0;
  for (let seed = 1; seed <= programs; seed++) {
    const source = run("csmith", ["--seed", String(seed), "--max-funcs", "5"]);
    // Without LLVM's own passes, the arrays and arithmetic of the program are still there to shape.
    const raw = run("clang-22", [...clang, ...FRONT.split(" ")], source);
    const module = run("opt-22", ["-S", seed % 2 === 0 ? "-O2" : "-passes=cgscc(inline),function(sroa)"], raw);
    const expected = printedBy(module, { xlen, seconds: 2 });
    if (expected === undefined) continue;
    const { output, statistics } = optimize(module, { targets });
    expect(expected).toMatch(/^[\da-f]{8}$/);
    expect(printedBy(output, { xlen, seconds: 30 }), `seed ${seed}`).toBe(expected);
    if (["shape-sum", "hold-constant", "widen-values"].some((name) => statistics.hits.has(name))) shaped++;
  }
  expect(shaped).toBeGreaterThan(programs / 4);
});
