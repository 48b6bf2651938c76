// Left sides that differ in one thing from those that a variant takes.
import {
  conjunctsOf,
  type Expression,
  facts,
  type Operation,
  type Term,
  termsOf,
  type Variant,
} from "@dagfold/combine-core";
import { FLAG_KEYWORDS, flagKeywords, Op, opName } from "@dagfold/ir";
import { both } from "../rules/lanes/parts.ts";
import { changed, offByOne } from "../rules/mutants.ts";

export interface NearMiss {
  /** A few words for the function's name. */
  name: string;
  reason: string;
  variant: Variant;
}

type Change = { name: string; reason: string; term: Term };

/** `variant` has no optional flags. */
export function nearMissesOf(variant: Variant): NearMiss[] {
  const { pattern } = variant;
  // The result is never written, so its constants need no value.
  const base: Variant = { ...variant, result: { kind: "poison", type: pattern.type, shape: pattern.shape } };
  const seen = new Set<string>();
  const changesOf = (term: Term): Change[] => {
    if (term.kind === "operation") return withoutAFlag(term);
    if (term.kind === "value" && seen.has(term.name)) {
      return [
        {
          name: `other ${term.name}`,
          reason: `one use of ${term.name} is another value`,
          term: { ...term, name: `${term.name}.other` },
        },
      ];
    }
    if (term.kind === "value") seen.add(term.name);
    const isBinding = term.kind === "expression" && term.expression.kind === "constant";
    const others = isBinding || term.shape === 0 ? [] : offByOne(term, variant);
    return others.map((other) => ({ name: "other constant", reason: "a constant is off by one", term: other }));
  };
  const inPattern = termsOf(pattern).flatMap((node) =>
    changesOf(node).map(({ term, ...words }) => {
      const [other] = changed(pattern, (each) => (each === node ? [term] : []));
      return { ...words, variant: { ...base, pattern: other as Operation } };
    }),
  );
  return [...inPattern, ...brokenConditions(base)];
}

function withoutAFlag(term: Operation): Change[] {
  return flagKeywords(term.op, term.flags).map((keyword) => ({
    name: `no ${keyword}`,
    reason: `the ${opName(term.op)} lacks ${keyword}`,
    term: { ...term, flags: term.flags & ~(FLAG_KEYWORDS.get(keyword) as number) },
  }));
}

function brokenConditions(variant: Variant): NearMiss[] {
  const conjuncts = variant.condition ? conjunctsOf(variant.condition) : [];
  return conjuncts.flatMap((conjunct) => {
    const isGuard = conjunct.kind === "fact" && !conjunct.promise && !facts[conjunct.name].meaning;
    if (isGuard || conjunct.kind === "integer") return [];
    const { type } = conjunct;
    const operands: Expression[] = [conjunct, { kind: "integer", type, value: 1n }];
    const broken: Expression = { kind: "fold", op: Op.Xor, predicate: 0, member: 0, type, operands };
    const condition = conjuncts.map((each) => (each === conjunct ? broken : each)).reduce(both);
    const reason = `${variant.spellings?.get(conjunct) ?? "the condition"} is not known to hold`;
    return [{ name: "condition", reason, variant: { ...variant, condition } }];
  });
}
