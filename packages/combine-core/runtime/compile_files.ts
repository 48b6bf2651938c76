import { type CompiledRules, compileRules, parseRules } from "../rule_language/mod.ts";
import type { RuleFile } from "./options.ts";

/** One table for all the files, with the rules in their order. */
export function compileFiles(files: readonly RuleFile[]): CompiledRules {
  return compileRules(files.flatMap(({ name, text }) => parseRules(text, { fileName: name })));
}
