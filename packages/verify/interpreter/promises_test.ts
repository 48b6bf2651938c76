import { parseModule } from "@dagfold/ir";
import { expect, test } from "vitest";
import { formatOutcome, Interpreter, parseInputs } from "./mod.ts";

const DECLARATIONS = `declare void @strict(i8 noundef)
declare range(i8 1, 5) i8 @positive()
declare i8 @same(i8 returned)
declare float @any(float)`;

/** `code` computes `%r` from `%p`, which points to the bytes 7, 0, 0... and `%nan`. */
function run(type, code) {
  const text = `define ${type} @f(ptr %p, <2 x float> %nan) {\n${code}\nret ${type} %r\n}\n${DECLARATIONS}`;
  const module = parseModule(text);
  const interpreter = new Interpreter(module.parseBody(module.functions[0]));
  return formatOutcome(interpreter.run(parseInputs(interpreter, ["i64[7, 0]", "<nan, 1>"])));
}

const NO_LANES = "<2 x i1> zeroinitializer";

test.each([
  ["i8", "%r = call i8 @llvm.umax.i8(i8 range(i8 0, 10) 50, i8 3)", "i8 poison"],
  ["i8", "%r = call i8 @llvm.umax.i8(i8 50, i8 range(i8 0, 10) 3)", "i8 50"],
  ["i8", "%r = call i8 @llvm.ctpop.i8(i8 noundef undef)", "argument 0 is noundef"],
  ["float", "%r = call nofpclass(pzero) float @llvm.fabs.f32(float -0.0)", "float poison"],
  ["float", "%r = call float @llvm.fabs.f32(float nofpclass(nzero) -0.0)", "float poison"],
  ["i8", "%r = load i8, ptr %p, !range !{i8 0, i8 2, i8 6, i8 8}", "i8 7"],
  ["i8", "%r = load i8, ptr %p, !range !{i8 0, i8 2, i8 8, i8 9}", "i8 poison"],
  ["ptr", "%r = load ptr, ptr %p, !align !{i64 2}", "ptr poison"],
  ["ptr", "%r = load ptr, ptr %p, !dereferenceable !{i64 1}", "dereferenceable bytes"],
  ["i8", "%r = call i8 (...) @same(i8 1, ptr dereferenceable(16) %p, ptr dereferenceable_or_null(4) null)", "i8 1"],
  ["i8", "%r = call i8 (...) @same(i8 1, ptr dereferenceable(17) %p)", "17 dereferenceable bytes"],
  ["i8", "call void @strict(i8 undef)\n%r = add i8 0, 0", "argument 0 is noundef"],
  ["i8", "%r = call i8 @positive()", "i8 poison"],
  ["float", "%r = call nnan float @any(float 0x7FF8000000000000)", "float poison"],
  ["<2 x float>", "%r = call nnan <2 x float> @llvm.vector.reverse(<2 x float> %nan)", "poison>"],
  [
    "<2 x float>",
    `%r = call nnan <2 x float> @llvm.masked.load(ptr align 4 %p, ${NO_LANES}, <2 x float> %nan)`,
    "poison,",
  ],
  [
    "<2 x float>",
    `%r = call <2 x float> @llvm.masked.load(ptr %p, i32 4, ${NO_LANES}, <2 x float> nofpclass(nan) %nan)`,
    "poison,",
  ],
])("%s: `%s` gives %s", (type, code, outcome) => {
  expect(run(type, code)).toContain(outcome);
});
