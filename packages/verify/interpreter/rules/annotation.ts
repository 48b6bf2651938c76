// A rule that is wrong at one type was often written with another in mind, and only needs to say which.
import { type LaneType, type Rule, type Term, termsOf, type Variant } from "@dagfold/combine-core";
import { opName, TypeKind } from "@dagfold/ir";
import { floatShapes, integerShape, type Shape } from "../shape.ts";
import { instancesToTest } from "./instances.ts";
import { testInstance } from "./test_instance.ts";
import { pointedWidths } from "./widths.ts";

/** `site` is a name, or an opcode after its parenthesis: what an annotation follows. */
interface Annotation {
  site: string;
  shape: Shape;
}

const machineWidths = [64, 32, 16, 8];
const mostSites = 3;
/** A quick round rejects most candidates. The second makes sure of the one that is suggested. */
const samplesByRound = [20, 500];

function siteOf(term: Term): string | undefined {
  if (term.kind === "operation") return `(${opName(term.op)}`;
  const node = term.kind === "expression" ? term.expression : term;
  return (node.kind === "value" || node.kind === "constant") && /^[A-Za-z]/.test(node.name) ? node.name : undefined;
}

/** One site for each open type variable of the left side, a name if there is one. */
function sitesOf({ pattern, types }: Variant): Map<string, LaneType> {
  const terms = termsOf(pattern).filter((term) => siteOf(term) && types[term.type].bits === undefined);
  const rank = ({ kind }: Term) => ["value", "expression", "operation"].indexOf(kind);
  const best = terms.sort((left, right) => rank(left) - rank(right));
  const firsts = best.filter((term) => term === best.find(({ type }) => type === term.type));
  return new Map(firsts.slice(0, mostSites).map((term) => [siteOf(term) as string, types[term.type]]));
}

/** Undefined if a site is missing from this variant, or is not the only one of its spelling. */
function annotate(variant: Variant, annotations: readonly Annotation[]): Variant | undefined {
  const types = [...variant.types];
  for (const { site, shape } of annotations) {
    const [type, ...others] = new Set(
      termsOf(variant.pattern).flatMap((term) => (siteOf(term) === site ? term.type : [])),
    );
    const laneClass = shape.float ? "float" : "integer";
    if (others.length > 0 || !types[type]?.classes.includes(laneClass) || types[type].bits) return undefined;
    types[type] = { classes: [laneClass], bits: shape.bits, floatKind: shape.float && shape.kind };
  }
  return { ...variant, types };
}

/** Where the left side is always poison, as with a shift by more than the width, any rule holds. That is no cure. */
function holdsWith({ variants }: Rule, annotations: readonly Annotation[]): boolean {
  const holds = (variant: Variant | undefined, samples: number): boolean => {
    let hadValue = false;
    for (const instance of variant ? instancesToTest(variant) : []) {
      const test = testInstance(instance, { samples });
      if (test.counterexample || test.obstacle) return false;
      hadValue ||= test.hadValue;
    }
    return hadValue;
  };
  return samplesByRound.every((samples) => variants.every((variant) => holds(annotate(variant, annotations), samples)));
}

/** The likeliest first: one machine type, then two, then a width that the rule points to. */
function candidatesFor(variant: Variant): Annotation[][] {
  const floats = floatShapes.filter(({ kind }) => kind !== TypeKind.BFloat).reverse();
  const bySite = (widths: readonly number[]): Annotation[][] =>
    [...sitesOf(variant)].map(([site, { classes }]) =>
      (classes.includes("integer") ? widths.map(integerShape) : floats).map((shape) => ({ site, shape })),
    );
  const machine = bySite(machineWidths);
  const pairs = machine.flatMap((firsts, index) =>
    firsts.flatMap((first) => machine.slice(index + 1).flatMap((seconds) => seconds.map((second) => [first, second]))),
  );
  // At a few bits there are so few constants that a rule about them may hold by accident.
  const hasConstants = termsOf(variant.pattern).some(({ kind }) => kind === "expression");
  const odd = bySite(hasConstants ? pointedWidths(variant).filter((bits) => bits > 8) : [1]);
  return [...machine.flat().map((one) => [one]), ...pairs, ...odd.flat().map((one) => [one])];
}

/** A line of advice, if the rule passes its test once `wrong`, one of its variants, has one or two types fixed. */
export function suggestAnnotation(rule: Rule, wrong: Variant): string | undefined {
  const wrongFirst = { ...rule, variants: [wrong, ...rule.variants.filter((variant) => variant !== wrong)] };
  const cure = candidatesFor(wrong).find((annotations) => holdsWith(wrongFirst, annotations));
  if (!cure) return undefined;
  const types = cure.map(({ shape }) => shape.text).join(" and ");
  const texts = cure.map(({ site, shape }) => `\`${site}:${shape.text}${site.startsWith("(") ? " ...)" : ""}\``);
  return `hint: it passes at ${types}; if it is meant only for that, write ${texts.join(" and ")} in the pattern`;
}
