// What attributes and metadata promise about a value.
import { Op } from "../../model/opcodes.ts";
import { Flag } from "../../model/rows.ts";
import { refuse } from "../model/errors.ts";
import { Node, nodes, Type, typeOf } from "../model/rows.ts";
import { showType } from "../model/type_text.ts";
import { addressSpaceOf, hasIntegerLanes, hasPointerLanes, scalarOf } from "../model/types.ts";
import { AttributeBit, AttributePlace } from "./attribute_table.ts";
import { seekArgument } from "./attributes.ts";
import { literal } from "./big_integer.ts";
import { functionIs } from "./body.ts";
import { addNumber, isSamePlain } from "./constants.ts";
import { at, eat, expect, expectThat, reading } from "./cursor.ts";
import { integerValue } from "./integers.ts";
import { lexer, next, seek } from "./lexer.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

/** Applies the attributes `bits` to an argument or call. Their `range`, if any, is in the list at `rangeList`. */
export function applyAttributes(node: Node, bits: i32, rangeList: i32): void {
  const row = nodes.at(node);
  const isNullValid = addressSpaceOf(row.type) !== 0 || functionIs(AttributeBit.NullIsValid);
  const isNonNull = bits & (isNullValid ? AttributeBit.NonNull : AttributeBit.NonNull | AttributeBit.Dereferenceable);
  if (bits & AttributeBit.NoUndef) row.flags |= Flag.NoUndef;
  if (bits & AttributeBit.SignExtended) row.flags |= Flag.SignExtended;
  if (isNonNull && hasPointerLanes(row.type)) row.flags |= Flag.NonNull;
  if (bits & AttributeBit.Range) applyRangeAttribute(node, rangeList);
}

function applyRangeAttribute(node: Node, list: i32): void {
  const resume = lexer.previousEnd;
  // The list may be in a header, where brackets only have to balance.
  reading.checksBrackets = false;
  seekArgument(Token.Range, list, AttributePlace.Value);
  reading.checksBrackets = true;
  next();
  const lower = parseBound(node, true);
  expect(Token.Comma);
  setRange(node, lower, parseBound(node, false), true);
  seek(resume);
}

/** `start` is the node of a `!range`. A list of several ranges is left out. */
export function applyRangeMetadata(node: Node, start: i32): void {
  const resume = lexer.previousEnd;
  seek(start);
  eat(Token.Distinct);
  expectThat(at(Token.Exclaim), "a list of bounds");
  expect(Token.OpenBrace);
  const lower = parseBound(node, true);
  expect(Token.Comma);
  const upper = parseBound(node, true);
  setRange(node, lower, upper, at(Token.CloseBrace));
  seek(resume);
}

function parseBound(node: Node, isTyped: bool): Node {
  const start = lexer.start;
  const lane: Type = scalarOf(typeOf(node));
  if (isTyped && (parseType() !== lane || !hasIntegerLanes(lane))) {
    refuse("this range does not suit a value of type " + showType(lane), start);
  }
  const isBoolean = at(Token.True) || at(Token.False);
  const bound = addNumber(Op.Int, lane, isBoolean ? literal.set(at(Token.True) as u64, 0) : integerValue());
  next();
  return bound;
}

/** The bounds are the last two rows, which go if they are of no use. Equal ones are the empty range. */
function setRange(node: Node, lower: Node, upper: Node, isWhole: bool): void {
  if (isWhole && !isSamePlain(lower, upper)) nodes.at(node).range = lower;
  else nodes.length = lower;
}
