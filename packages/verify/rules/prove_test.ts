import { parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { checkRules } from "../interpreter/mod.ts";
import { formatProof } from "./format_proof.ts";
import { proveRule } from "./prove.ts";

const parse = (text) => parseRules(`example: ${text}`, { fileName: "a.rules" })[0];

test.each([
  // A wrong rule, then its repair.
  ["(add (add x, C1), C2) -> (add nsw? x, C1 + C2)", "(add (add x, C1), C2) -> (add nuw? x, C1 + C2)"],
  ["(mul x, C) -> (shl x, log2(C))", "(mul x, C) -> (shl x, log2(C)) if is_pow2(C)"],
  ["(select a, b, false) -> (and a, b)", "(select a, b, false) -> (and a, b) if not_poison(b)"],
  ["(sext x) -> (zext x)", "(sext x) -> (zext x) if nonneg(x)"],
  ["(sub 0, (sdiv x, C)) -> (sdiv x, -C) if C != SMIN", "(sub 0, (sdiv x, C)) -> (sdiv x, -C) if C != SMIN && C != 1"],
  ["(mul x, 3) -> (add (shl x, 1), x)", "(mul x, 3) -> (add (shl x, 1), x) if not_undef(x)"],
  ["(or x, (and y, z)) -> (and (or x, y), (or x, z))", "(and (or x, y), (or x, z)) -> (or x, (and y, z))"],
  ["(freeze x) -> x if not_poison(x)", "(freeze x) -> x if well_defined(x)"],
  ["(freeze undef) -> undef", "(freeze undef) -> 0"],
  ["(and x, undef) -> undef", "(add x, undef) -> undef"],
  ["(select c, x, undef) -> x", "(select c, x, poison) -> x"],
  ["(gep (gep p, x), y) -> (gep inbounds p, (add x, y))", "(gep (gep p, x), y) -> (gep p, (add x, y))"],
  ["(fadd x, 0.0) -> x", "(fadd nsz x, 0.0) -> x"],
  ["(fabs a@(fabs x)) -> a", "(fabs a@(fabs x)) -> a if !nsz(a)"],
  ["(fabs a@(fneg (fneg (fabs x)))) -> a if !nsz(a)", "(fabs (fneg (fneg (fabs x)))) -> (fabs x)"],
  ["(fsub x, x) -> 0.0", "(fsub nnan x, x) -> 0.0"],
  ["(fneg x) -> (fsub -0.0, x)", "(fsub -0.0, x) -> (fneg x)"],
  ["(fmul x, 1.0) -> (fadd reassoc x, -0.0)", "(fmul x, 1.0) -> (fadd x, -0.0)"],
  [
    "(fadd (fadd x, C1), C2) -> (fadd x, C1 + C2)",
    "(fadd reassoc nsz (fadd reassoc nsz x, C1), C2) -> (fadd x, C1 + C2)",
  ],
  ["(fdiv arcp x, C) -> (fmul x, C)", "(fdiv arcp x, C) -> (fmul x, 1.0 / C)"],
  [
    "(fadd reassoc (fadd reassoc x, y), z) -> (fadd nnan x, (fadd y, z))",
    "(fadd reassoc (fadd reassoc x, y), z) -> (fadd nnan? x, (fadd y, z))",
  ],
  ["(fmul reassoc x, 0.0) -> 0.0", "(fmul reassoc nnan nsz x, 0.0) -> 0.0"],
  ["(fdiv reassoc (fmul reassoc x, y), y) -> x", "(fdiv reassoc nnan (fmul reassoc x, y), y) -> x"],
  [
    "(select c, (fmul reassoc x, 1.0), y) -> (fadd (select c, x, y), (fmul 0.0, (fneg (fabs x))))",
    "(select c, (fmul reassoc x, y), (fmul reassoc x, z)) -> (fmul x, (select c, y, z)) if not_poison(y) && not_poison(z)",
  ],
])("refutes %s", async (wrong, right) => {
  expect((await proveRule(parse(wrong))).verdict).toBe("refuted");
  expect((await proveRule(parse(right))).verdict).toBe("proved");
});

test.each([
  // An identity of real numbers that asks for more than its flags allow, then one that does not.
  [
    "(fadd contract (fadd x, y), z) -> (fadd x, (fadd y, z))",
    /what the flags allow/,
    "(fsub contract z, (fmul contract x, y)) -> (fma (fneg x), y, z)",
  ],
  [
    "(fadd contract (fmul x, y), z) -> (fma x, y, z)",
    /what the flags allow/,
    "(fadd contract (fmul contract x, y), z) -> (fma x, y, z)",
  ],
  [
    "(fneg contract nsz x) -> (fsub (fsub 1.0, x), 1.0)",
    /what the flags allow/,
    "(fneg (fmul contract x, 1.0)) -> (fneg x)",
  ],
  [
    "(fadd reassoc (fadd reassoc x, y), z) -> (fadd arcp x, (fadd y, z))",
    /has arcp/,
    "(fadd reassoc (fadd reassoc x, y), z) -> (fadd arcp? x, (fadd y, z))",
  ],
  [
    "(fmul reassoc nsz x, (fadd reassoc y, z)) -> (fadd (fmul x, y), (fmul x, z))",
    /not_undef\(x\)/,
    "(fmul reassoc nsz x, (fadd reassoc y, z)) -> (fadd (fmul x, y), (fmul x, z)) if not_undef(x)",
  ],
])("does not prove %s", async (doubtful, reason, right) => {
  const { verdict, explanation } = await proveRule(parse(doubtful), { effort: 0.1 });
  expect(verdict).toBe("undecided");
  expect(explanation.join()).toMatch(reason);
  expect((await proveRule(parse(right))).verdict).toBe("proved");
});

test.each([
  ["(xor (xor x, y), y) -> x", "example: proved for i1-i8 i16 i32 i64"],
  ["(bswap (bswap x)) -> x", "example: proved for i16 i32 i64"],
  ["(fneg (fneg x)) -> x", "example: proved for half float double"],
  ["(trunc (zext x)) -> x", "example: proved for 40 mixes of i1-i8 i16 i32 i64"],
  ["(add x, 0) -> x if width(x) == 12", "example: proved for i12"],
  ["(add x, 0) -> x if width(x) == 256", "example: proved for i256"],
  ["(lshr x, 11) -> 0 if width(x) <= 11", "example: proved for i4-i8 i10-i11"],
  ["(sdiv (mul nsw x, y), y) -> x", "example: proved for i1-i8; tested for i16 i32 i64"],
])("lists the types of %s", async (text, line) => {
  const rule = parse(text);
  expect(formatProof(rule, await proveRule(rule))).toBe(line);
});

test.each([
  "(lshr x, 11) -> 0 if width(x) <= 12",
  "(neg (lshr x, 63)) -> (ashr x, 63)",
  "(icmp ugt (ctpop x), C) -> false if C >=u 64",
  "(icmp ugt (ctpop x), C) -> false if C >=u 128",
  "(lshr x, 100) -> 0 if width(x) > 64",
  "(sin x) -> (cos x)",
])("refutes %s in the words of the check without a solver", async (text) => {
  const rule = parse(text);
  expect(formatProof(rule, await proveRule(rule))).toBe(checkRules([rule])[0].counterexample);
});

test("finds what is wrong at one wide type and one value", async () => {
  const rule = parse("(icmp eq (xor x:i64, 0x5555555555), 0x123456789a) -> false");
  expect(formatProof(rule, await proveRule(rule)).split("\n")).toEqual([
    "a.rules:1:1: example is refuted",
    "  example: (icmp eq (xor x:i64, 0x5555555555), 0x123456789a) -> false",
    "  at i64,i1",
    "  x = i64 306570276303",
    "  left side:  i1 true",
    "  right side: i1 false",
  ]);
});

test.each(["(add x, C) -> x if C == 1 && C == 0", "(add x, y) -> x if negative(x) && nonneg(x) && not_poison(x)"])(
  "reports that %s never applies",
  async (text) => expect((await proveRule(parse(text))).verdict).toBe("vacuous"),
);

test("never counts giving up as a proof", async () => {
  const hard = parse("(udiv (mul nuw x, z), (mul nuw y, z)) -> (udiv x, y)");
  expect(await proveRule(hard, { effort: 0.0005 })).toMatchObject({ verdict: "undecided", proved: [] });
  expect((await proveRule(parse("(sin (fneg x)) -> (fneg (sin x))"))).verdict).toBe("undecided");
});
