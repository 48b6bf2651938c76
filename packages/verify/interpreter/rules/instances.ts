// The types at which a variant is tested before any code is seen.
import { conjunctsOf, termsOf, type Variant } from "@dagfold/combine-core";
import { Random } from "../choices.ts";
import type { Shape } from "../shape.ts";
import { Instance } from "./instance.ts";
import { assignTypes, shapeName } from "./lane_types.ts";
import { dependsOnlyOnTypes, valueAtTypes } from "./trial.ts";
import { pointedWidths, usualWidths } from "./widths.ts";

export interface InstanceOptions {
  /** The integer widths. By default, the usual ones and those that the variant's numbers point to. */
  widths?: readonly number[];
  seed?: number;
}

/** A variant with several type variables gets at least this many mixes, if it has them. */
const leastMixes = 12;

/** Tells whether the types alone, through a test of a width or a literal that does not fit, keep a variant from applying. */
function exclusionOf({ pattern, result, condition }: Variant): (instance: Instance) => boolean {
  const tests = (condition ? conjunctsOf(condition) : []).filter(dependsOnlyOnTypes);
  const constants = [...termsOf(pattern), ...termsOf(result)]
    .flatMap((term) => (term.kind === "expression" ? [term.expression] : []))
    .filter(dependsOnlyOnTypes);
  return (instance) =>
    tests.some((test) => !valueAtTypes(test, instance)) ||
    constants.some((constant) => valueAtTypes(constant, instance) === undefined);
}

function totalBits({ shapes }: Instance): number {
  return shapes.reduce((sum, { bits }) => sum + bits, 0);
}

/** Each type variable gets each type that it can have at least once. The narrow come first: their counterexamples read best. */
export function instancesToTest(variant: Variant, { widths, seed = 1 }: InstanceOptions = {}): Instance[] {
  const choices = {
    widths: widths ?? [...new Set([...usualWidths, ...pointedWidths(variant)])],
    pointerWidths: [8, 64].filter((bits) => bits === 64 || (widths?.includes(bits) ?? true)),
  };
  const isExcluded = exclusionOf(variant);
  const keysOf = (shapes: Shape[]) => shapes.map((shape, index) => `${index} ${shapeName(shape)}`);
  const covered = new Set<string>();
  const chosen: Instance[] = [];
  for (const shapes of assignTypes(variant, choices, new Random(seed))) {
    if (chosen.length >= leastMixes && keysOf(shapes).every((key) => covered.has(key))) continue;
    const instance = new Instance(variant, shapes);
    if (isExcluded(instance)) continue;
    chosen.push(instance);
    for (const key of keysOf(shapes)) covered.add(key);
  }
  return chosen.sort((left, right) => totalBits(left) - totalBits(right));
}
