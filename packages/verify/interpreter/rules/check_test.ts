import { parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { builtInRules } from "../../testing/mod.ts";
import { checkRules } from "./check.ts";

const check = (text, options?) => checkRules(parseRules(`r: ${text}`, { fileName: "user.rules" }), options)[0];

test("no built-in rule is refuted", () => {
  const refuted = checkRules(builtInRules(), { samples: 60 }).flatMap(({ counterexample }) => counterexample ?? []);
  expect(refuted).toEqual([]);
});

test.each([
  ["a constant that is off by one", "(add (add x, C1), C2) -> (add x, C1 + C2 + 1)"],
  ["a flag that is not proved", "(add (add x, C1), C2) -> (add nsw x, C1 + C2)"],
  ["a missing flag", "(lshr (shl x, y), y) -> x"],
  ["a missing condition", "(udiv x, C) -> (lshr x, cttz(C, false))"],
  ["poison that a select shielded", "(select c, x, false) -> (and c, x)"],
  ["a second use of undef", "(mul x, 2) -> (add x, x)"],
  ["a second use of undef, at a type too wide to list", "(mul x:i64, 2) -> (add x, x)"],
  ["one library function for another", "(sin x) -> (cos x)"],
  ["a dropped freeze", "(freeze x) -> x"],
  ["undef made poison", "(add x, undef) -> poison"],
  ["new undefined behaviour", "(select c, x, 0) -> (udiv (select c, x, 0), (zext c))"],
  ["the wrong fact", "(sext x) -> (zext x) if nonzero(x)"],
  ["a signed zero", "(fadd x, 0.0) -> x"],
  ["an nsz on a reused node", "(fabs a@(fabs x)) -> a"],
  ["a NaN", "(fsub x, x) -> 0.0"],
  ["rounding", "(fadd (fadd x, y), z) -> (fadd x, (fadd y, z))"],
  ["a claim that is false for real numbers", "(fadd reassoc (fadd reassoc x, y), z) -> (fadd x, z)"],
  ["the same claim, for one narrow format", "(fadd reassoc (fadd reassoc x:half, y), z) -> (fadd x, z)"],
  ["one library function for another, at float", "(sin x:float) -> (cos x)"],
  ["a signed zero under reassoc", "(fmul reassoc x, 0.0) -> 0.0"],
  ["a NaN under reassoc", "(fdiv reassoc (fmul reassoc x, y), y) -> x"],
  ["shielded poison under reassoc", "(select c, (fmul reassoc nsz x, 0.0), 0.0) -> (fmul (fabs x), 0.0)"],
  ["a case that only an equation reaches", "(add (mul x, C1), C2) -> x if C2 == C1 * 77 + 5 && C1 >u 1000"],
])("refutes %s", (_, text) => {
  expect(check(text).verdict).toBe("refuted");
});

test.each([
  "(lshr (shl nuw x, y), y) -> x",
  "(add x, x) -> (shl x, 1) if width(x) >u 1",
  "(sub x, x) -> 0",
  "(xor x, undef) -> undef",
  "(select c, x, false) -> (and c, x) if not_poison(x)",
  "(mul x, 2) -> (add x, x) if not_undef(x)",
  "(freeze x) -> x if not_poison(x) && not_undef(x)",
  "(sext x) -> (zext nneg x) if nonneg(x)",
  "(and x, C) -> x if zeros(x) | C == -1",
  "(sdiv x, -1) -> (sub nsw 0, x)",
  "(fmul x, 1.0) -> x",
  "(cos (fneg x)) -> (cos x)",
  "(fadd nsz x, 0.0) -> x",
  "(fsub -0.0, x) -> (fneg x)",
  "(fadd reassoc nsz (fadd reassoc nsz x, y), z) -> (fadd reassoc nsz x, (fadd reassoc nsz y, z))",
])("passes %s", (text) => {
  const { verdict, cases, counterexample } = check(text);
  expect({ verdict, counterexample }).toEqual({ verdict: "passed", counterexample: undefined });
  expect(cases).toBeGreaterThan(100);
});

test("a rule that never applies is untested", () => {
  expect(check("(add x, C) -> x if C != C")).toMatchObject({ verdict: "untested", cases: 0 });
});

test("tries the widths that it is given", () => {
  const wrongWhenWide = "(lshr x, 40) -> (lshr x, 41) if width(x) >u 41";
  expect(check(wrongWhenWide, { widths: [16, 32] }).verdict).toBe("untested");
  expect(check(wrongWhenWide, { widths: [16, 64] })).toMatchObject({ verdict: "refuted", widths: [64] });
});

test("a counterexample gives the place, the inputs and both results", () => {
  expect(check("(select c, x, false) -> (and c, x)").counterexample.split("\n")).toEqual([
    "user.rules:1:1: r is refuted",
    "  r: (select c, x, false) -> (and c, x)",
    "  at i1",
    "  c = i1 false",
    "  x = i1 poison",
    "  left side:  i1 false",
    "  right side: i1 poison",
  ]);
});

test.each([
  ["a bound on the width", "(lshr x, 11) -> 0 if width(x) <= 12", "i12"],
  ["a computed bound", "(lshr x, C) -> 0 if width(x) * 3 < 40 && C >=u 3 * 4", "i13"],
  ["a shift amount", "(neg (lshr x, 63)) -> (ashr x, 63)", "i65"],
  ["a count of bits", "(icmp ugt (ctpop x), C) -> false if C >=u 64", "i65"],
  ["a count beyond the usual widths", "(icmp ugt (ctpop x), C) -> false if C >=u 128", "i129"],
  ["a shifted count", "(lshr (ctpop x), 8) -> 0", "i256"],
  ["two shifts", "(lshr (lshr x, 100), 100) -> 0", "i201"],
  ["a mask", "(and x, 0xffffff) -> x", "i25"],
  ["the precision of a float", "(fptosi (sitofp:float x)) -> x if width(x) < 2 * 15", "i26"],
  ["the narrower of two types", "(lshr (zext x), 11) -> 0 if width(x) <= 12", "i12,"],
])("tries the widths that %s points to", (_, text, types) => {
  const { verdict, explanation } = check(text);
  expect(verdict).toBe("refuted");
  expect(explanation[0]).toContain(`at ${types}`);
});

test.each([
  ["(neg (lshr x, 63)) -> (ashr x, 63)", "`x:i64`", "(neg (lshr x:i64, 63)) -> (ashr x, 63)"],
  ["(neg (lshr x, 23)) -> (ashr x, 23)", "`x:i24`", "(neg (lshr x:i24, 23)) -> (ashr x, 23)"],
  ["(add x, y) -> (xor x, y)", "`x:i1`", "(add x:i1, y) -> (xor x, y)"],
  [
    "(ashr (shl (zext x), 24), 24) -> (sext x)",
    "`x:i8` and `(ashr:i32 ...)`",
    "(ashr:i32 (shl (zext x:i8), 24), 24) -> (sext x)",
  ],
])("suggests an annotation for %s", (text, advice, cured) => {
  expect(check(text).explanation.at(-1)).toContain(`write ${advice} in the pattern`);
  expect(check(cured).verdict).toBe("passed");
});

test.each([
  "(lshr x, 11) -> 0 if width(x) <= 12",
  "(sdiv x, C) -> (ashr x, log2(C)) if is_pow2(C)",
  "(mul x, 2) -> (add x, x)",
  "(S x, 63) -> (zext (icmp slt x, 0)) for S in lshr ashr",
])("suggests none for %s, which no type cures", (text) => {
  expect(check(text).explanation.at(-1)).toMatch(/^right side/);
});

test("a counterexample lists the values that undef allows", () => {
  expect(check("(mul x:i2, 2) -> (add x, x)").explanation.slice(-2).join()).toMatch(
    /^left side: .*, ?right side: .* or /,
  );
});
