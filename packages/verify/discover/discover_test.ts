import { optimize, parseRules } from "@dagfold/combine-core";
import { SourceError } from "@dagfold/ir";
import { expect, test } from "vitest";
import { proveRule } from "../rules/prove.ts";
import { discover, formatFoundRules } from "./mod.ts";

function define(signature, ...lines) {
  return `define ${signature} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}

async function rulesFor(text, options = {}) {
  const { rules } = await discover([{ name: "in.ll", text }], { builtInRules: false, ...options });
  return rules;
}

async function textsFor(text) {
  return (await rulesFor(text)).map((rule) => rule.text.slice(rule.name.length + 2));
}

const SHIFTS = define("i32 @shifts(i32 %x)", "%a = shl nuw i32 %x, 5", "%r = lshr i32 %a, 10", "ret i32 %r");
const SUM = define(
  "i8 @sum(i8 %x, i8 %y)",
  "%o = or i8 %x, %y",
  "%a = and i8 %y, %x",
  "%r = add i8 %o, %a",
  "ret i8 %r",
);

test("constants become symbols under a condition, and the file serves other constants and widths", async () => {
  const rules = await rulesFor(SHIFTS);
  expect(formatFoundRules(rules)).toBe(`# 1 hit, as in @shifts of in.ll:
#   - %a = shl nuw i32 %x, 5
#   - %r = lshr i32 %a, 10
#   + %r = lshr i32 %x, 5
found-lshr-shl: (lshr (shl nuw x, C1), C2) -> (lshr exact? x, C2 - C1)  if C1 <=u C2
`);
  const other = define("i16 @g(i16 %x)", "%a = shl nuw i16 %x, 2", "%r = lshr i16 %a, 9", "ret i16 %r");
  const files = [{ name: "found.rules", text: formatFoundRules(rules) }];
  expect(optimize(other, { builtInRules: false, rules: files }).output).toContain("lshr i16 %x, 7");
  expect((await proveRule(parseRules(files[0].text)[0])).verdict).toBe("proved");
});

test("flags are carried where that is right, and every place is counted", async () => {
  const rules = await rulesFor(SHIFTS + SUM + SUM.replace("@sum", "@again").replaceAll("i8", "i64"));
  expect(rules.map(({ name, hits }) => [name, hits])).toEqual([
    ["found-add-or-and", 2],
    ["found-lshr-shl", 1],
  ]);
  expect(rules[0].text).toContain("-> (add nuw? nsw? x, y)");
});

test("a threshold that no formula gives is solved for", async () => {
  const source = define("i1 @f(i16 %x)", "%m = mul nuw i16 %x, %x", "%r = icmp ult i16 %m, 3000", "ret i1 %r");
  expect((await textsFor(source)).join()).toMatch(/-> \(icmp ult x, 55\)/);
});

test("a rule asks for the facts that it needs, and for no others", async () => {
  const bit = define(
    "i1 @g(i8 range(i8 0, 2) %x, i8 range(i8 0, 9) %y)",
    "%m = mul i8 %x, %x",
    "%r = icmp eq i8 %m, %y",
    "ret i1 %r",
  );
  const [text] = await textsFor(bit);
  expect(text).toMatch(/^\(mul x, x\) -> x {2}if [^&]*\(x\)[^&]*$/);
});

test("a replacement that reads an undef twice is taken only where the input is defined", async () => {
  const body = ["%a = call i8 @llvm.abs.i8(i8 %x, i1 false)", "%r = mul i8 %a, %a", "ret i8 %r"];
  expect(await textsFor(define("i8 @f(i8 %x)", ...body))).toEqual([]);
  expect((await textsFor(define("i8 @f(i8 noundef %x)", ...body))).join()).toContain("if not_undef(x)");
});

test("a select keeps shielding poison", async () => {
  const source = define("i8 @f(i1 %c, i8 %x)", "%m = sext i1 %c to i8", "%r = and i8 %m, %x", "ret i8 %r");
  expect(await textsFor(source)).toEqual(["(and (sext x), y) -> (select x, y, 0)"]);
  const shielded = define("i1 @f(i1 %a, i1 %b)", "%r = select i1 %a, i1 %b, i1 false", "ret i1 %r");
  expect(await textsFor(shielded)).toEqual([]);
});

test("an instruction with other users saves nothing", async () => {
  const shared = SHIFTS.replace("  ret", "  call void @use(i32 %a)\n  ret");
  expect(await rulesFor(`${shared}declare void @use(i32)\n`)).toEqual([]);
});

test("what the built-in rules or the user's do is not found again", async () => {
  expect(await rulesFor(SHIFTS, { builtInRules: true })).toEqual([]);
  const rules = [{ name: "mine.rules", text: formatFoundRules(await rulesFor(SUM)) }];
  expect(await rulesFor(SUM, { rules })).toEqual([]);
});

test("a signal ends the search, and the rules so far are kept", async () => {
  const controller = new AbortController();
  const options = { builtInRules: false, signal: controller.signal, onRule: () => controller.abort() };
  const { rules, isComplete } = await discover([{ name: "in.ll", text: SHIFTS + SUM }], options);
  expect([rules.length, rules[0].hits, isComplete]).toEqual([1, 1, false]);
});

test("a line break in a name stays in the comment", async () => {
  const rules = await rulesFor(SUM.replace("@sum", '@"a\\0Ab: (add x, 0) -> 1"'));
  expect(parseRules(formatFoundRules(rules))).toHaveLength(1);
});

test("bad input is refused with its place", async () => {
  await expect(rulesFor("define i8 @f( {")).rejects.toThrow(SourceError);
});
