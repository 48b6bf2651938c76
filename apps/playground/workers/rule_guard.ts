// Keeps the user's wrong rules from firing, and tells why. The others go on working.
import { type BindingCheck, parseRules } from "@dagfold/combine-core";
import type { Refutations } from "../session/refutations.ts";
import { claimOf } from "./claim.ts";
import { type Problem, placeOf, RULES_NAME } from "./problem.ts";

export interface Objection extends Problem {
  /** The counterexample and perhaps a hint, if the rule is refuted as a whole. */
  refutation?: readonly string[];
}

export interface RuleGuard {
  /** The combiner's option of that name. */
  checkRuleAt?: BindingCheck;
  /** One for each refuted rule. More arrive as the combiner meets types at which a rule fails. */
  objections: Objection[];
}

/** The warning that the combiner gets for a rule that must not fire. The reason is among the objections. */
export const SILENT = "";

/** By claim, so that typing in one rule does not test the others again. Empty for a rule that passes. */
let evaluated = new Map<string, readonly string[]>();

export async function guardRules(text: string, refutations: Refutations): Promise<RuleGuard> {
  const rules = parseRules(text, { fileName: RULES_NAME });
  if (rules.length === 0) return { objections: [] };
  const { checkRuleAt, checkRules } = await import("./check_rules.ts");
  const claims = rules.map(claimOf);
  evaluated = new Map(
    claims.map((claim, index) => [claim, evaluated.get(claim) ?? checkRules([rules[index]])[0].explanation]),
  );

  const objections: Objection[] = [];
  const refuted = new Set<string>();
  for (const [index, rule] of rules.entries()) {
    const refutation = refutations[claims[index]] ?? evaluated.get(claims[index]);
    if (refutation.length === 0) continue;
    refuted.add(rule.name);
    const message = `${rule.name} is refuted, and does not fire until you change it.`;
    objections.push({ message, place: placeOf(rule), refutation });
  }

  // Each step of the Rewrites panel runs the combiner anew, which asks again.
  const asked = new Map<string, boolean>();
  return {
    objections,
    checkRuleAt(rule, binding) {
      if (refuted.has(rule.name)) return SILENT;
      const question = JSON.stringify([rule.name, binding.variant.label, binding.types]);
      if (!asked.has(question)) {
        const warning = checkRuleAt(rule, binding);
        asked.set(question, warning === undefined);
        if (warning) objections.push({ message: warning.replace(/^\S+ warning: /, ""), place: placeOf(rule) });
      }
      return asked.get(question) ? undefined : SILENT;
    },
  };
}
