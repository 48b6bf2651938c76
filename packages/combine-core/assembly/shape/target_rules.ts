// The rules that come with the current target.
import { setDescription } from "../cost/description.ts";
import { Node } from "../ir.ts";
import { applyRuleTable } from "../rewrite/match/matcher.ts";

let rules: usize = 0;
let firstRuleId: i32 = 0;

/** Sets the target of the next functions: its table and that of its rules. Either address can be 0. */
export function useTarget(table: usize, ruleTable: usize, firstId: i32): void {
  setDescription(table);
  rules = ruleTable;
  firstRuleId = firstId;
}

export function applyTargetRules(node: Node): bool {
  return rules !== 0 && applyRuleTable(rules, firstRuleId, node);
}
