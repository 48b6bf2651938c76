// Examples of a variant that needs lowering: a layout, and a stand-in on which constants can be tried.
import {
  isAboutVectors,
  isTypedGep,
  mapExpressions,
  movesLanes,
  type Operation,
  type Term,
  type Variant,
} from "@dagfold/combine-core";
import { Op } from "@dagfold/ir";
import type { Random } from "../../interpreter/choices.ts";
import { LaneOutline, type Layout, POISON } from "./layout.ts";
import { both, needsLowering, scalarOperation, sizeTests, Types } from "./lower.ts";
import { layoutsOf, Search } from "./search.ts";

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
  const condition = sizeTests(variant, types.boolean).reduce<Variant["condition"]>(both, variant.condition);
  const sides = { pattern: scalar(variant.pattern) as Operation, result: scalar(variant.result) };
  const standIn = { ...variant, ...sides, condition, types: types.types, constraints: types.constraints };
  return { variant, layout: isAboutVectors(layout.outline.variant) ? layout : undefined, standIn };
}

/** One for each mix of lane counts at which masks are found that meet the condition. */
export function* sketchesOf(variant: Variant, { random, lanes, hasPoison }: SketchOptions): Generator<Sketch> {
  if (!needsLowering(variant)) {
    yield { variant, standIn: variant };
    return;
  }
  const order = (choices: number[]): number[] => {
    const lastIsPoison = choices.at(-1) === POISON;
    // Two choices and no poison are an index or the byte order, and little-endian is tried first.
    if (!lastIsPoison) return choices.length === 2 ? choices : random.shuffle(choices);
    const others = random.shuffle(choices.slice(0, -1));
    return hasPoison && random.below(3) === 0 ? [POISON, ...others] : [...others, POISON];
  };
  const distance = (count: number): number => Math.abs(Math.log2(count / lanes));
  const layouts = layoutsOf(new LaneOutline(variant)).sort(
    (left, right) => distance(left.lanes) - distance(right.lanes),
  );
  for (const { layout } of layouts) {
    const search = new Search(MOST_STEPS, order);
    const complete = search.complete(layout);
    const [sketch] = complete ? search.each(complete, () => sketchAt(complete.copy())) : [];
    if (sketch) yield sketch;
  }
}
