// What attributes and metadata promise about a value.

import { Op } from "../model/opcodes.ts";
import { Flag, NodeField } from "../model/rows.ts";
import { AttributeBit } from "./attributes.ts";
import { number } from "./constants.ts";
import type { Parser } from "./parser.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

/** Applies the attributes `bits` to an argument or call. `rangeStart` is the bracket of their `range`, if any. */
export function applyAttributes(parser: Parser, node: number, bits: number, rangeStart: number): void {
  const { rows, types, sideReader } = parser;
  const type = rows.get(node, NodeField.Type);
  const nullIsValid = types.addressSpace(type) !== 0 || parser.functionBits & AttributeBit.NullIsValid;
  const nonNull = bits & (nullIsValid ? AttributeBit.NonNull : AttributeBit.NonNull | AttributeBit.Dereferenceable);
  if (bits & AttributeBit.NoUndef) rows.addFlags(node, Flag.NoUndef);
  if (bits & AttributeBit.SignExtended) rows.addFlags(node, Flag.SignExtended);
  if (nonNull && types.hasPointerLanes(type)) rows.addFlags(node, Flag.NonNull);
  if (!(bits & AttributeBit.Range)) return;
  sideReader.seek(rangeStart + 1);
  const lower = parseBound(parser, node, true);
  sideReader.expect(Token.Comma);
  setRange(parser, node, lower, parseBound(parser, node, false));
}

/** `start` is the node of a `!range`. A list of several ranges is left out. */
export function applyRangeMetadata(parser: Parser, node: number, start: number): void {
  const { sideReader } = parser;
  sideReader.seek(start);
  sideReader.eat(Token.distinct);
  if (!sideReader.eat(Token.Exclaim)) sideReader.expected("a list of bounds");
  sideReader.expect(Token.OpenBrace);
  const lower = parseBound(parser, node, true);
  sideReader.expect(Token.Comma);
  const upper = parseBound(parser, node, true);
  if (sideReader.at(Token.CloseBrace)) setRange(parser, node, lower, upper);
}

function parseBound(parser: Parser, node: number, typed: boolean): bigint {
  const { sideReader, types } = parser;
  const { start } = sideReader;
  const lane = types.scalar(parser.rows.get(node, NodeField.Type));
  if (typed && (parseType(sideReader) !== lane || !types.hasIntegerLanes(lane))) {
    sideReader.fail(`this range does not suit a value of type ${parser.show(lane)}`, start);
  }
  const isBoolean = sideReader.at(Token.true) || sideReader.at(Token.false);
  const bound = isBoolean ? BigInt(sideReader.at(Token.true)) : sideReader.integerValue();
  sideReader.next();
  return BigInt.asUintN(types.bits(lane), bound);
}

function setRange(parser: Parser, node: number, lower: bigint, upper: bigint): void {
  // Equal bounds are the empty range, which says nothing that an analysis could use.
  if (lower === upper) return;
  const lane = parser.types.scalar(parser.rows.get(node, NodeField.Type));
  const first = number(parser, Op.Int, lane, lower);
  number(parser, Op.Int, lane, upper);
  parser.rows.set(node, NodeField.Range, first);
}
