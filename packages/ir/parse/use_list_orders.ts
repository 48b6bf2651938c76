// `uselistorder` directives. They count uses, so they go stale when any code before them changes.

import { Reader } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { skipValue } from "./skip.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

export function skipUseListOrder(reader: Reader): void {
  if (reader.eat(Token.uselistorder_bb)) {
    if (!reader.eat(Token.GlobalName) && !reader.eat(Token.GlobalNumber)) reader.expected("a function's name");
    reader.expect(Token.Comma);
    if (!reader.eat(Token.LocalName) && !reader.eat(Token.LocalNumber)) reader.expected("a block's name");
  } else {
    reader.next();
    parseType(reader);
    skipValue(reader);
  }
  reader.expect(Token.Comma);
  const start = reader.start;
  reader.expect(Token.OpenBrace);
  const order: number[] = [];
  do order.push(reader.readCount(2 ** 32 - 1, "an index"));
  while (reader.eat(Token.Comma));
  reader.expect(Token.CloseBrace);
  const inPlace = (index: number, position: number): boolean => index === position;
  if (order.every(inPlace) || !order.sort((left, right) => left - right).every(inPlace)) {
    reader.fail("these indices are not a new order of the uses", start);
  }
}

/** The spans of the directive at `offset`, or of the directives in the function body that opens there. */
export function useListOrderSpans(scope: Scope, offset: number): [start: number, end: number][] {
  const reader = new Reader(scope, offset);
  const spans: [number, number][] = [];
  let depth = 0;
  do {
    const start = reader.start;
    if (reader.at(Token.uselistorder) || reader.at(Token.uselistorder_bb)) {
      skipUseListOrder(reader);
      spans.push([start, reader.previousEnd]);
    } else {
      if (reader.at(Token.OpenBrace)) depth++;
      if (reader.at(Token.CloseBrace)) depth--;
      reader.next();
    }
  } while (depth > 0 && !reader.at(Token.End));
  return spans;
}
