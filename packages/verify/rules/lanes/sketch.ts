// Examples of a variant that needs lowering: a layout, and a stand-in on which constants can be tried.
import {
  isAboutVectors,
  isTypedGep,
  mapExpressions,
  movesLanes,
  type Operation,
  operationsOf,
  shapesOf,
  type Term,
  type Variant,
} from "@dagfold/combine-core";
import { Op } from "@dagfold/ir";
import type { Random } from "../../interpreter/choices.ts";
import { BYTE_ORDER, LaneOutline, type Layout, POISON } from "./layout.ts";
import { needsLowering } from "./lower.ts";
import { both, scalarOperation, sizeTests, Types } from "./parts.ts";
import { type CountedLayout, layoutsOf, Search } from "./search.ts";

export interface Sketch {
  /** The variant, with literals for the lane numbers outside its masks and indices. */
  variant: Variant;
  /** Complete. Undefined for a variant that fits any one lane count. */
  layout?: Layout;
  /** A variant about scalars that has the same constants and condition. Its values mean nothing. */
  standIn: Variant;
}

export interface SketchOptions {
  random: Random;
  /** The lane count to try first. */
  lanes: number;
  /** Whether a mask should have poison lanes. */
  hasPoison: boolean;
}

/** 0 for a scalar. `lanes` is for a variant that fits any one lane count. */
export function lanesIn({ layout }: Pick<Sketch, "layout">, term: Term, lanes = 0): number {
  if (layout) return layout.isVector(term) ? layout.count(term) : 0;
  return term.shape === 0 ? 0 : lanes;
}

const MOST_STEPS = 1500;

function sketchAt(layout: Layout): Sketch {
  const variant = mapExpressions(layout.outline.variant, (node) => layout.substitute(node));
  const types = new Types(layout);
  const zero: Term = {
    kind: "expression",
    type: types.boolean,
    shape: 0,
    expression: { kind: "integer", type: types.boolean, value: 0n },
  };
  let unknowns = 0;
  const scalar = (term: Term): Term => {
    if (term.kind !== "operation") return term;
    const operands = term.operands.filter((operand) => operand.kind !== "expression" || !operand.role).map(scalar);
    if (!movesLanes(term) && !isTypedGep(term)) return { ...term, operands };
    const unknown: Term = { kind: "value", name: `%${++unknowns}.moved`, type: term.type, shape: 0 };
    const { name, flags, optionalFlags } = term;
    return { ...scalarOperation(Op.Switch, term.type, [zero, unknown, ...operands]), name, flags, optionalFlags };
  };
  const condition = sizeTests(variant, types).reduce<Variant["condition"]>(both, variant.condition);
  const sides = { pattern: scalar(variant.pattern) as Operation, result: scalar(variant.result) };
  const standIn = { ...variant, ...sides, condition, types: types.types, constraints: types.constraints };
  return { variant, layout: isAboutVectors(layout.outline.variant) ? layout : undefined, standIn };
}

/** The masks whose shuffle has nothing to read in its second operand. An example that reads it is a poor one. */
function oneSidedMasksOf({ pattern }: Variant): string[] {
  return operationsOf(pattern).flatMap(({ op, operands: [, second, mask] }) => {
    if (op !== Op.ShuffleVector || mask.kind !== "expression" || !("name" in mask.expression)) return [];
    return second.kind === "poison" || (second.kind === "value" && second.name.startsWith("_"))
      ? mask.expression.name
      : [];
  });
}

/** One for each mix of lane counts at which masks are found that meet the condition. */
export function* sketchesOf(variant: Variant, { random, lanes, hasPoison }: SketchOptions): Generator<Sketch> {
  if (!needsLowering(variant)) {
    yield { variant, standIn: variant };
    return;
  }
  const oneSided = oneSidedMasksOf(variant);
  const order = (choices: number[], key: string): number[] => {
    if (key === BYTE_ORDER) return choices;
    if (!choices.includes(POISON)) return random.shuffle(choices);
    const split = oneSided.some((name) => key.startsWith(`${name}[`)) ? choices.length >> 1 : -1;
    const named = [choices.slice(0, split), choices.slice(split, -1)].flatMap((part) => random.shuffle(part));
    return hasPoison && random.below(3) === 0 ? [POISON, ...named] : [...named, POISON];
  };
  const shapes = shapesOf(variant).filter((shape) => shape !== 0);
  const distance = ({ layout }: CountedLayout): number =>
    shapes.reduce((sum, shape) => sum + Math.log2(layout.count({ shape }) / lanes) ** 2, 0);
  const layouts = layoutsOf(new LaneOutline(variant)).sort((left, right) => distance(left) - distance(right));
  for (const { layout } of layouts) {
    const search = new Search(MOST_STEPS, order);
    const complete = search.complete(layout);
    const [sketch] = complete ? search.each(complete, () => sketchAt(complete.copy())) : [];
    if (sketch) yield sketch;
  }
}
