// Learns a condition from choices of constants: a few tests that rule out all invalid choices, and the fewest valid ones.
import type { Random } from "../../interpreter/choices.ts";
import { type Claim, newNodesOf } from "../claim.ts";
import { type Expression, isFormula } from "../expression.ts";
import { lengthOf } from "../formulas.ts";
import { countBits } from "../search/terms.ts";
import { Miniature, Scale, type Values, type Verdict } from "./miniature.ts";
import { indexCount, symbolsOf } from "./symbols.ts";
import { testsFor } from "./tests.ts";

/** Choices are tested in batches, each giving a word with one bit for each choice. */
const BATCH = 32;
const VALID_BATCHES = 2;
const MOST_DRAWS = 4000;
const MOST_ROUNDS = 8;
const MOST_TESTS = 3;
const BEAM = 8;
/** A test that holds for a smaller share of the valid choices is not considered. */
const LEAST_COVERAGE = 0.08;
/** What each token of a condition costs, as a factor on its coverage. */
const BREVITY = 0.95;

export interface Condition {
  tests: Expression[];
  /** The share of the valid choices that it admits. */
  coverage: number;
  /** All tests that the admitted choices pass, the shortest first. */
  consequences: Expression[];
}

/** A conjunction, with the valid and the invalid choices that it admits. */
interface Row {
  tests: Expression[];
  /** `BREVITY` to the power of its length. */
  brevity: number;
  valid: number[];
  invalid: number[];
}

function countCommon(left: number[], right: number[]): number {
  let count = 0;
  for (let word = 0; word < left.length; word++) count += countBits(left[word] & right[word]);
  return count;
}

function conjoin(left: Row, right: Row): Row {
  return {
    tests: [...left.tests, ...right.tests],
    brevity: left.brevity * right.brevity,
    valid: left.valid.map((word, index) => word & right.valid[index]),
    invalid: left.invalid.map((word, index) => word & right.invalid[index]),
  };
}

/** A beam search for the best conjunction that admits no invalid choice. */
function bestConjunction(empty: Row, rows: Row[]): Row | undefined {
  const allInvalid = countCommon(empty.invalid, empty.invalid);
  if (allInvalid === 0) return empty;
  let best: Row | undefined;
  let bestScore = 0;
  let beam = [empty];
  for (let length = 0; length < MOST_TESTS; length++) {
    // By how many choices of each kind it admits, so that the beam holds no test twice in two spellings.
    const open = new Map<number, { promise: number; parts: [Row, Row] }>();
    for (const partial of beam) {
      const invalidBefore = countCommon(partial.invalid, partial.invalid);
      for (const row of rows) {
        const valid = countCommon(partial.valid, row.valid);
        const score = valid * partial.brevity * row.brevity;
        if (score <= bestScore) continue;
        const invalid = countCommon(partial.invalid, row.invalid);
        const key = valid * (allInvalid + 1) + invalid;
        const promise = score * valid * (1 - invalid / allInvalid);
        if (invalid === 0) [best, bestScore] = [conjoin(partial, row), score];
        else if (invalid < invalidBefore && promise > (open.get(key)?.promise ?? 0))
          open.set(key, { promise, parts: [partial, row] });
      }
    }
    const ranked = [...open.values()].sort((left, right) => right.promise - left.promise);
    beam = ranked.slice(0, BEAM).map(({ parts }) => conjoin(...parts));
  }
  return best;
}

/** Gives the word of any test on one batch. */
function batchTester(scale: Scale, batch: Values[]): (test: Expression) => number {
  const columns = new Map<Expression, number[]>();
  const columnOf = (node: Expression): number[] => {
    if (!columns.has(node)) columns.set(node, batch.map(scale.compile(node)));
    return columns.get(node) as number[];
  };
  return (test) => {
    const apply = scale.meaningOf(test);
    const [left, right] = test.operands.map(columnOf);
    let word = 0;
    for (let place = 0; place < batch.length; place++)
      if (apply(left[place], right[place], 0) === 1) word |= 1 << place;
    return word;
  };
}

export function learnCondition(claim: Claim, random: Random): Condition | undefined {
  const symbols = symbolsOf(claim);
  const size = indexCount(claim);
  const miniatures = Scale.allFor(claim).map((scale) => new Miniature(claim, scale, random));
  // Where one of these has no value, the rule does not apply.
  const formulas = newNodesOf(claim).filter((node) => node.kind === "operation" && isFormula(node));

  /** Different choices that get a verdict, from among those that pass the tests. */
  const draw = (miniature: Miniature, wanted: { verdict: Verdict; most: number; tests: Expression[] }): Values[] => {
    const tests = wanted.tests.map((test) => miniature.scale.compile(test));
    const needed = formulas.map((formula) => miniature.scale.compile(formula));
    const seen = new Set<number>();
    const found: Values[] = [];
    for (let draws = 0; draws < MOST_DRAWS && found.length < wanted.most; draws++) {
      const values = miniature.drawConstants(symbols, size);
      const key = symbols.reduce((number, { index }) => number * 64 + values[index], 0);
      if (seen.size === seen.add(key).size) continue;
      const applies = tests.every((test) => test(values) === 1) && needed.every((formula) => formula(values) >= 0);
      if (!applies || (wanted.verdict === "valid" && miniature.isDegenerate(values))) continue;
      if (miniature.judge(values) === wanted.verdict) found.push(values);
    }
    return found;
  };

  const empty: Row = { tests: [], brevity: 1, valid: [], invalid: [] };
  let rows: Row[] | undefined;
  /** False if there is no such choice. */
  const addChoices = (
    verdict: "valid" | "invalid",
    { most, tests }: { most: number; tests: Expression[] },
  ): boolean => {
    const before = empty[verdict].length;
    for (const miniature of miniatures) {
      const choices = draw(miniature, { verdict, most, tests });
      for (let start = 0; start < choices.length; start += BATCH) {
        const batch = choices.slice(start, start + BATCH);
        const wordOf = batchTester(miniature.scale, batch);
        rows ??= testsFor(claim).map((test) => ({
          tests: [test],
          brevity: BREVITY ** lengthOf(test),
          valid: [],
          invalid: [],
        }));
        empty[verdict].push(-1 >>> (BATCH - batch.length));
        for (const row of rows) row[verdict].push(wordOf(row.tests[0]));
      }
    }
    return empty[verdict].length > before;
  };

  if (!addChoices("invalid", { most: BATCH, tests: [] })) return { tests: [], coverage: 1, consequences: [] };
  if (!addChoices("valid", { most: VALID_BATCHES * BATCH, tests: [] })) return undefined;
  const coverageOf = ({ valid }: Row): number => countCommon(valid, valid) / countCommon(empty.valid, empty.valid);
  rows = (rows ?? ([] as Row[])).filter((row) => coverageOf(row) >= LEAST_COVERAGE);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const best = bestConjunction(empty, rows);
    if (!best) return undefined;
    if (addChoices("invalid", { most: BATCH, tests: best.tests })) continue;
    const implied = rows.filter(({ valid }) => countCommon(valid, best.valid) === countCommon(best.valid, best.valid));
    return { tests: best.tests, coverage: coverageOf(best), consequences: implied.flatMap(({ tests }) => tests) };
  }
  return undefined;
}
