// Each test runs its input and its output in the interpreter, and then asks for the form that was meant.
import { optimize } from "@dagfold/combine-core";
import { describe, expect, test } from "vitest";
import { thumb2Mve, x86Avx2, x86Avx512 } from "./mod.ts";
import { clamp, defineLoop, laidOut, list, loadFields } from "./testing/layouts.ts";
import { X86_HEADER } from "./testing/random_vectors.ts";

const count = (text, pattern) => text.match(new RegExp(`= .*${pattern}`, "g"))?.length ?? 0;

const splatOfScale = (lanes) => [
  `%one = insertelement <${lanes} x i32> poison, i32 %s, i32 0`,
  `%scale = shufflevector <${lanes} x i32> %one, <${lanes} x i32> poison, <${lanes} x i32> zeroinitializer`,
];

/** `%x`, the lanes of `a` as 32 bits. */
const loadWidened = (lanes, bits, extension = "zext") => [
  `%in = load <${lanes} x i${bits}>, ptr %a, align 2`,
  `%x = ${extension} <${lanes} x i${bits}> %in to <${lanes} x i32>`,
];

const storeNarrowed = (value, lanes, bits) => [
  `%narrow = trunc <${lanes} x i32> ${value} to <${lanes} x i${bits}>`,
  `store <${lanes} x i${bits}> %narrow, ptr %out, align 2`,
];

describe.for([x86Avx2, thumb2Mve])("on $name", (target) => {
  test.each(["zext", "sext"])("the top of a product with a scalar of 32 bits needs lanes of 16: %s", (extension) => {
    const lines = [
      ...loadWidened(16, 16, extension),
      "%p = mul <16 x i32> %x, %scale",
      "%h = ashr <16 x i32> %p, splat (i32 16)",
      "%m = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %h, <16 x i32> splat (i32 255))",
      ...storeNarrowed("%m", 16, 8),
    ];
    expect(laidOut(defineLoop(lines, splatOfScale(16)), target)).toMatch(/= mul <\d+ x i16>/);
  });

  test("floats that hold small integers are not made", () => {
    const lines = [
      ...loadFields("a", 16, 2),
      ...[0, 1].map((field) => `%f${field} = sitofp <16 x i8> %a${field} to <16 x float>`),
      "%zero = call <16 x float> @llvm.copysign.v16f32(<16 x float> zeroinitializer, <16 x float> %f1)",
      "%real = fadd <16 x float> %zero, %f0",
      "%p = fmul <16 x float> %real, %f1",
      "%d = fsub <16 x float> %p, %f0",
      "%r = fptosi <16 x float> %d to <16 x i16>",
      "store <16 x i16> %r, ptr %out, align 2",
    ];
    expect(laidOut(defineLoop(lines), target)).not.toContain("x float>");
  });

  test("a product that a float would round stays a float", () => {
    const lines = [
      ...loadFields("a", 8, 2, 16),
      ...[0, 1].map((field) => `%f${field} = sitofp <8 x i16> %a${field} to <8 x float>`),
      "%p = fmul <8 x float> %f0, %f1",
      "%r = fptosi <8 x float> %p to <8 x i32>",
      ...clamp("c", "%r", "<8 x i32>", 255),
      ...storeNarrowed("%c", 8, 8),
    ];
    expect(laidOut(defineLoop(lines), target)).toContain("fmul");
  });

  test("a field across two bytes is scaled to eight bits by one product", () => {
    const lines = [
      ...loadFields("a", 16, 2),
      "%g = call <16 x i8> @llvm.fshl.v16i8(<16 x i8> %a1, <16 x i8> %a0, <16 x i8> splat (i8 3))",
      "%high = shl <16 x i8> %g, splat (i8 2)",
      "%top = lshr <16 x i8> %a1, splat (i8 1)",
      "%low = and <16 x i8> %top, splat (i8 3)",
      "%green = or <16 x i8> %high, %low",
      "%w = zext <16 x i8> %green to <16 x i16>",
      "store <16 x i16> %w, ptr %out, align 2",
    ];
    expect(laidOut(defineLoop(lines), target)).toContain("splat (i16 8320)");
  });
});

describe("on x86", () => {
  test("the odd words are taken by sums of products, and packed", () => {
    const output = laidOut(
      defineLoop([
        ...loadFields("a", 16, 2, 16),
        "%y = sext <16 x i16> %a1 to <16 x i32>",
        "store <16 x i32> %y, ptr %out",
      ]),
      x86Avx2,
    );
    expect(count(output, "pmadd.wd")).toBe(2);
  });

  test("the even bytes are masked by a constant that llc cannot see", () => {
    const output = laidOut(defineLoop([...loadFields("a", 32, 2), "store <32 x i8> %a0, ptr %out"]), x86Avx2);
    expect(output).toMatch(/= freeze <32 x i8> <i8 -1, i8 0.*body:.*packuswb/s);
  });

  test("half a register is put in order by one permute", () => {
    const lines = [...loadFields("a", 16, 4), "%y = sub <16 x i8> %a0, %a2", "store <16 x i8> %y, ptr %out"];
    const output = laidOut(defineLoop(lines), x86Avx2);
    expect(output.match(/extractelement <8 x i32> %\w+, i32 %/g)).toHaveLength(4);
  });

  test("neighbouring unsigned words are added as signed ones", () => {
    const lines = [
      ...loadFields("a", 16, 2, 16),
      ...[0, 1].map((field) => `%w${field} = zext <16 x i16> %a${field} to <16 x i32>`),
      "%sum = add <16 x i32> %w0, %w1",
      "store <16 x i32> %sum, ptr %out",
    ];
    expect(count(laidOut(defineLoop(lines), x86Avx2), "pmadd.wd")).toBe(2);
  });

  test("a float that may not fit its integer still wraps on AVX-512", () => {
    const lines = [
      ...loadFields("a", 16, 2, 16),
      ...[0, 1].map((field) => `%f${field} = sitofp <16 x i16> %a${field} to <16 x float>`),
      "%q = fdiv <16 x float> %f0, %f1",
      "%r = fptosi <16 x float> %q to <16 x i16>",
      "store <16 x i16> %r, ptr %out, align 2",
    ];
    expect(laidOut(defineLoop(lines), x86Avx2)).toContain("packssdw");
    expect(optimize(X86_HEADER + defineLoop(lines), { target: x86Avx512 }).output).not.toContain("packssdw");
  });

  test("a clamp to bytes is shifted after its first pack", () => {
    const lines = [
      "%x = load <32 x i32>, ptr %a, align 4",
      "%h = ashr <32 x i32> %x, splat (i32 6)",
      ...clamp("c", "%h", "<32 x i32>", 255),
      ...storeNarrowed("%c", 32, 8),
    ];
    const output = laidOut(defineLoop(lines), x86Avx2);
    expect([count(output, "shr <8 x i32>"), count(output, "lshr <16 x i16>")]).toEqual([0, 2]);
  });

  test("words that are joined from bytes are computed as bytes", () => {
    const average = (byte) => [
      ...["a", "b"].flatMap((row) => [
        `%${row}.${byte} = lshr <8 x i32> %${row}.all, splat (i32 ${8 * byte})`,
        `%${row}${byte} = and <8 x i32> %${row}.${byte}, splat (i32 255)`,
      ]),
      `%s${byte} = add <8 x i32> %a${byte}, %b${byte}`,
      `%r${byte} = add <8 x i32> %s${byte}, splat (i32 1)`,
      `%h${byte} = lshr <8 x i32> %r${byte}, splat (i32 1)`,
      `%f${byte} = shl <8 x i32> %h${byte}, splat (i32 ${8 * byte})`,
      `%j${byte} = or <8 x i32> %f${byte}, ${byte === 0 ? "zeroinitializer" : `%j${byte - 1}`}`,
    ];
    const loads = ["a", "b"].map((row) => `%${row}.all = load <8 x i32>, ptr %${row}`);
    const lines = [...loads, ...[0, 1, 2, 3].flatMap(average), "store <8 x i32> %j3, ptr %out"];
    expect(count(laidOut(defineLoop(lines), x86Avx2), "trunc <32 x i16>")).toBe(1);
  });

  test("a field that the SLP vectoriser left scalar joins the others", () => {
    const average = (name, type, offset) => [
      ...["a", "b"].flatMap((row) => [
        `%${name}.${row}.at = getelementptr i8, ptr %${row}, i32 ${offset}`,
        `%${name}.${row} = load ${type("i8")}, ptr %${name}.${row}.at, align 1`,
        `%${name}.${row}.w = zext ${type("i8")} %${name}.${row} to ${type("i16")}`,
      ]),
      `%${name}.s = add ${type("i16")} %${name}.a.w, %${name}.b.w`,
      `%${name}.r = add ${type("i16")} %${name}.s, ${offset === 0 ? 1 : "splat (i16 1)"}`,
      `%${name} = lshr ${type("i16")} %${name}.r, ${offset === 0 ? 1 : "splat (i16 1)"}`,
    ];
    const lines = [
      ...average("blue", (lane) => lane, 0),
      ...average("rest", (lane) => `<3 x ${lane}>`, 1),
      "%p = mul i16 %blue, 25",
      "%q = mul <3 x i16> %rest, <i16 -74, i16 38, i16 11>",
      ...[0, 1, 2].flatMap((lane) => [
        `%q${lane} = extractelement <3 x i16> %q, i32 ${lane}`,
        `%t${lane} = add i16 %q${lane}, ${lane === 0 ? "%p" : `%t${lane - 1}`}`,
      ]),
      "store i16 %t2, ptr %out",
    ];
    const output = laidOut(defineLoop(lines), x86Avx2);
    expect([count(output, "pmadd.ub.sw"), count(output, "(add|mul).* i16 %")]).toEqual([1, 0]);
  });
});

describe("on MVE", () => {
  const masked = (type, lines) => {
    const lanes = type.match(/\d+/)[0];
    const suffix = `${type.replace(/<(\d+) x (\w+)>/, "v$1$2")}.p0`;
    const mask = `<${lanes} x i1> %mask`;
    return [
      `%bits = trunc i32 %n to i${lanes}`,
      `%mask = bitcast i${lanes} %bits to <${lanes} x i1>`,
      `%in = call ${type} @llvm.masked.load.${suffix}(ptr align 4 %a, ${mask}, ${type} poison)`,
      ...lines,
      `call void @llvm.masked.store.${suffix}(${type} %result, ptr align 4 %out, ${mask})`,
    ];
  };

  test("a masked load that extends keeps its range, and a half anywhere in a sum rounds it", () => {
    const lines = masked("<8 x i8>", [
      "%x = zext <8 x i8> %in to <8 x i16>",
      "%p = mul <8 x i16> %x, %x",
      "%half = add <8 x i16> %p, splat (i16 128)",
      "%q = xor <8 x i16> %x, splat (i16 77)",
      "%sum = add <8 x i16> %half, %q",
      "%h = lshr <8 x i16> %sum, splat (i16 8)",
      "%result = trunc <8 x i16> %h to <8 x i8>",
    ]);
    expect(laidOut(defineLoop(lines), thumb2Mve)).toContain("vrshr");
  });

  test("bytes are swapped by shifts where the loop masks its last turn", () => {
    const lines = masked("<4 x i32>", ["%result = call <4 x i32> @llvm.bswap.v4i32(<4 x i32> %in)"]);
    expect(count(laidOut(defineLoop(lines), thumb2Mve), "vsli")).toBe(2);
  });

  const channel = (index, high) => [
    `%at${index} = getelementptr i32, ptr %a, i32 ${4 * index}`,
    `%x${index} = load <4 x i32>, ptr %at${index}, align 4`,
    `%h${index} = ashr <4 x i32> %x${index}, splat (i32 6)`,
    ...clamp(`c${index}`, `%h${index}`, "<4 x i32>", high),
  ];

  test("clamped fields are joined at the top of their lanes", () => {
    const lines = [
      ...[0, 1].flatMap((index) => channel(index, 1023)),
      "%upper = shl <4 x i32> %c1, splat (i32 10)",
      "%word = or <4 x i32> %c0, %upper",
      "store <4 x i32> %word, ptr %out, align 4",
    ];
    expect(count(laidOut(defineLoop(lines), thumb2Mve), "vsri")).toBe(1);
  });

  test("eight records of three bytes take three scatters", () => {
    const scatter = (field) => [
      ...["a", "b"].map((row) => `%${row}w${field} = zext <4 x i8> %${row}${field > 2 ? 1 : 0} to <4 x i32>`),
      `%p${field} = mul <4 x i32> %aw${field}, splat (i32 ${[301, 405, 507][field % 3]})`,
      `%d${field} = sub <4 x i32> %p${field}, %bw${field}`,
      `%h${field} = ashr <4 x i32> %d${field}, splat (i32 6)`,
      ...clamp(`c${field}`, `%h${field}`, "<4 x i32>", 255),
      `%f${field} = trunc <4 x i32> %c${field} to <4 x i8>`,
      `%to${field} = getelementptr i8, ptr %out, ${list(4, (lane) => 6 * lane + field)}`,
      `call void @llvm.masked.scatter.v4i8.v4p0(<4 x i8> %f${field}, <4 x ptr> align 1 %to${field}, <4 x i1> splat (i1 true))`,
    ];
    const lines = [...loadFields("a", 4, 2), ...loadFields("b", 4, 2), ...[0, 1, 2, 3, 4, 5].flatMap(scatter)];
    expect(laidOut(defineLoop(lines), thumb2Mve).match(/call void @llvm.masked.scatter.v8i8/g)).toHaveLength(3);
  });
});
