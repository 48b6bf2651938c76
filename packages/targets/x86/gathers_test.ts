import { optimize } from "@dagfold/combine-core";
import { describe, expect, test } from "vitest";
import { Random } from "../../verify/interpreter/choices.ts";
import { expectRefines } from "../../verify/testing/mod.ts";
import { selections } from "../testing/machine_code.ts";
import { I386, randomGathers, X86_64 } from "../testing/random_gathers.ts";
import { x86Avx2, x86Avx512 } from "./mod.ts";

const ALL = "<8 x i1> splat (i1 true)";
const gather = (addresses, mask = ALL) =>
  `call <8 x float> @llvm.masked.gather.v8f32.v8p0(<8 x ptr> align 4 ${addresses}, ${mask}, <8 x float> poison)`;
const scatter = (addresses, mask = ALL) =>
  `call void @llvm.masked.scatter.v8f32.v8p0(<8 x float> %x, <8 x ptr> align 4 ${addresses}, ${mask})`;
const indices = (...lanes) => `<8 x i64> <${lanes.map((lane) => `i64 ${lane}`).join(", ")}>`;
const PARAMETERS = "ptr %p, ptr %q, i64 %row, <8 x i32> %i, <8 x i32> %j, <8 x i8> %b, <8 x i1> %m, <8 x float> %x";

/** A function that returns the last of `lines`, which are named %0, %1 and so on. */
function define(lines, attributes = "") {
  const isStore = lines.at(-1).startsWith("call void");
  const body = lines.map((line, index) => (line.startsWith("call void") ? line : `%${index} = ${line}`));
  const result = isStore ? "%x" : `%${lines.length - 1}`;
  return `${X86_64}define <8 x float> @f(${PARAMETERS}) ${attributes} {\nentry:\n${body.join("\n")}\nret <8 x float> ${result}\n}\n`;
}

const withSixteenLanes = (source) => source.replaceAll("<8 x", "<16 x").replaceAll("v8f32.v8p0", "v16f32.v16p0");

function listing(source, target = x86Avx512) {
  const [{ blocks }] = selections(expectRefines(source, { target, stable: false }).output, target);
  return blocks.flatMap(({ instructions }) => instructions.map(({ text }) => text)).join("\n");
}

const ROW = [
  "insertelement <8 x i64> poison, i64 %row, i64 0",
  "shufflevector <8 x i64> %0, <8 x i64> poison, <8 x i32> zeroinitializer",
];

describe("addresses", () => {
  test("fields of a record share one index", () => {
    const text = listing(
      define([
        "lshr <8 x i32> %i, splat (i32 4)",
        "zext <8 x i32> %0 to <8 x i64>",
        "getelementptr { float, float, float }, ptr %p, <8 x i64> %1, i32 1",
        gather("%2"),
        "getelementptr { float, float, float }, ptr %p, <8 x i64> %1, i32 2",
        gather("%4"),
        "fadd <8 x float> %3, %5",
      ]),
    );
    expect(text).toMatch(/vgatherdps .*\[%p \+ 4\*(\S+) \+ 4\].*vgatherdps .*\[%p \+ 4\*\1 \+ 8\]/s);
  });

  test("a uniform offset moves into the base", () => {
    const lines = [
      ...ROW,
      "sext <8 x i32> %i to <8 x i64>",
      "add <8 x i64> %2, %1",
      "getelementptr double, ptr %p, <8 x i64> %3",
    ];
    expect(listing(define([...lines, gather("%4")]))).toMatch(
      /lea (\S+), \[%p \+ 8\*%row\].*vgatherdps .*\[\1 \+ 8\*%i\]/s,
    );
  });

  test("a choice of addresses is a choice of indices", () => {
    const arms = ["getelementptr float, ptr %p, <8 x i32> %i", "getelementptr float, ptr %p, <8 x i32> %j"];
    const choice = ["select <8 x i1> %m, <8 x ptr> %0, <8 x ptr> %1", gather("%2")];
    expect(listing(define([...arms, ...choice]))).toMatch(/vgatherdps .*\[%p \+ 4\*/);
    expect(listing(define([arms[0], arms[1].replace("%p", "%q"), ...choice]))).toContain("vgatherqps");
  });

  test("an index that spans 33 bits stays wide", () => {
    const lines = ["zext <8 x i32> %i to <8 x i64>", "getelementptr [4 x float], ptr %p, <8 x i64> %0", gather("%1")];
    expect(listing(define(lines))).toContain("vgatherqps");
  });

  test("an unsigned index is moved into the signed range", () => {
    const lines = ["zext <8 x i32> %i to <8 x i64>", "getelementptr float, ptr %p, <8 x i64> %0", gather("%1")];
    expect(listing(withSixteenLanes(define(lines)))).toContain("vgatherdps");
  });

  test("two ways to scale an index, each with its own constants, do not take turns", () => {
    const lines = [
      "and <8 x i32> %i, splat (i32 16777215)",
      "zext <8 x i32> %0 to <8 x i64>",
      "getelementptr [5 x float], ptr %p, <8 x i64> %1, i64 1",
      "getelementptr float, <8 x ptr> %2, <8 x i8> %b",
      gather("%3", "<8 x i1> %m"),
      "getelementptr [5 x float], ptr %p, <8 x i64> %1, i64 0",
      "zext <8 x i32> %j to <8 x i64>",
      "mul <8 x i64> %6, splat (i64 3)",
      "getelementptr float, <8 x ptr> %5, <8 x i64> %7",
      gather("%8", "<8 x i1> %m"),
      "fadd <8 x float> %4, %9",
    ];
    const { hits } = expectRefines(withSixteenLanes(define(lines)), { target: x86Avx512 });
    expect(hits.get("gather-address")).toBe(1);
  });

  test("the last GEP joins its gather in a loop, and the rest stays outside", () => {
    const { output } = expectRefines(
      `${X86_64}define <8 x float> @f(ptr %p, <8 x i8> %b, i1 %again) {
      entry:
        %wide = zext <8 x i8> %b to <8 x i64>
        %fields = getelementptr [3 x float], ptr %p, <8 x i64> %wide
        br label %loop
      loop:
        %got = ${gather("%fields")}
        br i1 %again, label %loop, label %exit
      exit:
        ret <8 x float> %got
      }`,
      { target: x86Avx512, runs: 4 },
    );
    expect(output).toMatch(/mul [^\n]*<8 x i32>.*loop:\s+\S+ = getelementptr \w+, ptr %p, <8 x i32>/s);
  });
});

describe("nearby lanes", () => {
  const at = (...lanes) => `getelementptr float, ptr %p, ${indices(...lanes)}`;
  const shape = (lines) => expectRefines(define(lines), { target: x86Avx2, stable: false }).output.split("declare")[0];

  test.each([
    ["in order, masked", [at(2, 3, 4, 5, 6, 7, 8, 9), gather("%0", "<8 x i1> %m")], /masked\.load/],
    ["in order, stored", [at(0, 1, 2, 3, 4, 5, 6, 7), scatter("%0", "<8 x i1> %m")], /masked\.store/],
    ["at one address", [...ROW, "getelementptr float, ptr %p, <8 x i64> %1", gather("%2")], /load float/],
    ["permuted", [at(5, 0, 7, 2, 1, 4, 3, 6), gather("%0")], /load <8 x float>.*shufflevector/s],
    ["permuted, stored", [at(7, 6, 5, 4, 3, 2, 1, 0), scatter("%0")], /shufflevector.*store <(8 x float|32 x i8)>/s],
    ["repeated", [at(0, 0, 1, 1, 2, 2, 3, 3), gather("%0")], /load <4 x float>/],
    ["every other", [at(0, 2, 4, 6, 8, 10, 12, 14), gather("%0")], /load <8 x float>.*i64 28.*load <8 x float>/s],
  ])("%s", (_, lines, expected) => {
    expect(shape(lines)).toMatch(expected);
    expect(shape(lines)).not.toMatch(/gather|scatter/);
  });

  test("one address is not read if all lanes may be off", () => {
    expect(shape([at(1, 1, 1, 1, 1, 1, 1, 1), gather("%0", "<8 x i1> %m")])).not.toContain("load");
  });
});

test.each([
  ["", true],
  ['"target-cpu"="skylake"', true],
  ['"target-cpu"="x86-64-v3" "tune-cpu"="alderlake"', true],
  ['"target-cpu"="x86-64-v3"', false],
])("with attributes '%s', whether AVX2 keeps a gather is %s", (attributes, isKept) => {
  const lines = [
    "zext <8 x i8> %b to <8 x i64>",
    "getelementptr [3 x float], ptr %p, <8 x i64> %0, i64 1",
    gather("%1"),
  ];
  const { output } = expectRefines(define(lines, attributes), { target: x86Avx2 });
  expect(/call .*gather/.test(output)).toBe(isKept);
});

test("nothing is shaped without a data layout", () => {
  const source = define([`getelementptr float, ptr %p, ${indices(0, 1, 2, 3, 4, 5, 6, 7)}`, gather("%0")]).replace(
    X86_64,
    "",
  );
  expect(optimize(source, { target: x86Avx512 }).output).toBe(source);
});

describe.each([
  ["AVX-512", x86Avx512, X86_64, 22, ""],
  ["AVX-512 with alignment operands", x86Avx512, X86_64, 21, ""],
  ["AVX-512 with typed pointers", x86Avx512, X86_64, 14, ""],
  ["AVX-512 with 32-bit pointers", x86Avx512, I386, 22, ""],
  ["AVX2", x86Avx2, X86_64, 22, ""],
  ["AVX2 with slow gathers and typed pointers", x86Avx2, X86_64, 14, '"target-cpu"="haswell"'],
])("random accesses are refined on %s", (name, target, header, release, attributes) => {
  test.each([
    ["mixed", ["gather-address", "gather-lanes"]],
    ["nearby", ["gather-contiguous"]],
  ])("%s", (family, combines) => {
    const random = new Random(name.length);
    const functions = Array.from({ length: 50 }, () => ({
      family,
      release,
      attributes,
      lanes: random.pick([2, 3, 4, 4, 8, 16]),
      element: random.pick(["i8", "i32", "i32", "i64", "float"]),
    }));
    const source = header + randomGathers(random, functions);
    const { hits, runs } = expectRefines(source, { target, stable: false, runs: 16, allowUntested: true });
    expect(runs.compared).toBeGreaterThan(2 * functions.length);
    for (const combine of combines) expect(hits.get(combine), combine).toBeGreaterThan(0);
  });
});
