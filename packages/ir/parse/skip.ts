// Passing over text without building anything. These loops are most of the index pass.

import { Byte } from "../model/byte.ts";
import { hasTextAt, isDigit } from "../model/bytes.ts";
import type { Reader } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { FLAGS_OF, isWord, OP_OF, Token } from "./tokens.ts";

enum Stop {
  None,
  Open,
  Close,
  String,
  Comment,
  /** The `k` of `blockaddress`, its rarest letter. */
  BlockAddress,
}

/** The bytes that end a quick run, by `Stop`. */
class Stops {
  readonly bytes = new Uint8Array(256);
  /** Not 0 for each pair of bytes that holds a stop. */
  readonly pairs = new Uint8Array(0x10000);

  constructor(opening: string, closing: string) {
    for (const [stop, characters] of ["", opening, closing, '"', ";/", "k"].entries()) {
      for (const character of characters) this.bytes[character.charCodeAt(0)] = stop;
    }
    for (let high = 0; high < 256; high++) {
      if (this.bytes[high] === Stop.None) this.pairs.set(this.bytes, high << 8);
      else this.pairs.fill(1, high << 8, (high + 1) << 8);
    }
  }
}

const BRACES = new Stops("{", "}");
const BRACKETS = new Stops("{[(<", "}])>");

/** Passes the function body whose `{` is here. */
export function skipBody(reader: Reader): void {
  reader.seek(closingEnd(reader, BRACES));
}

/** Passes the bracket here, of any kind, with all that it holds. */
export function skipBrackets(reader: Reader): void {
  if (!reader.checksBrackets) {
    reader.seek(closingEnd(reader, BRACKETS));
    return;
  }
  const closing = reader.at(Token.OpenParen) ? Token.CloseParen : reader.token + 1;
  reader.descend();
  reader.next();
  while (!reader.at(Token.End) && BRACKETS.bytes[reader.source[reader.start]] !== Stop.Close) {
    if (atOpeningBracket(reader)) skipBrackets(reader);
    else reader.next();
  }
  reader.expect(closing);
  reader.nesting--;
}

export function atOpeningBracket(reader: Reader): boolean {
  return reader.token !== Token.End && BRACKETS.bytes[reader.source[reader.start]] === Stop.Open;
}

function closingEnd(reader: Reader, stops: Stops): number {
  const { source, scope, knownBrackets } = reader;
  if (reader.start === knownBrackets.start) return knownBrackets.end;
  let depth = 1;
  for (let position = nextStop(scope, reader.start + 1, stops); position < source.length; ) {
    let after = position + 1;
    switch (stops.bytes[source[position]]) {
      case Stop.Open:
        depth++;
        if (stops === BRACES && mayOpenIndexList(source, after)) scope.useListOrders.add(reader.start);
        break;
      case Stop.Close:
        if (--depth === 0) return after;
        break;
      case Stop.String:
        after = reader.stringEnd(position);
        break;
      case Stop.Comment:
        after = reader.commentEnd(position);
        break;
      default:
        if (source[after] === Byte.LowerA && hasTextAt(source, position - 4, "blockaddress")) {
          noteBlockAddress(reader, position - 4);
        }
    }
    position = nextStop(scope, after, stops);
  }
  return reader.fail(`this '${reader.text()}' is never closed`);
}

function nextStop({ source, view }: Scope, start: number, { bytes, pairs }: Stops): number {
  let position = start;
  for (const last = source.length - 8; position <= last; position += 8) {
    const low = view.getInt32(position, true);
    const high = view.getInt32(position + 4, true);
    if ((pairs[low & 0xffff] | pairs[low >>> 16] | pairs[high & 0xffff] | pairs[high >>> 16]) !== 0) break;
  }
  while (position < source.length && bytes[source[position]] === Stop.None) position++;
  return position;
}

/** Only the braces of `uselistorder` open with a digit. A comment might hide one. */
function mayOpenIndexList(source: Uint8Array, start: number): boolean {
  let position = start;
  while (source[position] <= Byte.Space) position++;
  return isDigit(source[position]) || source[position] === Byte.Semicolon || source[position] === Byte.Slash;
}

function noteBlockAddress({ scope }: Reader, start: number): void {
  if (scope.awaitedTypes) scope.blockAddresses.push(start);
}

/** Passes a constant that follows its type, or a local value. */
export function skipValue(reader: Reader): void {
  const token = reader.token;
  if (token === Token.blockaddress) noteBlockAddress(reader, reader.start);
  if (atOpeningBracket(reader)) skipBrackets(reader);
  else if (OP_OF[token] !== 0 || token === Token.blockaddress || token === Token.splat || token === Token.ptrauth) {
    reader.next();
    while (FLAGS_OF[reader.token] !== 0) reader.next();
    if (reader.eat(Token.inrange)) skipParentheses(reader);
    if (isWord(reader.token)) reader.next();
    skipParentheses(reader);
  } else if (reader.eat(Token.c)) reader.skipString();
  else if (reader.eat(Token.dso_local_equivalent) || reader.eat(Token.no_cfi)) reader.next();
  else if (token >= Token.true && token <= Token.zeroinitializer) reader.next();
  else if (token >= Token.Integer && token <= Token.GlobalNumber && token !== Token.String) reader.next();
  else reader.expected("a value");
}

export function skipParentheses(reader: Reader): void {
  if (!reader.at(Token.OpenParen)) reader.expected("'('");
  skipBrackets(reader);
}

/** Passes `!n`, `!"text"`, `!{...}` or `!Kind(...)`. */
export function skipMetadata(reader: Reader): void {
  if (reader.token === Token.MetadataNumber) {
    const { scope } = reader;
    if (!scope.awaitedTypes && scope.metadataStarts[reader.value] === undefined) {
      reader.fail(`use of undefined metadata '${reader.excerpt()}'`);
    }
    reader.next();
  } else if (reader.eat(Token.MetadataName)) skipParentheses(reader);
  else if (!reader.eat(Token.Exclaim)) reader.expected("metadata");
  else if (reader.at(Token.OpenBrace)) skipBrackets(reader);
  else if (!reader.eat(Token.String) && !reader.eat(Token.Integer)) reader.expected("'{', a string or a number");
}
