// Takes the place of the core's target/prepare.ts in the bundle, which meets only the built-in targets.
import { generic } from "@dagfold/targets";
import { variantNumberOf } from "../../combine-core/target/detect.ts";
import type { PreparedTarget } from "../../combine-core/target/prepare.ts";
import type { Target } from "../../combine-core/target/target.ts";
import { readDistFile, readWords } from "./dist_files.ts";

function stemOf(target: Target): string {
  return `${target.name}-${variantNumberOf(target)}`;
}

export function prepareTarget(target: Target): PreparedTarget {
  const table = readWords(`${stemOf(target)}.bin`);
  if (!target.rules?.length) return { table };
  const names = readDistFile(`${target.name}.names`).toString().split(" ");
  return { table, rules: { table: readWords(`${target.name}.rules.bin`), names, warnings: [] } };
}

export function hasInstructions(target: Target): boolean {
  return target !== generic;
}
