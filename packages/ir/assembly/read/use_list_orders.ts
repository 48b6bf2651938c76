// `uselistorder` directives. They count uses, so they go stale when any code before them changes.
import { List } from "../memory/list.ts";
import { refuse } from "../model/errors.ts";
import { at, atGlobal, atLocal, eat, expect, expectThat, startReading } from "./cursor.ts";
import { Span, spanFrom } from "./instruction_text.ts";
import { readCount } from "./integers.ts";
import { lexer, next } from "./lexer.ts";
import { skipValue } from "./skip.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

const order = new List();
const isTaken = new List();

export function atUseListOrder(): bool {
  return at(Token.UseListOrder) || at(Token.UseListOrderBb);
}

export function skipUseListOrder(): void {
  if (eat(Token.UseListOrderBb)) {
    expectThat(atGlobal(), "a function's name");
    expect(Token.Comma);
    expectThat(atLocal(), "a block's name");
  } else {
    next();
    parseType();
    skipValue();
  }
  expect(Token.Comma);
  const start = lexer.start;
  expect(Token.OpenBrace);
  order.clear();
  do order.push(readCount(u32.MAX_VALUE, "an index") as i32);
  while (eat(Token.Comma));
  expect(Token.CloseBrace);
  if (!isNewOrder()) refuse("these indices are not a new order of the uses", start);
}

function isNewOrder(): bool {
  let movesAny = false;
  isTaken.reset(order.length);
  for (let position = 0; position < order.length; position++) {
    const index = order.get(position);
    if (index < 0 || index >= order.length || isTaken.get(index)) return false;
    isTaken.set(index, 1);
    if (index !== position) movesAny = true;
  }
  return movesAny;
}

/** The directive at `offset`, or the directives in the function body that opens there. */
export function useListOrderSpans(offset: i32): Span[] {
  const spans: Span[] = [];
  let depth = 0;
  startReading(offset);
  do {
    const start = lexer.start;
    if (atUseListOrder()) {
      skipUseListOrder();
      spans.push(spanFrom(start));
    } else {
      if (at(Token.OpenBrace)) depth++;
      if (at(Token.CloseBrace)) depth--;
      next();
    }
  } while (depth > 0 && !at(Token.End));
  return spans;
}
