import type { Rule } from "@dagfold/combine-core";

/** What a rule claims, as a key. Its name and layout are no part of it, and the definitions that it uses are. */
export function claimOf({ variants }: Rule): string {
  return JSON.stringify(variants, (_, value) => (typeof value === "bigint" ? String(value) : value));
}
