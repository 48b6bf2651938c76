import { parseModule } from "@dagfold/ir";
import { expect, test } from "vitest";
import { compareRuns, Interpreter, parseInputs } from "./mod.ts";

/** Each side is instructions separated by `;`. The target takes the last of each of its choices. */
function verdict(type, argument, before, after) {
  const [source, target] = [before, after].map((code) => {
    const lines = code.replaceAll("T", type).replaceAll("; ", "\n");
    const module = parseModule(
      `define ${type} @f(${type} %x, ptr %p) {\n${lines}\n}\ndeclare void @g()\n@a = global i8 0`,
    );
    return new Interpreter(module.parseBody(module.functions[0]));
  });
  const inputs = parseInputs(source, [argument, "i8[0 * 8]"]);
  return compareRuns(source, target, { inputs, choose: (count) => count - 1n }).verdict;
}

test.each([
  ["i64", "0", "ret T poison", "ret T undef"],
  ["i64", "0", "ret T undef", "ret T 5"],
  ["i64", "0", "%r = udiv T 1, %x; ret T %r", "unreachable"],
  ["i4", "undef", "%r = add T %x, %x; ret T %r", "%r = shl T %x, 1; ret T %r"],
  ["i4", "3", "%a = xor T %x, undef; %r = sub T %a, %a; ret T %r", "ret T undef"],
  ["i4", "poison", "%r = freeze T %x; ret T %r", "ret T 9"],
  ["i64", "poison", "%r = freeze T %x; ret T %r", "ret T 123456789"],
  ["float", "0x7f800001", "%r = fmul T %x, 1.0; ret T %r", "ret T %x"],
  ["float", "-0.0", "%r = fadd nsz T %x, 0.0; ret T %r", "ret T %x"],
  ["i8", "1", "store T 7, ptr %p; store T %x, ptr %p; ret T 0", "store T %x, ptr %p; ret T 0"],
])("%s %s: `%s` is refined by `%s`", (...pair) => {
  expect(verdict(...pair)).toBe("refines");
});

test.each([
  ["i64", "0", "ret T undef", "ret T poison"],
  ["<2 x i64>", "0", "ret T <i64 undef, i64 1>", "ret T <i64 undef, i64 2>"],
  ["i64", "0", "ret T 0", "%r = udiv T 0, %x; ret T 0"],
  ["i4", "undef", "%r = shl T %x, 1; ret T %r", "%r = add T %x, %x; ret T %r"],
  ["i4", "undef", "%r = freeze T %x; ret T %r", "ret T %x"],
  ["i64", "poison", "%r = freeze T %x; ret T %r", "ret T %x"],
  ["float", "0x7f800001", "ret T %x", "%r = fneg T %x; ret T %r"],
  ["float", "-0.0", "%r = fadd T %x, 0.0; ret T %r", "ret T %x"],
  ["i8", "1", "store T %x, ptr %p; ret T 0", "ret T 0"],
  ["i8", "1", "store T %x, ptr @a; ret T 0", "ret T 0"],
  ["i8", "1", "call void @g(); ret T 0", "ret T 0"],
  ["i8", "1", "%v = load volatile T, ptr %p; ret T 0", "ret T 0"],
  [
    "i8",
    "1",
    "store T 7, ptr %p; call void @g(); store T 1, ptr %p; ret T 0",
    "call void @g(); store T 1, ptr %p; ret T 0",
  ],
])("%s %s: `%s` is not refined by `%s`", (...pair) => {
  expect(verdict(...pair)).toBe("refuted");
});

test("claims nothing where the original has too many behaviours to try", () => {
  expect(verdict("i64", "poison", "%f = freeze T %x; %r = xor T %f, 1; ret T %r", "ret T 123456789")).toBe("differs");
  expect(verdict("float", "3", "%r = fdiv arcp T %x, 7.0; ret T %r", "ret T 0.5")).toBe("unknown");
  expect(verdict("i64", "0", "%s = alloca i8; %r = ptrtoint ptr %s to T; ret T %r", "ret T 64")).toBe("unknown");
});
