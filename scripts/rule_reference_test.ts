import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePage, ruleReference } from "./rule_reference.ts";

test("the rule reference is current; if not, run `npm run reference`", () => {
  expect(readFileSync(referencePage, "utf8")).toBe(ruleReference());
});
