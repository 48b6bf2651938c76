import { expect, test } from "vitest";
import { compileRules, parseRules } from "../mod.ts";

const warningsOf = (...rules) =>
  compileRules(parseRules(rules.map((rule, index) => `r${index}: ${rule}`).join("\n"), { fileName: "my.rules" }))
    .warnings;

test("names the rule that comes first", () => {
  expect(warningsOf("(add x, 0) -> x", "(add nsw (mul x, y), 0) -> (mul y, x)")).toEqual([
    "my.rules:2:1: warning: `r1` never fires, because `r0` comes first",
  ]);
});

test.each([
  ["a commuted form", "(and x, (or x, y)) -> x", "(and (or b, a), a) -> a"],
  ["a swapped compare", "(icmp ult x, 0) -> false", "(icmp ugt 0, (add x, y)) -> false"],
  ["a copy with a condition", "(mul x, C) -> x if C == 1", "(mul y, C1) -> y if C1 == 1"],
  ["constants alone", "(add x, 0) -> x", "(add C1, C2) -> C1 + C2"],
])("finds %s", (_, ...rules) => {
  expect(warningsOf(...rules)).toHaveLength(1);
});

test.each([
  ["has a condition", "(and x, C) -> x if C == -1", "(and x, 0) -> 0"],
  ["needs a flag", "(lshr (shl nuw x, y), y) -> x", "(lshr (shl x, y), y) -> (and x, (lshr -1, y))"],
  ["repeats a name", "(sub x, x) -> 0", "(sub x, y) -> (add x, (neg y))"],
  ["needs a type", "(add x:i1, y) -> (xor x, y)", "(add x, x) -> (shl x, 1)"],
  ["saves less", "(sub x, C) -> (add x, -C)", "(sub (add x, C1), C2) -> (add x, C1 - C2)"],
  ["may not pay", "(sub x, (add y, z)) -> (sub (sub x, y), z)", "(sub x, (add y, C)) -> (add (sub x, y), -C)"],
  ["may have no value", "(shl x, C) -> (mul x, 1 << C)", "(shl x, y) -> (mul x, x)"],
  ["covers one variant only", "(add x, 0) -> x", "(A x, 0) -> x for A in add sub"],
])("is silent if the first rule %s", (_, ...rules) => {
  expect(warningsOf(...rules)).toEqual([]);
});
