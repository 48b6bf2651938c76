// The rules of the `rules` option, and the check that each must pass before it first fires at some types.
import type { TypeKind } from "@dagfold/ir";
import {
  type CompiledRules,
  compileRules,
  laneNamesOf,
  parseRules,
  type Rule,
  shapesOf,
  type Variant,
} from "../rule_language/mod.ts";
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
  /** Set for a variant that is about whole vectors. */
  lanes?: BoundLanes;
}

export interface BoundLanes {
  /** By shape. A scalar has one lane, and a scalable vector its least number. */
  counts: ReadonlyMap<number, number>;
  /** By name, the entries of each mask, with -1 for poison, and each constant index as a list of one. */
  numbers: ReadonlyMap<string, readonly number[]>;
  /** Undefined without a data layout. */
  isBigEndian: boolean | undefined;
}

/** Gives undefined to let the rule fire at these types, or else a warning that says why it does not. */
export type BindingCheck = (rule: Rule, binding: Binding) => string | undefined;

export interface UserRules extends CompiledRules {
  /** Runs the check on a variant, by its number in the table. `words` has a kind and a width for each type, then any lanes. */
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
      const rest = [...words.subarray(2 * types.length)];
      return check?.(rule, rest.length > 0 ? { variant, types, lanes: readLanes(variant, rest) } : { variant, types });
    },
  };
}

/** `words` are the lane counts, the lane numbers, and then 0 without a data layout, 1 for little-endian or 2 for big. */
function readLanes(variant: Variant, words: number[]): BoundLanes {
  const counts = new Map(shapesOf(variant).map((shape) => [shape, words.shift() as number]));
  const numbers = new Map(
    [...laneNamesOf(variant)].map(([name, { shape }]) => [name, words.splice(0, counts.get(shape))]),
  );
  return { counts, numbers, isBigEndian: [undefined, false, true][words[0]] };
}
