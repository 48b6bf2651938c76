// The check that every rule gets, from the prover, the command and the playground alike. It needs no solver.
import type { Rule, Variant } from "@dagfold/combine-core";
import { laneCasesOf } from "../../rules/lanes/claims.ts";
import { needsLowering } from "../../rules/lanes/lower.ts";
import { suggestAnnotation } from "./annotation.ts";
import { formatFinding, placeOf } from "./describe.ts";
import { type InstanceOptions, instancesToTest } from "./instances.ts";
import { testInstance } from "./test_instance.ts";

export interface RuleCheckOptions extends InstanceOptions {
  /** About how many random inputs to draw for each variant of a rule. One with many types to try gets more. */
  samples?: number;
}

export interface RuleCheck {
  rule: Rule;
  /** `untested` if, for some variant, no input was found to which it applies. */
  verdict: "passed" | "refuted" | "untested";
  /** The inputs on which both sides were compared. */
  cases: number;
  /** The widths of the types in those cases, ascending. */
  widths: number[];
  /** For a refuted rule: the types, the inputs, both results and perhaps a hint, a line each. */
  explanation: string[];
  /** For a refuted rule: its place, its text and the explanation, as `formatProof` gives them. */
  counterexample?: string;
}

type VariantCheck = Omit<RuleCheck, "rule" | "counterexample">;

/** The samples are shared among at most this many instances. */
const mostShares = 20;

/** `proved` has the labels of the types at which testing would be a waste. */
export function checkVariant(
  variant: Variant,
  { proved, samples = 1200, ...options }: RuleCheckOptions & { proved?: ReadonlySet<string> } = {},
): VariantCheck {
  if (needsLowering(variant)) return checkClaims(variant, { samples, ...options });
  const instances = instancesToTest(variant, options);
  const share = { samples: samples / Math.min(instances.length, mostShares), seed: options.seed };
  const check: VariantCheck = { verdict: "passed", cases: 0, widths: [], explanation: [] };
  for (const instance of instances.filter(({ label }) => !proved?.has(label))) {
    const { cases, counterexample, obstacle } = testInstance(instance, share);
    check.cases += cases;
    if (cases > 0) check.widths.push(...instance.openShapes.map(({ bits }) => bits));
    if (obstacle) check.verdict = "untested";
    if (counterexample)
      return { ...check, verdict: "refuted", explanation: [placeOf(variant, instance.label), ...counterexample] };
  }
  return check.cases > 0 ? check : { ...check, verdict: "untested" };
}

/** Each claim gets at least this part of the samples. */
const leastShareOfClaim = 1 / 8;

function checkClaims(variant: Variant, { samples, ...options }: RuleCheckOptions & { samples: number }): VariantCheck {
  const claims = new Set(laneCasesOf(variant).flatMap((each) => each.claims));
  const share = samples * Math.max(leastShareOfClaim, 1 / claims.size);
  const check: VariantCheck = { verdict: "untested", cases: 0, widths: [], explanation: [] };
  for (const claim of claims) {
    const { verdict, cases, widths, explanation } = checkVariant(claim, { ...options, samples: share });
    check.cases += cases;
    check.widths.push(...widths);
    if (verdict !== "untested") check.verdict = verdict;
    if (verdict === "refuted") return { ...check, explanation };
  }
  return check;
}

function checkRule(rule: Rule, options: RuleCheckOptions): RuleCheck {
  const check: RuleCheck = { rule, verdict: "passed", cases: 0, widths: [], explanation: [] };
  for (const variant of rule.variants) {
    const { verdict, cases, widths, explanation } = checkVariant(variant, options);
    check.cases += cases;
    check.widths = [...new Set([...check.widths, ...widths])].sort((left, right) => left - right);
    if (verdict !== "passed") check.verdict = verdict;
    if (verdict !== "refuted") continue;
    check.explanation = explanation.concat(
      (!rule.variants.some(needsLowering) && suggestAnnotation(rule, variant)) || [],
    );
    check.counterexample = formatFinding(rule, `${rule.name} is refuted`, check.explanation);
    break;
  }
  return check;
}

/**
 * Evaluates both sides of each rule on extreme and random inputs, at the usual types and at the widths that the rule's
 * numbers point to. A valid rule is never refuted, and `proveRule` refutes all that this does.
 */
export function checkRules(rules: readonly Rule[], options: RuleCheckOptions = {}): RuleCheck[] {
  return rules.map((rule) => checkRule(rule, options));
}
