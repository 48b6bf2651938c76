// Runs machine code built with and without dagfold.
import { execFileSync } from "node:child_process";
import { optimize } from "@dagfold/combine-core";
import { expect, onTestFinished, test } from "vitest";
import { targets } from "./mod.ts";
import { compareBatch, isLlvmAlone, randomBatch } from "./testing/kernels/compare.ts";
import { compileC, runnableMachines, Workbench } from "./testing/kernels/machines.ts";

const machines = runnableMachines();
const x86Machines = machines.filter(({ name }) => name.startsWith("x86"));

function benchFor(machine) {
  const bench = new Workbench(machine);
  onTestFinished(() => bench.close());
  return bench;
}

test.for(machines)("random kernels compute the same with dagfold on $name", (machine) => {
  const bench = benchFor(machine);
  const comparisons = [1, 2, 3].map((seed) => compareBatch(randomBatch(seed, machine), bench));
  expect(comparisons.reduce((sum, { changed }) => sum + changed, 0)).toBeGreaterThan(5);
  expect(comparisons.flatMap(({ disagreements }) => disagreements).filter((one) => !isLlvmAlone(one))).toEqual([]);
});

const kernel = (name, statements) => [
  name,
  `uint64_t ${name}(int16_t *restrict out, const int16_t *a, const uint8_t *b, const void *c, int n, int s) {
    for (int i = 0; i < n; i++) { ${statements} }
    return 0;
  }`,
];

test.for(machines)("a wrong result and a crash are each traced to their kernel on $name", (machine) => {
  const kernels = new Map([
    kernel("wrong", "out[i] = a[i] ^ 77;"),
    kernel("right", "out[i] = a[i] | 55;"),
    kernel("crashing", "out[i] = b[i] + 99;"),
  ]);
  const plant = (module) =>
    module
      .replaceAll(" xor ", " and ")
      .replace(/^define .*@(right|crashing).*$/gm, (header, name) =>
        name === "right" ? `${header} ; changed` : `${header}\ncall void @llvm.trap()`,
      );
  const { changed, disagreements } = compareBatch(
    { kernels, flags: `${machine.processors[0]} -O2` },
    benchFor(machine),
    plant,
  );
  expect(changed).toBe(3);
  expect(disagreements.map((one) => [one.name, isLlvmAlone(one)])).toEqual([
    ["wrong", false],
    ["crashing", false],
  ]);
});

test.for(x86Machines)("narrowing the user of a high multiply keeps its sign on $name", (machine) => {
  const statements = "uint8_t x = b[i] & 127, y = (int64_t)a[i] * (b[i] << 2) >> 32; out[i] = x > y ? x : y;";
  const batch = { kernels: new Map([kernel("k", statements)]), flags: `${machine.processors[0]} -O2` };
  const bench = benchFor(machine);
  for (const hasTargets of [true, false]) {
    expect(compareBatch({ ...batch, hasTargets }, bench)).toEqual({ changed: 1, disagreements: [] });
  }
});

/** Each makes the factor `%y`, from the loaded `%b` or the scalar `%s`. */
const FACTORS = [
  "%y = sext <i16> %b to <i64>",
  "%y = add <i64> splat (i64 -1234), zeroinitializer",
  "%v = sext <i16> %b to <i64>\n%y = call <i64> @llvm.smax(<i64> %v, <i64> splat (i64 -999))",
  "%v = load <i64>, ptr %q, align 2\n%y = ashr <i64> %v, splat (i64 50)",
  "%v = load <i64>, ptr %q, align 2\n%y = and <i64> %v, splat (i64 1023)",
  "%w = sext <i16> %b to <i64>\nstore <i64> %w, ptr %out, align 2\n%y = load <i64>, ptr %out, align 2",
  `%w = ashr i32 %s, 17\n%u = sext i32 %w to i64\n%v = insertelement <i64> poison, i64 %u, i32 0
   %y = shufflevector <i64> %v, <i64> poison, <i32> zeroinitializer`,
];

/** Each stores something made from the product `%m`. */
const USES = [
  ...["lshr", "ashr"].flatMap((shift) =>
    [16, 17, 32].flatMap((amount) => [
      `%h = ${shift} <i64> %m, splat (i64 ${amount})\n%r = trunc <i64> %h to <i16>\nstore <i16> %r`,
      `%h = ${shift} <i64> %m, splat (i64 ${amount})\n%r = trunc <i64> %h to <i32>\nstore <i32> %r`,
    ]),
  ),
  "%g = lshr <i64> %m, splat (i64 15)\n%h = lshr <i64> %g, splat (i64 3)\n%r = trunc <i64> %h to <i16>\nstore <i16> %r",
  "%g = shl <i64> %m, splat (i64 2)\n%h = lshr <i64> %g, splat (i64 26)\n%r = trunc <i64> %h to <i16>\nstore <i16> %r",
  "%g = and <i64> %m, splat (i64 -256)\n%h = lshr <i64> %g, splat (i64 24)\n%r = trunc <i64> %h to <i16>\nstore <i16> %r",
  "%h = udiv <i64> %m, splat (i64 1048576)\n%r = trunc <i64> %h to <i16>\nstore <i16> %r",
  "%g = lshr <i64> %m, splat (i64 24)\n%h = add <i64> %g, splat (i64 5)\n%r = trunc <i64> %h to <i16>\nstore <i16> %r",
];

test.for(x86Machines)("no high multiply that llc gets wrong is left on $name", (machine) => {
  const bodies = FACTORS.flatMap((factor) => USES.map((use) => `${factor}\n%m = mul <i64> %x, %y\n${use}`));
  const names = bodies.map((_, index) => `k${index}`);
  const clangs = compileC("void f(void) {}", machine, `${machine.processors[0]} -O2`);
  const functions = bodies.map(
    (body, index) => `define i64 @${names[index]}(ptr %out, ptr %p, ptr %q, ptr %c, i32 %n, i32 %s) #0 {
      %a = load <i16>, ptr %p, align 2
      %b = load <i16>, ptr %q, align 2
      %x = sext <i16> %a to <i64>
      ${body}, ptr %out, align 2
      ret i64 0
    }\n`,
  );
  const source =
    clangs.replace(/memory\(none\)/, "") +
    functions
      .join("")
      .replace(/<(i\d+)>/g, "<16 x $1>")
      .replaceAll("llvm.smax", "llvm.smax.v16i64");
  const bench = benchFor(machine);
  const scalar = execFileSync("opt-22", ["-S", "-passes=scalarizer<load-store>"], {
    input: source,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const right = bench.run(scalar, names, "-O0");
  for (const options of [{ targets }, { targets: [] }]) {
    const { output, warnings } = optimize(source, options);
    const sums = bench.run(output, names);
    expect(bodies.filter((_, index) => sums[index] !== right[index])).toEqual([]);
    expect(warnings).toEqual([]);
  }
});
