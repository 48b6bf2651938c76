// Runs the two sides of a rule on the inputs of one trial.
import { Op } from "@dagfold/ir";
import { Choices, type Choose } from "../choices.ts";
import type { Shape } from "../shape.ts";
import { type Lane, Stop } from "../values.ts";
import type { DrawOptions, Trial } from "./trial.ts";

export type Side = { lane: Lane | Stop; exact: boolean };

/** How inputs are drawn, and how the right side's result on them is judged. */
export interface TrialKind extends DrawOptions {
  isRefuted(trial: Trial, after: Side): boolean;
}

export function runSide(trial: Trial, side: "pattern" | "result", choose?: Choose): Side {
  const choices = new Choices(choose);
  try {
    return { lane: trial.run(trial.instance.variant[side], choices), exact: !choices.inexact };
  } catch (stop) {
    if (!(stop instanceof Stop) || stop.kind !== "undefined-behavior") throw stop;
    return { lane: stop, exact: !choices.inexact };
  }
}

export function resultShape({ instance }: Trial): Shape {
  const shape = instance.shapes[instance.variant.pattern.type];
  // A claim about all lanes at once gives a list of them.
  return instance.variant.pattern.op === Op.Vector ? { ...shape, parts: [shape] } : shape;
}
