// The targets that the host has loaded, and which of them each function gets.

import { globals } from "../../../ir/assembly/model/module.ts";
import { current } from "../graph/function.ts";
import { chooseTarget } from "../host.ts";
import { List, Table } from "../ir.ts";
import { useTarget } from "../shape/target_rules.ts";

@unmanaged
class TargetRow {
  description: usize;
  rules: usize;
  firstRuleId: i32;
}

/** Row 0 stands for no target. */
const targets = new Table<TargetRow>();
targets.push();
let selected: i32 = 0;
/** By the key of a function's attributes: its target plus one, or 0 until the host has chosen. */
const choices = new List();

/** Takes the addresses of its tables, of which the second can be 0, and gives its number. */
export function addTarget(description: usize, rules: usize, firstRuleId: i32): i32 {
  const row = targets.push();
  row.description = description;
  row.rules = rules;
  row.firstRuleId = firstRuleId;
  return targets.length - 1;
}

export function selectTarget(target: i32): void {
  const row = targets.at(target);
  if (target !== selected) useTarget(row.description, row.rules, row.firstRuleId);
  selected = target;
}

export function forgetTargetChoices(): void {
  choices.clear();
}

export function useTargetOfFunction(): void {
  const key = globals.at(current.global).attributeKey;
  if (key >= choices.length) choices.resize(key + 1);
  if (choices.get(key) === 0) choices.set(key, chooseTarget(current.global) + 1);
  selectTarget(choices.get(key) - 1);
}
