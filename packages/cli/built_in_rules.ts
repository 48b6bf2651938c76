import type { RuleFile } from "@dagfold/combine-core";
import { readDistFile } from "./bundle/dist_files.ts";

/** The core's `builtInRuleFiles`, which would slow every start if they were in the bundle. */
export function readBuiltInRuleFiles(): RuleFile[] {
  return JSON.parse(readDistFile("rule_files.json").toString());
}
