import { builtInRuleFiles, type CombineOptions, listCombines, parseRules } from "@dagfold/combine-core";
import type { Change } from "./replay.ts";

export interface Cause {
  name: string;
  /** A rule's text, or the summary of a combine that is written as code. */
  text: string;
  isRule: boolean;
}

export function causeOf({ name, isUserRule }: Change, { rules = [], targets = [] }: CombineOptions): Cause {
  const files = isUserRule ? rules : [...targets.flatMap((target) => target.rules ?? []), ...builtInRuleFiles];
  for (const file of files) {
    // Parsing every file would take longer than the step.
    const rule = file.text.includes(name) && parseRules(file.text).find((candidate) => candidate.name === name);
    if (rule) return { name, text: rule.text.replace(/^[^:]*:\s*/, "").replace(/\s+/g, " "), isRule: true };
  }
  return { name, text: listCombines().find((combine) => combine.name === name)?.summary ?? "", isRule: false };
}
