// Finds cheaper expressions for a candidate. Each counterexample joins the samples, and the search starts again.
import { type Expression, isFormula, nodesOfKind } from "../expression.ts";
import { type Candidate, survivorsOf } from "../harvest.ts";
import { Oracle } from "../oracle.ts";
import { adjustedOmissions, omissions } from "./edits.ts";
import { Enumerator } from "./enumerate.ts";
import { Bank } from "./terms.ts";

/** The most new instructions in an enumerated replacement. */
export type Depth = 1 | 2 | 3;

export interface SearchOptions {
  depth: Depth;
  /** The cost on a target. Without it, instructions are counted. */
  price?(expression: Expression): number;
}

const MOST_STEPS = { 1: 100_000, 2: 1_500_000, 3: 4_000_000 };
const MOST_COUNTEREXAMPLES = 40;
/** The cheapest may still fail its proof, since undef is not looked at here. */
const MOST_RESULTS = 6;
const MOST_PRICES = 200;

/** Replacements that neither the samples nor the solver refute, the cheapest first. */
export async function findReplacements(candidate: Candidate, { depth, price }: SearchOptions): Promise<Expression[]> {
  const { pattern, dying } = candidate;
  const oracle = new Oracle(candidate);
  const bank = new Bank(candidate, oracle);
  const enumerator = new Enumerator(bank, oracle, MOST_STEPS[depth]);
  const surviving = survivorsOf(candidate);
  const instructionsOf = (root: Expression): Expression[] =>
    nodesOfKind("operation", root).filter((node) => !surviving.has(node));
  const costOf = price ?? ((root: Expression): number => instructionsOf(root).length);
  const limit = costOf(pattern);
  // The combiner keeps no rewrite that adds instructions.
  let mostInstructions = price ? dying.size : dying.size - 1;

  function* guesses(): Generator<Expression> {
    for (let size = 0; size <= Math.min(depth, mostInstructions); size++) {
      yield* enumerator.expressions(pattern.width, { size, mostCost: mostInstructions });
      if (size === 1) yield* omissions(candidate);
      if (size === 2) yield* adjustedOmissions(candidate, oracle.constants);
    }
  }

  const found: { result: Expression; cost: number }[] = [];
  let prices = 0;
  const searchUntilRefuted = async (): Promise<boolean> => {
    found.length = 0;
    for (const result of guesses()) {
      if (!oracle.fitsSamples(result)) continue;
      const instructions = instructionsOf(result);
      if (instructions.length > mostInstructions || instructions.some(isFormula)) continue;
      if (price && ++prices > MOST_PRICES) break;
      const cost = costOf(result);
      if (cost >= limit || found.filter((other) => other.cost <= cost).length >= MOST_RESULTS) continue;
      if (!(await oracle.accepts(result))) return true;
      found.push({ result, cost });
      if (!price) mostInstructions = Math.min(mostInstructions, cost + 1);
    }
    return false;
  };
  for (let round = 0; round < MOST_COUNTEREXAMPLES && !enumerator.isSpent; round++) {
    const earlier = [...found];
    const isRefuted = await searchUntilRefuted();
    if (found.length === 0) found.push(...earlier);
    if (!isRefuted) break;
  }
  return found
    .sort((left, right) => left.cost - right.cost)
    .slice(0, MOST_RESULTS)
    .map(({ result }) => result);
}
