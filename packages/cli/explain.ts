// `opt --why`. It makes a run of its own, so it cannot change the output.
import { type CombineOptions, explainRule, formatExplanation } from "@dagfold/combine-core";
import { contentOf, type Input } from "./io/input.ts";
import { report } from "./io/streams.ts";

export function reportNearMisses(inputs: readonly Input[], options: CombineOptions & { rule: string }): void {
  for (const input of inputs) {
    const explanation = explainRule(contentOf(input), { ...options, fileName: input.name });
    report((inputs.length > 1 ? `${input.name}: ` : "") + formatExplanation(explanation));
  }
}
