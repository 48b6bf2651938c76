// Folds that random functions seldom reach.
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectAllRefine } from "../../../../verify/testing/mod.ts";
import { optimize } from "../../../mod.ts";

const returning = (type, call) => `define ${type} @f() {\n  %r = call ${type} @llvm.${call}\n  ret ${type} %r\n}`;

test("products in fixed point are those of the interpreter", () => {
  const lane = fc.integer({ min: -8, max: 7 });
  const modules = fc
    .tuple(fc.constantFrom("smul", "umul"), lane, lane, fc.nat(3))
    .map(([op, x, y, scale]) => returning("i4", `${op}.fix.sat.i4(i4 ${x}, i4 ${y}, i32 ${scale})`));
  expect(expectAllRefine(modules, { cases: 80, runs: 1 }).hits.get("constant-fold")).toBe(80);
});

test.each([
  ["{ double, i32 }", "frexp.f64.i32(double -6.0)", "{ double -7.500000e-01, i32 3 }"],
  ["{ double, i32 }", "frexp.f64.i32(double 0x0000000000000001)", "{ double 5.000000e-01, i32 -1073 }"],
  [
    "{ <2 x i8>, <2 x i1> }",
    "uadd.with.overflow.v2i8(<2 x i8> <i8 1, i8 -1>, <2 x i8> <i8 2, i8 2>)",
    "{ <2 x i8> <i8 3, i8 1>, <2 x i1> <i1 false, i1 true> }",
  ],
  ["i32", "lround.i32.f64(double -2.5)", "-3"],
  ["i32", "lrint.i32.f64(double -2.5)", "-2"],
  ["i32", "lrint.i32.f64(double 1.0e10)", "%r"],
  ["double", "log10.f64(double 1.0e15)", "1.500000e+01"],
  ["double", "log10.f64(double 999.0)", "%r"],
  ["double", "powi.f64.i32(double -2.0, i32 -3)", "-1.250000e-01"],
  ["float", "exp10.f32(float 11.0)", "%r"],
  ["double", "sin.f64(double 1.0)", "%r"],
])("%s %s is %s", (type, call, result) => {
  expect(optimize(returning(type, call)).output).toContain(`ret ${type} ${result}`);
});
