import { parseRules } from "@dagfold/combine-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectAllRefine, expectModuleRefines, expectRefines, randomFunctions } from "./mod.ts";

function failureWith(text) {
  const modules = randomFunctions({ features: ["integer", "rules"], rules: parseRules(text) });
  try {
    expectAllRefine(modules, { rules: [{ name: "wrong.rules", text }], builtInRules: false });
  } catch (failure) {
    return failure;
  }
  throw new Error("the wrong rule was not caught");
}

test.each([
  "wrong: (add (add x, C1), C2) -> (add x, C1 - C2)",
  "wrong: (sub x, (sub 0, y)) -> (add nsw x, y)",
  "wrong: (select c, x, false) -> (and c, x)",
  "wrong: (mul x, 2) -> (add x, x)",
  "wrong: (freeze x) -> x",
  "wrong: (fadd x, 0.0) -> x",
])("catches and shrinks %s", (text) => {
  const { kind, message, input } = failureWith(text);
  expect(kind).toBe("miscompile");
  expect(message).toMatch(/fired:.*wrong/);
  expect(input.match(/^ {2}%/gm).length).toBeLessThanOrEqual(3);
});

test("catches rules that cycle", () => {
  const { kind } = failureWith("there: (mul x, 4) -> (shl x, 2)\nback: (shl x, 2) -> (mul x, 4)");
  expect(kind).toBe("warning");
});

test("gives the output, the hits and the number of runs", () => {
  const rules = [{ name: "right.rules", text: "right: (sub (add x, y), y) -> x" }];
  const input = "define i8 @f(i8 %x, i8 %y) {\n  %a = add i8 %x, %y\n  %b = sub i8 %a, %y\n  ret i8 %b\n}\n";
  const { output, hits, runs } = expectRefines(input, { rules, runs: 25 });
  expect(output).toContain("ret i8 %x");
  expect(hits.get("right")).toBe(1);
  expect(runs).toEqual({ compared: 25, undefinedBefore: 0, undecided: 0 });
});

test.each([
  [
    "is always undefined",
    "define i8 @f(i8 %x) {\n  %a = add i8 %x, 0\n  %v = load volatile i8, ptr null\n  ret i8 %a\n}",
  ],
  [
    "is not modelled",
    "define <vscale x 1 x i8> @f(<vscale x 1 x i8> %x) {\n  %a = and <vscale x 1 x i8> %x, %x\n  ret <vscale x 1 x i8> %a\n}",
  ],
])("fails where the changed function %s", (_, input) => {
  const tested = "\ndefine i8 @g(i8 %x) {\n  %a = add i8 %x, 0\n  ret i8 %a\n}\n";
  expect(() => expectRefines(input + tested)).toThrow("untested: no run of @f");
  expect(() => expectAllRefine(fc.constant(input), { cases: 2 })).toThrow("untested");
  expect(expectRefines(input, { allowUntested: true }).runs.compared).toBe(0);
});

const maskedLoad = (type, promise, passThrough) => `define ${type} @f(ptr %p, <4 x i1> %m, ${type} %o) {
  %l = call ${promise} ${type} @llvm.masked.load(ptr align 4 %p, <4 x i1> %m, ${type} ${passThrough})
  %r = select <4 x i1> %m, ${type} %l, ${type} ${passThrough}
  ret ${type} %r
}`;

test.each([
  [
    "a merge of calls whose operands have other attributes",
    `define i8 @f(i8 %x, i8 %y, ptr %p) {
      %a = call i8 @llvm.umax.i8(i8 range(i8 0, 10) %x, i8 %y)
      store i8 %a, ptr %p
      %b = call i8 @llvm.umax.i8(i8 range(i8 0, 10) %y, i8 %x)
      ret i8 %b
    }`,
    ["ret i8 %b", "ret i8 %a"],
  ],
  [
    "a merge of calls that keeps nnan",
    `define float @half(float %x) memory(none) nounwind willreturn {
      %r = fmul float %x, 0.5
      ret float %r
    }
    define i1 @f(float %x, ptr %p) {
      %a = call nnan float @half(float %x)
      store float %a, ptr %p
      %b = call float @half(float %x)
      %n = fcmp uno float %b, 0.0
      ret i1 %n
    }`,
    ["float %b, 0.0", "float %a, 0.0"],
  ],
  [
    "a masked load that keeps its range",
    maskedLoad("<4 x i32>", "range(i32 0, 10)", "splat (i32 -1)"),
    ["> %r", "> %l"],
  ],
  ["a masked load that keeps nnan", maskedLoad("<4 x float>", "nnan", "%o"), ["> %r", "> %l"]],
  [
    "a freeze that sinks into a loop",
    `declare i1 @see(i32)
    define void @f(i32 %a, i32 %b) {
    entry:
      %fa = freeze i32 %a
      %fb = freeze i32 %b
      br label %loop
    loop:
      %p = phi i32 [ %fa, %entry ], [ %fb, %loop ]
      %more = call i1 @see(i32 %p)
      br i1 %more, label %loop, label %done
    done:
      ret void
    }`,
    [/%p = phi.*/, "%q = phi i32 [ %a, %entry ], [ %b, %loop ]\n%p = freeze i32 %q"],
  ],
])("catches %s", (_, input, edit) => {
  expect(() => expectModuleRefines(input, input.replace(...edit), { runs: 1000 })).toThrow("miscompile");
});
