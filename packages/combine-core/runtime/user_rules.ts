// The rules of the `rules` option, and the check that each must pass before it first fires at some types.
import type { TypeKind } from "@dagfold/ir";
import { type CompiledRules, compileRules, parseRules, type Rule, type Variant } from "../rule_language/mod.ts";
import type { RuleFile } from "./options.ts";

/** The type of one lane. `bits` is 0 for an aggregate, and for a pointer in a module with no data layout. */
export interface BoundType {
  kind: TypeKind;
  bits: number;
}

/** A variant of a rule that has matched, with one type for each of `variant.types`. */
export interface Binding {
  variant: Variant;
  types: readonly BoundType[];
}

/** Gives undefined to let the rule fire at these types, or else a warning that says why it does not. */
export type BindingCheck = (rule: Rule, binding: Binding) => string | undefined;

export interface UserRules extends CompiledRules {
  /** Runs the check on a variant, by its number in the table. `words` has a kind and a width for each type. */
  objectionTo(variant: number, words: Int32Array): string | undefined;
}

export function compileUserRules(files: readonly RuleFile[], check?: BindingCheck): UserRules {
  const rules = files.flatMap(({ name, text }) => parseRules(text, { fileName: name }));
  const variants = rules.flatMap((rule) => rule.variants.map((variant) => ({ rule, variant })));
  return {
    ...compileRules(rules, { asksHost: check !== undefined }),
    objectionTo(number, words) {
      const { rule, variant } = variants[number];
      const types = variant.types.map((_, index) => ({ kind: words[2 * index], bits: words[2 * index + 1] }));
      return check?.(rule, { variant, types });
    },
  };
}
