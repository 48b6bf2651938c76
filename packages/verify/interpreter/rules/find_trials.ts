import type { Variant } from "@dagfold/combine-core";
import type { Random } from "../choices.ts";
import type { Shape } from "../shape.ts";
import { Stop } from "../values.ts";
import { Instance } from "./instance.ts";
import { type Trial, trialSource } from "./trial.ts";

/** Plain inputs to which the variant applies, at the first few of `assignments`. */
export function* findTrials(variant: Variant, assignments: Shape[][], random: Random): Generator<Trial> {
  for (const shapes of assignments.slice(0, 4)) {
    const nextTrial = trialSource(new Instance(variant, shapes), random, { special: false });
    try {
      for (let attempt = 0; attempt < 200; attempt++) {
        const trial = nextTrial();
        if (trial) yield trial;
      }
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
    }
  }
}
