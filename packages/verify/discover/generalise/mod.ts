// From a claim about one example to claims about all constants.
import { Op, Predicate } from "@dagfold/ir";
import { Random } from "../../interpreter/choices.ts";
import { type Claim, newNodesOf, substituteIn } from "../claim.ts";
import { compare, type Expression, isFormula, literal, nodesOf, nodesOfKind, substitution } from "../expression.ts";
import { lengthOf } from "../formulas.ts";
import { learnCondition } from "./condition.ts";
import { Scale } from "./miniature.ts";
import { explainNewConstants } from "./new_constants.ts";
import { symbolicForms } from "./symbols.ts";

/** A condition that admits fewer of the valid constants, or is longer, is kept only if no other is found. */
const GOOD = { coverage: 0.6, length: 10 };
/** A long condition that still misses many is a coincidence put into words, and worse than none. */
const FULL_COVERAGE = 0.9;
/** That of `C == WIDTH - 1`. */
const LONGEST_DEFINITION = 5;

interface Generalisation {
  claim: Claim;
  isGood: boolean;
}

/** A test that fixes a constant of the pattern, which can then be written there. */
function definitionIn(tests: Expression[], pattern: Expression): [Expression, Expression] | undefined {
  const matched = nodesOfKind("symbol", pattern);
  return tests
    .filter(({ op, predicate, alias }) => op === Op.ICmp && predicate === Predicate.Eq && !alias)
    .flatMap(({ operands: [left, right] }): [Expression, Expression][] => [
      [right, left],
      [left, right],
    ])
    .find(([symbol, formula]) => {
      const others = nodesOfKind("symbol", formula);
      return matched.includes(symbol) && others.every((other) => other !== symbol && matched.includes(other));
    });
}

/** Small widths take undefined behaviour for poison, so they miss that a new signed division may overflow. */
function divisorGuards(claim: Claim): Expression[] {
  return newNodesOf(claim)
    .filter((node) => (node.op === Op.SDiv || node.op === Op.SRem) && !isFormula(node))
    .map(({ operands }) => operands[1])
    .filter((divisor) => isFormula(divisor) && divisor.kind !== "literal")
    .map((divisor) => compare(Predicate.Ne, [divisor, literal(divisor.width, -1n)]));
}

/** `form` has symbols in its pattern, and still the literals of the example in its result. */
function* complete(form: Claim, random: Random): Generator<Generalisation> {
  for (const claim of explainNewConstants(form, random)) {
    const condition = learnCondition(claim, random);
    if (!condition) continue;
    // A short condition can say in a roundabout way that a constant has one value.
    const definitions = [
      ...condition.consequences.filter((test) => lengthOf(test) <= LONGEST_DEFINITION),
      ...condition.tests,
    ];
    const definition = definitionIn(definitions, form.pattern);
    if (definition) return yield* complete(substituteIn(form, substitution([definition])), random);
    const length = condition.tests.reduce((sum, test) => sum + lengthOf(test), 0);
    if (condition.coverage < FULL_COVERAGE && length > GOOD.length) continue;
    const isGood = condition.coverage >= GOOD.coverage && length <= GOOD.length;
    yield { claim: { ...claim, conditions: [...condition.tests, ...divisorGuards(claim)] }, isGood };
  }
}

/** Claims that hold at small widths and include the example, the most promising first. The proof is still to come. */
export function* generalisations(example: Claim): Generator<Claim> {
  const { pattern, result, assumptions } = example;
  const hasConstants = nodesOf(pattern, result).some(({ kind, width }) => kind === "literal" && width > 1);
  if (Scale.allFor(example).length === 0 || !(hasConstants || assumptions.length > 0)) return;
  const random = new Random(1);
  const narrow: Claim[] = [];
  for (const form of symbolicForms(example)) {
    for (const { claim, isGood } of complete(form, random)) {
      if (isGood) yield claim;
      else narrow.unshift(claim);
    }
  }
  yield* narrow;
}
