/**
 * Descriptions of the machines for which dagfold shapes code. Pass {@link targets} to `optimize` to detect each
 * function's target, or one of them as `target` to force it.
 *
 * @module
 */

import type { Target } from "@dagfold/combine-core";
import { generic } from "./generic.ts";
import { thumb2Mve } from "./mve/mod.ts";
import { riscv32Zba, riscv64Zba } from "./riscv/mod.ts";
import { x86Avx2, x86Avx512 } from "./x86/mod.ts";

export { generic, riscv32Zba, riscv64Zba, thumb2Mve, x86Avx2, x86Avx512 };

/** In the order of detection: a machine comes before those whose features it includes. */
export const targets: readonly Target[] = [x86Avx512, x86Avx2, riscv64Zba, riscv32Zba, thumb2Mve, generic];

export function targetNamed(name: string): Target | undefined {
  return targets.find((target) => target.name === name);
}
