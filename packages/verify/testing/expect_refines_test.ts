import { parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { expectAllRefine, expectRefines, randomFunctions } from "./mod.ts";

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
