// All that is compiled for a target. The command's bundle has this done at build time, and reads it from files.
import { compileRules, parseRules } from "../rule_language/mod.ts";
import { compileTarget } from "./compile.ts";
import type { Target } from "./target.ts";

export interface PreparedTarget {
  table: Int32Array;
  rules?: ReturnType<typeof compileRules>;
}

const prepared = new WeakMap<Target, PreparedTarget>();

export function prepareTarget(target: Target): PreparedTarget {
  const rules = (): PreparedTarget["rules"] =>
    target.rules?.length
      ? compileRules(target.rules.flatMap(({ name, text }) => parseRules(text, { fileName: name })))
      : undefined;
  const result = prepared.get(target) ?? { table: compileTarget(target), rules: rules() };
  prepared.set(target, result);
  return result;
}

/** A target with no instructions shapes nothing. */
export function hasInstructions(target: Target): boolean {
  return target.instructions.length > 0;
}
