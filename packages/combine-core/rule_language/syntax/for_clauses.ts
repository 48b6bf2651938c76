// `for` clauses and named sets. They substitute tokens, so they work on opcodes, predicates, flags and operands alike.

import { ruleLimits } from "../limits.ts";
import { RuleError } from "../rule_error.ts";
import type { Token, TokenCursor } from "./tokens.ts";

/** One entry of a list, such as `add/{nuw nsw}`: the tokens for each of the clause's variables. */
export type Item = readonly (readonly Token[])[];

export interface Expansion {
  readonly label: string;
  readonly tokens: readonly Token[];
}

/** Applies the clauses at `cursor` to a rule's tokens, in every combination. */
export function expandClauses(
  body: readonly Token[],
  cursor: TokenCursor,
  sets: ReadonlyMap<string, readonly Item[]>,
): Expansion[] {
  let expansions: Expansion[] = [{ label: "", tokens: body }];
  while (cursor.accept("for")) {
    const variables: Token[] = [];
    do variables.push(cursor.expectWord("a variable"));
    while (cursor.accept("/"));
    cursor.expect("in");
    const items = parseItems(cursor, sets);
    checkClause(variables, items, expansions);
    expansions = expansions.flatMap((expansion) => items.map((item) => substitute(expansion, variables, item)));
  }
  return expansions;
}

export function parseItems(cursor: TokenCursor, sets: ReadonlyMap<string, readonly Item[]>): Item[] {
  const items: Item[] = [];
  do {
    const start = cursor.peek();
    const item = [parseChoice(cursor)];
    while (cursor.accept("/")) item.push(parseChoice(cursor));
    items.push(...((item.length === 1 && sets.get(start?.text ?? "")) || [item]));
    if (items.length > ruleLimits.variants) throw tooManyVariants(start?.offset ?? 0);
  } while (!cursor.atEnd && cursor.peek()?.text !== "for");
  return items;
}

function parseChoice(cursor: TokenCursor): Token[] {
  const tokens: Token[] = [];
  if (cursor.accept("{")) {
    while (!cursor.atEnd && cursor.peek()?.text !== "}") tokens.push(cursor.take());
    cursor.expect("}");
    return tokens;
  }
  if (cursor.peek()?.text === "-") tokens.push(cursor.take());
  const next = cursor.peek();
  if (next?.text === "keep" && ["always", "cheaper"].includes(cursor.peek(1)?.text ?? "")) {
    throw new RuleError("`keep` goes before the `for` clauses", next.offset);
  }
  if (next?.text === "if") throw new RuleError("`if` goes before the `for` clauses", next.offset);
  if (!next || next.kind === "symbol" || next.text === "for") {
    throw cursor.expected("a word, a number or tokens in `{...}`");
  }
  return [...tokens, cursor.take()];
}

function checkClause(variables: readonly Token[], items: readonly Item[], expansions: readonly Expansion[]): void {
  const { offset } = variables[0];
  if (expansions.length * items.length > ruleLimits.variants) throw tooManyVariants(offset);
  const misfit = items.find((item) => item.length !== variables.length);
  if (misfit) {
    const names = variables.map(({ text }) => text).join("/");
    throw new RuleError(`\`${misfit.map(spell).join("/")}\` does not have one part for each of \`${names}\``, offset);
  }
  for (const variable of variables) {
    if (!expansions.some(({ tokens }) => tokens.some(({ text }) => text === variable.text))) {
      throw new RuleError(`the rule does not use \`${variable.text}\``, variable.offset);
    }
  }
}

function substitute(expansion: Expansion, variables: readonly Token[], item: Item): Expansion {
  const tokens: Token[] = [];
  for (const token of expansion.tokens) {
    const choice = item[variables.findIndex(({ text }) => text === token.text)];
    // Errors point at the variable, because a set may come from another text.
    if (choice) for (const part of choice) tokens.push({ ...part, offset: token.offset });
    else tokens.push(token);
    if (tokens.length > ruleLimits.tokens) throw tooManyTokens(token.offset);
  }
  const choices = variables.map(({ text }, index) => `${text}=${spell(item[index])}`);
  return { label: [expansion.label, ...choices].filter(Boolean).join(", "), tokens };
}

function spell(tokens: readonly Token[]): string {
  const text = tokens.map((token) => token.text).join(" ");
  return text.replace(/^- /, "-") || "{}";
}

function tooManyVariants(offset: number): RuleError {
  return new RuleError(`a rule may have at most ${ruleLimits.variants} variants`, offset);
}

export function tooManyTokens(offset: number): RuleError {
  return new RuleError(`a rule may have at most ${ruleLimits.tokens} tokens`, offset);
}
