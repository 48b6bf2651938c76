import { parseRules } from "@dagfold/combine-core";
import { expect, test } from "vitest";
import { checkRules } from "../verify/mod.ts";
import { builtInRules } from "../verify/testing/mod.ts";
import { targets } from "./mod.ts";

const targetFiles = new Set(targets.flatMap(({ rules }) => rules ?? []));
const targetRules = [...targetFiles].flatMap(({ name, text }) => parseRules(text, { fileName: name }));

// Unlike a user's rules, these are not tested again where they fire. Those on the bits of a float need its width.
const widths = [1, 2, 3, 7, 9, 12, 16, 24, 32, 33, 64, 65, 128, 129, 256, 257];

test.each([
  ["built-in", builtInRules()],
  ["targets'", targetRules],
])("the %s rules hold at odd and wide types", (_, rules) => {
  // A few conditions are met too seldom for the quick round.
  const checks = checkRules(rules, { widths, samples: 120 }).flatMap((check) =>
    check.verdict === "untested" ? checkRules([check.rule], { widths, samples: 12_000 }) : check,
  );
  expect(checks.flatMap(({ counterexample }) => counterexample ?? [])).toEqual([]);
  expect(checks.filter(({ verdict }) => verdict !== "passed").map(({ rule }) => rule.name)).toEqual([]);
  expect(checks.filter((check) => check.widths.includes(257)).length).toBeGreaterThan(rules.length / 2);
});
