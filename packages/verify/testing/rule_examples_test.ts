import { expressionsOf, optimize, parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { builtInRules, expectModuleRefines, mergeModules, ruleExamples } from "./mod.ts";

test("writes each form of a rule's left side", () => {
  const [rule] = parseRules("r: (icmp ult (add x:i8, 3), y) -> false");
  const instructions = ({ text }) =>
    text.match(/^ {2}(?!ret).*/gm).map((line) => line.replace(/%\w+( = )?/g, "").trim());
  expect(Object.fromEntries(ruleExamples(rule).map((example) => [example.kind, instructions(example)]))).toEqual({
    plain: ["add i8 , 3", "icmp ult i8 ,"],
    commuted: ["add i8 3,", "icmp ugt i8 ,"],
    "multi-use": ["add i8 , 3", "call void (...) @use(i8 )", "icmp ult i8 ,"],
    vector: ["add <3 x i8> , <i8 3, i8 3, i8 3>", "icmp ult <3 x i8> ,"],
    "poison-lane": ["add <3 x i8> , <i8 3, i8 poison, i8 3>", "icmp ult <3 x i8> ,"],
  });
});

const examples = builtInRules().flatMap((rule) =>
  ruleExamples(rule).map((example) => ({ ...example, rule, fired: new Set() })),
);
const input = mergeModules(examples.map(({ text }) => text));
const { output, warnings } = optimize(input, {
  onRewrite: ({ name, functionName }) => examples[Number(functionName.slice(1))].fired.add(name),
});

test("every form of every built-in rule is refined, and is stable", () => {
  expect(warnings).toEqual([]);
  expect(expectModuleRefines(input, output, { runs: 6, allowUntested: true }).compared).toBeGreaterThan(
    3 * examples.length,
  );
  expect([...optimize(output).statistics.hits.keys()]).toEqual([]);
});

test("what a rule matches is also rewritten when commuted or on vectors", () => {
  const matched = new Set(
    examples.filter(({ kind, rule, fired }) => kind === "plain" && fired.has(rule.name)).map(({ rule }) => rule),
  );
  const asksForShape = (rule) =>
    rule.variants.flatMap(expressionsOf).some(({ name }) => name === "is_vector" || name === "is_splat");
  const missed = examples.filter(
    ({ kind, rule, fired }) =>
      matched.has(rule) && fired.size === 0 && (kind === "commuted" || (kind === "vector" && !asksForShape(rule))),
  );
  expect(matched.size).toBeGreaterThan(builtInRules().length / 2);
  expect(missed.map(({ rule, kind }) => `${rule.name} ${kind}`)).toEqual([]);
});
