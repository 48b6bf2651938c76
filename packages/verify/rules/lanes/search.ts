// The lane counts at which a variant is tried, and the search through the masks and indices that its condition allows.
import { isAboutVectors, isReshape, shapesOf, subexpressionsOf, termsOf, type Variant } from "@dagfold/combine-core";
import { Op } from "@dagfold/ir";
import { Random } from "../../interpreter/choices.ts";
import { type LaneOutline, Layout, Open } from "./layout.ts";

const USUAL_COUNTS = [1, 2, 3, 4, 8];
const LAST_RESORTS = [6, 12, 16, 32, 64];
const MOST_POINTED = 64;
/** While the shapes get their counts one by one. */
const MOST_PARTIAL_MIXES = 1500;

/** How many mixes are tried whose greatest count is this. */
function quotaFor(lanes: number): number {
  return lanes <= 2 ? 64 : lanes <= 4 ? 10 : 4;
}

/** The counts that the lengths of lists, the fixed types of reshapes and the numbers beside lane numbers point to. */
function pointedCounts(variant: Variant, { tests }: LaneOutline): number[] {
  const terms = [variant.pattern, variant.result].flatMap(termsOf);
  const lengths = terms.flatMap((term) => (term.kind === "expression" && term.length) || []);
  const factors = terms.flatMap((term) => {
    if (term.kind !== "operation" || !isReshape(term)) return [];
    const [from = 0, to = 0] = [term, term.operands[0]].map(({ type }) => variant.types[type].bits);
    return from && to ? [Math.max(from, to) / Math.min(from, to)] : [];
  });
  const inLanes = [
    ...tests,
    ...terms.flatMap((term) => (term.kind === "expression" && term.role ? [term.expression] : [])),
  ];
  const numbers = inLanes
    .flatMap(subexpressionsOf)
    .flatMap((node) => (node.kind === "integer" ? [Number(node.value)] : []));
  const greatest = Math.max(0, ...numbers.filter((number) => number <= MOST_POINTED));
  const beside = lengths.length > 0 ? [] : [greatest, greatest + 1];
  return [...lengths, ...lengths.map((length) => length / 2), ...factors, ...beside].filter(
    (count) => Number.isInteger(count) && count > 0,
  );
}

/** Whether valid IR can have these counts. A shape that has none yet breaks nothing. */
function areConsistent({ pattern, result, types }: Variant, counts: ReadonlyMap<number, number>): boolean {
  return [pattern, result].flatMap(termsOf).every((term) => {
    const own = counts.get(term.shape);
    if (term.kind === "expression") return own === undefined || own === (term.length ?? own);
    if (term.kind !== "operation" || !(term.op === Op.Select || isReshape(term))) return true;
    const other = counts.get(term.operands[0].shape);
    if (own === undefined || other === undefined) return true;
    if (term.op === Op.Select) return other === 1 || other === own;
    const [to, from] = [term, term.operands[0]].map(({ type }) => types[type].bits);
    const isSameSize = term.type === term.operands[0].type ? own === other : !to || !from || to * own === from * other;
    return isSameSize && Math.max(own, other) % Math.min(own, other) === 0;
  });
}

export interface CountedLayout {
  layout: Layout;
  /** The greatest of its counts. */
  lanes: number;
}

/** Layouts with no entry chosen, whose counts are among `candidates`. The smallest and the most even come first. */
export function layoutsAmong(outline: LaneOutline, candidates: readonly number[]): CountedLayout[] {
  const { variant } = outline;
  const random = new Random(1);
  const spread = (counts: ReadonlyMap<number, number>): number => new Set([...counts.values()].slice(1)).size;
  let mixes = [new Map([[0, 1]])];
  for (const shape of shapesOf(variant).filter((each) => each !== 0)) {
    const extended = mixes.flatMap((counts) =>
      [...new Set(candidates)].map((count) => new Map(counts).set(shape, count)),
    );
    mixes = random
      .shuffle(extended.filter((counts) => areConsistent(variant, counts)))
      .sort((left, right) => spread(left) - spread(right))
      .slice(0, MOST_PARTIAL_MIXES);
  }
  const taken = new Map<number, number>();
  return mixes
    .map((counts) => ({ layout: new Layout(outline, counts), lanes: Math.max(...counts.values()) }))
    .filter(
      ({ layout, lanes }) =>
        layout.mayHold() && (taken.set(lanes, (taken.get(lanes) ?? 0) + 1).get(lanes) as number) <= quotaFor(lanes),
    )
    .sort((left, right) => left.lanes - right.lanes);
}

/** The counts at which a variant is checked. One that is not about vectors has the single layout of scalars. */
export function layoutsOf(outline: LaneOutline): CountedLayout[] {
  const { variant } = outline;
  if (!isAboutVectors(variant)) return layoutsAmong(outline, [1]);
  const usual = layoutsAmong(outline, [...USUAL_COUNTS, ...pointedCounts(variant, outline)]);
  return usual.length > 0 ? usual : layoutsAmong(outline, [...USUAL_COUNTS, ...LAST_RESORTS]);
}

export class Search {
  /** Whether some choices were left untried. */
  gaveUp = false;

  /** `order` says in which order the choices for an entry are tried. */
  constructor(
    private stepsLeft: number,
    private readonly order: (choices: number[], key: string) => number[] = (choices) => choices,
  ) {}

  /** The result of `attempt` for each way to choose the entries that it asks for. `layout` has those meanwhile. */
  *each<Result>(layout: Layout, attempt: () => Result): Generator<Result> {
    const outcome = orOpen(attempt);
    if (!(outcome instanceof Open)) {
      yield outcome;
      return;
    }
    for (const choice of this.order(layout.choicesFor(outcome.key), outcome.key)) {
      this.gaveUp ||= --this.stepsLeft < 0;
      if (this.gaveUp) break;
      layout.entries.set(outcome.key, choice);
      if (layout.mayHold()) yield* this.each(layout, attempt);
    }
    layout.entries.delete(outcome.key);
  }

  /** A copy with every entry chosen, in which the condition holds as far as a layout decides it. */
  complete(layout: Layout): Layout | undefined {
    const copy = layout.copy();
    const [completed] = this.each(copy, () => {
      copy.askForAll();
      return copy.copy();
    });
    return completed;
  }
}

function orOpen<Result>(attempt: () => Result): Result | Open {
  try {
    return attempt();
  } catch (thrown) {
    if (thrown instanceof Open) return thrown;
    throw thrown;
  }
}
