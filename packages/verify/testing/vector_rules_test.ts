// The example rules about vectors and addresses, all the way: proved, matched, checked where they fire, run, and exported.
import { readFileSync } from "node:fs";
import { optimize, parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { checkRuleAt, exportRules, parseForVerification, proveRule, verifyFunction } from "../mod.ts";
import { expectModuleRefines, mergeModules, ruleExamples } from "./mod.ts";

const read = (name) => readFileSync(new URL(`../../../examples/${name}.rules`, import.meta.url), "utf8");
const file = { text: read("vector_combine") + read("addresses") };

test.each(parseRules(file.text).map((rule) => [rule.name, rule]))("%s", async (name, rule) => {
  expect((await proveRule(rule)).verdict).toBe("proved");

  const alone = rule.text.replace("keep cheaper", "keep always");
  const rules = [{ name, text: `${file.text.match(/^let .*/gm).join("\n")}\n${alone}` }];
  const input = `target datalayout = "e"\n${mergeModules([1, 2, 3, 4, 5, 6].flatMap((seed) => ruleExamples(rule, { seed }).map(({ text }) => text)))}`;
  const { output, statistics, warnings } = optimize(input, { rules, checkRuleAt, fuel: 3 });
  expect(warnings.filter((warning) => !warning.includes("out of fuel"))).toEqual([]);
  expect(statistics.hits.get(name)).toBeGreaterThan(0);
  expectModuleRefines(input, output, { runs: 8, allowUntested: true });

  const pairs = parseForVerification(exportRules([rule], { format: "alive2" }).text);
  const [source, target] = pairs.functions.map((definition) => pairs.parseBody(definition));
  expect(await verifyFunction(source, target)).toMatchObject({ verdict: "proved" });
});

test("a rule that is wrong only on many lanes does not fire there", () => {
  const rules = [
    { name: "r", text: "r: (vector.reduce.add x) -> (extractelement x, 0) if lanes(x) * lanes(x) % 120 == 1" },
  ];
  const sum = (lanes) => `define i8 @f${lanes}(<${lanes} x i8> %x) {
  %r = call i8 @llvm.vector.reduce.add.v${lanes}i8(<${lanes} x i8> %x)
  ret i8 %r
}`;
  const { statistics, warnings } = optimize(`${sum(1)}\n${sum(11)}`, { rules, checkRuleAt });
  expect(statistics.hits.get("r")).toBe(1);
  expect(warnings).toEqual([expect.stringMatching(/does not fire at i8 with 11 lanes in x, where it is refuted/)]);
});
