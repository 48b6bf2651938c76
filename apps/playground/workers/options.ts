import type { CombineOptions, Pass } from "@dagfold/combine-core";
import { targetNamed, targets } from "@dagfold/targets";
import type { Session } from "../session/session.ts";
import { RULES_NAME } from "./problem.ts";
import type { RuleGuard } from "./rule_guard.ts";

export function optionsOf({ rules, target, passes }: Session, { checkRuleAt }: RuleGuard): CombineOptions {
  if (target !== "" && !targetNamed(target)) throw new Error(`there is no target ${target}`);
  return {
    passes: passes.split(",") as Pass[],
    rules: rules.trim() === "" ? [] : [{ name: RULES_NAME, text: rules }],
    checkRuleAt,
    targets,
    target: targetNamed(target),
  };
}
