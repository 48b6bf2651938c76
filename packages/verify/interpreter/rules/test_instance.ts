// Tests one variant at one set of types. The outcome depends on nothing else, so every caller and thread gets the same.
import { termsOf } from "@dagfold/combine-core";
import { hash, Random } from "../choices.ts";
import { realArithmetic } from "../float_lanes.ts";
import { compareValues, searchOriginal } from "../refinement.ts";
import { Stop } from "../values.ts";
import { cornerTrials } from "./corners.ts";
import { describeTrial } from "./describe.ts";
import type { Instance } from "./instance.ts";
import { approximateTrials, realTrials } from "./real_arithmetic.ts";
import { resultShape, runSide, type Side, type TrialKind } from "./sides.ts";
import { type Trial, trialSource } from "./trial.ts";

export interface InstanceTest {
  /** The inputs on which both sides were compared. */
  cases: number;
  /** Whether the left side had a value in one of them, and was not just poison or undefined behaviour. */
  hadValue: boolean;
  /** The inputs and both results, a line each. */
  counterexample?: string[];
  /** What the interpreter does not model, if that ended the test. */
  obstacle?: string;
}

/** A draw to which the rule does not apply is cheap, and counts for this much of a sample. */
const costOfMiss = 0.25;
const cornersPerSample = 2;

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

const exactTrials: TrialKind = { special: true, isRefuted };

function* drawnTrials(nextTrial: () => Trial | undefined, samples: number): Generator<Trial> {
  for (let spent = 0; spent < samples; ) {
    const trial = nextTrial();
    spent += trial ? 1 : costOfMiss;
    if (trial) yield trial;
  }
}

export function testInstance(
  instance: Instance,
  { samples, seed = 1 }: { samples: number; seed?: number },
): InstanceTest {
  const random = new Random(hash(`${seed} ${instance.label}`));
  const overReals = termsOf(instance.variant.pattern).some(
    (term) => term.kind === "operation" && term.flags & realArithmetic,
  );
  const drawn = (kind: TrialKind) => ({ kind, trials: drawnTrials(trialSource(instance, random, kind), samples) });
  const batches = overReals
    ? realTrials.map(drawn)
    : [{ kind: exactTrials, trials: cornerTrials(instance, random, cornersPerSample * samples) }, drawn(exactTrials)];
  if (!overReals && instance.shapes[instance.variant.pattern.type].float) batches.push(drawn(approximateTrials));
  const test: InstanceTest = { cases: 0, hadValue: false };
  try {
    for (const { kind, trials } of batches) {
      for (const trial of trials) {
        test.cases++;
        test.hadValue ||= typeof runSide(trial, "pattern").lane === "bigint";
        const after = runSide(trial, "result", overReals || random.below(2) === 0 ? undefined : random.choose);
        if (kind.isRefuted(trial, after)) return { ...test, counterexample: describeTrial(trial, after) };
      }
    }
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    test.obstacle = stop.reason;
  }
  return test;
}
