import { expect, test } from "vitest";
import { parseForVerification, SignatureMismatch, verifyFunction } from "./verify.ts";

const declarations = `@a = global i32 0
@b = global i32 0
@table = constant [2 x i8] c"\\07\\09"
declare i8 @next(i8)
`;

/** Instructions are separated by semicolons. `header` holds `@` in place of the name. */
function verify(header, before, after, { prefix = "", afterHeader = header } = {}) {
  const define = (head, name, body) => `define ${head.replace("@", name)} {\n${body.replaceAll(";", "\n")}\n}\n`;
  const module = parseForVerification(
    `${prefix}\n${declarations}${define(header, "@src", before)}${define(afterHeader, "@tgt", after)}`,
  );
  const [source, target] = module.functions.map((definition) => module.parseBody(definition));
  return verifyFunction(source, target);
}

const branch = "br i1 %c, label %t, label %f; t: ret i8 %x; f: ret i8 0";
const select = "%r = select i1 %c, i8 %x, i8 0; ret i8 %r";

// The first refines to the second, but not the other way round.
test.each([
  ["a flag", "i8 @(i8 %x)", "%r = add nsw i8 %x, 1; ret i8 %r", "%r = add i8 %x, 1; ret i8 %r"],
  ["poison and undef", "i8 @()", "ret i8 poison", "ret i8 undef"],
  ["freeze", "i8 @()", "ret i8 undef", "%r = freeze i8 undef; ret i8 %r"],
  ["uses of undef", "i8 @(i8 %x)", "%r = add i8 %x, %x; ret i8 %r", "%r = shl i8 %x, 1; ret i8 %r"],
  [
    "select's shield",
    "i1 @(i1 %a, i1 %b)",
    "%r = and i1 %a, %b; ret i1 %r",
    "%r = select i1 %a, i1 %b, i1 false; ret i1 %r",
  ],
  ["a branch on poison", "i8 @(i1 %c, i8 %x)", branch, select],
  ["a dead division", "void @(i8 %x)", "%r = udiv i8 1, %x; ret void", "ret void"],
  ["a dead load", "void @(ptr %p)", "%r = load i8, ptr %p; ret void", "ret void"],
  [
    "alignment",
    "i16 @(ptr %p)",
    "%r = load i16, ptr %p, align 2; ret i16 %r",
    "%r = load i16, ptr %p, align 1; ret i16 %r",
  ],
  ["an assumption", "i1 @(i1 %c)", "call void @llvm.assume(i1 %c); ret i1 %c", "ret i1 true"],
  [
    "range metadata",
    "i8 @(ptr %p)",
    "%r = load i8, ptr %p, !range !{i8 0, i8 2}; ret i8 %r",
    "%r = load i8, ptr %p; ret i8 %r",
  ],
  [
    "inbounds",
    "ptr @(ptr %p)",
    "%r = getelementptr inbounds i8, ptr %p, i64 9; ret ptr %r",
    "%r = getelementptr i8, ptr %p, i64 9; ret ptr %r",
  ],
  ["a fresh slot", "i8 @()", "%s = alloca i8; %r = load i8, ptr %s; ret i8 %r", "ret i8 3"],
  ["a NaN's payload", "float @(float %x)", "%r = fmul float %x, 1.0; ret float %r", "ret float %x"],
  ["nsz", "half @(half %x)", "%r = fadd nsz half %x, 0.0; ret half %r", "%r = fadd half %x, 0.0; ret half %r"],
])("tells the direction of %s", async (_, header, weaker, stronger) => {
  expect(await verify(header, weaker, stronger)).toMatchObject({ verdict: "proved" });
  expect(await verify(header, stronger, weaker)).toMatchObject({ verdict: "refuted" });
});

const forward = (first, second) => `store i32 1, ptr ${first}; store i32 2, ptr ${second}`;
const lowByte = "store i16 258, ptr %p; %r = load i8, ptr %p; ret i8 %r";

test.each([
  [
    "proved",
    "i32 @()",
    `${forward("@a", "@b")}; %r = load i32, ptr @a; ret i32 %r`,
    `${forward("@a", "@b")}; ret i32 1`,
  ],
  [
    "refuted",
    "i32 @(ptr %p)",
    `${forward("@a", "%p")}; %r = load i32, ptr @a; ret i32 %r`,
    `${forward("@a", "%p")}; ret i32 1`,
  ],
  ["proved", "void @(ptr %p)", `${forward("%p", "%p")}; ret void`, "store i32 2, ptr %p; ret void"],
  ["refuted", "void @(ptr %p)", `${forward("%p", "%p")}; ret void`, "store i32 1, ptr %p; ret void"],
  ["proved", "i8 @(ptr %p)", lowByte, "store i16 258, ptr %p; ret i8 2"],
  ["proved", "i8 @()", "%p = getelementptr i8, ptr @table, i64 1; %r = load i8, ptr %p; ret i8 %r", "ret i8 9"],
  ["refuted", "i8 @()", "%r = load i8, ptr @table; ret i8 %r", "ret i8 9"],
  ["proved", "i8 @(i8 noundef %x)", "%r = shl i8 %x, 1; ret i8 %r", "%r = add i8 %x, %x; ret i8 %r"],
  [
    "proved",
    "i8 @(i8 %x)",
    "%r = mul i8 %x, 3; ret i8 %r",
    "%f = freeze i8 %x; %d = shl i8 %f, 1; %r = add i8 %d, %f; ret i8 %r",
  ],
  ["proved", "i1 @(i8 range(i8 0, 9) %x)", "%r = icmp ult i8 %x, 9; ret i1 %r", "ret i1 true"],
  [
    "proved",
    "i8 @(i8 %x)",
    "%y = add i8 %x, 0; %r = call i8 @next(i8 %y); ret i8 %r",
    "%r = call i8 @next(i8 %x); ret i8 %r",
  ],
  ["refuted", "void @()", "%r = call i8 @next(i8 0); ret void", "%r = call i8 @next(i8 1); ret void"],
  [
    "refuted",
    "i8 @(ptr %p)",
    "%v = load i8, ptr %p; %r = call i8 @next(i8 0); ret i8 %v",
    "%r = call i8 @next(i8 0); %v = load i8, ptr %p; ret i8 %v",
  ],
])("is %s: %s { %s } to { %s }", async (verdict, header, before, after) => {
  expect(await verify(header, before, after)).toMatchObject({ verdict });
});

test("knows an x86 shift, and what the bundles of an assumption say", async () => {
  const prefix = "declare <2 x i64> @llvm.x86.sse2.psrl.q(<2 x i64>, <2 x i64>)\ndeclare void @llvm.assume(i1)";
  const verdictOf = async (...pair) => (await verify(...pair, { prefix })).verdict;
  const shift = (by) =>
    `%r = call <2 x i64> @llvm.x86.sse2.psrl.q(<2 x i64> %x, <2 x i64> <i64 ${by}, i64 9>); ret <2 x i64> %r`;
  const plain = "%r = lshr <2 x i64> %x, splat (i64 3); ret <2 x i64> %r";
  expect(await verdictOf("<2 x i64> @(<2 x i64> %x)", shift(3), plain)).toBe("proved");
  expect(await verdictOf("<2 x i64> @(<2 x i64> %x)", shift(67), plain)).toBe("refuted");
  const load = (alignment) =>
    `call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4) ]; %r = load i8, ptr %p, align ${alignment}; ret i8 %r`;
  expect(await verdictOf("i8 @(ptr %p)", load(1), load(4))).toBe("proved");
  expect(await verdictOf("i8 @(ptr %p)", load(1), load(8))).toBe("undecided");
});

test("refutes a loop that goes wrong on its second turn, and proves none by unrolling", async () => {
  const sum = (flag, start) => `br label %l; l: %i = phi i8 [ ${start}, %0 ], [ %j, %l ]; %j = add ${flag} i8 %i, 1
    %c = icmp eq i8 %j, %n; br i1 %c, label %e, label %l; e: ret i8 %j`;
  const check = (start) => verify("i8 @(i8 %n)", sum("", start), sum("nsw", start));
  expect(await check(126)).toMatchObject({
    verdict: "refuted",
    counterexample: expect.arrayContaining([expect.stringMatching(/^%n = /)]),
  });
  const late = await verify("i32 @(i32 %n)", ...["", "nsw"].map((flag) => sum(flag, 0).replaceAll("i8", "i32")));
  expect(late).toMatchObject({ verdict: "undecided", reason: expect.stringMatching(/up to 3 turns/) });
});

test("follows the byte order", async () => {
  const prefix = 'target datalayout = "E"';
  expect((await verify("i8 @(ptr %p)", lowByte, "store i16 258, ptr %p; ret i8 1", { prefix })).verdict).toBe("proved");
  expect((await verify("i8 @(ptr %p)", lowByte, "store i16 258, ptr %p; ret i8 2", { prefix })).verdict).toBe(
    "refuted",
  );
});

test.each([
  [/up to 3 turns/, "void @()", "br label %l; l: br label %l", "ret void"],
  [/calls/, "void @()", "%r = call i8 @next(i8 0) nofree; ret void", "ret void"],
  [
    /udiv.* not shown to be safe/,
    "void @(i8 %x)",
    "%r = call i8 @next(i8 0); %q = udiv i8 1, %x; ret void",
    "%q = udiv i8 1, %x; %r = call i8 @next(i8 0); ret void",
  ],
  [/atomic/, "void @(ptr %p)", "store atomic i8 0, ptr %p release, align 1; ret void", "store i8 0, ptr %p; ret void"],
  [
    /invariant.load/,
    "i8 @(ptr %p)",
    "%r = load i8, ptr %p; ret i8 %r",
    "%r = load i8, ptr %p, !invariant.load !{}; ret i8 %r",
  ],
  [/alloca/, "ptr @()", "%s = alloca i8; ret ptr %s", "ret ptr null"],
  [
    /part of an argument is undef/,
    "i8 @(i8 %x)",
    "%r = mul i8 %x, 3; ret i8 %r",
    "%d = shl i8 %x, 1; %r = add i8 %d, %x; ret i8 %r",
  ],
  [
    /reassoc/,
    "half @(half %x)",
    "%y = fadd reassoc nsz half %x, 1.0; %r = fsub reassoc nsz half %y, 1.0; ret half %r",
    "ret half %x",
  ],
])("is undecided for a reason like %s", async (reason, header, before, after) => {
  expect(await verify(header, before, after)).toMatchObject({
    verdict: "undecided",
    reason: expect.stringMatching(reason),
  });
});

test("does not guess the layout of an unfamiliar triple", async () => {
  const result = await verify("i8 @(ptr %p)", lowByte, lowByte, { prefix: 'target triple = "mips-unknown-linux"' });
  expect(result).toMatchObject({ verdict: "undecided", reason: expect.stringMatching(/data layout/) });
});

test("holds the target to attributes that only it has", async () => {
  const result = await verify("i8 @(i8 %x)", "ret i8 %x", "ret i8 %x", { afterHeader: "i8 @(i8 noundef %x)" });
  expect(result.verdict).toBe("refuted");
});

test("shows the inputs and both results", async () => {
  const result = await verify("i8 @(i8 %x)", "%r = add i8 %x, 1; ret i8 %r", "%r = add nsw i8 %x, 1; ret i8 %r");
  expect(result.counterexample).toEqual(["%x = i8 127", "before: i8 -128", "after:  i8 poison"]);
});

test("refuses functions of different types", async () => {
  const result = verify("i8 @()", "ret i8 0", "ret i16 0", { afterHeader: "i16 @()" });
  await expect(result).rejects.toThrow(SignatureMismatch);
});
