import { expect, test } from "vitest";
import { explainRule, formatExplanation, optimize } from "../mod.ts";

function moduleOf(instructions) {
  return `define i8 @f(i8 %x, i8 %y) {\n  ${instructions.replaceAll("; ", "\n  ")}\n  ret i8 %r\n}\ndeclare void @use(i8)\n`;
}

const optionsFor = (rule) => ({ rules: [{ name: "test.rules", text: `r: ${rule}` }] });
const explain = (rule, instructions, options) =>
  explainRule(moduleOf(instructions), { rule: "r", ...optionsFor(rule), ...options });

const expand = "(xor (smin x, C), C) -> (select (icmp slt x, C), (xor x, C), 0)";
const expandable = "%m = call i8 @llvm.smin.i8(i8 %x, i8 5); %r = xor i8 %m, 5";

test.each([
  ["(udiv (mul nuw nsw x, y), y) -> x", "%m = mul nsw i8 %x, %y; %r = udiv i8 %m, %y", "flag", "`mul` lacks `nuw`"],
  ["(udiv x:i32, y) -> x", "%r = udiv i8 %x, %y", "type", "types do not fit"],
  ["(udiv x, 7) -> x", "%r = udiv i8 %x, 5", "constant", "constant of the `udiv`"],
  ["(udiv x, C) -> x if C != 0 && is_mask(C)", "%r = udiv i8 %x, 5", "condition", "`is_mask(C)` is not"],
  ["(udiv x, y) -> x if nonneg(x) || !same(x, y)", "%r = udiv i8 %x, %y", undefined],
  ["(udiv x, C) -> (lshr x, 1 << 2 * C)", "%r = udiv i8 %x, 5", "constant", "has no value"],
  ["(udiv x, y) -> x if nonzero(x | 1) && nonneg(x - y)", "%r = udiv i8 %x, %y", "condition", "`nonneg(x - y)` is not"],
  ["(udiv (mul x, 2), y) -> x if nonzero(y | 1)", "%m = mul i8 %x, 2; %r = udiv i8 %m, %y", "rewrite", "came first"],
  [expand, expandable, "cost", "add 1 instruction;"],
  [`${expand} keep cheaper`, expandable, "cost", "needs a target"],
  ["(udiv (mul x, 2), y) -> x", "%m = mul i8 %x, 2; %r = udiv i8 %m, %y", "rewrite", "`mul-pow2` came first"],
  ["(udiv (mul nuw x, 2), y) -> x", "%m = mul i8 %x, 2; %r = udiv i8 %m, %y", "flag", "lacks `nuw`"],
])("`%s` on `%s`", (rule, instructions, kind, reason) => {
  const { hits, misses } = explain(rule, instructions);
  expect(hits).toBe(kind ? 0 : 1);
  expect(misses).toMatchObject(kind ? [{ kind, functionName: "f", reason: expect.stringContaining(reason) }] : []);
});

test("a miss that a later visit makes good is not reported", () => {
  const instructions = "%a = and i8 %x, 7; %m = mul i8 %a, 3; %r = udiv i8 %m, %y";
  expect(explain("(udiv (mul nuw x, 3), y) -> x", instructions)).toMatchObject({ hits: 1, misses: [] });
});

test("a failed check is reported", () => {
  const { misses } = explain("(udiv x, y) -> x", "%r = udiv i8 %x, %y", { checkRuleAt: () => "no" });
  expect(misses).toMatchObject([{ kind: "check" }]);
});

test("`keep always` lets a rule add an instruction", () => {
  const rule = "(urem x, y) -> (sub x, (mul (udiv x, y), y)) keep always";
  const { output } = optimize(moduleOf("%r = urem i8 %x, %y"), { ...optionsFor(rule), builtInRules: false });
  expect(output).toMatch(/udiv.*mul.*sub/s);
});

test("the text groups misses by reason, and shows their instructions", () => {
  expect(formatExplanation(explain(expand, expandable))).toBe(
    [
      "r: fired 0 times, 1 near miss",
      "  it would add 1 instruction; `keep always` or `keep cheaper` allows that (1)",
      "    @f:",
      "      %m = call i8 @llvm.smin.i8(i8 %x, i8 5)",
      "      %r = xor i8 %m, 5",
    ].join("\n"),
  );
});

test("follows a built-in rule, and refuses other names", () => {
  const source = moduleOf("%r = mul i8 %x, 6");
  expect(explainRule(source, { rule: "mul-pow2" }).misses).toMatchObject([{ kind: "condition" }]);
  expect(() => explainRule(source, { rule: "mul-pow3" })).toThrow("did you mean `mul-pow2`");
  expect(() => explainRule(source, { rule: "dead-code" })).toThrow("written as code");
});

test("a user's rule is not credited with the hits of a built-in one of its name", () => {
  const rules = [{ name: "test.rules", text: "mul-pow2: (mul x, 3) -> (add (shl x, 1), x)" }];
  const source = moduleOf("%r = mul i8 %x, 4");
  expect(explainRule(source, { rule: "mul-pow2" }).hits).toBe(1);
  expect(explainRule(source, { rule: "mul-pow2", rules }).hits).toBe(0);
});
