import { parseModule } from "@dagfold/ir";
import { expect, test } from "vitest";
import { formatEvent, formatOutcome, Interpreter, parseInputs } from "./mod.ts";

function run(text, texts = [], options?) {
  const module = parseModule(text);
  const interpreter = new Interpreter(module.parseBody(module.functions[0]));
  return interpreter.run(parseInputs(interpreter, texts), options);
}

/** Runs instructions, separated by `;`, of which the last gives the result. */
function evaluate(type, code, rest = "") {
  const lines = code.split("; ");
  return formatOutcome(
    run(`define ${type} @f() {\n${lines.slice(0, -1).join("\n")}\n%r = ${lines.at(-1)}\nret ${type} %r\n}\n${rest}`),
  );
}

test.each([
  ["i8", "add nsw i8 127, 1", "poison"],
  ["i8", "add nuw i8 127, 1", "-128"],
  ["i8", "sub nuw i8 1, 2", "poison"],
  ["i8", "shl nsw i8 -1, 7", "-128"],
  ["i8", "shl nsw i8 1, 7", "poison"],
  ["i8", "lshr i8 1, 8", "poison"],
  ["i8", "ashr exact i8 -3, 1", "poison"],
  ["i8", "sdiv exact i8 7, 2", "poison"],
  ["i8", "or disjoint i8 3, 1", "poison"],
  ["i8", "trunc nsw i16 128 to i8", "poison"],
  ["i8", "trunc nuw i16 128 to i8", "-128"],
  ["i8", "zext nneg i4 -1 to i8", "poison"],
  ["i1", "icmp samesign ult i8 1, -1", "poison"],
  ["i8", "and i8 poison, 0", "poison"],
  ["i8", "and i8 undef, 0", "0"],
  ["i8", "or i8 undef, 1", "undef(such as 1)"],
  ["i8", "%f = freeze i8 undef; sub i8 %f, %f", "0"],
  ["i8", "select i1 true, i8 1, i8 poison", "1"],
  ["i8", "select i1 poison, i8 1, i8 1", "poison"],
  ["i8", "call i8 @llvm.abs.i8(i8 -128, i1 true)", "poison"],
  ["i8", "fptoui float 256.0 to i8", "poison"],
  ["i8", "fptoui float -0.5 to i8", "0"],
  ["float", "fadd ninf float 0x47EFFFFFE0000000, 0x47EFFFFFE0000000", "poison"],
  ["float", "fdiv nnan float 0.0, 0.0", "poison"],
  ["half", "fadd half 0xH6800, 0xH3C00", "2048.0"],
  ["<2 x i8>", "add <2 x i8> <i8 1, i8 poison>, <i8 1, i8 1>", "<2, poison>"],
  [
    "<3 x i8>",
    "shufflevector <2 x i8> <i8 1, i8 2>, <2 x i8> undef, <3 x i32> <i32 1, i32 2, i32 poison>",
    "<2, undef, poison>",
  ],
  ["<2 x i16>", "bitcast <4 x i8> <i8 1, i8 2, i8 3, i8 poison> to <2 x i16>", "<513, poison>"],
  ["<2 x i8>", "insertelement <2 x i8> zeroinitializer, i8 1, i32 2", "<poison, poison>"],
  ["i16", "%p = alloca i16; load i16, ptr %p", "undef"],
  ["<2 x i8>", "%p = alloca i16; store i16 258, ptr %p; store i8 poison, ptr %p; load <2 x i8>, ptr %p", "<poison, 1>"],
  ["ptr", "%p = alloca i16; getelementptr inbounds i8, ptr %p, i64 3", "poison"],
  ["ptr", "getelementptr i32, ptr null, i8 -1", "0xfffffffffffffffc"],
  ["ptr", "getelementptr nusw i32, ptr null, i8 -1", "poison"],
  ["i8", "%p = alloca i8; store i8 5, ptr %p; load i8, ptr %p, !range !{i8 0, i8 2}", "poison"],
])("%s: %s", (type, code, expected) => {
  expect(evaluate(type, code)).toBe(`${type} ${expected}`);
});

test.each([
  ["udiv i8 1, 0", "division by zero"],
  ["udiv i8 1, undef", "depends on undef"],
  ["srem i8 -128, -1", "overflows"],
  ["load i8, ptr null", "out of bounds"],
  ["load i8, ptr poison", "the address is poison"],
  ["%p = alloca i8; %w = load i16, ptr %p, align 1; add i8 0, 0", "2-byte read"],
  ["%p = alloca i8, align 1; load i8, ptr %p, align 2", "not aligned"],
  ["%p = alloca i8; load i8, ptr %p, !noundef !{}", "noundef but is undef"],
  ["store i8 1, ptr @fixed; add i8 0, 0", "constant memory"],
  ["call void @llvm.assume(i1 false); add i8 0, 0", "assumption is false"],
  ["%c = icmp eq i32 undef, 0; br i1 %c, label %a, label %a; a:; add i8 0, 0", "condition depends on undef"],
  ["%p = call ptr @dangling(); load i8, ptr %p", "out of bounds"],
])("%s is undefined", (code, reason) => {
  const rest = "@fixed = constant i8 0\ndefine ptr @dangling() {\n%p = alloca i8\nret ptr %p\n}";
  expect(evaluate("i8", code, rest)).toMatch(new RegExp(`^undefined behaviour in @f at .*${reason}`));
});

test("undefined behaviour names its instruction", () => {
  expect(evaluate("i8", "udiv i8 1, 0")).toBe("undefined behaviour in @f at `%r = udiv i8 1, 0`: division by zero");
});

test("follows the data layout", () => {
  const rest = 'target datalayout = "E-p:32:32"\n';
  const text = `${rest}define i16 @f() {\n%r = bitcast <2 x i8> <i8 1, i8 2> to i16\nret i16 %r\n}`;
  expect(formatOutcome(run(text))).toBe("i16 258");
});

test("attributes make poison, and noundef makes that undefined", () => {
  const text = (result) => `define ${result} i8 @f(i8 range(i8 -1, 4) %x) {\nret i8 %x\n}`;
  expect(["-1", "3", "4"].map((value) => formatOutcome(run(text(""), [value])))).toEqual([
    "i8 -1",
    "i8 3",
    "i8 poison",
  ]);
  expect(run(text("noundef"), ["4"]).kind).toBe("undefined-behavior");
});

test("a masked-off lane touches no memory", () => {
  const text = `define <2 x i8> @f(<2 x ptr> %p, <2 x i1> %m) {
    %r = call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr> align 1 %p, <2 x i1> %m, <2 x i8> <i8 8, i8 9>)
    ret <2 x i8> %r
  }`;
  expect(formatOutcome(run(text, ["<i8[5], poison>", "<true, false>"]))).toBe("<2 x i8> <5, 9>");
  expect(run(text, ["<i8[5], poison>", "true"]).kind).toBe("undefined-behavior");
});

test("the lanes of a masked load lie in one object", () => {
  const text = `define <2 x i8> @f(ptr %p) {
    %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr align 1 %p, <2 x i1> splat (i1 true), <2 x i8> poison)
    ret <2 x i8> %r
  }`;
  const module = parseModule(text);
  const interpreter = new Interpreter(module.parseBody(module.functions[0]));
  const runOn = (...memory) => interpreter.run({ arguments: [16n], memory }).kind;
  expect(runOn({ address: 16n, bytes: [1n, 2n] })).toBe("returned");
  expect(runOn({ address: 16n, bytes: [1n] }, { address: 17n, bytes: [2n] })).toBe("undefined-behavior");
});

test("records calls of unknown functions, and stops an endless loop", () => {
  const text =
    "define void @f() {\nbr label %a\na:\ncall void @g(i8 1, float 0.5)\nbr label %a\n}\ndeclare void @g(i8, float)";
  const outcome = run(text, [], { stepLimit: 5 });
  expect(outcome.kind).toBe("step-limit");
  expect(outcome.events.map(formatEvent)).toEqual(["@g(i8 1, float 0.5)", "@g(i8 1, float 0.5)"]);
});

test("replays the choices that it is given", () => {
  const text = "define <2 x i8> @f() {\n%r = freeze <2 x i8> poison\nret <2 x i8> %r\n}";
  expect(formatOutcome(run(text, [], { choose: (_, { lane }) => BigInt(lane + 7) }))).toBe("<2 x i8> <7, 8>");
});

test("says what it does not model", () => {
  expect(evaluate("fp128", "fadd fp128 zeroinitializer, zeroinitializer")).toMatch(/^stopped .*fp128 is not modelled/);
});

test.each([
  ["i8", "255", "-1"],
  ["i8", "i8 -0x10", "-16"],
  ["float", "0.1", "0.1"],
  ["half", "-inf", "-inf"],
  ["float", "0x7fc00001", "nan(0x7fc00001)"],
  ["<3 x i8>", "7", "<7, 7, 7>"],
  ["<3 x i8>", "<undef, 1 * 2>", "<undef, 1, 1>"],
  ["{ i1, [2 x double] }", "{true, [1e3, poison]}", "{true, [1000.0, poison]}"],
])("reads the %s argument %s", (type, text, printed) => {
  expect(formatOutcome(run(`define ${type} @f(${type} %x) {\nret ${type} %x\n}`, [text]))).toBe(`${type} ${printed}`);
});

test.each([
  ["i8", ["256"], "argument 1: 256 does not fit in i8"],
  ["i8", ["1.5"], "expected an i8, found '1.5'"],
  ["i8", [], "@f(i8) takes 1 argument, not 0"],
  ["i8", ["1 2"], "unexpected '2'"],
  ["float", [""], "a value is missing"],
  ["<2 x i8>", ["<1>"], "<2 x i8> needs 2 values"],
  ["<2 x i8>", ["<1, 2"], "expected ',' or '>'"],
  ["ptr", ["int[1]"], "'int' is no element type"],
  ["ptr", ["i8[0 * 99999999999]"], "within 16 MiB"],
  ["<vscale x 2 x i8>", ["1"], "is not modelled"],
])("refuses the %s arguments %j", (type, texts, message) => {
  expect(() => run(`define void @f(${type} %x) {\nret void\n}`, texts)).toThrow(message);
});
