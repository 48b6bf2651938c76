import type { Rule } from "@dagfold/combine-core";
import { exportAlive2 } from "./alive2.ts";
import { exportLit } from "./lit.ts";

export const exportFormats = ["alive2", "lit"] as const;

export interface ExportOptions {
  /** `alive2`: `@src` and `@tgt` pairs. `lit`: a FileCheck test. */
  format: (typeof exportFormats)[number];
}

export interface ExportedRules {
  /** A module of LLVM IR. */
  text: string;
  /** One for each variant that is left out. */
  warnings: string[];
}

/** Writes rules in a form that a review of LLVM asks for. It does not check them. */
export function exportRules(rules: readonly Rule[], { format }: ExportOptions): ExportedRules {
  if (!exportFormats.includes(format)) {
    throw new RangeError(`unknown format '${format}'; choose from ${exportFormats.join(", ")}`);
  }
  return format === "alive2" ? exportAlive2(rules) : exportLit(rules);
}
