// A new instruction that takes the place of an equal one must bring back its text, however often its pattern is used.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Op, parseModule, printFunction } from "../mod.ts";
import { RowEditor, renewAll, rewrite } from "../testdata/row_editor.ts";

const define = (parameters, lines) => `define void @f(${parameters}) {\n${lines.join("\n")}\nret void\n}\n`;
const expectSameText = (text) => expect(rewrite(parseModule(text), renewAll).toString()).toBe(text);
const named = (operations) => operations.map((operation, index) => `%v${index} = ${operation}`);

test("instructions that differ in one part do not share a pattern", () => {
  const operations = [
    ...["add i8 %x, 1", "add i8 %x, %x", "add i8 1, %x", "add nuw i8 %x, 1", "sub i8 %x, 1", "add i16 %y, 1"],
    ...["add i8 %x, undef", "icmp eq i8 %x, 1", "icmp ne i8 %x, 1", "icmp eq i16 %y, 1", "icmp eq ptr %p, null"],
    ...["zext i8 %x to i32", "zext i8 %x to i64", "zext i16 %y to i64", "select i1 true, i1 false, i1 true"],
    ...["load i8, ptr %p, align 1", "load i8, ptr %p, align 2", "add i8 %x, 1, !dbg !0", "add i8 %x, 2"],
    ...["getelementptr i8, ptr %p", "getelementptr i8, ptr %p, i8 1", "getelementptr i16, ptr %p, i8 1"],
    ...["getelementptr [1 x [1 x [1 x i8]]], ptr %p, i8 0, i8 0, i8 0", "add i65 -1, 1"],
    ...["getelementptr [1 x [1 x [1 x i8]]], ptr %p, i8 0, i8 0, i8 0, i8 %x", "add <2 x i8> %z, splat (i8 1)"],
    `getelementptr { ${"i8, ".repeat(100)}i8 }, ptr %p, i8 1`,
  ];
  const body = define("i8 %x, i16 %y, <2 x i8> %z, ptr %p", named([...operations, ...operations]));
  expectSameText(`${body}!0 = !{}\n`);
});

test("integers of every width fill a hole", () => {
  const integers = fc.tuple(fc.integer({ min: 2, max: 66 }), fc.bigInt({ min: -(2n ** 66n), max: 2n ** 66n }));
  const edges = [0n, -1n, 9n, 10n, 2n ** 31n, 2n ** 32n, 2n ** 63n - 1n, 2n ** 63n].map((value) => [64, value]);
  const operations = [...fc.sample(integers, { seed: 1, numRuns: 500 }), ...edges].map(
    ([bits, value]) => `add i${bits} 1, ${BigInt.asIntN(bits, value)}`,
  );
  expectSameText(define("", named(operations)));
});

test("patterns that push each other out are learned again", () => {
  const operations = Array.from({ length: 3000 }, (_, index) => `zext i8 %x to i${index + 9}`);
  expectSameText(define("i8 %x", named([...operations, ...operations])));
});

test("a pattern does not outlive its module, whose types have their own numbers", () => {
  for (const type of ["i7", "i9"]) expectSameText(define(`${type} %x`, named([`add ${type} %x, 1`])));
});

test("each function that calls an undeclared intrinsic asks for its declaration", () => {
  const module = parseModule("define i8 @f(i8 %x) {\nret i8 %x\n}\ndefine i8 @g(i8 %x) {\nret i8 %x\n}\n");
  const asked = module.functions.map((definition) => {
    const editor = new RowEditor(module.parseBody(definition));
    editor.insert(Op.UMin, { anchor: editor.body.instructions()[0], operands: [editor.find("x"), editor.find("x")] });
    return printFunction(editor.body).declarations;
  });
  expect(asked).toEqual(Array(2).fill(["declare i8 @llvm.umin.i8(i8, i8)"]));
});
