// A wrong rule often fails only where several inputs are extreme at once, which independent draws seldom reach.
import type { Random } from "../choices.ts";
import { interestingBits } from "../edge_values.ts";
import type { Shape } from "../shape.ts";
import type { Lane } from "../values.ts";
import type { Instance } from "./instance.ts";
import { Trial } from "./trial.ts";
import { literalsOf } from "./widths.ts";

/** The limits of an integer type and the rule's own numbers. A constant also gets their neighbours and the width. */
function cornersOf({ bits }: Shape, literals: bigint[], isConstant: boolean): bigint[] {
  const sign = 1n << BigInt(bits - 1);
  const corners = [0n, 1n, -1n, sign, sign - 1n, ...literals];
  if (isConstant) corners.push(...[BigInt(bits), ...literals].flatMap((value) => [value - 1n, value, value + 1n]));
  return [...new Set(corners.map((value) => BigInt.asUintN(bits, value)))];
}

/** The trials that apply among all combinations of corners, or among `most` random ones if there are more. */
export function* cornerTrials(instance: Instance, random: Random, most: number): Generator<Trial> {
  const literals = literalsOf(instance.variant);
  const pools = [...instance.inputs].map(([name, { type, isConstant }]) => {
    const shape = instance.shapes[type];
    return { name, values: shape.float ? [interestingBits(shape, random)] : cornersOf(shape, literals, isConstant) };
  });
  const combinations = pools.reduce((product, { values }) => product * values.length, 1);
  for (let number = 0; number < Math.min(combinations, most); number++) {
    const inputs = new Map<string, Lane>();
    let rest = number;
    for (const { name, values } of pools) {
      inputs.set(name, combinations > most ? random.pick(values) : values[rest % values.length]);
      rest = Math.floor(rest / values.length);
    }
    const trial = new Trial(instance, inputs, random);
    if (trial.applies()) yield trial;
  }
}
