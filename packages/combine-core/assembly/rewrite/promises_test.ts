import { expect, test } from "vitest";
import { expectAllRefine, randomFunctions } from "../../../verify/testing/mod.ts";
import { testExamples } from "../../testing/examples.ts";

const calledTwice = (first, second) => `
  declare float @half(float) memory(none) nounwind willreturn
  define i1 @f(float %x, ptr %p) {
    %a = call ${first}
    store float %a, ptr %p
    %b = call ${second}
    %n = fcmp uno float %b, 0.0
    ret i1 %n
  }`;

const twoMaxima = (first, second) => `define i8 @f(i8 %x, i8 %y, ptr %p) {
    %a = call i8 @llvm.umax.i8(${first})
    store i8 %a, ptr %p
    %b = call i8 @llvm.umax.i8(${second})
    ret i8 %b
  }`;

const selectedLoad = (promise, type, other) => `define ${type} @f(ptr %p, <4 x i1> %m, ${type} %o) {
    %l = call ${promise} ${type} @llvm.masked.load(ptr align 1 %p, <4 x i1> %m, ${type} ${other})
    %r = select <4 x i1> %m, ${type} %l, ${type} ${other}
    ret ${type} %r
  }`;

testExamples({
  "merged calls keep only the fast-math flags that both have": {
    source: calledTwice("nnan ninf float @half(float %x)", "ninf float @half(float %x)"),
    fires: "call-again",
    gives: "%a = call ninf float @half(float %x)",
  },
  "a NaN from the second of two merged calls is still seen": {
    source: calledTwice("nnan float @half(float %x)", "float @half(float %x)"),
    gives: "fcmp uno float %a, 0.0",
  },
  "attributes in the same places go when the operands have changed theirs": {
    source: twoMaxima("i8 range(i8 0, 10) %x, i8 %y", "i8 range(i8 0, 10) %y, i8 %x"),
    fires: "same-value",
    gives: "%a = call i8 @llvm.umax.i8(i8 %x, i8 %y)",
  },
  "the same holds when a constant has been moved to the right": {
    source: twoMaxima("i8 range(i8 0, 10) %x, i8 3", "i8 range(i8 0, 10) 3, i8 %x"),
    fires: "same-value",
    gives: "%a = call i8 @llvm.umax.i8(i8 %x, i8 3)",
  },
  "attributes that both make of the same operands stay": {
    source: twoMaxima("i8 range(i8 0, 10) %x, i8 %y", "i8 range(i8 0, 10) %x, i8 %y"),
    fires: "same-value",
    gives: "(i8 range(i8 0, 10) %x, i8 %y)",
  },
  "a masked load that replaces a select loses its range": {
    source: selectedLoad("range(i32 0, 10)", "<4 x i32>", "splat (i32 -1)"),
    fires: "masked-select",
    gives: "%l = call <4 x i32>",
  },
  "and its fast-math flags": {
    source: selectedLoad("nnan", "<4 x float>", "%o"),
    fires: "masked-select",
    gives: "%l = call <4 x float>",
  },
});

test.each([
  ["same-value", ["integer", "repeat"]],
  ["call-again", ["float", "repeat"]],
  ["masked-select", ["masked"]],
  ["load-again", ["memory"]],
])("%s refines under random promises", (combine, features) => {
  const modules = randomFunctions({ features: [...features, "repeat"], size: 5, widths: [4, 8] });
  const { hits } = expectAllRefine(modules, { cases: 150, runs: 12 });
  expect(hits.get(combine)).toBeGreaterThan(2);
});
