import { optimize } from "@dagfold/combine-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../verify/interpreter/choices.ts";
import { expectAllRefine, expectRefines, randomFunctions } from "../../verify/testing/mod.ts";
import { mnemonics, selections } from "../testing/machine_code.ts";
import {
  ARM_HEADER,
  randomPairs,
  randomShuffles,
  randomSplats,
  randomWidening,
  VectorWriter,
} from "../testing/random_vectors.ts";
import { thumb2Mve as target } from "./mod.ts";

const BIG_ENDIAN = ARM_HEADER.replace('"e-', '"E-');
const [BYTES, HALVES, WORDS] = ["<16 x i8>", "<8 x i16>", "<4 x i32>"];

function shaped(source) {
  return mnemonics(expectRefines(ARM_HEADER + source, { target, stable: false }).output, target).replace(/ ?bx$/, "");
}

function byteShuffle(entry) {
  const writer = new VectorWriter();
  writer.shuffle(BYTES, ["%a", "%b"], { lanes: 16, entry });
  return writer.finish(BYTES, `${BYTES} %a, ${BYTES} %b`);
}

function widenedProduct(writer) {
  const [a, b] = ["%a", "%b"].map((name) => writer.emit(`sext ${HALVES} ${name} to <8 x i32>`));
  return writer.emit(`mul <8 x i32> ${a}, ${b}`);
}

describe("a byte shuffle", () => {
  const rotate = (lane) => (lane & ~3) + ((lane + 1) & 3);
  const moves = (count) => new Array(count).fill("vmov.f32").join(" ");

  test.each([
    ["that blends is a select", (lane) => lane + (lane % 3 ? 0 : 16), "movw vmsr vpsel"],
    ["that rotates words takes three steps", rotate, "vrev16.8 vrev32.16 vmovnt.i16"],
    ["that slides is word moves and shifts", (lane) => lane + 1, `${moves(4)} vshr.u32 vshl.i32 vorr`],
    ["of reversed words is word moves and a vrev", (lane) => lane ^ 11, `${moves(4)} vrev32.8`],
    ["of whole halves is done on those", (lane) => lane ^ 2, "vrev32.16"],
    ["of the odd lanes in pairs is a vrev and a vmovn", (lane) => (lane | 1) + (lane % 2) * 16, "vrev16.8 vmovnb.i16"],
  ])("%s", (_, entry, expected) => expect(shaped(byteShuffle(entry))).toBe(expected));

  test("is not split where the byte order is another, or unknown", () => {
    for (const header of [BIG_ENDIAN, ""]) {
      expect(optimize(header + byteShuffle(rotate), { target }).output).not.toContain("bitcast");
    }
  });

  test("is not merged with another where two are cheaper", () => {
    const writer = new VectorWriter();
    const reversed = writer.shuffle(BYTES, ["%a"], { lanes: 16, entry: (lane) => lane ^ 7 });
    writer.shuffle(BYTES, [reversed, "%b"], { lanes: 16, entry: (lane) => (lane % 2 ? lane + 15 : lane) });
    expect(shaped(writer.finish(BYTES, `${BYTES} %a, ${BYTES} %b`))).toBe("vrev64.8 vmovnt.i16");
  });

  test("that only reorders what is summed goes, also under an extension", () => {
    const writer = new VectorWriter();
    const permuted = writer.shuffle(BYTES, ["%a"], { lanes: 16, entry: (lane) => (5 * lane + 3) % 16 });
    writer.reduce("add", writer.emit(`zext ${BYTES} ${permuted} to <16 x i32>`), { lanes: 16, bits: 32 });
    expect(shaped(writer.finish("i32", `${BYTES} %a`))).toBe("vaddv.u8");
  });

  test("through the stack is listed as an estimate", () => {
    const [exact, rough] = [(lane) => lane ^ 1, (lane) => 2 * lane].map(
      (entry) => selections(byteShuffle(entry), target)[0],
    );
    expect(exact.estimated).toBe(0);
    expect(rough.estimated).toBe(rough.count - 1);
  });
});

describe("a widening product", () => {
  const parameters = `${HALVES} %a, ${HALVES} %b`;

  test("that is summed in pairs uses the bottom and top multiplies", () => {
    const writer = new VectorWriter();
    const product = widenedProduct(writer);
    const halves = [0, 1].map((odd) =>
      writer.shuffle("<8 x i32>", [product], { lanes: 4, entry: (lane) => 2 * lane + odd }),
    );
    writer.emit(`add ${WORDS} ${halves.join(", ")}`);
    expect(shaped(writer.finish(WORDS, parameters))).toBe("vmullb.s16 vmullt.s16 vadd.i32");
  });

  test.each([
    ["smax", "vmullb.s16 vmullt.s16 vmax.s32 mov vmaxv.s32"],
    ["add", "vmlav.s16"],
  ])("that is reduced by %s", (operation, expected) => {
    const writer = new VectorWriter();
    writer.reduce(operation, widenedProduct(writer), { lanes: 8, bits: 32 });
    expect(shaped(writer.finish("i32", parameters))).toBe(expected);
  });

  test("that is saturated and summed keeps the form of vqdmulh", () => {
    const writer = new VectorWriter();
    const shifted = writer.emit(`ashr <8 x i32> ${widenedProduct(writer)}, splat (i32 15)`);
    const fits = writer.emit(`icmp slt <8 x i32> ${shifted}, splat (i32 32767)`);
    const saturated = writer.emit(`select <8 x i1> ${fits}, <8 x i32> ${shifted}, <8 x i32> splat (i32 32767)`);
    writer.reduce("add", saturated, { lanes: 8, bits: 32 });
    expect(shaped(writer.finish("i32", parameters))).toBe("vqdmulh.s16 vaddv.s16");
  });

  test("compared with a splat freezes the scalar that both halves see", () => {
    const writer = new VectorWriter();
    const condition = writer.emit(
      `icmp sgt <8 x i32> ${widenedProduct(writer)}, ${writer.splat("%s", { lanes: 8, bits: 32 })}`,
    );
    writer.emit(`select <8 x i1> ${condition}, ${HALVES} %a, ${HALVES} %b`);
    const source = writer.finish(HALVES, `${parameters}, i32 %s`);
    expect(shaped(source)).toMatch(/^vmullb.s16 .* vmullt.s16 .* vmovnt.i32$/);
    expect(optimize(ARM_HEADER + source, { target }).output.match(/freeze i32 %s/g)).toHaveLength(1);
  });

  test.each([
    [29, "vmulh.s32 vmul.i32 vshr.u32 vshl.i32 vorr"],
    [32, "vmulh.s32"],
    [40, "vmulh.s32 vshr.s32"],
  ])("of words, shifted by %i, has no 64-bit lanes", (amount, expected) => {
    const writer = new VectorWriter();
    const [a, b] = ["%a", "%b"].map((name) => writer.emit(`sext ${WORDS} ${name} to <4 x i64>`));
    const shifted = writer.emit(`ashr <4 x i64> ${writer.emit(`mul <4 x i64> ${a}, ${b}`)}, splat (i64 ${amount})`);
    writer.emit(`trunc <4 x i64> ${shifted} to ${WORDS}`);
    expect(shaped(writer.finish(WORDS, `${WORDS} %a, ${WORDS} %b`))).toBe(expected);
  });
});

describe("adjacent accesses", () => {
  function loads(between) {
    const writer = new VectorWriter();
    const low = writer.emit(`load ${HALVES}, ptr %p, align 2`);
    if (between) writer.emit(between);
    const high = writer.emit(`load ${HALVES}, ptr ${writer.emit("getelementptr i8, ptr %p, i32 16")}, align 2`);
    const halves = [0, 1].map((odd) =>
      writer.shuffle(HALVES, [low, high], { lanes: 8, entry: (lane) => 2 * lane + odd }),
    );
    writer.emit(`mul ${HALVES} ${halves.join(", ")}`);
    return writer.finish(HALVES, "ptr %p, ptr %q");
  }

  test("become vld2", () => expect(shaped(loads())).toBe("vld20.16 vld21.16 vmul.i16"));

  test("stay apart around a store", () => expect(shaped(loads("store i8 1, ptr %q"))).not.toContain("vld2"));

  test("become vst2", () => {
    const writer = new VectorWriter();
    for (const half of [0, 1]) {
      const entry = (lane) => 4 * half + (lane >> 1) + (lane % 2) * 8;
      const value = writer.shuffle(HALVES, ["%a", "%b"], { lanes: 8, entry });
      writer.emit(
        `store ${HALVES} ${value}, ptr ${writer.emit(`getelementptr ${HALVES}, ptr %p, i32 ${half}`)}, align 2`,
      );
    }
    expect(shaped(writer.finish("void", `ptr %p, ${HALVES} %a, ${HALVES} %b`))).toBe("vst20.16 vst21.16");
  });
});

describe("random", () => {
  const modules = (write, header) => fc.integer().map((seed) => header + write(new Random(seed)));

  test.each([
    ["shuffles", randomShuffles, ["shuffle-split"]],
    ["widening operations", randomWidening, ["interleave-lanes", "pick-wide-lanes", "product-halves"]],
    ["splats", randomSplats, ["repeat-scalars"]],
  ])("%s refine, in both byte orders", (_, write, names) => {
    const { hits } = expectAllRefine(modules(write, ARM_HEADER), { target, stable: false, cases: 60, runs: 6 });
    for (const name of names) expect(hits.get(name), name).toBeGreaterThan(0);
    expectAllRefine(modules(write, BIG_ENDIAN), { target, cases: 10, runs: 6 });
  });

  test("paired accesses refine, and are laid out only if little-endian", () => {
    const options = { target, stable: false, cases: 60, runs: 6 };
    expect(expectAllRefine(modules(randomPairs, ARM_HEADER), options).hits.get("vector-layout")).toBeGreaterThan(0);
    for (const source of fc.sample(modules(randomPairs, BIG_ENDIAN), { seed: 1, numRuns: 20 })) {
      expect(optimize(source, { target }).statistics.hits.has("vector-layout")).toBe(false);
    }
  });

  test("functions of every kind refine and are stable", () => {
    const features = ["integer", "vector", "memory", "masked"];
    const functions = randomFunctions({ header: ARM_HEADER, widths: [8, 16, 32], laneCounts: [4, 8, 16], features });
    expect(expectAllRefine(functions, { target, cases: 30, runs: 6 }).runs.compared).toBeGreaterThan(50);
  });
});

test("a shuffle of a wide shift by constants comes to rest", () => {
  const { hits } = expectRefines(
    `${ARM_HEADER}define <4 x i128> @f(<4 x i128> %a) {
      %shifted = shl <4 x i128> %a, <i128 104, i128 3, i128 53, i128 90>
      %turned = shufflevector <4 x i128> %shifted, <4 x i128> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
      ret <4 x i128> %turned
    }`,
    { target },
  );
  expect(hits.has("shuffle-sink")).toBe(false);
});

test("shuffles that take lanes from constants come to rest", () => {
  const list = (type, lanes) => `<${lanes.map((lane) => `${type} ${lane}`).join(", ")}>`;
  const write = ([constant, mask]) => `${ARM_HEADER}define <8 x i16> @f(<8 x i16> %a) {
    %mixed = shufflevector <8 x i16> %a, <8 x i16> ${list("i16", constant)}, <8 x i32> ${list("i32", mask)}
    ret <8 x i16> %mixed
  }`;
  const found = [
    [-3, -3, "poison", "poison", "poison", "poison", 3, "undef"],
    [8, 9, "poison", 3, 5, 7, 14, 15],
  ];
  const eight = (lane) => fc.array(lane, { minLength: 8, maxLength: 8 });
  const others = fc.tuple(eight(fc.constantFrom(1, 300, -7777, "undef", "poison")), eight(fc.nat(15)));
  for (const parts of [found, ...fc.sample(others, { seed: 1, numRuns: 60 })]) {
    expect(optimize(write(parts), { target }).warnings).toEqual([]);
    expectRefines(write(parts), { target, runs: 4 });
  }
});

test("an index that becomes zero leaves nothing for a second run", () => {
  const source = `${ARM_HEADER}define void @f(i64 %i, ptr %p, <8 x i8> %v, i64 %x) {
    %row = getelementptr [4 x i32], ptr %p, i64 %i, i64 0
    %next = getelementptr i8, ptr %row, i32 4
    %small = udiv <8 x i8> %v, splat (i8 103)
    %zeros = udiv <8 x i8> %small, <i8 -1, i8 -1, i8 -1, i8 poison, i8 -1, i8 -1, i8 -1, i8 -1>
    store <8 x i8> splat (i8 6), ptr %next, align 4
    %lane = extractelement <8 x i8> %zeros, i64 3
    %index = zext i8 %lane to i64
    %place = getelementptr i32, ptr %row, i64 %index
    store i64 %x, ptr %place, align 1
    ret void
  }`;
  const { output } = optimize(source, { target });
  expect(optimize(output, { target }).output).toBe(output);
});
