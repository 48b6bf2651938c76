import { builtInRuleFiles, listCombines, parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { Sandbox } from "../testing.ts";

test("lists every built-in rule and combine", () => {
  const listed = new Set(new Sandbox().run("dagfold rules").stdout.match(/^[\w.-]+(?=:)/gm));
  const all = [...builtInRuleFiles.flatMap(({ text }) => parseRules(text)), ...listCombines()];
  expect(all.length).toBeGreaterThan(0);
  expect(all.map(({ name }) => name).filter((name) => !listed.has(name))).toEqual([]);
});

test("lists a user's rules that match", () => {
  const sandbox = new Sandbox({ "my.rules": "one: (add x, 0) -> x\ntwo: (mul x, 1) -> x\n" });
  expect(sandbox.run("dagfold rules my.rules --match mul").stdout).toBe("# my.rules\ntwo: (mul x, 1) -> x\n");
});
