// When a call may not be folded. calls_llvm_test.ts checks the values of those that are.
import { expect, test } from "vitest";
import { optimize } from "../../../mod.ts";

const combined = (text) => optimize(text).output;

const length = ({ site = "", caller = "", callee = "declare i64 @strlen(ptr)", linkage = "constant" }) => `
  @s = ${linkage} [4 x i8] c"abc\\00"
  ${callee}
  define i64 @f() ${caller} {
    %r = call i64 @strlen(ptr @s) ${site}
    ret i64 %r
  }`;

test("a library call on a constant is computed", () => {
  expect(combined(length({}))).toContain("ret i64 3");
});

test.each([
  { site: "nobuiltin" },
  { site: '[ "deopt"() ]' },
  { caller: '"no-builtins"' },
  { caller: '"no-builtin-strlen"' },
  { callee: "declare i64 @strlen(ptr) nobuiltin" },
  { callee: "declare extern_weak i64 @strlen(ptr)" },
  { callee: "define i64 @strlen(ptr %p) { ret i64 7 }" },
  { linkage: "global" },
  { linkage: "weak constant" },
])("a library call stays with %o", (variation) => {
  expect(combined(length(variation))).toContain("ret i64 %r");
});

const call = (type, callee, { parameters = "", attributes = "", name = "f" } = {}) => `
  declare double @sqrt(double)
  declare double @pow(double, double)
  declare double @floor(double)
  declare float @ceil(float)
  define ${type} @${name}(${parameters}) ${attributes} {
    %r = call ${callee}
    ret ${type} %r
  }`;

test.each([
  ["a domain error", call("double", "double @sqrt(double -1.0)")],
  ["an overflow", call("double", "double @pow(double 4.0, double 600.0)")],
  ["a value that is not exact", call("double", "double @pow(double 10.0, double -1.0)")],
  ["another signature", call("float", "float @ceil(float 1.5)")],
  ["the function's own definition", call("double", "double @floor(double 1.5)", { name: "floorf" })],
  ["a strict function", call("double", "double @floor(double 1.5) strictfp", { attributes: "strictfp" })],
])("a math call stays for %s", (_, text) => {
  expect(combined(text)).toBe(text);
});

test.each([
  ["fadd", "-0.0", "", "tonearest", "ignore", true],
  ["fadd", "-0.0", "", "downward", "ignore", false],
  ["fadd", "-0.0", "", "dynamic", "ignore", false],
  ["fadd", "-0.0", "", "tonearest", "strict", false],
  ["fadd", "-0.0", "nnan", "upward", "strict", true],
  ["fadd", "0.0", "", "tonearest", "ignore", false],
  ["fadd", "0.0", "nsz", "dynamic", "ignore", true],
  ["fsub", "0.0", "", "towardzero", "ignore", true],
  ["fsub", "-0.0", "", "tonearest", "ignore", false],
  ["fmul", "1.0", "", "dynamic", "ignore", true],
  ["fdiv", "1.0", "", "dynamic", "maytrap", false],
])("constrained %s of x and %s with '%s', %s and %s is x: %s", (op, constant, flags, rounding, exceptions, isX) => {
  const constraints = `metadata !"round.${rounding}", metadata !"fpexcept.${exceptions}"`;
  const callee = `${flags} float @llvm.experimental.constrained.${op}.f32(float %x, float ${constant}, ${constraints}) strictfp`;
  const output = combined(call("float", callee, { parameters: "float %x", attributes: "strictfp" }));
  expect(output).toContain(isX ? "ret float %x" : "ret float %r");
});

test.each([
  ["vscale.i64()", "vscale_range(1,16)", 16],
  ["vscale.i64()", "vscale_range(4)", 4],
  ["riscv.vsetvlimax.i64(i64 2, i64 1)", "vscale_range(2,4)", 16],
  ["riscv.vsetvlimax.i64(i64 0, i64 5)", "", 1024],
  ["riscv.vsetvli.i64(i64 %n, i64 0, i64 3)", "", 65536],
  ["riscv.vsetvli.i64(i64 7, i64 0, i64 3)", "", 7],
])("%s with '%s' is at most %d", (callee, attributes, most) => {
  const isAtMost = (bound) =>
    combined(`define i1 @f(i64 %n) ${attributes} {
      %lanes = call i64 @llvm.${callee}
      %r = icmp ule i64 %lanes, ${bound}
      ret i1 %r
    }`).includes("ret i1 true");
  expect([isAtMost(most), isAtMost(most - 1)]).toEqual([true, false]);
});

test.each([
  ["cos", "%result"],
  ["sin", "%flipped"],
])("%s needs no change of sign", (name, returned) => {
  const output = combined(`define float @f(float %x) {
    %negated = fneg float %x
    %result = call float @llvm.${name}.f32(float %negated)
    %flipped = fneg float %result
    ret float ${returned}
  }`);
  expect(output).toContain(`@llvm.${name}.f32(float %x)`);
  expect(output).not.toContain("fneg");
});
