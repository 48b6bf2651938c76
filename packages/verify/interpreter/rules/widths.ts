// The widths that a rule's own numbers point to. A rule that is wrong only at some widths is mostly wrong at these.
import { conjunctsOf, expressionsOf, ruleLimits, subexpressionsOf, termsOf, type Variant } from "@dagfold/combine-core";
import { Op } from "@dagfold/ir";
import { bitLength } from "../float_format.ts";
import { floatShapes, integerShape } from "../shape.ts";
import { Instance } from "./instance.ts";
import { dependsOnlyOnTypes, valueAtTypes } from "./trial.ts";

/** Every rule is tested at these. */
export const usualWidths: readonly number[] = [1, 2, 3, 4, 5, 8, 16, 32, 64, 128];

const widestUsual = Math.max(...usualWidths);
const mostWidths = 48;
const mostEdges = 8;
const countingOps: readonly Op[] = [Op.Ctpop, Op.Ctlz, Op.Cttz];

/** The sizes of a variant's integer literals, but for 0 and 1, which mean the same at every width. */
export function literalsOf(variant: Variant): bigint[] {
  const values = expressionsOf(variant).flatMap((node) => (node.kind === "integer" ? [node.value] : []));
  return [...new Set(values.map((value) => (value < 0n ? -value : value)))].filter((size) => size > 1n);
}

/** The narrowest of them, ascending. */
export function pointedWidths(variant: Variant): number[] {
  const literals = literalsOf(variant);
  const numbers = literals.map(Number);
  const around = (number: number) => [number - 1, number, number + 1];
  const hasFloats = variant.types.some(({ classes }) => classes.join() === "float");
  const countsBits = [...termsOf(variant.pattern), ...termsOf(variant.result), ...expressionsOf(variant)].some(
    (node) => node.kind === "width" || ("op" in node && countingOps.includes(node.op)),
  );
  const widths = [
    // A number may be a count of bits or a bound on the width. As a shift amount it suits the next width.
    ...numbers.flatMap((number) => [...around(number), number + 2]),
    // A mask fills one width, and is positive in the next.
    ...literals.map(bitLength).flatMap((length) => [length, length + 1]),
    ...variant.types.flatMap(({ bits }) => (bits === undefined ? [] : around(bits))),
    // The first integers that a float cannot hold, unsigned and signed.
    ...(hasFloats ? floatShapes : []).flatMap(({ float }) => [2, 3].map((more) => (float?.fractionBits ?? 0) + more)),
    // Two shifts add up, and a count of bits outgrows a shift. What is wrong from some width on needs only one beyond it.
    ...numbers.flatMap((number) => [2 * number + 1, countsBits ? 2 ** number : 0]).filter((bits) => bits > widestUsual),
    ...edgesOfCondition(variant),
  ];
  return [...new Set(widths)]
    .filter((bits) => bits >= 1 && bits <= ruleLimits.bits)
    .sort((left, right) => left - right)
    .slice(0, mostWidths);
}

/** The widths on both sides of where a test such as `width(x) * 3 < 40` changes its answer. */
function edgesOfCondition(variant: Variant): number[] {
  const tests = (variant.condition ? conjunctsOf(variant.condition) : []).filter(
    (test) => dependsOnlyOnTypes(test) && subexpressionsOf(test).some(({ kind }) => kind === "width"),
  );
  const isIntegral = variant.types.map(({ classes }) => classes.join() !== "float");
  const answersAt = (width: number): string => {
    const shapes = variant.types.map(({ bits, floatKind }, index) =>
      isIntegral[index]
        ? integerShape(bits ?? width)
        : (floatShapes.find(({ kind }) => kind === floatKind) ?? floatShapes[0]),
    );
    const instance = new Instance(variant, shapes);
    return tests.map((test) => valueAtTypes(test, instance) === 1n).join();
  };
  const answers = Array.from({ length: tests.length > 0 ? widestUsual + 1 : 0 }, (_, index) => answersAt(index + 1));
  return answers
    .flatMap((answer, index) => (index > 0 && answer !== answers[index - 1] ? [index, index + 1] : []))
    .slice(0, 2 * mostEdges);
}
