// Ways of putting symbols in place of a pattern's constants.
import { Op } from "@dagfold/ir";
import { type Claim, kindOf, substituteIn } from "../claim.ts";
import {
  type Expression,
  isLandmark,
  literal,
  nodesOf,
  nodesOfKind,
  substitution,
  symbolFor,
  valueOn,
} from "../expression.ts";
import { functionsOf, lastBit, resized } from "../formulas.ts";

/** With more, valid choices of constants are too rare to learn from. */
const MOST_SYMBOLS = 5;
const MOST_UNRELATED_SYMBOLS = 3;

export function symbolsOf({ pattern, result, assumptions }: Claim): Expression[] {
  return nodesOfKind("symbol", pattern, result, ...assumptions.map(({ bound }) => bound));
}

/** One more than the highest index of an input or symbol. */
export function indexCount(claim: Claim): number {
  return 1 + Math.max(...[...nodesOfKind("input", claim.pattern), ...symbolsOf(claim)].map(({ index }) => index));
}

/** `explain` may give a formula for a literal, from the symbols so far. */
type Explanation = (node: Expression, symbols: Expression[]) => Expression | undefined;

function withSymbols(claim: Claim, explain: Explanation): Claim {
  const symbols: Expression[] = [];
  const firstIndex = indexCount(claim);
  const fresh = (node: Expression): Expression =>
    symbols[symbols.push(symbolFor(node, firstIndex + symbols.length)) - 1];
  // Operands come first, so that a mask is explained by its shift.
  const literals = nodesOf(claim.pattern)
    .reverse()
    .filter(({ kind, width }) => kind === "literal" && width > 1)
    .sort((left, right) => +(left.value >= left.width) - +(right.value >= right.width));
  const constants = literals.map((node): [Expression, Expression] => [node, explain(node, symbols) ?? fresh(node)]);
  const bounds = claim.assumptions.filter(({ fact }) => kindOf(fact).test).map(({ bound }) => bound);
  return substituteIn(
    claim,
    substitution([...constants, ...bounds.map((node): [Expression, Expression] => [node, fresh(node)])]),
  );
}

const asRepeat: Explanation = (node, symbols) => {
  const { width, value } = node;
  if (isLandmark(node)) return literal(width, value);
  return [...symbols.filter((symbol) => symbol.width === width), lastBit(width)].find(
    (other) => valueOn(other) === value,
  );
};

const asFunction: Explanation = (node, symbols) => {
  const leaves = resized(symbols, node.width);
  return (
    asRepeat(node, symbols) ??
    [...leaves, ...leaves.flatMap(functionsOf)].find((other) => valueOn(other) === node.value)
  );
};

/** From the freest on: a symbol for each constant; one for each value that is no landmark; one for those related to no other. */
export function* symbolicForms(claim: Claim): Generator<Claim> {
  const idioms = nodesOf(claim.pattern).flatMap(({ op, operands }) =>
    op === Op.Xor ? [operands[1]] : op === Op.Sub ? [operands[0]] : [],
  );
  // `not` and `neg` stay what they are.
  const asIdiom: Explanation = (node) =>
    idioms.includes(node) && isLandmark(node) && node.value !== 1n ? node : undefined;
  const forms = [asIdiom, asRepeat, asFunction].map((explain) => withSymbols(claim, explain));
  const counts = forms.map((form) => symbolsOf(form).length);
  for (const [index, form] of forms.entries()) {
    const most = index === 0 ? MOST_UNRELATED_SYMBOLS : MOST_SYMBOLS;
    if (counts[index] <= most && counts[index] !== counts[index - 1]) yield form;
  }
}
