// Decides a query for all inputs at once with a decision diagram. That takes microseconds where it works (sums, logic
// and comparisons of any width, and anything narrow), while z3 takes milliseconds to start.
import { isCostly } from "./abstract.ts";
import { circuit, type Word } from "./circuit.ts";
import { Diagram, ONE, OUT_OF_STEPS, ZERO } from "./diagram.ts";
import { conjuncts } from "./logic.ts";
import type { Answer, Query } from "./query.ts";
import { isUnknown } from "./substitute.ts";
import { subterms, type Term } from "./term.ts";

/** Operations on a diagram recurse once for each level. */
const MOST_LEVELS = 2048;
const STEPS_FOR_ONE_VARIABLE = 200_000;

export function isShift({ kind }: Term): boolean {
  return kind === "shl" || kind === "lshr" || kind === "ashr";
}

/** The unknowns under `root`, short of the operands of uninterpreted functions. */
function unknownsOf(root: Term): Term[] {
  const seen = new Set([root]);
  for (const term of seen) if (!isUnknown(term)) for (const operand of term.operands) seen.add(operand);
  return [...seen].filter(isUnknown);
}

/** The parts of a conjunction, cheapest first: a contradiction among the cheap ones spares the rest. */
function cheapestFirst(formula: Term): Term[] {
  const costOf = (part: Term): number =>
    subterms([part]).reduce((total, term) => total + term.width * (isCostly(term) ? 1000 : 1), 0);
  const costed = conjuncts(formula).map((part) => ({ part, cost: costOf(part) }));
  return costed.sort((a, b) => a.cost - b.cost).map(({ part }) => part);
}

/**
 * Gives each bit of each unknown a level. Flags and the low bits of shift amounts steer the rest, so they come first.
 * The others are interleaved from the top, which keeps sums and comparisons linear in the width.
 */
function orderBits(formula: Term, unknowns: Term[]): Map<Term, number[]> {
  const steering = new Map<Term, number>();
  for (const term of subterms([formula])) {
    if (!isShift(term)) continue;
    for (const unknown of unknownsOf(term.operands[1])) steering.set(unknown, 32 - Math.clz32(term.width - 1));
  }
  const rank = (unknown: Term, place: number): number => {
    if (unknown.width <= 3) return Number.MAX_SAFE_INTEGER;
    return place < (steering.get(unknown) ?? 0) ? MOST_LEVELS + place : place;
  };
  const bits = unknowns.flatMap((unknown) =>
    Array.from({ length: unknown.width }, (_, place) => ({ unknown, place, rank: rank(unknown, place) })),
  );
  const levels = new Map(unknowns.map((unknown): [Term, number[]] => [unknown, []]));
  for (const [level, { unknown, place }] of bits.sort((a, b) => b.rank - a.rank).entries()) {
    (levels.get(unknown) as number[])[place] = level;
  }
  return levels;
}

/** Turns terms into the diagram's words, with each unknown's bits at the given levels. */
function wordsIn(diagram: Diagram, levels: Map<Term, number[]>): (term: Term) => Word {
  const words = new Map<Term, Word>();
  for (const [unknown, places] of levels)
    words.set(
      unknown,
      places.map((level) => diagram.variable(level)),
    );
  return function wordOf(term: Term): Word {
    const word = words.get(term) ?? circuit(diagram, term, term.operands.map(wordOf));
    words.set(term, word);
    return word;
  };
}

/** Undefined if the diagram runs out of steps. */
function withinSteps<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch (error) {
    if (error === OUT_OF_STEPS) return undefined;
    throw error;
  }
}

/** Every value of `variable` that meets `condition`, which has no other unknown. Undefined if there are over `most`. */
export function valuesOf(variable: Term, condition: Term, most: number): bigint[] | undefined {
  const diagram = new Diagram(STEPS_FOR_ONE_VARIABLE);
  const { width } = variable;
  const wordOf = wordsIn(
    diagram,
    new Map([[variable, Array.from({ length: width }, (_, place) => width - 1 - place)]]),
  );
  return withinSteps(() => {
    let found = [{ value: 0n, rest: wordOf(condition)[0] }];
    for (let level = 0; level < width && found.length <= most; level++) {
      found = found
        .flatMap(({ value, rest }) => [
          { value: 2n * value, rest: diagram.branch(rest, level, 1) },
          { value: 2n * value + 1n, rest: diagram.branch(rest, level, 2) },
        ])
        .filter(({ rest }) => rest !== ZERO);
    }
    return found.length <= most ? found.map(({ value }) => value) : undefined;
  });
}

export function exhaust({ formula, universal = [] }: Query, steps: number): Answer {
  const unknowns = unknownsOf(formula);
  // Applications count as free variables. That only adds solutions, provided that they do not follow a universal variable.
  const loose = unknowns.filter((unknown) => unknown.kind !== "variable");
  const size = unknowns.reduce((total, unknown) => total + unknown.width, 0);
  if (size > MOST_LEVELS || subterms(loose).some((term) => universal.includes(term))) return { status: "unknown" };

  const diagram = new Diagram(steps);
  const levels = orderBits(formula, unknowns);
  const wordOf = wordsIn(diagram, levels);
  const quantified = new Set(universal.flatMap((unknown) => levels.get(unknown) ?? []));
  const root = withinSteps(() =>
    cheapestFirst(formula).reduce((sofar, part) => {
      if (sofar === ZERO) return ZERO;
      const [edge] = wordOf(part);
      return diagram.and(sofar, quantified.size > 0 ? diagram.forAll(edge, quantified) : edge);
    }, ONE),
  );
  if (root === undefined) return { status: "unknown" };
  if (root === ZERO) return { status: "unsatisfiable" };
  const set = diagram.solution(root);
  const model = new Map<Term, bigint>();
  for (const [unknown, places] of levels) {
    model.set(
      unknown,
      places.reduceRight((value, level) => 2n * value + BigInt(set.has(level)), 0n),
    );
  }
  return loose.length > 0 ? { status: "unknown", lead: model } : { status: "satisfiable", model };
}
