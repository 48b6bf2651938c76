// Takes the place of the core's target/prepare.ts in the bundle, which meets only the built-in targets.
import { type CompiledRules, compileTarget, type Target } from "@dagfold/combine-core";
import { generic } from "@dagfold/targets";
import { readDistFile, readWords } from "./dist_files.ts";

export function prepareTarget(target: Target): { table: Int32Array; rules?: CompiledRules } {
  const { name, appliedVariant = 0 } = target;
  // Extensions have too many combinations to compile them all ahead.
  const table = target.isExtended ? compileTarget(target) : readWords(`${name}-${appliedVariant}.bin`);
  if (!target.rules?.length) return { table };
  const names = readDistFile(`${name}.names`).toString().split(" ");
  return { table, rules: { table: readWords(`${name}.rules.bin`), names, warnings: [] } };
}

export function hasInstructions(target: Target): boolean {
  return target !== generic;
}
