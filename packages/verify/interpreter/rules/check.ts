import { type Rule, termsOf, type Variant } from "@dagfold/combine-core";
import { flagKeywords, opName } from "@dagfold/ir";
import { Random } from "../choices.ts";
import { realArithmetic } from "../float_lanes.ts";
import { formatTypedValue } from "../format.ts";
import { compareValues, searchOriginal } from "../refinement.ts";
import type { Shape } from "../shape.ts";
import { type Lane, Stop } from "../values.ts";
import { Instance } from "./instance.ts";
import { assignTypes } from "./lane_types.ts";
import { realTrials } from "./real_arithmetic.ts";
import { resultShape, runSide, type Side, type TrialKind } from "./sides.ts";
import { type Trial, trialSource } from "./trial.ts";

export interface RuleCheckOptions {
  /** The integer widths to try. Floats are tried in all four formats. */
  widths?: readonly number[];
  /** About how many inputs to draw for each variant of a rule. */
  samples?: number;
  seed?: number;
}

export interface RuleCheck {
  rule: Rule;
  /** `untested` if, for some variant, no input was found to which it applies. */
  verdict: "passed" | "refuted" | "untested";
  /** The inputs on which both sides were compared. */
  cases: number;
  /** The widths of the types in those cases, ascending. */
  widths: number[];
  /** For a refuted rule: its place, the inputs and both results, on several lines. */
  counterexample?: string;
}

const defaultWidths = [1, 2, 3, 4, 5, 8, 16, 32, 64, 128];
const samplesPerInstance = 60;

function isRefuted(trial: Trial, after: Side): boolean {
  const verdict = searchOriginal((choose) => {
    const before = runSide(trial, "pattern", choose);
    const exact = before.exact && after.exact;
    if (before.lane instanceof Stop) return { verdict: "refines", exact };
    if (after.lane instanceof Stop) return { verdict: "refuted", exact };
    return { verdict: compareValues(before.lane, after.lane, resultShape(trial)), exact };
  });
  return verdict === "refuted";
}

const exactTrials: readonly TrialKind[] = [{ special: true, isRefuted }];

function describe(rule: Rule, trial: Trial, after: Side): string {
  const { variant, shapes, inputs, named } = trial.instance;
  const { fileName, line, column } = rule.location;
  const side = ({ lane }: Side) =>
    lane instanceof Stop ? `undefined behaviour (${lane.reason})` : formatTypedValue(lane, resultShape(trial));
  const details = [
    ...[...inputs].map(
      ([name, { type }]) => `${name} = ${formatTypedValue(trial.inputs.get(name) as Lane, shapes[type])}`,
    ),
    ...[...named].flatMap(([name, term]) => {
      if (trial.poisoned.has(term)) return [`${name} = poison, through a flag that the rule does not see`];
      const keywords = flagKeywords(term.op, trial.flagsOf(term) & term.optionalFlags);
      return keywords.length > 0 ? [`the ${opName(term.op)} has ${keywords.join(" ")}`] : [];
    }),
    ...[...trial.answers].map(([question, answer]) => `${question} answers ${answer}`),
    `left:  ${side(runSide(trial, "pattern"))}`,
    `right: ${side(after)}`,
  ];
  const title = `${fileName}:${line}:${column}: the rule ${rule.name} is wrong${variant.label && ` for ${variant.label}`}`;
  return [title, ...details].join("\n  ");
}

function widest(shapes: Shape[]): number {
  return Math.max(...shapes.map(({ bits }) => bits));
}

/** Takes from each width in turn, so that all are tried. Narrow ones come first: their counterexamples read best. */
function spread(assignments: Shape[][], count: number): Shape[][] {
  const taken = new Map<number, number>();
  const ranked = assignments.map((shapes) => {
    const rank = taken.get(widest(shapes)) ?? 0;
    taken.set(widest(shapes), rank + 1);
    return { shapes, rank };
  });
  const chosen = ranked.sort((left, right) => left.rank - right.rank).slice(0, Math.max(count, taken.size));
  return chosen.map(({ shapes }) => shapes).sort((left, right) => widest(left) - widest(right));
}

/** Adds the variant's cases to `check`, and a counterexample if there is one. */
function checkVariant(variant: Variant, check: RuleCheck, options: RuleCheckOptions): void {
  const { widths = defaultWidths, samples = 1200, seed = 1 } = options;
  const random = new Random(seed);
  const overReals = termsOf(variant.pattern).some((term) => term.kind === "operation" && term.flags & realArithmetic);
  const pointerWidths = [widths.includes(8) ? 8 : 64];
  const assignments = spread(assignTypes(variant, { widths, pointerWidths }, random), samples / samplesPerInstance);
  const kinds = overReals ? realTrials : exactTrials;
  for (const { kind, shapes } of kinds.flatMap((kind) => assignments.map((shapes) => ({ kind, shapes })))) {
    const nextTrial = trialSource(new Instance(variant, shapes), random, kind);
    let cases = 0;
    // A draw to which the rule does not apply is cheap, and counts for less.
    for (let spent = 0; spent < samples / assignments.length; ) {
      const trial = nextTrial();
      spent += trial ? 1 : 0.25;
      if (!trial) continue;
      cases++;
      const after = runSide(trial, "result", overReals || random.below(2) === 0 ? undefined : random.choose);
      if (kind.isRefuted(trial, after)) {
        check.counterexample = describe(check.rule, trial, after);
        break;
      }
    }
    check.cases += cases;
    const free = shapes.filter((_, index) => variant.types[index].bits === undefined);
    if (cases > 0) check.widths.push(...(free.length > 0 ? free : shapes).map(({ bits }) => bits));
    if (check.counterexample) return;
  }
}

function checkRule(rule: Rule, options: RuleCheckOptions): RuleCheck {
  const check: RuleCheck = { rule, verdict: "passed", cases: 0, widths: [] };
  for (const variant of rule.variants) {
    const casesBefore = check.cases;
    try {
      checkVariant(variant, check, options);
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
      check.verdict = "untested";
    }
    if (check.cases === casesBefore) check.verdict = "untested";
    if (check.counterexample) {
      check.verdict = "refuted";
      break;
    }
  }
  check.widths = [...new Set(check.widths)].sort((left, right) => left - right);
  return check;
}

/** Evaluates both sides of each rule on edge and random inputs, with no solver. A valid rule is never refuted. */
export function checkRules(rules: readonly Rule[], options: RuleCheckOptions = {}): RuleCheck[] {
  return rules.map((rule) => checkRule(rule, options));
}
