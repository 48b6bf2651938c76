// Folds that have tempted real combiners. Each is written out, and must be refuted.
import { expect, test } from "vitest";
import { parseForVerification, verifyFunction } from "./verify.ts";

const ALL = "<4 x i1> splat (i1 true)";
const gather = (pointers, mask = ALL, otherwise = "poison") =>
  `call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 ${pointers}, ${mask}, <4 x i32> ${otherwise})`;
const splat = (name, type, value) => `
  ${name}.one = insertelement <4 x ${type}> poison, ${type} ${value}, i64 0
  ${name} = shufflevector <4 x ${type}> ${name}.one, <4 x ${type}> poison, <4 x i32> zeroinitializer`;
const lane = (vector, index) => `shufflevector <4 x i32> ${vector}, <4 x i32> poison, <4 x i32> splat (i32 ${index})`;

async function verify(type, parameters, before, after) {
  const define = (name, body) => `define ${type} @${name}(${parameters}) {\n${body}\nret ${type} %r\n}\n`;
  const module = parseForVerification(define("src", before) + define("tgt", after));
  const [source, target] = module.functions.map((definition) => module.parseBody(definition));
  return verifyFunction(source, target);
}

const rotate = (value) => `
  %word = bitcast <4 x i8> ${value} to i32
  %turned = call i32 @llvm.fshr.i32(i32 %word, i32 %word, i32 8)
  %r = bitcast i32 %turned to <4 x i8>`;

const borrow = (flagLane) => `
  %a1 = extractelement <2 x i32> %a, i64 1
  %b1 = extractelement <2 x i32> %b, i64 1
  %difference = sub i32 %a1, %b1
  %a0 = extractelement <2 x i32> %a, i64 ${flagLane}
  %b0 = extractelement <2 x i32> %b, i64 ${flagLane}
  %flag = icmp ult i32 %a0, %b0
  %wide = zext i1 %flag to i32
  %r = add i32 %difference, %wide`;

const splatAddend = (flag) => `${splat("%all", "i8", "%s")}
  %sum = add ${flag} <4 x i8> %i, %all
  %wide = sext <4 x i8> %sum to <4 x i64>
  %p = getelementptr i32, ptr %table, <4 x i64> %wide
  %r = ${gather("%p")}`;

const hoistedAddend = `
  %base = getelementptr i32, ptr %table, i8 %s
  %p = getelementptr i32, ptr %base, <4 x i8> %i
  %r = ${gather("%p")}`;

const horner = (flag) => `
  %twice = shl ${flag} i32 %a, 1
  %inner = add ${flag} i32 %twice, %b
  %outer = shl ${flag} i32 %inner, 2
  %r = add ${flag} i32 %outer, %x`;

const insertByCompare = (type, index) =>
  `${splat("%all", "i16", "%s")}${splat("%index", type, index)}
  %here = icmp eq <4 x ${type}> %index, <${[0, 1, 2, 3].map((each) => `${type} ${type === "i1" ? each % 2 : each}`)}>
  %r = select <4 x i1> %here, <4 x i16> %all, <4 x i16> %v`;

const sunkDivisor = (filler) => `
  %top = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 5, i32 2, i32 poison, i32 0>
  %bottom = shufflevector <4 x i32> %d, <4 x i32> poison, <4 x i32> <i32 1, i32 2, i32 ${filler}, i32 0>
  %rest = urem <4 x i32> %top, %bottom
  %r = extractelement <4 x i32> %rest, i64 0`;

const paddedAnd = (second, mask) => `
  %wide = shufflevector <2 x i32> %a, <2 x i32> ${second}, <4 x i32> <i32 1, i32 0, ${mask}>
  %r = and <4 x i32> %wide, %k`;

const maskedIndex = (mask) => `
  %low = and <4 x i32> %i, splat (i32 ${mask})
  %base = getelementptr i8, ptr %table, i64 %bias`;

const scaledWide = (mask) => `${maskedIndex(mask)}
  %wide = zext <4 x i32> %low to <4 x i64>
  %p = getelementptr [4 x i32], ptr %base, <4 x i64> %wide
  %r = ${gather("%p")}`;

const scaledNarrow = (mask) => `${maskedIndex(mask)}
  %scaled = shl <4 x i32> %low, splat (i32 4)
  %p = getelementptr i8, ptr %base, <4 x i32> %scaled
  %r = ${gather("%p")}`;

// `right`, where given, is a near twin that is valid: a pair, or a fold of the same original.
const traps = {
  "a rotation of bytes as a word, without freeze": {
    signature: ["<4 x i8>", "<4 x i8> %a"],
    original: "%r = shufflevector <4 x i8> %a, <4 x i8> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>",
    wrong: rotate("%a"),
    reason: /becomes poison/,
    right: [`%frozen = freeze <4 x i8> %a${rotate("%frozen")}`],
  },
  "the overflow flag of another lane": {
    signature: ["i32", "<2 x i32> %a, <2 x i32> %b"],
    original: `
      %pair = call { <2 x i32>, <2 x i1> } @llvm.usub.with.overflow.v2i32(<2 x i32> %a, <2 x i32> %b)
      %differences = extractvalue { <2 x i32>, <2 x i1> } %pair, 0
      %difference = extractelement <2 x i32> %differences, i64 1
      %flags = extractvalue { <2 x i32>, <2 x i1> } %pair, 1
      %flag = extractelement <2 x i1> %flags, i64 0
      %wide = zext i1 %flag to i32
      %r = add i32 %difference, %wide`,
    wrong: borrow(1),
    reason: /differs/,
    right: [borrow(0)],
  },
  "a splat addend moved into the base, though the narrow add may wrap": {
    signature: ["<4 x i32>", "ptr %table, <4 x i8> %i, i8 %s"],
    original: splatAddend(""),
    wrong: hoistedAddend,
    right: [hoistedAddend, splatAddend("nsw")],
  },
  "masked indices taken to be consecutive": {
    signature: ["<4 x i32>", "ptr %table, i64 %s"],
    original: `${splat("%all", "i64", "%s")}
      %sum = add <4 x i64> %all, <i64 0, i64 1, i64 2, i64 3>
      %index = and <4 x i64> %sum, splat (i64 7)
      %p = getelementptr i32, ptr %table, <4 x i64> %index
      %r = ${gather("%p")}`,
    wrong: `
      %index = and i64 %s, 7
      %p = getelementptr i32, ptr %table, i64 %index
      %r = load <4 x i32>, ptr %p, align 4`,
  },
  "a masked gather as a full one and a select": {
    signature: ["<4 x i32>", "ptr %table, <4 x i64> %i"],
    original: `
      %p = getelementptr i32, ptr %table, <4 x i64> %i
      %on = icmp ult <4 x i64> %i, splat (i64 512)
      %r = ${gather("%p", "<4 x i1> %on", "zeroinitializer")}`,
    wrong: `
      %p = getelementptr i32, ptr %table, <4 x i64> %i
      %on = icmp ult <4 x i64> %i, splat (i64 512)
      %all = ${gather("%p")}
      %r = select <4 x i1> %on, <4 x i32> %all, <4 x i32> zeroinitializer`,
    reason: /undefined behaviour/,
  },
  "a 29-bit index scaled by 16 in 32-bit lanes": {
    signature: ["<4 x i32>", "ptr %table, i64 %bias, <4 x i32> %i"],
    original: scaledWide(2 ** 29 - 1),
    wrong: scaledNarrow(2 ** 29 - 1),
    right: [scaledNarrow(2 ** 27 - 1), scaledWide(2 ** 27 - 1)],
  },
  "the zext of a narrow index dropped": {
    signature: ["<4 x i32>", "ptr %table, <4 x i8> %i"],
    original: `
      %wide = zext <4 x i8> %i to <4 x i64>
      %p = getelementptr i32, ptr %table, <4 x i64> %wide
      %r = ${gather("%p")}`,
    wrong: `
      %p = getelementptr i32, ptr %table, <4 x i8> %i
      %r = ${gather("%p")}`,
  },
  "nsw kept in Horner's form": {
    signature: ["i32", "i32 %x, i32 %a, i32 %b"],
    original: `
      %eights = shl nsw i32 %a, 3
      %first = add nsw i32 %eights, %x
      %fours = shl nsw i32 %b, 2
      %r = add nsw i32 %first, %fours`,
    wrong: horner("nsw"),
    reason: /becomes poison/,
    right: [horner("")],
  },
  "lane numbers compared in the index's own type": {
    signature: ["<4 x i16>", "<4 x i16> %v, i16 %s, i1 %i"],
    original: "%r = insertelement <4 x i16> %v, i16 %s, i1 %i",
    wrong: insertByCompare("i1", "%i"),
    right: [`%wide = zext i1 %i to i8${insertByCompare("i8", "%wide")}`],
  },
  "a poison lane shuffled into a divisor": {
    signature: ["i32", "<4 x i32> %a, <4 x i32> %b, <4 x i32> %d"],
    original: `
      %first = urem <4 x i32> %a, %d
      %second = urem <4 x i32> %b, %d
      %mixed = shufflevector <4 x i32> %first, <4 x i32> %second, <4 x i32> <i32 5, i32 2, i32 poison, i32 0>
      %r = extractelement <4 x i32> %mixed, i64 0`,
    wrong: sunkDivisor("poison"),
    reason: /undefined behaviour/,
    right: [sunkDivisor(0)],
  },
  "splats of different lanes merged": {
    signature: ["<4 x i32>", "<4 x i32> %a, <4 x i32> %b, <4 x i32> %c"],
    original: `
      %as = ${lane("%a", 1)}
      %bs = ${lane("%b", 3)}
      %first = add <4 x i32> %c, %as
      %r = add <4 x i32> %first, %bs`,
    wrong: `
      %sum = add <4 x i32> %a, %b
      %sums = ${lane("%sum", 1)}
      %r = add <4 x i32> %c, %sums`,
  },
  "a lane of an undef operand taken for poison": {
    signature: ["<4 x i32>", "<2 x i32> %a, <4 x i32> %k"],
    original: paddedAnd("undef", "i32 2, i32 3"),
    wrong: paddedAnd("poison", "i32 poison, i32 poison"),
    reason: /becomes poison/,
    right: [paddedAnd("zeroinitializer", "i32 2, i32 3")],
  },
};

test.each(Object.entries(traps))("refutes %s", async (_, { signature, original, wrong, reason = /./ }) => {
  const result = await verify(...signature, original, wrong);
  expect(result).toMatchObject({ verdict: "refuted", reason: expect.stringMatching(reason) });
  expect(result.counterexample.join("\n")).toMatch(/^before: .*\nafter: /m);
});

test.each(Object.entries(traps).filter(([, { right }]) => right))(
  "proves the valid twin of %s",
  async (_, { signature, original, right: [fold, source = original] }) => {
    expect(await verify(...signature, source, fold)).toMatchObject({ verdict: "proved" });
  },
);

// These two are wrong only in that a combiner which applies both directions never stops.
test.each([
  [
    ["i64", "i64 %a"],
    "%sum = add i64 %a, 5\n%r = shl i64 %sum, 2",
    "%scaled = shl i64 %a, 2\n%r = add i64 %scaled, 20",
  ],
  [
    ["<4 x i32>", "<2 x i64> %a"],
    "%twice = shufflevector <2 x i64> %a, <2 x i64> poison, <2 x i32> <i32 1, i32 1>\n%r = bitcast <2 x i64> %twice to <4 x i32>",
    "%words = bitcast <2 x i64> %a to <4 x i32>\n%r = shufflevector <4 x i32> %words, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 2, i32 3>",
  ],
])("proves both directions of an endless fold on %s", async (signature, one, other) => {
  expect(await verify(...signature, one, other)).toMatchObject({ verdict: "proved" });
  expect(await verify(...signature, other, one)).toMatchObject({ verdict: "proved" });
});
