// Tries rules with the real combiner. It is given a small model of a candidate, since a large module takes long to load.
import { type CombineOptions, Combiner, Selector, type Target } from "@dagfold/combine-core";
import type { Body } from "@dagfold/ir";
import { checkRuleAt } from "../interpreter/rules/check_at.ts";
import type { Expression } from "./expression.ts";
import { functionOf, modelOf } from "./function_text.ts";
import type { Candidate } from "./harvest.ts";

const TRIAL_NAME = "found-on-trial";

export function withRules(options: CombineOptions, texts: readonly string[]): CombineOptions {
  const file = { name: "<found>", text: texts.join("\n") };
  return texts.length > 0 ? { ...options, rules: [...(options.rules ?? []), file] } : options;
}

export class Trials {
  private readonly plain: Combiner;
  private selector: Selector | undefined;
  private withFound: { combiner: Combiner; count: number } | undefined;

  constructor(private readonly options: CombineOptions) {
    this.plain = new Combiner(options);
  }

  /** What the candidate's pattern and its replacements cost on a target. */
  pricesOn(target: Target, candidate: Candidate): (expression: Expression) => number {
    this.selector ??= new Selector({ target });
    const { selector } = this;
    return (expression) => selector.select(functionOf(expression, candidate)).cost;
  }

  /** Whether one of the rules found so far, whose list only grows, improves the candidate. */
  isCovered(candidate: Candidate, found: readonly string[]): boolean {
    if (found.length === 0) return false;
    if (this.withFound?.count !== found.length) {
      this.withFound = { combiner: new Combiner(withRules(this.options, found)), count: found.length };
    }
    return this.improves(this.withFound.combiner, modelOf(candidate));
  }

  /** Whether a rule, given without its name, improves the candidate, and the rewrites come to rest. */
  pays(candidate: Candidate, text: string): boolean {
    const combiner = new Combiner({ ...withRules(this.options, [`${TRIAL_NAME}: ${text}`]), checkRuleAt });
    combiner.warnings.length = 0;
    return this.improves(combiner, modelOf(candidate)) && combiner.warnings.length === 0;
  }

  private improves(combiner: Combiner, model: Body): boolean {
    return this.costAfter(combiner, model) < this.costAfter(this.plain, model);
  }

  private costAfter(combiner: Combiner, body: Body): number {
    const after = combiner.combine(body) ?? body;
    return this.options.target ? combiner.selection().cost : after.instructions().length;
  }
}
