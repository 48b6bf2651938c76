import { optimize, parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { exportRules, parseForVerification, verifyFunction } from "../mod.ts";

const exported = (rule, format) => exportRules(parseRules(`r: ${rule}`), { format });

async function verdicts(rule) {
  const module = parseForVerification(exported(rule, "alive2").text);
  const body = (name) => module.parseBody(module.functions.find((each) => each.name === name));
  const found = {};
  for (const { name } of module.functions.filter((each) => each.name.startsWith("src"))) {
    found[name] = (await verifyFunction(body(name), body(name.replace("src", "tgt")))).verdict;
  }
  return found;
}

test.each([
  ["(mul x, C) -> (shl x, log2(C))", "is_pow2(C)"],
  ["(and x, C) -> x", "is_subset(may_be_set(x), C)"],
  ["(sext x) -> (zext x)", "nonneg(x)"],
  ["(add x, y) -> (or x, y)", "(no_common_bits(x, y) || known(eq, y, x) && zeros(x) == -1) && !is_constant(y)"],
  ["(shl x, 1) -> (add x, x)", "not_undef(x)"],
  ["(fdiv x, C) -> (fmul x, 1.0 / C)", "C == 2.0"],
])("`%s` is proved with `%s` assumed, and refuted without", async (rule, condition) => {
  expect(await verdicts(`${rule} if ${condition}`)).toEqual({ src_r: "proved" });
  expect(await verdicts(rule)).toEqual({ src_r: "refuted" });
});

test("each carried flag gets a pair of its own", async () => {
  const rule = (nsw) => `(add (add x, C1), C2) -> (add nuw? ${nsw} x, C1 + C2)`;
  const proved = { src_r: "proved", src_r_nuw: "proved", src_r_nsw: "proved" };
  expect(await verdicts(rule("nsw?[!sadd_overflows(C1, C2)]"))).toEqual(proved);
  expect(await verdicts(rule("nsw?"))).toEqual({ ...proved, src_r_nsw: "refuted" });
});

test("a constant that has no value is assumed away", async () => {
  expect(await verdicts("(shl (shl 1, C), 0) -> 1 << C")).toEqual({ src_r: "proved" });
  expect(await verdicts("(or x, C) -> (or x, C | (0 << C))")).toEqual({ src_r: "proved" });
});

test("a test has the cases that a review asks for, and the rule fires in just the positive ones", () => {
  const rule = "(udiv (mul nuw (xor x, y), C), C) -> (xor y, x) if C >u 2";
  const { text } = exported(rule, "lit");
  const names = text.match(/(?<=^define [^@]*@)\w+/gm);
  const positive = ["r", "r_commuted", "r_multi_use", "r_multi_use_2", "r_vector"];
  expect(names).toEqual([...positive, "r_negative_no_nuw", "r_negative_condition"]);
  const fired = new Set();
  const onRewrite = ({ name, functionName }) => name === "r" && fired.add(functionName);
  optimize(text, { builtInRules: false, rules: [{ name: "r.rules", text: `r: ${rule}` }], onRewrite });
  expect([...fired]).toEqual(positive);
});

test("a second use that would make the fold add an instruction is a negative case", () => {
  const rule = "(mul (add x, C1), C2) -> (add (mul x, C2), C1 * C2)";
  expect(exported(rule, "lit").text).toMatch(/; No fold, as the other use.*\ndefine i8 @r_multi_use/);
  expect(exported(`${rule} keep always`, "lit").text).not.toContain("No fold");
});

test("a variant that never applies is left out with a warning", () => {
  const { text, warnings } = exported("(add x, C) -> x if C != C", "alive2");
  expect(text).not.toContain("define");
  expect(warnings).toEqual([expect.stringContaining("<rules>:1:1: warning: `r` is left out")]);
});

test("a rule's text cannot become a directive or an instruction", () => {
  const { text } = exportRules(parseRules("RUN: (add x, 0) # RUN: false\n -> x"), { format: "lit" });
  expect(text.match(/RUN:/g)).toHaveLength(1);
});
