// What is wrong with a rule, in words.
import type { Rule, Variant } from "@dagfold/combine-core";
import { flagKeywords, opName, TypeKind } from "@dagfold/ir";
import { Choices, searchChoices } from "../choices.ts";
import { formatRuntimeValue } from "../format.ts";
import type { Shape } from "../shape.ts";
import { type Lane, type Sample, Stop, sampleLane } from "../values.ts";
import { resultShape, runSide, type Side } from "./sides.ts";
import type { Trial } from "./trial.ts";

const mostListed = 8;

/** A negative integer is also given as unsigned. */
function formatSample(sample: Sample, shape: Shape): string {
  const text = formatRuntimeValue(sample, shape);
  return shape.kind === TypeKind.Integer && text.startsWith("-") ? `${text} (${sample})` : text;
}

function formatLane(lane: Lane, shape: Shape): string {
  if (lane === "undef") return `${shape.text} undef`;
  const samples = new Set<Sample>();
  const search = searchChoices(
    (choose) => samples.add(sampleLane(lane, shape.bits, new Choices(choose))).size === mostListed,
  );
  const texts = [...samples].map((sample) => formatSample(sample, shape));
  if (texts.length === 1) return `${shape.text} ${texts[0]}`;
  return `${shape.text} undef, so that each use may see ${texts.join(" or ")}${search === "exhausted" ? "" : "..."}`;
}

/** One line for each input, then one for each side. */
export function describeTrial(trial: Trial, after: Side): string[] {
  const { shapes, inputs, named } = trial.instance;
  const side = ({ lane }: Side) =>
    lane instanceof Stop
      ? `undefined behaviour (${lane.reason})`
      : [lane]
          .flat()
          .map((each) => formatLane(each, resultShape(trial)))
          .join("; ");
  const valuesFirst = [...inputs].sort(([, left], [, right]) => Number(left.isConstant) - Number(right.isConstant));
  return [
    ...valuesFirst.map(([name, { type }]) => `${name} = ${formatLane(trial.inputs.get(name) as Lane, shapes[type])}`),
    ...[...named].flatMap(([name, term]) => {
      if (trial.poisoned.has(term)) return [`${name} = poison, through a flag that the rule does not see`];
      const keywords = flagKeywords(term.op, trial.flagsOf(term) & term.optionalFlags);
      return keywords.length > 0 ? [`the ${opName(term.op)} has ${keywords.join(" ")}`] : [];
    }),
    ...[...trial.answers].map(([question, answer]) => `${question} answers ${answer}`),
    `left side:  ${side(runSide(trial, "pattern"))}`,
    `right side: ${side(after)}`,
  ];
}

/** Such as `at i8,i32 with P=eq`. */
export function placeOf({ label }: Variant, types: string): string {
  return `at ${types}${label && ` with ${label}`}`;
}

/** The rule's place and a headline, then its text and the details. */
export function formatFinding({ location, text }: Rule, headline: string, details: readonly string[]): string {
  return [`${location.fileName}:${location.line}:${location.column}: ${headline}`, text, ...details].join("\n  ");
}
