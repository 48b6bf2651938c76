// All that is compiled for a target. The command's bundle has this done at build time, and reads it from files.
import type { CompiledRules } from "../rule_language/mod.ts";
import { compileFiles } from "../runtime/compile_files.ts";
import { compileTarget } from "./compile.ts";
import type { Target } from "./target.ts";

export interface PreparedTarget {
  table: Int32Array;
  rules?: CompiledRules;
}

const prepared = new WeakMap<Target, PreparedTarget>();

export function prepareTarget(target: Target): PreparedTarget {
  const result = prepared.get(target) ?? {
    table: compileTarget(target),
    rules: target.rules?.length ? compileFiles(target.rules) : undefined,
  };
  prepared.set(target, result);
  return result;
}

/** A target with no instructions shapes nothing. */
export function hasInstructions(target: Target): boolean {
  return target.instructions.length > 0;
}
