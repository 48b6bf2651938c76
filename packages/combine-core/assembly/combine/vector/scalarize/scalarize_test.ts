import { expect, test } from "vitest";
import { checked, expand, instructionsOf, LAYOUT, moduleOf, opcodesOf, unchecked } from "../testing/run.ts";

const only = (scalarize = {}) => ({ passes: ["scalarize"], scalarize });
const count = (text, pattern) => text.split(pattern).length - 1;

test("a chain of operations has no vector in between, and keeps its flags", () => {
  const lines = [
    "%a = add nuw v2i8 %x, %y",
    "%b = shufflevector v2i8 %a, v2i8 %y, [1, 2]",
    "%c = zext v2i8 %b to v2i32",
    "%r = extractelement v2i32 %c, i32 0",
  ];
  const output = checked(moduleOf("i32 <- v2i8 %x, v2i8 %y", lines), only());
  expect(opcodesOf(output)).toBe("extractelement extractelement add zext ret");
  expect(output).toContain("add nuw i8");
});

test("the members of a struct keep their own types and lanes", () => {
  const pair = "{ v2i32, v2i1 }";
  const module = moduleOf("v2i32 <- v2i32 %x, v2i32 %y", [
    `%pair = call ${pair} @llvm.uadd.with.overflow.v2i32(v2i32 %x, v2i32 %y)`,
    `%carry = extractvalue ${pair} %pair, 1`,
    `%sum = extractvalue ${pair} %pair, 0`,
    "%wide = zext v2i1 %carry to v2i32",
    "%r = add v2i32 %sum, %wide",
  ]);
  const output = checked(module, only());
  expect(output).not.toContain("<2 x i1>");
  expect(count(output, "call { i32, i1 } @llvm.uadd.with.overflow.i32(")).toBe(2);
  expect(count(output, "declare { i32, i1 } @llvm.uadd.with.overflow.i32(")).toBe(1);
  expect([count(output, "extractelement"), count(output, "insertelement")]).toEqual([4, 2]);
});

test.each([
  ["frexp.v2f32.v2i32", "{ v2float, v2i32 }", "{ float, i32 } @llvm.frexp.f32.i32("],
  ["sincos.v2f32", "{ v2float, v2float }", "{ float, float } @llvm.sincos.f32("],
])("%s is split, and its struct is put together if it is used whole", (name, pair, piece) => {
  const output = unchecked(moduleOf(`${pair} <- v2float %x`, [`%r = call ${pair} @llvm.${name}(v2float %x)`]), only());
  expect([count(output, `call ${piece}`), count(output, "insertvalue")]).toEqual([2, 2]);
});

test("a loop carries scalars", () => {
  const module = moduleOf("i32 <- v2i32 %x, i1 %c", [
    "br label %loop",
    "loop:",
    "%v = phi v2i32 [ %x, %0 ], [ %next, %loop ]",
    "%swapped = shufflevector v2i32 %v, v2i32 poison, [1, 0]",
    "%next = add v2i32 %swapped, <i32 1, i32 2>",
    "%r = extractelement v2i32 %next, i32 0",
    "%more = icmp ult i32 %r, 9",
    "br i1 %more, label %loop, label %exit",
    "exit:",
  ]);
  expect(opcodesOf(checked(module, only()))).toBe("extractelement extractelement br phi phi add add icmp br ret");
});

test("a phi that names one block twice gets one value for it", () => {
  const module = moduleOf("v2i32 <- v2i32 %x, i8 %c", [
    "switch i8 %c, label %join [ i8 1, label %join ]",
    "join:",
    "%r = phi v2i32 [ %x, %0 ], [ %x, %0 ]",
  ]);
  expect(count(checked(module, only()), "extractelement")).toBe(2);
});

test("a GEP keeps its scalar operands", () => {
  const output = checked(
    moduleOf("v2ptr <- ptr %p, v2i64 %i", ["%r = getelementptr inbounds i32, ptr %p, v2i64 %i"]),
    only(),
  );
  expect(count(output, "getelementptr inbounds i32, ptr %p, i64")).toBe(2);
});

test("each piece has the metadata and the location", () => {
  const module = `${moduleOf("v2float <- v2float %x, v2float %y", ["%r = fdiv nnan v2float %x, %y, !fpmath !0, !dbg !1"])}!0 = !{float 2.5}\n!1 = !{}\n`;
  const pieces = instructionsOf(unchecked(module, only())).filter((line) => line.startsWith("fdiv"));
  expect(pieces).toEqual(Array(2).fill(expect.stringMatching(/^fdiv nnan float .*, !fpmath !0, !dbg !1$/)));
});

test("loads and stores are split on request, each with its own alignment", () => {
  const lines = ["%v = load v4i16, ptr %p, align 8", "store v4i16 %v, ptr %q, align 4"];
  const module = moduleOf("void <- ptr %p, ptr %q", lines);
  expect(checked(module, only())).toBe(module);
  const output = checked(module, only({ loadsAndStores: true }));
  expect([...output.matchAll(/align (\d)/g)].map((match) => match[1]).join("")).toBe("82424242");
  expect(output).not.toContain("<4 x i16>");
});

test.each(["load volatile v4i16", "load v8i1"])("'%s' is never split", (load) => {
  const module = moduleOf(`${load.split(" ").at(-1)} <- ptr %p`, [`%r = ${load}, ptr %p, align 8`]);
  expect(checked(module, only({ loadsAndStores: true }))).toBe(module);
});

test("lanes lie closer together than the elements of an array", () => {
  const output = checked(
    moduleOf("v2i24 <- ptr %p", ["%r = load v2i24, ptr %p, align 8"]),
    only({ loadsAndStores: true }),
  );
  expect(output).toContain("getelementptr i8, ptr %p, i32 3");
});

test("a narrow variable index names only the lanes that it can count to", () => {
  const module = moduleOf("v4i16 <- v4i16 %v, i16 %s, i1 %i", ["%r = insertelement v4i16 %v, i16 %s, i1 %i"]);
  expect(checked(module, only())).toBe(module);
  expect(count(checked(module, only({ variableIndices: true })), "select")).toBe(2);
});

test("narrow lanes stay together in pieces of the least width", () => {
  const module = moduleOf("v5i16 <- v5i16 %x, v5i16 %y", ["%a = add v5i16 %x, %y", "%r = mul v5i16 %a, %y"]);
  const operations = instructionsOf(checked(module, only({ minimumBits: 32 }))).filter((line) =>
    /^(add|mul)/.test(line),
  );
  expect(operations.map((line) => line.slice(0, line.indexOf(" %")))).toEqual(
    ["add v2i16", "add v2i16", "add i16", "mul v2i16", "mul v2i16", "mul i16"].map(expand),
  );
});

test("scalable vectors stay as they are", () => {
  const module = moduleOf("nxv2i32 <- nxv2i32 %x", ["%r = add nxv2i32 %x, %x"], LAYOUT);
  expect(unchecked(module, only({ loadsAndStores: true, variableIndices: true }))).toBe(module);
});

test("a combine after it does not put the vector operation back", () => {
  const module = moduleOf("v4i32 <- v4i32 %x, v4i32 %y", ["%r = sub v4i32 %x, %y"]);
  const pieces = checked(module, { passes: ["scalarize", "combine"] });
  expect(count(pieces, "sub i32")).toBe(4);
  expect(opcodesOf(checked(pieces))).toBe("sub ret");
});
