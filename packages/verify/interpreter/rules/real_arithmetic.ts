// A rule that requires `reassoc` or its like may round in another way. These are the differences that it may not make.
import { termsOf } from "@dagfold/combine-core";
import { Flag } from "@dagfold/ir";
import { Choices, Random, searchChoices } from "../choices.ts";
import { interestingBits } from "../edge_values.ts";
import { double } from "../float_format.ts";
import { floatShapes, type Shape } from "../shape.ts";
import { Instance } from "./instance.ts";
import { resultShape, runSide, type Side, type TrialKind } from "./sides.ts";
import { Trial } from "./trial.ts";

function areFarApart(trial: Trial, after: Side): boolean {
  const { float } = resultShape(trial);
  const [left, right] = [runSide(trial, "pattern").lane, after.lane];
  if (!float || typeof left !== "bigint" || typeof right !== "bigint") return false;
  const [expected, seen] = [float.toNumber(left), float.toNumber(right)];
  return Math.abs(expected - seen) > 0.01 * (1 + Math.abs(expected) + Math.abs(seen));
}

/** The same inputs, with every float a double. Undefined if the rule does not apply to those, or reads a float's bits. */
function inDoubles({ instance: { variant, shapes, inputs: names }, inputs }: Trial): Trial | undefined {
  if (variant.constraints.some(({ kind }) => kind === "same-width")) return undefined;
  const doubleShape = floatShapes.find(({ float }) => float === double) as Shape;
  const widened = new Map(inputs);
  for (const [name, { type }] of names) {
    const [lane, { float }] = [inputs.get(name), shapes[type]];
    if (float && typeof lane === "bigint") widened.set(name, double.fromNumber(float.toNumber(lane)));
  }
  const instance = new Instance(
    variant,
    shapes.map((shape) => (shape.float ? doubleShape : shape)),
  );
  const trial = new Trial(instance, widened, new Random(1));
  return trial.applies() ? trial : undefined;
}

/** In a narrow format, rounding alone can set the sides far apart. So the difference must remain in doubles. */
function differsGrossly(trial: Trial, after: Side): boolean {
  if (!areFarApart(trial, after)) return false;
  if (trial.instance.shapes.every(({ float }) => !float || float === double)) return true;
  const precise = inDoubles(trial);
  return precise !== undefined && areFarApart(precise, runSide(precise, "result"));
}

function meetsInfinity(trial: Trial): boolean {
  const { variant, shapes } = trial.instance;
  return termsOf(variant.pattern).some((term) => {
    const { float } = shapes[term.type];
    const lane = trial.run(term, new Choices());
    return float !== undefined && typeof lane === "bigint" && float.magnitude(lane) === float.infinity;
  });
}

/** Whether the result is poison, drops a NaN, or is a zero of a sign that the left side cannot give. */
function differsInKind(trial: Trial, { lane: right }: Side): boolean {
  const { float } = resultShape(trial);
  const left = runSide(trial, "pattern").lane;
  if (typeof left !== "bigint" || meetsInfinity(trial)) return false;
  if (!float || typeof right !== "bigint") return right === "poison";
  if (float.isNaN(left)) return !float.isNaN(right);
  if (float.magnitude(left) !== 0n || float.magnitude(right) !== 0n) return false;
  return searchChoices((choose) => runSide(trial, "pattern", choose).lane === right) === "exhausted";
}

/** Regrouping can itself overflow, so only poison from a flag that the matched root lacks is blamed. */
function isPoisonByAddedFlag(trial: Trial, after: Side): boolean {
  const { pattern, result } = trial.instance.variant;
  const lacking = (Flag.NoNaNs | Flag.NoInfinities) & ~trial.flagsOf(pattern);
  const adds = termsOf(result).some((term) => term.kind === "operation" && trial.flagsOf(term) & lacking);
  return adds && after.lane === "poison" && typeof runSide(trial, "pattern").lane === "bigint";
}

function signed(size: (random: Random) => number): typeof interestingBits {
  return (shape, random, related) =>
    shape.float
      ? shape.float.fromNumber(random.pick([-1, 1]) * size(random))
      : BigInt.asUintN(shape.bits, interestingBits(shape, random, related) % 8n);
}

const moderate = signed((random) => 0.5 + random.below(2 ** 30) / 2 ** 29);

/** The last bits of `sin` and its like are open too, so an exact comparison says nothing about them. */
export const approximateTrials: TrialKind = {
  special: false,
  bits: moderate,
  isRefuted: (trial, after) => !(after.exact && runSide(trial, "pattern").exact) && differsGrossly(trial, after),
};

/** Random numbers of moderate size; zeros and small whole numbers, on which terms cancel; infinities and NaNs. */
export const realTrials: readonly TrialKind[] = [
  { special: false, bits: moderate, isRefuted: differsGrossly },
  { special: true, bits: signed((random) => random.below(3)), isRefuted: differsInKind },
  { special: false, isRefuted: isPoisonByAddedFlag },
];
