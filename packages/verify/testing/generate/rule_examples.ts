import type { Rule, Variant } from "@dagfold/combine-core";
import { Random } from "../../interpreter/choices.ts";
import { assignTypes } from "../../interpreter/rules/lane_types.ts";
import { FunctionBuilder } from "./builder.ts";
import { moduleText } from "./functions.ts";
import { attributesNear, findMatch, writePattern } from "./rule_patterns.ts";
import { constantOf, laneText } from "./types.ts";

const kinds = ["plain", "commuted", "multi-use", "vector", "poison-lane"] as const;

export interface RuleExample {
  kind: (typeof kinds)[number];
  /** A module whose one function is the rule's left side. */
  text: string;
}

/** The left side of one variant of the rule in each form that differs. Empty if no constants satisfy its condition. */
export function ruleExamples(rule: Rule, { seed = 1 }: { seed?: number } = {}): RuleExample[] {
  const random = new Random(seed);
  const variant = random.pick(rule.variants);
  const assign = (scalar: Variant) =>
    [
      [8, 16, 32],
      [1, 4, 8, 16, 32, 64],
    ].flatMap((widths) => assignTypes(scalar, { widths, pointerWidths: [64] }, random).slice(0, 2));
  const match = findMatch(variant, { random, assign, lanes: 2 + (seed % 3), hasPoison: seed % 2 === 0 });
  if (!match) return [];
  const examples = kinds.map((kind) => {
    const builder = new FunctionBuilder(random, { integers: [], floats: [], laneCounts: [] });
    writePattern(builder, match, {
      lanes: kind === "vector" || kind === "poison-lane" ? 3 : 0,
      commutes: () => kind === "commuted",
      isShared: () => kind === "multi-use",
      extraFlags: () => 0,
      constant: (type, bits) =>
        constantOf(type, (lane) => (kind === "poison-lane" && lane === 1 ? "poison" : laneText(bits, type.lane))),
      value: (type, near) => builder.parameter(type, attributesNear(near, type.lane)),
    });
    return { kind, text: moduleText(builder) };
  });
  return examples.filter(({ text }, index) => examples.findIndex((other) => other.text === text) === index);
}
