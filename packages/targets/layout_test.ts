import { optimize } from "@dagfold/combine-core";
import { describe, expect, test } from "vitest";
import { addTally, emptyTally, expectRefines } from "../verify/testing/mod.ts";
import { thumb2Mve, x86Avx2, x86Avx512 } from "./mod.ts";
import { clamp, define, headerOf, laidOut, list, loadFields } from "./testing/layouts.ts";
import { randomRegion } from "./testing/random_regions.ts";
import { ARM_HEADER, X86_HEADER } from "./testing/random_vectors.ts";

const luma = [
  ...loadFields("a", 16, 4),
  ...[25, 129, 66].flatMap((weight, field) => [
    `%w${field} = zext <16 x i8> %a${field} to <16 x i16>`,
    `%p${field} = mul <16 x i16> %w${field}, splat (i16 ${weight})`,
  ]),
  "%s = add <16 x i16> %p0, %p1",
  "%t = add <16 x i16> %s, %p2",
  "%u = lshr <16 x i16> %t, splat (i16 8)",
  "%y = trunc <16 x i16> %u to <16 x i8>",
  "store <16 x i8> %y, ptr %out, align 1",
];

/** Each field is loaded, clamped and scattered before the next is loaded. */
function scatteredFields({ load = "", store = "", fields = [0, 1, 2, 3] } = {}) {
  return fields.flatMap((field) => [
    `%in${field} = getelementptr i32, ptr %a, i32 ${4 * field}`,
    `%x${field} = load <4 x i32>, ptr %in${field}, align 4${load}`,
    `%s${field} = ashr <4 x i32> %x${field}, splat (i32 6)`,
    ...clamp(`c${field}`, `%s${field}`, "<4 x i32>", 255),
    `%b${field} = trunc <4 x i32> %c${field} to <4 x i8>`,
    `%to${field} = getelementptr i8, ptr %out, ${list(4, (lane) => 4 * lane + field)}`,
    `call void @llvm.masked.scatter.v4i8.v4p0(<4 x i8> %b${field}, <4 x ptr> align 1 %to${field}, <4 x i1> splat (i1 true))${store}`,
  ]);
}

describe("on x86", () => {
  test("a weighted sum of the bytes of each word needs no shuffle before it", () => {
    expect(laidOut(define(luma), x86Avx2).match(/pmadd\.ub\.sw\(<|phadd\.w\(</g)).toHaveLength(5);
  });

  test("rows are averaged whole, and split once", () => {
    const average = (field) => [
      ...["a", "b"].map((row) => `%w${row}${field} = zext <16 x i8> %${row}${field} to <16 x i16>`),
      `%s${field} = add <16 x i16> %wa${field}, %wb${field}`,
      `%r${field} = add <16 x i16> %s${field}, splat (i16 1)`,
      `%h${field} = lshr <16 x i16> %r${field}, splat (i16 1)`,
      `%n${field} = trunc <16 x i16> %h${field} to <16 x i8>`,
    ];
    const mix = [
      "%x = sub <16 x i8> %n0, %n1",
      "%y = sub <16 x i8> %n2, %n3",
      "%z = and <16 x i8> %x, %y",
      "store <16 x i8> %z, ptr %out",
    ];
    const lines = [...loadFields("a", 16, 4), ...loadFields("b", 16, 4), ...[0, 1, 2, 3].flatMap(average), ...mix];
    expect(laidOut(define(lines), x86Avx2).match(/trunc <32 x i16>/g)).toHaveLength(2);
  });

  test("registers are as wide as the function asks for", () => {
    const lines = [...loadFields("a", 32, 4), ...luma.slice(5).map((line) => line.replaceAll("<16 x", "<32 x"))];
    const sizes = (attributes) => laidOut(define(lines, { attributes }), x86Avx512).includes("avx512.pmaddubs");
    expect(sizes('"min-legal-vector-width"="0" "prefer-vector-width"="256"')).toBe(false);
    expect(sizes('"min-legal-vector-width"="0" "prefer-vector-width"="512"')).toBe(true);
  });

  test("a forced target brings no intrinsic to a function without its features", () => {
    const withFeatures = (features) => X86_HEADER + define(luma, { attributes: `"target-features"="${features}"` });
    expect(optimize(withFeatures("+avx2"), { target: x86Avx2 }).output).toContain("llvm.x86");
    expect(optimize(withFeatures("+sse2"), { target: x86Avx2 }).output).not.toContain("llvm.x86");
  });
});

describe("on MVE", () => {
  const mayAlias = "ptr %out, ptr %a";
  const isMerged = (module) =>
    optimize(ARM_HEADER + module, { target: thumb2Mve }).output.match(/^\s*(store|call void) /gm).length === 1;

  test("scattered fields are narrowed into one store", () => {
    const output = laidOut(define(scatteredFields()), thumb2Mve);
    expect(output.match(/call \S+ x \S+ @llvm.arm.mve.(vshrn|vqmovn)/g)).toHaveLength(6);
    expect(output.match(/^\s*store /gm)).toHaveLength(1);
  });

  test("a field that was not written is not written", () => {
    expect(laidOut(define(scatteredFields({ fields: [0, 1, 3] })), thumb2Mve)).toContain("masked.store");
  });

  test("stores do not pass loads that they may overwrite", () => {
    expect(isMerged(define(scatteredFields(), { parameters: mayAlias }))).toBe(false);
  });

  const SCOPES = `!0 = distinct !{!0}\n!1 = distinct !{!1, !0}\n!2 = distinct !{!2, !0}\n!3 = !{!1}\n!4 = !{!2}\n!5 = !{!1, !2}`;
  const TYPES = `!0 = !{!"root"}\n!1 = !{!"char", !0, i64 0}\n!2 = !{!"int", !1, i64 0}\n!3 = !{!"short", !1, i64 0}
    !4 = !{!2, !2, i64 0}\n!5 = !{!3, !3, i64 0}\n!6 = !{!1, !1, i64 0}
    !7 = !{!"pair", !2, i64 0, !2, i64 4}\n!8 = !{!7, !2, i64 0}\n!9 = !{!7, !2, i64 4}
    !10 = !{!"other root"}\n!11 = !{!"short", !10, i64 0}\n!12 = !{!11, !11, i64 0}
    !13 = !{!"int", !1, i64 0}\n!14 = !{!13, !13, i64 0}`;

  test.each([
    ["an excluded scope", SCOPES, "!alias.scope !3", "!noalias !3", true],
    ["another scope", SCOPES, "!alias.scope !3", "!noalias !4", false],
    ["only one of two scopes", SCOPES, "!alias.scope !5", "!noalias !3", false],
    ["different types", TYPES, "!tbaa !4", "!tbaa !5", true],
    ["a type and char", TYPES, "!tbaa !4", "!tbaa !6", false],
    ["different members", TYPES, "!tbaa !8", "!tbaa !9", true],
    ["a member and its type", TYPES, "!tbaa !9", "!tbaa !4", false],
    ["types of different languages", TYPES, "!tbaa !4", "!tbaa !12", false],
    ["one type that is written twice", TYPES, "!tbaa !4", "!tbaa !14", false],
  ])("metadata with %s", (_, metadata, load, store, expected) => {
    const lines = scatteredFields({ load: `, ${load}`, store: `, ${store}` });
    expect(isMerged(define(lines, { parameters: mayAlias }) + metadata)).toBe(expected);
  });

  test("a float that is limited, rounded and converted saturates as an integer", () => {
    const lines = [
      "%x = load <4 x float>, ptr %a, align 4",
      "%low = fcmp olt <4 x float> %x, splat (float -32768.0)",
      "%high = fcmp ogt <4 x float> %x, splat (float 32767.0)",
      "%m = select <4 x i1> %high, <4 x float> splat (float 32767.0), <4 x float> %x",
      "%r = call <4 x float> @llvm.rint.v4f32(<4 x float> %m)",
      "%c = select <4 x i1> %low, <4 x float> splat (float -32768.0), <4 x float> %r",
      "%n = fptosi <4 x float> %c to <4 x i16>",
      "store <4 x i16> %n, ptr %out, align 2",
    ];
    const output = laidOut(define(lines), thumb2Mve);
    expect(output).toMatch(/vcvtn.*vqmovn/s);
    expect(output).not.toContain("fcmp");
    const integersOnly = define(lines, { attributes: '"target-features"="+mve"' });
    expect(optimize(ARM_HEADER + integersOnly, { target: thumb2Mve }).output).not.toContain("vcvtn");
  });

  test("a field that is used before an overwriting store does not wait for the load of its neighbour", () => {
    const lines = [
      ...loadFields("a", 16, 2),
      "call void @use(<16 x i8> %a1) memory(none) nounwind willreturn",
      "%w = zext <16 x i8> %a0 to <16 x i16>",
      "%p = mul <16 x i16> %w, splat (i16 77)",
      "%h = lshr <16 x i16> %p, splat (i16 7)",
      "%n = trunc <16 x i16> %h to <16 x i8>",
      `%both = shufflevector <16 x i8> splat (i8 9), <16 x i8> %n, ${list(32, (lane) => (lane >> 1) + 16 * (lane & 1))}`,
      "store <32 x i8> %both, ptr %a, align 1",
    ];
    laidOut(`${define(lines)}declare void @use(<16 x i8>)\n`, thumb2Mve);
  });

  test("big-endian code stays", () => {
    const module = ARM_HEADER.replace('"e-', '"E-') + define(scatteredFields());
    expect(optimize(module, { target: thumb2Mve }).output).not.toContain("arm.mve");
  });
});

test.for([x86Avx2, x86Avx512, thumb2Mve])("random regions are refined on $name", (target) => {
  const total = emptyTally();
  for (let seed = 0; seed < 20; seed++) {
    const options = { target, stable: false, runs: 4, allowUntested: true };
    addTally(total, expectRefines(headerOf(target) + randomRegion(seed + target.name.length * 100), options));
  }
  expect(total.hits.get("vector-layout")).toBeGreaterThan(5);
  expect(total.runs.compared).toBeGreaterThan(20);
});
