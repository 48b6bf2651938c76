// Explains the constants of a replacement as formulas on those of the pattern.
import type { Random } from "../../interpreter/choices.ts";
import { type Claim, newNodesOf, substituteIn } from "../claim.ts";
import { type Expression, isLandmark, nodesOf, nodesOfKind, substitution, symbolFor, valueOn } from "../expression.ts";
import { grammarOf, lengthOf, longFormulas, shortFormulas } from "../formulas.ts";
import { Miniature, Scale, type Values } from "./miniature.ts";
import { indexCount, symbolsOf } from "./symbols.ts";

const MOST_FORMULAS = 1200;
const MOST_SYMBOLS_FOR_LONG_FORMULAS = 4;
/** The new constants that are solved for together may have so many bits. */
const MOST_UNKNOWN_BITS = 12;
const MOST_TRIALS = 200_000;
const ENOUGH_CASES = 90;
/** Where many new constants would do, the old ones are a degenerate choice that says nothing. */
const MOST_SOLUTIONS = 16;
/** What each further token of a formula costs, as a factor on the cases that it explains. */
const BREVITY = 0.94;

/** Old constants for which the rule can be made valid, and the new constants that make it so. */
interface Case {
  scale: Scale;
  values: Values;
  solutions: number[][];
}

/** Those that give the literal's value in the example, the shortest first. */
function formulasFor({ width, value }: Expression, pattern: Expression): Expression[] {
  const symbols = nodesOfKind("symbol", pattern);
  const grammar = grammarOf(symbols, width, [...new Set(nodesOf(pattern).map((node) => node.width))]);
  const formulas = shortFormulas(grammar, width).filter((formula) => valueOn(formula) === value);
  for (const formula of grammar.leaves.length <= MOST_SYMBOLS_FOR_LONG_FORMULAS ? longFormulas(grammar) : []) {
    if (valueOn(formula) === value && formulas.push(formula) > MOST_FORMULAS) break;
  }
  return formulas.sort((left, right) => lengthOf(left) - lengthOf(right));
}

function findCases(claim: Claim, { unknowns, random }: { unknowns: Expression[]; random: Random }): Case[] {
  const bitsAt = (scale: Scale): number => unknowns.reduce((sum, { width }) => sum + scale.widthFor(width), 0);
  const miniatures = Scale.allFor(claim)
    .filter((scale, index) => index === 0 || bitsAt(scale) < MOST_UNKNOWN_BITS)
    .map((scale) => new Miniature(claim, scale, random));
  const symbols = symbolsOf(claim);
  const size = indexCount(claim);
  const cases: Case[] = [];
  for (
    let trials = 0, draws = 0;
    trials < MOST_TRIALS && draws < 40 * ENOUGH_CASES && cases.length < ENOUGH_CASES;
    draws++
  ) {
    const miniature = random.pick(miniatures);
    const { scale } = miniature;
    const values = miniature.drawConstants(symbols, size);
    if (miniature.isDegenerate(values)) continue;
    const solutions: number[][] = [];
    for (let number = 0; number < 1 << bitsAt(scale) && solutions.length <= MOST_SOLUTIONS; number++, trials++) {
      let rest = number;
      for (const { index, width } of unknowns) {
        values[index] = rest & ((1 << scale.widthFor(width)) - 1);
        rest >>= scale.widthFor(width);
      }
      const verdict = miniature.judge(values);
      if (verdict === "void") break;
      if (verdict === "valid") solutions.push(unknowns.map(({ index }) => values[index]));
    }
    if (solutions.length > 0 && solutions.length <= MOST_SOLUTIONS) cases.push({ scale, values, solutions });
  }
  return cases;
}

/** For each unknown in turn, the formula that explains the most cases. */
function chooseFormulas(options: Expression[][], all: Case[]): Expression[] {
  let cases = all;
  return options.map((formulas, place) => {
    const under = (formula: Expression, { scale, values, solutions }: Case): Case => {
      const value = scale.compile(formula)(values);
      return { scale, values, solutions: solutions.filter((solution) => solution[place] === value) };
    };
    const scores = formulas.map((formula) => {
      const share = (one: Case): number =>
        under(formula, one).solutions.length > 0 ? one.solutions.length ** -0.5 : 0;
      return cases.reduce((sum, one) => sum + share(one), 0) * BREVITY ** lengthOf(formula);
    });
    const best = formulas[scores.indexOf(Math.max(...scores))];
    cases = cases.map((one) => under(best, one)).filter(({ solutions }) => solutions.length > 0);
    return best;
  });
}

/** The claim with a formula for each new literal: the best guess, and then the plainest. None if a literal has no formula. */
export function explainNewConstants(claim: Claim, random: Random): Claim[] {
  const literals = newNodesOf(claim)
    .filter(({ kind, width }) => kind === "literal" && width > 1)
    .sort((left, right) => +isLandmark(left) - +isLandmark(right));
  const options = literals.map((node) => formulasFor(node, claim.pattern));
  if (options.some(({ length }) => length === 0)) return [];
  const plainest = options.map((formulas, place) => (isLandmark(literals[place]) ? literals[place] : formulas[0]));
  const withFormulas = (first: Expression[]): Claim =>
    substituteIn(claim, substitution(literals.map((node, place) => [node, first[place] ?? plainest[place]])));

  const [scale] = Scale.allFor(claim);
  const firstIndex = indexCount(claim);
  const unknowns: Expression[] = [];
  for (let bits = 0; unknowns.length < literals.length; ) {
    const node = literals[unknowns.length];
    bits += scale.widthFor(node.width);
    if (bits > MOST_UNKNOWN_BITS || (unknowns.length > 1 && isLandmark(node))) break;
    unknowns.push(symbolFor(node, firstIndex + unknowns.length));
  }
  if (unknowns.length === 0) return [withFormulas([])];
  const best = chooseFormulas(
    options.slice(0, unknowns.length),
    findCases(withFormulas(unknowns), { unknowns, random }),
  );
  const isPlainest = best.every((formula, place) => lengthOf(formula) === 1 && formula.kind === plainest[place].kind);
  return isPlainest || best.every((formula, place) => formula === plainest[place])
    ? [withFormulas(best)]
    : [withFormulas(best), withFormulas([])];
}
