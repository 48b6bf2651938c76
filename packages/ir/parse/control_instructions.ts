// Terminators and exception pads, apart from the calls among them.

import { Op } from "../model/opcodes.ts";
import { Flag, NodeField, TypeKind } from "../model/rows.ts";
import { parseTypedConstant } from "./constants.ts";
import { parseArgumentValue } from "./metadata.ts";
import type { Parser } from "./parser.ts";
import { Token } from "./tokens.ts";
import { parseResultType, parseType } from "./types.ts";
import { parseLabel, parseTypedValue, parseValue } from "./values.ts";

const UNWINDS = Flag.Pinned | Flag.ReadsMemory | Flag.WritesMemory | Flag.MayNotContinue;

/** Reads what follows the keyword of `op`. */
export function parseControlInstruction(parser: Parser, op: Op): number {
  const { reader, rows } = parser;
  let type = 0;
  let flags: number = Flag.Pinned;
  if (op === Op.Br) parseBranch(parser);
  else if (op === Op.Ret) parseReturn(parser);
  else if (op === Op.Switch) parseSwitch(parser);
  else if (op === Op.IndirectBr) {
    parseTypedValue(parser);
    parser.requirePointer(0);
    reader.expect(Token.Comma);
    parseList(parser, parseLabel);
  } else if (op !== Op.Unreachable) {
    type = parseExceptionInstruction(parser, op);
    flags = UNWINDS;
  }
  const node = rows.attach(rows.leaf(op, type, 0, 0), 0);
  rows.addFlags(node, flags);
  return node;
}

/** Reads `[ item, ... ]`. */
export function parseList(parser: Parser, parseItem: (parser: Parser) => void): void {
  const { reader } = parser;
  reader.expect(Token.OpenSquare);
  if (reader.eat(Token.CloseSquare)) return;
  do parseItem(parser);
  while (reader.eat(Token.Comma));
  reader.expect(Token.CloseSquare);
}

function parseBranch(parser: Parser): void {
  const { reader } = parser;
  if (!reader.at(Token.label)) {
    parseTypedValue(parser);
    parser.requireType(0, parser.booleanType);
    reader.expect(Token.Comma);
    parseLabel(parser);
    reader.expect(Token.Comma);
  }
  parseLabel(parser);
}

function parseReturn(parser: Parser): void {
  const { reader, returnType } = parser;
  const start = reader.start;
  const type = parseResultType(reader);
  if (!parser.types.compatible(type, returnType)) {
    reader.fail(`the function returns ${parser.show(returnType)}, not ${parser.show(type)}`, start);
  }
  if (type !== 0) parseValue(parser, type);
}

function parseSwitch(parser: Parser): void {
  const { reader, rows, types } = parser;
  const type = parseTypedValue(parser);
  if (types.kind(type) !== TypeKind.Integer) parser.wrongOperand(0, "an integer");
  reader.expect(Token.Comma);
  parseLabel(parser);
  reader.expect(Token.OpenSquare);
  const seen = new Set<number | string>();
  while (!reader.eat(Token.CloseSquare)) {
    const position = rows.depth;
    parseTypedConstant(parser);
    parser.requireType(position, type);
    const value = rows.valueAt(position);
    if (rows.op(value) !== Op.Int) reader.fail("a case must be an integer constant", rows.startAt(position));
    const key = caseKey(parser, value, types.bits(type));
    if (seen.has(key)) reader.fail("the switch already has this case", rows.startAt(position));
    seen.add(key);
    reader.expect(Token.Comma);
    parseLabel(parser);
  }
}

function caseKey({ rows }: Parser, value: number, bits: number): number | string {
  const low = rows.get(value, NodeField.A);
  const high = rows.get(value, NodeField.B);
  if (bits > 64) return rows.words.subarray(low, low + Math.ceil(bits / 32)).join();
  return high === 0 ? low : `${high},${low}`;
}

/** Returns the type of the result. */
function parseExceptionInstruction(parser: Parser, op: Op): number {
  const { reader } = parser;
  if (op === Op.LandingPad) return parseLandingPad(parser);
  if (op === Op.Resume) {
    parseTypedValue(parser);
    return 0;
  }
  const tokenType = parser.types.simple(TypeKind.Token);
  const leaves = op === Op.CatchRet || op === Op.CleanupRet;
  reader.expect(leaves ? Token.from : Token.within);
  parseValue(parser, tokenType);
  if (op === Op.CatchPad || op === Op.CleanupPad)
    parseList(parser, () => parseArgumentValue(parser, parseType(reader)));
  else if (op === Op.CatchRet) {
    reader.expect(Token.to);
    parseLabel(parser);
  } else {
    if (op === Op.CatchSwitch) parseList(parser, parseLabel);
    reader.expect(Token.unwind);
    if (reader.eat(Token.to)) reader.expect(Token.caller);
    else parseLabel(parser);
  }
  return leaves ? 0 : tokenType;
}

function parseLandingPad(parser: Parser): number {
  const { reader, rows } = parser;
  const type = parseType(reader);
  reader.eat(Token.cleanup);
  while (reader.at(Token.catch) || reader.at(Token.filter)) {
    const isFilter = reader.at(Token.filter);
    reader.next();
    if ((parser.types.kind(parseTypedConstant(parser)) === TypeKind.Array) !== isFilter) {
      parser.wrongOperand(rows.depth - 1, isFilter ? "an array" : "a type other than an array");
    }
  }
  return type;
}
