import { readFileSync } from "node:fs";
import { Flag, FloatPredicate, Op, Predicate, SourceError } from "@dagfold/ir";
import { describe, expect, test } from "vitest";
import { compileRules, expressionsOf, facts, parseRules, ruleLimits } from "./mod.ts";
import { factCode } from "./table/expression_code.ts";

const variantOf = (text) => parseRules(`rule: ${text}`)[0].variants[0];
const tableOf = (text) => compileRules(parseRules(text)).table;

function errorOf(text) {
  try {
    parseRules(text, { fileName: "my.rules" });
  } catch (error) {
    expect(error).toBeInstanceOf(SourceError);
    return error;
  }
  throw new Error("the text was accepted");
}

describe("reading", () => {
  const file = `# About the file.

# Two rules,
# one comment.
first: (add x, 0) -> x  # not a description
second-rule: (mul x, C)
  -> (shl x, log2(C))  if is_pow2(C)

  third: (sub x, x) -> 0
`;

  test("keeps each rule's name, text, comment and place", () => {
    const rules = parseRules(file, { fileName: "my.rules" });
    expect(rules.map(({ name, comment, location }) => [name, comment, location.line, location.column])).toEqual([
      ["first", "Two rules, one comment.", 5, 1],
      ["second-rule", "Two rules, one comment.", 6, 1],
      ["third", "", 9, 3],
    ]);
    expect(rules[1].text).toBe("second-rule: (mul x, C)\n  -> (shl x, log2(C))  if is_pow2(C)");
  });

  test.each(["\r\n", "\r"])("lines that end in %j, a byte order mark and no final newline change nothing", (end) => {
    expect(parseRules(`\uFEFF${file.trimEnd().replaceAll("\n", end)}`)).toEqual(parseRules(file));
    const wrong = ["# Good.", "a: (add x, 0) -> x # Too.", "b: (add x, 0) -> y", "# Last."].join(end);
    expect(() => parseRules(wrong)).toThrow(/^<rules>:3:18: error: .*\nb: \(add x, 0\) -> y\n {17}\^$/);
  });

  test("UTF-16 is named as the cause of an error", () => {
    for (const mark of ["\uFEFF", ""]) {
      const text = new TextDecoder().decode(Buffer.from(mark + file, "utf16le"));
      expect(() => parseRules(text)).toThrow("save the file as UTF-8");
    }
  });

  test("spacing changes nothing", () => {
    const text = "a: (ctpop (not x)) -> (sub width(x), (ctpop x))  b: (add x, C) -> (add x, (ctpop(C) + 1) * (C - 1))";
    expect(tableOf(text.replace(/\s*([(),:+*])\s*/g, "$1"))).toEqual(tableOf(text));
    expect(tableOf(text.replace(/[(),:]/g, "\t$&\n "))).toEqual(tableOf(text));
  });

  test("an empty file has no rules", () => {
    expect(parseRules("# nothing\n")).toEqual([]);
  });

  test("bitwise operators bind tighter than compares", () => {
    const sameAs = (condition) => tableOf(`r: (add x, C) -> x if ${condition}`);
    expect(sameAs("C & 1 + C * 3 == 0 || C == 1 && C == 2")).toEqual(
      sameAs("((C & (1 + (C * 3))) == 0) || ((C == 1) && (C == 2))"),
    );
  });

  test("every example in the manual compiles", () => {
    const manual = readFileSync(new URL("../../../docs/rule_language.md", import.meta.url), "utf8");
    const examples = [...manual.matchAll(/```rules\n(.*?)```/gs)];
    expect(examples.length).toBeGreaterThan(3);
    for (const [, text] of examples) expect(compileRules(parseRules(text)).warnings).toEqual([]);
    for (const name of Object.keys(facts)) expect(manual).toContain(`\`${name}(`);
  });
});

describe("variants and definitions", () => {
  test("clauses give every combination", () => {
    const [{ variants }] = parseRules("r: (icmp P (A F x, y), 0) -> false for P in equality for A/F in sub/nsw xor/{}");
    expect(variants.map(({ label }) => label)).toEqual([
      "P=eq, A=sub, F=nsw",
      "P=eq, A=xor, F={}",
      "P=ne, A=sub, F=nsw",
      "P=ne, A=xor, F={}",
    ]);
    expect(variants[2].pattern).toMatchObject({
      predicate: Predicate.Ne,
      operands: [{ op: Op.Sub, flags: Flag.NoSignedWrap }, {}],
    });
  });

  test("the inverse of a predicate depends on the kind of compare", () => {
    expect(variantOf("(not (icmp ugt x, y)) -> (icmp inverse(ugt) x, y)").result.predicate).toBe(Predicate.Ule);
    expect(variantOf("(not (fcmp ugt x, y)) -> (fcmp inverse(ugt) x, y)").result.predicate).toBe(FloatPredicate.Ole);
  });

  test("a definition is the same as its body", () => {
    expect(tableOf("let twice(v) = (shl v, 1)  let K = 3  r: (twice nuw (twice x)) -> (mul x, K + 1)")).toEqual(
      tableOf("r: (shl nuw (shl x, 1), 1) -> (mul x, 3 + 1)"),
    );
  });

  test("flags are carried from the marked instructions, or else from all", () => {
    const optional = (text) => {
      const { pattern } = variantOf(text);
      return [pattern.optionalFlags, pattern.operands[0].optionalFlags];
    };
    expect(optional("(add (add x, y), z) -> (add nsw? x, y)")).toEqual([Flag.NoSignedWrap, Flag.NoSignedWrap]);
    expect(optional("(add (add nsw? x, y), z) -> (add nsw? x, y)")).toEqual([0, Flag.NoSignedWrap]);
    expect(variantOf("(xor x, y) -> (add nsw? x, y)").result.conditionalFlags).toEqual([]);
  });
});

describe("types", () => {
  test("a cast on the right constrains the widths on the left", () => {
    const { pattern, constraints } = variantOf("(trunc (zext x)) -> (zext x)");
    const x = pattern.operands[0].operands[0];
    expect(constraints).toContainEqual({ kind: "narrower", type: x.type, other: pattern.type });
  });

  test("operators follow the class of their operands", () => {
    expect(variantOf("(fadd x, C) -> (fsub x, C * 2.0)").result.operands[1].expression.op).toBe(Op.FMul);
    expect(variantOf("(add x, C) -> (sub x, C * 2)").result.operands[1].expression.op).toBe(Op.Mul);
  });

  test("a fact about a value is a question, and about a constant a computation", () => {
    const kinds = (text) => expressionsOf(variantOf(text)).map(({ kind }) => kind);
    expect(kinds("(mul x, y) -> x if is_pow2(y)")).toEqual(["fact"]);
    expect(kinds("(mul x, C) -> x if is_pow2(C)")).not.toContain("fact");
  });

  test("every fact has a promise that checks, and a code", () => {
    for (const [name, { operands, float, numeric }] of Object.entries(facts)) {
      const question = `${name}(${name === "known" ? "ult, " : ""}${operands === 2 ? "x, y" : "x"})`;
      const variant = variantOf(`(${float ? "fadd" : "add"} x, y) -> x if ${question} ${numeric ? "== 1" : ""}`);
      expect(expressionsOf(variant).find(({ kind }) => kind === "fact").name).toBe(name);
      expect(factCode(name)).toBeTypeOf("number");
    }
  });
});

describe("mistakes", () => {
  // The § marks where the error must point.
  test.each([
    ["§(add x, 0) -> x", "expected a rule"],
    ["r: (add x, 0) §x", "expected `->`, found `x`"],
    ["r: (add x, 0) ->§", "expected an operand"],
    ["r: (add x §y) -> x", "expected `,` or `)`"],
    ["r: (add x, 0) -> x §; why", "a comment starts with `#`"],
    ["r: (add x, §0x) -> x", "malformed number"],
    ["r: (§dad x, 0) -> x", "unknown opcode `dad`; did you mean `add`?"],
    ["r: (add x, C) -> x if §is_pow3(C)", "did you mean `is_pow2`?"],
    ["r: (add x, C) -> x if §constructor(C)", "unknown function"],
    ["r: (add x, 0) -> §y", "the left side does not bind `y`"],
    ["r: (add x, C1) -> (add x, §C2)", "the left side does not bind `C2`"],
    ["r: (add §X, 0) -> 0", "neither a value"],
    ["r: (§add x) -> x", "`add` takes 2 operands"],
    ["r: (and §nsw x, y) -> x", "`and` cannot have `nsw`"],
    ["r: (icmp §oeq x, y) -> true", "expected a predicate of `icmp`"],
    ["r: (icmp §strict(eq) x, y) -> true", "expected a predicate of `icmp`"],
    ["r: (add x, y) -> (§fadd x, y)", "expected an integer, found a float"],
    ["r: (fadd x, §0) -> x", "expected a float, found an integer"],
    ["r: (icmp eq x:i8, y) -> §x", "expected i1, found i8"],
    ["r: (§zext x) -> x", "no widths fit"],
    ["r: (add x, y) -> (trunc (§zext x))", "cannot tell the type"],
    ["r: (add x, C) -> x if C §< 3", "write `<u` for unsigned integers"],
    ["r: (add x, C) -> x if §x == 0", "`x` is not a constant"],
    ["r: (add x, C) -> x if §C:i8", "expected i1, found i8"],
    ["r: (add (§freeze x), 0) -> x", "only be matched at the root"],
    ["r: §a@(add a, 0) -> 0", "its own operand"],
    ["r: a@(add x, 0) -> §a", "the value being replaced"],
    ["r: (abs x, §y) -> x", "must be a constant"],
    ["r: (§uadd.with.overflow x, 0) -> x", "occur only together"],
    ["r: (add x, 0) -> x\n§r: (sub x, 0) -> x", "line 1 already has a rule named `r`"],
    ["r: (add x, 0) -> x for §P in eq", "does not use `P`"],
    ["r: (A x, K) -> x for §A/K in add/0 sub", "`sub` does not have one part for each of `A/K`"],
    ["r: (A x, 0) -> x for A in add §if true", "`if` goes before"],
    ["r: (A §nsw x, 0) -> x for A in add or", "`or` cannot have `nsw` (for A=or)"],
    ["let not(x) = x\nlet §not(x) = x", "already defined"],
    ["let again(x) = again(x)\nr: (add x, C) -> §again(C)", "unknown function `again`"],
    ["r: (fadd x, C) -> log2(§C)", "expected an integer, found a float"],
  ])("%s", (marked, reason) => {
    const before = marked.slice(0, marked.indexOf("§")).split("\n");
    const error = errorOf(marked.replace("§", ""));
    expect(error.reason).toContain(reason);
    expect([error.fileName, error.line, error.column]).toEqual(["my.rules", before.length, before.at(-1).length + 1]);
  });

  const nested = (opcode, count) => `${`(${opcode} `.repeat(count)}x${", y)".repeat(count)}`;
  const doubling = Array.from({ length: 40 }, (_, level) => `let f${level + 1}(c) = f${level}(c) + f${level}(c)`);

  test.each([
    [`r: (add x, ${"(".repeat(500)}1${")".repeat(500)}) -> x`, `${ruleLimits.depth} deep`],
    [`r: (add x, 1${" + 1".repeat(100_000)}) -> x`, `${ruleLimits.tokens} tokens`],
    [`r: ${nested("sub", 33)} -> x`, `${ruleLimits.instructions} instructions`],
    [`r: ${nested("add", 11)} -> x`, `${ruleLimits.commutedForms} commuted forms`],
    [
      `r: (add x, A + B + D) -> x ${[..."ABD"].map((name) => `for ${name} in 1 2 3 4 5 6 7 8 9`).join(" ")}`,
      "variants",
    ],
    [`let f0(c) = c\n${doubling.join("\n")}`, `${ruleLimits.nodes} operands`],
    ["r: (add x:i5000, 0) -> x", `${ruleLimits.bits} bits`],
    [`r: (add x, ${"9".repeat(2000)}) -> x`, `${ruleLimits.bits} bits`],
  ])("limit %#", (text, reason) => {
    expect(errorOf(text).reason).toContain(reason);
  });

  test("the longest expression allowed compiles", () => {
    expect(tableOf(`r: (add x, C) -> (sub x, C${" + 1".repeat(990)})`).length).toBeGreaterThan(3000);
  });
});
