import { optimize } from "@dagfold/combine-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../verify/interpreter/choices.ts";
import { expectAllRefine, expectRefines } from "../../verify/testing/mod.ts";
import { mnemonics } from "../testing/machine_code.ts";
import { randomShuffles, randomSplats, randomWidening, VectorWriter, X86_HEADER } from "../testing/random_vectors.ts";
import { x86Avx2, x86Avx512 } from "./mod.ts";

const WORDS = "<8 x i32>";

function shaped(source, target = x86Avx2) {
  return mnemonics(expectRefines(X86_HEADER + source, { target, stable: false }).output, target).replace(/ ?ret$/, "");
}

test.each([
  ["a blend", (lane) => lane + (lane % 3 ? 0 : 8), "vpblendd"],
  ["an unpack", (lane) => (lane & 4) + ((lane & 3) >> 1) + (lane % 2) * 8, "vpunpckldq"],
  ["a permutation within blocks", (lane) => lane ^ 3, "vpshufd"],
  ["a permutation of pairs", (lane) => lane ^ 6, "vpermq"],
  ["a broadcast", () => 0, "vpbroadcastd"],
  ["a reversal", (lane) => 7 - lane, "vmovdqa vpermd"],
])("selects %s", (_, entry, expected) => {
  const writer = new VectorWriter();
  writer.shuffle(WORDS, ["%a", "%b"], { lanes: 8, entry });
  expect(shaped(writer.finish(WORDS, `${WORDS} %a, ${WORDS} %b`))).toBe(expected);
});

test("broadcasts two interleaved splats as a pair", () => {
  const writer = new VectorWriter();
  const splats = ["%s", "%t"].map((scalar) => writer.splat(scalar, { lanes: 8, bits: 32 }));
  writer.shuffle(WORDS, splats, { lanes: 8, entry: (lane) => (lane % 2) * 8 });
  expect(shaped(writer.finish(WORDS, "i32 %s, i32 %t"))).toBe("vpinsrd vpinsrd vpbroadcastq");
});

test("negates the scalar of a product with a splat", () => {
  const writer = new VectorWriter();
  const product = writer.emit(`mul ${WORDS} %a, ${writer.splat("%s", { lanes: 8, bits: 32 })}`);
  writer.emit(`sub ${WORDS} zeroinitializer, ${product}`);
  expect(shaped(writer.finish(WORDS, `${WORDS} %a, i32 %s`), x86Avx512)).toBe("neg vpbroadcastd vpmulld");
});

test("shuffles before an extension", () => {
  const writer = new VectorWriter();
  const wide = writer.emit("zext <16 x i8> %a to <16 x i32>");
  writer.shuffle("<16 x i32>", [wide], { lanes: 8, entry: (lane) => (9 * lane + 2) % 16 });
  expect(shaped(writer.finish(WORDS, "<16 x i8> %a"))).toBe("vpshufb vpmovzxbd");
});

test("keeps the steps by which triples of bytes are padded, as llc would take one shuffle apart", () => {
  const writer = new VectorWriter();
  const two = writer.shuffle("<24 x i8>", ["%a"], { lanes: 16, entry: (lane) => 3 * (lane % 8) + (lane >> 3) });
  const third = writer.shuffle("<24 x i8>", ["%a"], { lanes: 8, entry: (lane) => 3 * lane + 2 });
  const padded = writer.shuffle("<8 x i8>", [third, "zeroinitializer"], { lanes: 16, entry: (lane) => lane });
  writer.shuffle("<16 x i8>", [two, padded], { lanes: 32, entry: (lane) => (lane >> 2) + (lane % 4) * 8 });
  const { output } = optimize(X86_HEADER + writer.finish("<32 x i8>", "<24 x i8> %a"), { target: x86Avx2 });
  expect(output).not.toMatch(/shufflevector <24 x i8> .* <32 x i32>/);
});

test.each([
  ["shuffles", x86Avx512, (random) => randomShuffles(random, { size: 512 }), "shuffle-merge"],
  ["splats", x86Avx2, (random) => randomSplats(random, { size: 256 }), "negate-splat"],
  ["widening operations", x86Avx2, randomWidening, "infer-flags"],
])("random %s refine", (_, target, write, name) => {
  const modules = fc.integer().map((seed) => X86_HEADER + write(new Random(seed)));
  expect(expectAllRefine(modules, { target, stable: false, cases: 25, runs: 6 }).hits.get(name)).toBeGreaterThan(2);
});
