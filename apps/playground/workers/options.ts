import { type CombineOptions, type Pass, parseRules } from "@dagfold/combine-core";
import { targetNamed, targets } from "@dagfold/targets";
import type { Session } from "../session/session.ts";
import { type Problem, RULES_NAME } from "./problem.ts";

export function optionsOf({ rules, target, passes }: Session): CombineOptions {
  if (target !== "" && !targetNamed(target)) throw new Error(`there is no target ${target}`);
  return {
    passes: passes.split(",") as Pass[],
    rules: rules.trim() === "" ? [] : [{ name: RULES_NAME, text: rules }],
    targets,
    target: targetNamed(target),
  };
}

let accepted = "";

/** Like the command line, the playground refuses a rule that evaluation refutes. */
export async function findWrongRule(text: string): Promise<Problem | undefined> {
  if (text === accepted || text.trim() === "") return undefined;
  const rules = parseRules(text, { fileName: RULES_NAME });
  const { checkRules } = await import("./check_rules.ts");
  const wrong = checkRules(rules).find(({ verdict }) => verdict === "refuted")?.rule;
  if (!wrong) accepted = text;
  return (
    wrong && {
      message: `${wrong.name} is wrong. Press Prove to see why.`,
      place: { editor: "rules", ...wrong.location },
    }
  );
}
