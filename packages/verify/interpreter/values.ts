import { Choices, searchChoices } from "./choices.ts";

/** What one use of a lane sees: unsigned bits, also for floats and pointers, or poison. */
export type Sample = bigint | "poison";

/** A lane computed from undef. Each use samples it anew, so two uses may disagree. */
export class Varying {
  readonly sample: (choices: Choices) => Sample;
  /** The number of operations in one sampling. */
  readonly cost: number;

  constructor(sample: (choices: Choices) => Sample, cost: number) {
    this.sample = sample;
    this.cost = cost;
  }
}

export type Lane = Sample | "undef" | Varying;

/** A scalar, the lanes of a vector, or the members of an aggregate. `void` has no members. */
export type Value = Lane | Value[];

/** One lane of an operation, on operands that are all plain bits. */
export type LaneFunction = (operands: bigint[], choices: Choices) => Sample;

/** Thrown to end a run. It is no `Error`, because tests meet millions of them and need no stack traces. */
export class Stop {
  readonly kind: "undefined-behavior" | "unsupported" | "step-limit";
  readonly reason: string;
  instruction = "";
  functionName = "";

  constructor(kind: Stop["kind"], reason: string) {
    this.kind = kind;
    this.reason = reason;
  }
}

export function undefinedBehavior(reason: string): never {
  throw new Stop("undefined-behavior", reason);
}

export function unsupported(what: string): never {
  throw new Stop("unsupported", `${what} is not modelled`);
}

export function isSample(lane: Lane): lane is Sample {
  return typeof lane === "bigint" || lane === "poison";
}

export function sampleLane(lane: Lane, bits: number, choices: Choices): Sample {
  if (isSample(lane)) return lane;
  return lane === "undef" ? choices.pick(1n << BigInt(bits), "undef") : lane.sample(choices);
}

/** Fixes one sample for all uses, where several results must agree on it. That drops behaviours. */
export function pinLane(lane: Lane, bits: number, choices: Choices): Sample {
  if (!isSample(lane)) choices.inexact = true;
  return sampleLane(lane, bits, choices);
}

const greatestCost = 64;
const samplingWork = 64;

/** A lane that `sample` computes from `operands` at each use. A loop would make it ever dearer, so it has a limit. */
export function defer(operands: readonly Lane[], sample: Varying["sample"], choices: Choices): Lane {
  let cost = 1;
  for (const operand of operands) if (operand instanceof Varying) cost += operand.cost;
  if (cost <= greatestCost) return new Varying(sample, cost);
  choices.inexact = true;
  return sample(choices);
}

/** Applies an operation that passes poison on to lanes of any kind. `widths` are the operands' bits. */
export function applyToLanes(compute: LaneFunction, operands: Lane[], widths: number[], choices: Choices): Lane {
  let plain = true;
  for (const operand of operands) {
    if (operand === "poison") return "poison";
    if (typeof operand !== "bigint") plain = false;
  }
  if (plain) {
    if (!choices.floatsVary) return compute(operands as bigint[], choices);
    const probe = new Choices();
    const result = compute(operands as bigint[], probe);
    choices.inexact ||= probe.inexact;
    if (!probe.hasChosen) return result;
  }
  const sample = (later: Choices): Sample => {
    const samples = operands.map((operand, index) => sampleLane(operand, widths[index], later));
    return samples.includes("poison") ? "poison" : compute(samples as bigint[], later);
  };
  return defer(operands, sample, choices);
}

/** Looks for a sample of the lane that passes `test`. "unknown" means that there were too many to try. */
export function canBe(lane: Lane, bits: number, test: (sample: Sample) => boolean): "yes" | "no" | "unknown" {
  if (isSample(lane)) return test(lane) ? "yes" : "no";
  let inexact = false;
  const result = searchChoices((choose) => {
    const choices = new Choices(choose);
    const passed = test(sampleLane(lane, bits, choices));
    inexact ||= choices.inexact;
    return passed;
  });
  if (result === "found") return "yes";
  return result === "exhausted" && !inexact ? "no" : "unknown";
}

/** Makes a run pay for each sample that `test` is given. */
export function charging(test: (sample: Sample) => boolean, lane: Lane, { budget }: Choices): typeof test {
  const work = lane instanceof Varying ? lane.cost * samplingWork : 0;
  return (sample) => {
    budget?.work(work);
    return test(sample);
  };
}

/** The bits of a lane where undef and poison are undefined behaviour. `what` names the lane in the report. */
export function definedBits(lane: Lane, what: string, choices: Choices): bigint {
  if (typeof lane === "bigint") return lane;
  if (typeof lane === "string") return undefinedBehavior(`${what} is ${lane}`);
  const first = lane.sample(new Choices());
  if (first === "poison") return undefinedBehavior(`${what} is poison`);
  const varies = canBe(
    lane,
    0,
    charging((sample) => sample !== first, lane, choices),
  );
  if (varies === "yes") undefinedBehavior(`${what} depends on undef`);
  if (varies === "unknown") choices.inexact = true;
  return first;
}

export function lanesOf(value: Value): Lane[] {
  return Array.isArray(value) ? value.flatMap(lanesOf) : [value];
}
