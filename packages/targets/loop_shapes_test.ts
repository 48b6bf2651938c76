// Each strategy for scalar loops: where it fires, and where it must not.
import { optimize } from "@dagfold/combine-core";
import { describe, expect, test } from "vitest";
import { expectRefines } from "../verify/testing/mod.ts";
import { targets } from "./mod.ts";
import { countedLoop } from "./testing/counted_loop.ts";
import { PLATFORMS } from "./testing/random_loops.ts";

const shape = (source) => expectRefines(source, { targets, stable: false });
const fired = (body, options) => [...shape(countedLoop(body, options)).hits.keys()];
const having = (features, more = "") => ({ attributes: `"target-features"="+m,+zba${features}" ${more}` });
const thumb = { platform: "thumb2", attributes: '"target-features"="+mve"' };

const LOAD = "%x = load i32, ptr %in";
const STORE = "store i32 %r, ptr %out";
const clamp = [
  LOAD,
  "%low = call i32 @llvm.smax.i32(i32 %x, i32 0)",
  "%r = call i32 @llvm.umin.i32(i32 %low, i32 255)",
  STORE,
];
const below = (bound) => [LOAD, `%c = icmp ult i32 %x, ${bound}`, "%r = select i1 %c, i32 %x, i32 %a", STORE];
const product = [LOAD, "%r = mul i32 %x, 23", STORE];
const rotates = (type) => [
  `%x = load ${type}, ptr %in`,
  ...[5, 12].map(
    (amount) => `%r${amount} = call ${type} @llvm.fshl.${type}(${type} %x, ${type} %x, ${type} ${amount})`,
  ),
  `%r = xor ${type} %r5, %r12`,
  `store ${type} %r, ptr %out`,
];
const carry = [
  ...[LOAD, "%y = load i32, ptr %out", "%s = add i32 %x, %y", "%c = icmp ult i32 %s, %x", "%r = add i32 %s, %carry"],
  ...[
    "%d = icmp ult i32 %r, %s",
    "%c1 = zext i1 %c to i32",
    "%d1 = zext i1 %d to i32",
    "%both = add i32 %c1, %d1",
    STORE,
  ],
];
const toLongs = (line) => line.replaceAll("i32", "i64");
const carried = { phis: ["%carry = phi i32 [ 0, %entry ], [ %both, %loop ]"] };
const equality = (alignment) => [
  ...[`%x = load i32, ptr %in, align ${alignment}`, `%y = load i32, ptr %out, align ${alignment}`],
  ...["%same = icmp eq i32 %x, %y", "%r = zext i1 %same to i32", STORE],
];
const copy = (length, attribute = "", isVolatile = false) => [
  `call void @llvm.memcpy.p0.p0.i64(ptr ${attribute} %out, ptr ${attribute} %in, i64 ${length}, i1 ${isVolatile})`,
];
const move = (length) => copy(length).map((line) => line.replace("memcpy", "memmove"));
const fill = (length, attribute = "", isVolatile = false) => [
  "%byte = trunc i32 %a to i8",
  `call void @llvm.memset.p0.i64(ptr ${attribute} %out, i8 %byte, i64 ${length}, i1 ${isVolatile})`,
];
const zeros = (name, type = "i32") => [
  `%x = load ${type}, ptr %in`,
  `%r = call ${type} @llvm.${name}.${type}(${type} %x, i1 false)`,
  `store ${type} %r, ptr %out`,
];
const swap = (alignment) => [
  `%x = load i64, ptr %in, align ${alignment}`,
  "%r = call i64 @llvm.bswap.i64(i64 %x)",
  "store i64 %r, ptr %out",
];
const mix = (op) => [`${LOAD}, align 1`, `%r = ${op} i32 %x, %a`, `${STORE}, align 1`];
const saturation = [
  "%x = load i16, ptr %in",
  "%r = call i16 @llvm.sadd.sat.i16(i16 %sum, i16 %x)",
  "store i16 %r, ptr %out",
];
const saturated = { phis: ["%sum = phi i16 [ 0, %entry ], [ %r, %loop ]"] };
const least = [LOAD, "%less = icmp slt i32 %x, %a", "%r = select i1 %less, i32 %i, i32 %where", STORE];
const sought = { phis: ["%where = phi i32 [ 0, %entry ], [ %r, %loop ]"] };
const nested = [
  LOAD,
  "%c = icmp eq i32 %x, 7",
  "%d = icmp eq i32 %a, 9",
  "%e = and i1 %c, %d",
  "%r = select i1 %e, i32 %b, i32 %i",
  STORE,
];
const stepped = { phis: ["%p = phi ptr [ @to, %entry ], [ %p1, %loop ]"] };

test.each([
  ["clamp-by-one-test", clamp, {}],
  ["hold-constant", product, {}],
  ["hold-constant", [LOAD, "%r = call i32 @llvm.umin.i32(i32 %x, i32 255)", STORE], {}],
  ["hold-constant", below(16384), {}],
  ["rotate-doubled", rotates("i32"), {}],
  ["rotate-by-halves", rotates("i64"), thumb],
  ["wide-carry", carry, carried],
  [
    "wide-carry",
    carry.map(toLongs),
    { platform: "x86", attributes: '"target-features"="+avx2"', phis: carried.phis.map(toLongs) },
  ],
  [
    "wide-abs",
    ["%x = load i16, ptr %in", "%m = call i16 @llvm.abs.i16(i16 %x, i1 false)", "%r = zext i16 %m to i32", STORE],
    {},
  ],
  ["compare-pieces", equality(1), {}],
  ["copy-bytes", copy(16), {}],
  ["copy-bytes", move(16), {}],
  ["fill-pieces", fill(16), {}],
  ["fill-pieces", fill(39, "align 4"), {}],
  ["load-swapped", swap(1), {}],
  ["swap-in-steps", swap(8), {}],
  ["store-bytes", mix("xor"), {}],
  [
    "store-bytes",
    ["%x = load i8, ptr %in", "%y = zext i8 %x to i32", "%r = mul i32 %y, 16843009", `${STORE}, align 1`],
    {},
  ],
  ["count-by-exponent", zeros("ctlz"), having(",+d")],
  ["count-by-exponent", zeros("ctlz", "i64"), having(",+d")],
  ["count-by-exponent", zeros("cttz", "i64"), having(",+d")],
  ["widen-values", saturation, saturated],
  ["order-arms", least, sought],
  ["select-to-branch", nested, {}],
  ["step-last", ["%p1 = getelementptr i8, ptr %p, i64 4", "store i32 %a, ptr %p"], stepped],
  ["offset-binary", ["%x = load i8, ptr %in", "%f = xor i8 %x, -128", "%r = sext i8 %f to i32", STORE], {}],
])("%s fires", (name, body, options) => {
  expect(fired(body, options)).toContain(name);
});

test("an input gives way to the other on an edge where they are equal, and only there", () => {
  const lastSeen = (predicate) => {
    const test = [LOAD, `%c = icmp ${predicate} i32 %x, %last`, "br i1 %c, label %join, label %new", "new:"];
    const body = [
      ...test,
      "store i32 %last, ptr %out",
      "br label %join",
      "join:",
      "%r = phi i32 [ %last, %loop ], [ %x, %new ]",
    ];
    const source = countedLoop(body, { phis: ["%last = phi i32 [ 0, %entry ], [ %r, %loop ]"] });
    return shape(source.replaceAll(/(%next|%r), %loop/g, "$1, %join")).hits.has("phi-equal-on-edge");
  };
  expect(["eq", "ne", "ule"].map(lastSeen)).toEqual([true, false, false]);
});

const hashed = { phis: ["%hash = phi i32 [ 1, %entry ], [ %r, %loop ]"] };

test.each([
  ["clamp-by-one-test", "with Zbb", clamp, having(",+zbb")],
  ["rotate-doubled", "with Zbb", rotates("i32"), having(",+zbb")],
  ["select-to-branch", "with Zicond", nested, having(",+zicond")],
  ["hold-constant", "where the multiplier is slow", product, having("", '"tune-cpu"="spacemit-x60"')],
  ["hold-constant", "on a recurrence", [LOAD, "%m = mul i32 %hash, 33", "%r = xor i32 %m, %x", STORE], hashed],
  ["hold-constant", "on a bound that llc hoists", below(256), {}],
  [
    "hold-constant",
    "on a bound whose shift is needed anyway",
    [...below(16384), "%h = lshr i32 %x, 14", "store i32 %h, ptr %in"],
    {},
  ],
  ["compare-pieces", "on aligned loads", equality(4), {}],
  ["compare-pieces", "where unaligned loads are fast", equality(1), having(",+unaligned-scalar-mem")],
  ["copy-bytes", "on an aligned copy", copy(16, "align 8"), {}],
  ["copy-bytes", "on a volatile copy", copy(16, "", true), {}],
  ["copy-bytes", "on a long copy", copy(33), {}],
  ["copy-bytes", "on a move that would fill the registers", move(17), {}],
  ["fill-pieces", "where llc writes out the fill", fill(32, "align 4"), {}],
  ["fill-pieces", "on a volatile fill", fill(16, "", true), {}],
  ["fill-pieces", "on a long fill", fill(33), {}],
  ["store-bytes", "where bytes carry into each other", mix("add"), {}],
  ["swap-in-steps", "with Zbb", swap(8), having(",+zbb")],
  ["count-by-exponent", "without doubles", zeros("ctlz"), having(",+f")],
  ["count-by-exponent", "where a table is quicker", zeros("cttz"), having(",+d", '"tune-cpu"="sifive-u74"')],
  ["count-by-exponent", "with Zbb", zeros("ctlz"), having(",+d,+zbb")],
  ["count-by-exponent", "under noimplicitfloat", zeros("ctlz"), having(",+d", "noimplicitfloat")],
  ["count-by-exponent", "under strictfp", zeros("ctlz"), having(",+d", "strictfp")],
  ["step-last", "after the last use", ["store i32 %a, ptr %p", "%p1 = getelementptr i8, ptr %p, i64 4"], stepped],
])("%s does not fire %s", (name, _, body, options) => {
  expect(fired(body, options)).not.toContain(name);
});

test("outside loops, only the shortest fills are written out, and none in cold code", () => {
  const isWrittenOut = (length, weights = "i32 1, i32 1") => {
    const source = `${PLATFORMS.riscv64}declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
      define void @f(ptr %p, i1 %c) "target-features"="+m,+zba" {
        br i1 %c, label %fill, label %end, !prof !{!"branch_weights", ${weights}}
      fill:
        call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 ${length}, i1 false)
        br label %end
      end:
        ret void
      }`;
    return optimize(source, { targets }).statistics.hits.has("fill-pieces");
  };
  expect([isWrittenOut(16), isWrittenOut(17), isWrittenOut(16, "i32 1, i32 99")]).toEqual([true, false, false]);
});

test("a clamped value that may be undef is frozen, since it is read three times", () => {
  expect(shape(countedLoop(clamp)).output).toContain("freeze");
  expect(shape(countedLoop(clamp.with(0, `${LOAD}, !noundef !{}`))).output).not.toContain("freeze");
});

test("a multiplier is held only while the loop has a register for it", () => {
  const held = (count) => {
    const factors = Array.from({ length: count }, (_, index) => 2 ** (index + 4) + 1);
    const body = factors.flatMap((factor) => [
      `%x${factor} = load volatile i64, ptr %in`,
      `%m${factor} = mul i64 %x${factor}, ${factor}`,
      `store volatile i64 %m${factor}, ptr %out`,
    ]);
    return optimize(countedLoop(body), { targets }).output.match(/bitcast/g).length;
  };
  expect(held(10)).toBe(10);
  expect(held(40)).toBeLessThan(28);
});

test("a second run leaves a held constant in its place", () => {
  const { output } = shape(countedLoop(product));
  expect(optimize(output, { targets }).output).toBe(output);
});

describe("new blocks and moved instructions", () => {
  const source = `${PLATFORMS.riscv64}define i32 @f(ptr %0, i32 %1) "target-features"="+m,+zba" !dbg !3 {
  br label %3
3:
  %4 = phi i32 [ 0, %2 ], [ %6, %3 ]
  %5 = phi i32 [ 0, %2 ], [ %10, %3 ]
  %6 = add i32 %4, 1, !dbg !6
  %7 = icmp eq i32 %1, 7
  %8 = icmp ult i32 %5, 2
  %9 = select i1 %8, i32 %4, i32 %1, !dbg !7
    #dbg_value(i32 %9, !8, !DIExpression(), !7)
  %10 = select i1 %7, i32 %9, i32 %5, !dbg !7
    #dbg_value(i32 %10, !8, !DIExpression(), !7)
  %11 = icmp eq i32 %6, 5
  br i1 %11, label %12, label %3, !llvm.loop !5
12:
  ret i32 %10
}
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "caf\\C3\\A9 (1).c", directory: "/")
!3 = distinct !DISubprogram(name: "f", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{})
!5 = distinct !{!5, !9}
!6 = !DILocation(line: 4, column: 9, scope: !3)
!7 = !DILocation(line: 5, scope: !3)
!8 = !DILocalVariable(name: "x", scope: !3)
!9 = !DILocation(line: 3, column: 2, scope: !3)
`;

  test("keep phis, locations, debug records and the loop's metadata right", () => {
    const { output } = shape(source);
    const [, join, arm] = /br i1 %\w+, label %(\w+), label %(\w+), !prof .*"branch_weights", i32 57344, i32 8192/.exec(
      output,
    );
    expect(output).toMatch(
      new RegExp(`\n${arm}:\n[^:]*select[^:]*br label %${join}, !dbg !7\n${join}:\n  %\\w+ = phi .*!7\n`),
    );
    expect(output.match(new RegExp(`\\[ 0, %2 \\], \\[ %\\w+, %${join} \\]`, "g"))).toHaveLength(2);
    expect(output).toMatch(new RegExp(`${join}:[^:]*add [a-z ]*i32 %4, 1, !dbg !6[^:]*label %3, !llvm.loop !5`));
    expect(output.match(/#dbg_value\(i32 (poison|%)/g)).toEqual(["#dbg_value(i32 poison", "#dbg_value(i32 %"]);
  });

  test("keep the ends of lines", () => {
    const { output } = optimize(source, { targets });
    expect(optimize(source.replaceAll("\n", "\r\n"), { targets }).output).toBe(output.replaceAll("\n", "\r\n"));
  });

  test("can be combined again in the same run", () => {
    const { hits } = expectRefines(source, { targets, stable: false, passes: ["combine", "scalarize", "combine"] });
    expect(hits.get("select-to-branch")).toBe(1);
  });

  test("show in a trace", () => {
    const steps = [];
    optimize(source, { targets, onRewrite: ({ name, after }) => steps.push([name, after.join("\n")]) });
    expect(steps).toContainEqual(["select-to-branch", expect.stringMatching(/br i1.*phi/s)]);
  });
});

describe("remarks", () => {
  const metadata = `!1 = !DIFile(filename: "caf\\C3\\A9 (1).c", directory: "/")
!2 = distinct !DISubprogram(name: "file: x)", file: !1)
!3 = !DILocation(line: 3, column: 2, scope: !2)
!4 = !DILocation(line: 4, scope: !2)
!5 = distinct !{!5, !3}
`;
  const remarksOn = (source) => optimize(source + metadata, { targets, remarks: true }).remarks;
  const located = countedLoop(product.with(0, `${LOAD}, !dbg !4`));

  test("give a loop's cost per turn, before and after", () => {
    const [{ functionName, location, costBefore, costAfter }] = remarksOn(countedLoop(product));
    expect([functionName, location]).toEqual(["f", undefined]);
    expect(costBefore - costAfter).toBeGreaterThanOrEqual(1);
  });

  test("give the loop's own location, or else the first in its header", () => {
    expect(remarksOn(located)[0].location).toEqual({ file: "café (1).c", line: 4, column: 0 });
    const marked = located.replace("%exit, label %loop", "%exit, label %loop, !llvm.loop !5");
    expect(remarksOn(marked)[0].location).toEqual({ file: "café (1).c", line: 3, column: 2 });
  });

  test("are made only on request, and only for a loop that gains", () => {
    expect(optimize(countedLoop(product), { targets }).remarks).toEqual([]);
    expect(remarksOn(countedLoop([LOAD, "%r = add i32 %x, 1", STORE]))).toEqual([]);
  });
});
