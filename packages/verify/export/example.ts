// Types and constants at which a variant is written out.
import { termsOf, type Variant } from "@dagfold/combine-core";
import { Random } from "../interpreter/choices.ts";
import { findTrials } from "../interpreter/rules/find_trials.ts";
import { assignTypes } from "../interpreter/rules/lane_types.ts";
import { runSide } from "../interpreter/rules/sides.ts";
import type { Trial } from "../interpreter/rules/trial.ts";
import { pointedWidths, usualWidths } from "../interpreter/rules/widths.ts";
import type { Shape } from "../interpreter/shape.ts";
import { type Layout, POISON } from "../rules/lanes/layout.ts";
import { sketchesOf } from "../rules/lanes/sketch.ts";

export interface Example {
  /** It has no optional or conditional flags. */
  source: Variant;
  /** The same, with literals for its lane numbers. */
  variant: Variant;
  layout: Layout | undefined;
  trial: Trial;
}

export interface TypePreference {
  /** The names of the float types, the best first. */
  floats: readonly string[];
  /** Whether a mask should have poison lanes. */
  hasPoison?: boolean;
}

const TRIALS_COMPARED = 60;

/** A constant such as 0 lets other folds take a test, and so does a fact that leaves a value no freedom. */
function dullness(trial: Trial): number {
  const { variant, shapes } = trial.instance;
  const constants = [variant.pattern, variant.result]
    .flatMap(termsOf)
    .flatMap((term) => (term.kind === "expression" && term.expression.kind !== "integer" ? [term.expression] : []));
  const values = constants.map((expression) => trial.evaluate(expression));
  const trivial = values.filter((value, index) => {
    const { bits, float } = shapes[constants[index].type];
    if (float) return [0, 1, Infinity, Number.NaN].includes(Math.abs(float.toNumber(value)));
    return value <= 1n || BigInt.asIntN(bits, value) === -1n || value === 1n << BigInt(bits - 1);
  });
  const knownBits = [...trial.answers].filter(([question]) => /^(zeros|ones)\(/.test(question));
  const pinned = knownBits.reduce((sum, [, answer]) => sum + answer.toString(2).replaceAll("0", "").length, 0);
  const hasValue = typeof runSide(trial, "pattern").lane === "bigint";
  return (hasValue ? 0 : 100) + 2 * trivial.length + (values.length - new Set(values).size) + pinned / 8;
}

/** At the narrowest machine types at which the variant applies, and if it is about vectors, on about four lanes. */
export function findExample(source: Variant, { floats, hasPoison = false }: TypePreference): Example | undefined {
  for (const { standIn, variant, layout } of sketchesOf(source, { random: new Random(1), lanes: 4, hasPoison })) {
    const trial = findTrial(standIn, floats);
    if (trial) return { source, variant, layout, trial };
  }
  return undefined;
}

function findTrial(variant: Variant, floats: readonly string[]): Trial | undefined {
  const random = new Random(1);
  const size = (shapes: Shape[]): number =>
    shapes.reduce((sum, { float, text, bits }) => sum + (float ? 100 + (floats.indexOf(text) & 7) : bits), 0);
  const ladder = [[8], [8, 16], [8, 16, 32], [8, 16, 32, 64], [16, 32], [32, 64], [1, 8, 64]];
  const unusual = [...usualWidths, ...pointedWidths(variant)].map((bits) => [bits]);
  for (const widths of [...ladder, ...unusual, [...usualWidths, 24, 48]]) {
    const assignments = assignTypes(variant, { widths, pointerWidths: [64] }, random);
    const trials: Trial[] = [];
    for (const trial of findTrials(
      variant,
      assignments.toSorted((left, right) => size(left) - size(right)),
      random,
    )) {
      if (trials.length === TRIALS_COMPARED || (trials.length > 0 && trials[0].instance !== trial.instance)) break;
      trials.push(trial);
    }
    const scores = trials.map(dullness);
    if (trials.length > 0) return trials[scores.indexOf(Math.min(...scores))];
  }
  return undefined;
}

/** Another example of the same variant, if one is found whose masks have a poison lane. */
export function poisonExample({ source, layout }: Example, preference: TypePreference): Example | undefined {
  const other = layout && findExample(source, { ...preference, hasPoison: true });
  return [...(other?.layout?.entries.values() ?? [])].includes(POISON) ? other : undefined;
}
