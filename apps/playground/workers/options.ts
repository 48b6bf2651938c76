import { type CombineOptions, checkTarget, type Pass } from "@dagfold/combine-core";
import type { Module } from "@dagfold/ir";
import { targetNamed, targets } from "@dagfold/targets";
import type { Program } from "../session/session.ts";
import { RULES_NAME, WrongTarget } from "./problem.ts";
import type { RuleGuard } from "./rule_guard.ts";

export function optionsOf(program: Program, { module, guard }: { module: Module; guard: RuleGuard }): CombineOptions {
  const target = targetNamed(program.target);
  if (program.target !== "" && !target) throw new WrongTarget(`there is no target ${program.target}`);
  try {
    checkTarget(module, { target });
  } catch (error) {
    throw new WrongTarget((error as Error).message);
  }
  return {
    passes: program.passes.split(",") as Pass[],
    rules: program.rules.trim() === "" ? [] : [{ name: RULES_NAME, text: program.rules }],
    checkRuleAt: guard.checkRuleAt,
    targets,
    target,
  };
}
