import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectModule, functionsIn, NodeField, Packed, parseModule } from "../mod.ts";
import { checkMemo } from "../testdata/memo_comparison.ts";
import { define, HEADER, work } from "../testdata/memo_modules.ts";
import { withCopies } from "../testdata/mutation.ts";

test.each(["language", "typed_pointers"])("%s has the same rows with the memo, with any line ending", (name) => {
  const text = withCopies(readFileSync(new URL(`../testdata/${name}.ll`, import.meta.url), "utf8"));
  checkMemo(text);
  checkMemo(text.replaceAll("\n", "\r\n"));
  // Only a block comment after an instruction is too unusual.
  expect(work(text).declined).toBe(name === "language" ? 2 : 0);
});

test("statements that differ in locals, integers, globals and metadata are parsed once", () => {
  const first = define("f", "%1 = sub i8 1, %x, !dbg !0; store i8 %1, ptr @a");
  const second = define("g", '%"a b" = sub i8 257, %x, !dbg !1; %c = sub i8 3, %"a b", !dbg !0; store i8 %c, ptr @b');
  checkMemo(first + second + HEADER);
  expect(work(first + second + HEADER)).toEqual({ learned: 3, declined: 0 });
});

test("calls that differ in a metadata argument are parsed once, and keep their arguments apart", () => {
  const calls = [0, 1, 0].map((number) => `call void @llvm.experimental.noalias.scope.decl(metadata !${number})`);
  const source = `${define("f", calls.join("; "))}declare void @llvm.experimental.noalias.scope.decl(metadata)${HEADER}`;
  checkMemo(source);
  expect(work(source)).toEqual({ learned: 2, declined: 0 });
  for (const memoize of [false, true]) {
    const module = parseModule(source, { memoize });
    const body = module.parseBody(module.functions[0]);
    const [first, second, third] = body.instructions().map((call) => body.field(body.operand(call, 1), NodeField.A));
    expect([first === second, first === third]).toEqual([false, true]);
  }
});

test.each([
  ["%a = getelementptr %pair, ptr %p, i32 0, i32 0", "%a = getelementptr %pair, ptr %p, i32 0, i32 2"],
  ["%a = getelementptr %pair, ptr %p, i32 0, i32 1", "%a = getelementptr %other, ptr %p, i32 0, i32 1"],
  ["%a = extractvalue %pair poison, 0", "%a = extractvalue %pair poison, 1"],
  ["%a = add <2 x i8> <i8 1, i8 2>, poison", "%a = add <2 x i8> <i8 1, i8 1>, poison"],
  ["%a = add i128 1, 2", "%a = add i128 3, 4"],
  ["%a = add i8 %x, 1", "%a = add i8 %wide, 1"],
  ["%a = add i8 %x, 1", "%a = add i8 %a, 1"],
  ["%a = add i8 %x, 1", "%a = add i8 %missing, 1"],
  ["%a = add i8 %x, 1", '%"x" = add i8 %x, 1'],
  ["%a = add i8 %x, 1", "add i8 %x, 1"],
  ["fence acquire", "/* why */ fence acquire"],
  ["%a = add i8 %x, 1", "%7 = add i8 %x, 1"],
  ["%a = add i8 %x, 1", "%a = add i8 %x, 1; , !dbg !0"],
  ["%a = load i8, ptr @a", "%a = load i8, ptr @weak"],
  ["%a = load i8, ptr @a", "%a = load i8, ptr @far"],
  ["%a = load i8, ptr @a", "%a = load i8, ptr @missing"],
  ["%a = load i8, ptr %p, !range !0", "%a = load i8, ptr %p, !range !1"],
  ["%a = load i8, ptr %p, !dbg !0", "%a = load i8, ptr %p, !dbg !2"],
  [
    "%a = ptrtoint ptr getelementptr (i8, ptr @a, i8 1) to i8",
    "%a = ptrtoint ptr getelementptr (i8, ptr @b, i8 1) to i8",
  ],
  ["%a = call i8 @impure(i8 %x)", "%a = call i8 @pure(i8 %x)"],
  ["%a = call i8 @impure(i8 %x)", "%a = call i8 @llvm.ctpop.i8(i8 %x)"],
  ["%a = call i8 @impure(i8 %x)", "%a = call i8 @impure(i8 %x); readnone"],
  ["%a = call i8 @low(i8 %x)", "%a = call i8 @high(i8 %x)"],
  ["%a = call i8 @llvm.bitreverse.i8(i8 %x)", "%a = call i8 @llvm.unknown.i8(i8 %x)"],
  [
    "switch i8 %x, label %b [ i8 1, label %b i8 2, label %b ]; b:",
    "switch i8 %x, label %b [ i8 1, label %b i8 1, label %b ]; b:",
  ],
  ["br label %b; b:; %a = phi i8 [ 0, %0 ]", "br label %b; b:; %a = phi i8 [ 0, %b ]"],
  ["br label %b; b:; %a = phi i8 [ 0, %0 ]", "br label %0; b:"],
  ["br label %b; b:; %a = phi i8 [ 0, %0 ]", "br label %b; b:; fence acquire; %a = phi i8 [ 0, %0 ]"],
])("`%s` is not taken for `%s`", (first, second) => {
  checkMemo(define("f", first) + define("g", second) + HEADER);
});

test("what a function's header changes in a statement is not carried over", () => {
  const body = "%a = load i8, ptr @a; %b = call i8 @pure(i8 %x)";
  const functions = ["", "null_pointer_is_valid", "presplitcoroutine"].map((words, index) =>
    define(`f${index}`, body, words),
  );
  checkMemo(`${functions.join("")}define i8 @g() {\n  ret void\n}\n${HEADER}`);
});

test("with dominance trusted, edges and phis are still checked", () => {
  for (const body of [
    "br label %0; b:",
    "br label %b; b:; %a = phi i8 [ 0, %b ]",
    "br label %b; b:; %a = landingpad i8 cleanup",
  ]) {
    const module = parseModule(define("f", body), { memoize: true });
    expect(() => module.parseBody(module.functions[0], { trustDominance: true })).toThrow(/edge|entry|unwinding/);
  }
});

test.each([
  ["@x = global i8 0", "@x = global i8 0"],
  ["@x = global i8 0", "@y = global i8 0\n, align 4"],
  ['@x = constant [1 x i8] c"a"', '@"y z" = constant [1 x i8] c"\\0A"'],
  ['@x = constant [1 x i8] c"a"', '@y = constant [2 x i8] c"ab"'],
  ['@x = constant [1 x i8] c"a"', '@y = constant [10 x i8] c"0123456789"'],
  ["@x = global [1 x i8] [i8 1]", "@y = global [1 x i0] [i8 1]"],
  ["@x = global [1 x %pair] undef", "@y = global [1 x %none] undef"],
  ["@x = external global [1 x i8], align 2", "@y = external global [2 x i9], align 2"],
  ["@x = global [1 x i8]* null", "@y = global [2 x i8]* null"],
  ["@x = global [1 x i8] addrspace(1)* null", "@y = global [2 x i8] addrspace(1)* null"],
  ["%global = type [1 x i8]\n@x = global %global [i8  10]", "@y = global %global [2 x i8]"],
  ["@x = global ptr @a", "@longer = global ptr @b"],
  ["@x = global ptr blockaddress(@f, %1)", "@y = global ptr blockaddress(@g, %1)"],
  ["declare i8 @x(i8)", "declare i8 @y(i8)\n  nounwind"],
  ["declare void @x(ptr)", "declare void @llvm.lifetime.start.p0(ptr)"],
  ["@x = global i8 0\n@y = global i8 0", "@y = global i8 0"],
  ["@x = global i8 0\n@y = global i8 0", '@"\\79" = global i16 0'],
  ['@x = global i8 0\n@"\\79" = global i16 0', '@"y" = global i8 0'],
  ["!2 = !{}", "!2 = !{}"],
  ["!3 = !{}", "!2 = !{}"],
  ["!2 = !{}", '!3 = !{i32 1, !"SemanticInterposition", i32 1}'],
  [define("x", "fence acquire"), define("y", "ret void; uselistorder i8 %x, { 1, 0 }").replace("  ret void\n}", "}")],
])("the header `%s` is not taken for `%s`", (first, second) => {
  checkMemo(`${first}\n${second}\n@end = global i8 0\n${HEADER}`);
});

test("globals whose names look alike stay apart", () => {
  const names = ["x", '"y"', '"7"', "7", '"a\\5Cb"', '"a\\5C5Cb"', "n".repeat(4096), "n".repeat(4097)];
  const globals = names.map((name) => `@${name} = global i8 0\n`).join("");
  const loads = [...names, '"x"', "y", '"\\78"'].map((name, index) => `%v${index} = load i8, ptr @${name}, align 1`);
  const source = globals + define("f", loads.join("; ")) + HEADER;
  checkMemo(source);
  expect(work(source).declined).toBe(0);
});

test("globals and metadata nodes that fill several windows are all found", () => {
  const many = (line) => Array.from({ length: 70_000 }, (_, index) => line(index)).join("\n");
  const source = `${many((index) => `@g${index} = global i8 0`)}\n${many((index) => `!${index} = !{}`)}\n`;
  const module = parseModule(source + define("f", "store i8 0, ptr @g69999, align 1, !nontemporal !69999"));
  expect(module.globals.map(({ name }) => name).join("\n")).toBe(`${many((index) => `g${index}`)}\nf`);
  expect(module.globalNamed("g40000")).toBe(module.globalAt(40_000));
  const body = module.parseBody(module.functions[0]);
  const [store] = body.instructions();
  expect(body.global(body.operand(store, 1)).index).toBe(69_999);
  expect(module.metadataOf(body, store)).toEqual(new Map([["nontemporal", "!{}"]]));
});

test("functions larger than a window, and more shapes than the memo holds, change nothing", () => {
  const padding = "x".repeat(100_000);
  const long = Array.from({ length: 300 }, (_, index) => `call void %p() "${padding}${index}"`);
  const source = define("f", long.join("; ")) + define("g", long[0]) + HEADER;
  expect(work(source)).toEqual({ learned: 302, declined: 0 });
});

test("a pack holds the functions that were asked for, and stops at one that needs the parser", () => {
  const bodies = Array.from({ length: 200 }, (_, index) =>
    index === 150 ? "fence acquire /* why */" : "fence release",
  );
  const source = bodies.map((body, index) => define(`f${index}`, body)).join("");
  const module = parseModule(source, { memoize: true });
  const packed = (indices, first) =>
    functionsIn(
      module.packBodies(
        indices.map((index) => module.functions[index]),
        { first },
      ),
    );
  const all = [...bodies.keys()];
  expect(packed(all, 0)).toEqual(all.slice(0, 150));
  expect(packed(all, 150)).toEqual([]);
  expect(packed(all, 151)).toEqual(all.slice(151));
  expect(packed([3, 4, 9, 7, 199], 1)).toEqual([4, 9, 7, 199]);
});

test("a name that is longer than the memo has room for is left to the parser", () => {
  const name = "n".repeat(17 << 20);
  const functions = define("f", "fence acquire") + define("g", `%a = load i8, ptr @${name}, align 1`);
  const module = parseModule(`@${name} = global i8 0\n${functions}`);
  const pack = module.packBodies(module.functions);
  expect([pack[Packed.Length], pack[Packed.Function]]).toEqual([pack.length, 0]);
  const body = module.parseBody(module.functions[1]);
  expect(body.global(body.operand(body.instructions()[0], 0)).index).toBe(0);
});

test("a memo that was set up ahead serves one module only", () => {
  expectModule(1 << 20);
  const modules = ["x", "y"].map((name) =>
    parseModule(`@z = global i8 0\n@${name} = global i8 0\n`, { memoize: true }),
  );
  expect(modules.map((module) => module.globalNamed("x")?.index)).toEqual([1, undefined]);
});
