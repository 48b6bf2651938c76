import { builtInRuleFiles, type CombineOptions, listCombines, parseRules } from "@dagfold/combine-core";

/** A rule's text, or the summary of a combine that is written as code. */
export function explain(name: string, { rules = [], targets = [] }: CombineOptions): { text: string; isRule: boolean } {
  for (const file of [...rules, ...targets.flatMap((target) => target.rules ?? []), ...builtInRuleFiles]) {
    // Parsing every file would take longer than the step.
    const rule = file.text.includes(name) && parseRules(file.text).find((candidate) => candidate.name === name);
    if (rule)
      return {
        text: rule.text
          .slice(rule.text.indexOf(":") + 1)
          .trim()
          .replace(/\s+/g, " "),
        isRule: true,
      };
  }
  return { text: listCombines().find((combine) => combine.name === name)?.summary ?? "", isRule: false };
}
