// The instructions that only compute a value.

import { allowedFlags, opName } from "../model/names.ts";
import { isCastOp, isCompareOp, Op } from "../model/opcodes.ts";
import { Flag, Since, TypeKind } from "../model/rows.ts";
import { operationType } from "./operation_types.ts";
import type { Parser } from "./parser.ts";
import { FLAGS_OF, FLOAT_PREDICATE_OF, INTEGER_PREDICATE_OF, Token } from "./tokens.ts";
import { parseType } from "./types.ts";
import { parseNextValue, parseTypedValue, parseValue } from "./values.ts";

/** Reads the flag keywords after `op`, and notes the release that they need. */
export function parseFlags({ reader }: Parser, op: Op): number {
  if (op === Op.PtrToAddr) reader.prove(Since.Newest);
  let flags = 0;
  for (let flag = FLAGS_OF[reader.token]; flag !== 0; flag = FLAGS_OF[reader.token]) {
    const misspelled = flag === Flag.NoSignedWrap && reader.spells("nusw") !== (op === Op.GetElementPtr);
    if (misspelled || (flag & ~allowedFlags(op)) !== 0) reader.fail(`${opName(op)} cannot be '${reader.text()}'`);
    reader.prove(firstRelease(op, flag));
    flags |= flag;
    reader.next();
  }
  return flags;
}

function firstRelease(op: Op, flag: number): Since {
  switch (op) {
    case Op.Or:
      return Since.Disjoint;
    case Op.ZExt:
      return Since.NonNegative;
    case Op.UIToFP:
      return Since.FloatNonNegative;
    case Op.Trunc:
      return Since.TruncFlags;
    case Op.FPTrunc:
    case Op.FPExt:
      return Since.CastFastMath;
    case Op.ICmp:
      return Since.SameSign;
    case Op.GetElementPtr:
      return flag & Flag.InBounds ? Since.Oldest : Since.GepFlags;
    default:
      return Since.Oldest;
  }
}

export function parsePredicate({ reader }: Parser, op: Op): number {
  const entry = (op === Op.ICmp ? INTEGER_PREDICATE_OF : FLOAT_PREDICATE_OF)[reader.token];
  if (entry === 0) reader.expected(`a predicate of ${opName(op)}`);
  reader.next();
  return entry - 1;
}

/** Reads an index of `extractvalue` or `insertvalue`, and pushes it as an `i32`. */
export function parseIndex({ reader, rows, indexType }: Parser): void {
  const start = reader.start;
  const index = reader.readCount(2 ** 31 - 1, "an index");
  rows.push(rows.constant(Op.Int, indexType, index, 0), indexType, start, reader.previousEnd);
}

/** A select, phi or call can only have fast-math flags if it yields floats. */
export function checkFastMath(parser: Parser, type: number, start: number): void {
  if (!parser.types.hasFloatLanes(type) && !parser.types.isAggregate(type)) {
    parser.reader.fail("fast-math flags need a floating-point result", start);
  }
}

/** Reads what follows the keyword of any `op` up to `Op.Phi`. */
export function parseOperation(parser: Parser, op: Op): number {
  const { reader, rows } = parser;
  const start = reader.start;
  const flags = parseFlags(parser, op);
  let detail = 0;
  let type: number;
  if (op === Op.Phi) type = parsePhi(parser);
  else if (op === Op.GetElementPtr) {
    detail = parseType(reader);
    parseNextValue(parser);
    while (reader.eatOperandComma()) parseTypedValue(parser);
    type = operationType(parser, op, 0, detail);
  } else {
    if (isCompareOp(op)) detail = parsePredicate(parser, op);
    type = operationType(parser, op, 0, parseOperands(parser, op));
  }
  if (flags !== 0 && (op === Op.Select || op === Op.Phi)) checkFastMath(parser, type, start);
  const node = rows.attach(rows.leaf(op, type, detail, 0), 0);
  rows.addFlags(node, flags);
  return node;
}

/** Returns the type that a cast names. */
function parseOperands(parser: Parser, op: Op): number {
  const { reader } = parser;
  const type = parseTypedValue(parser);
  if (op <= Op.FRem || isCompareOp(op)) {
    reader.expect(Token.Comma);
    parseValue(parser, type);
  } else if (isCastOp(op)) {
    reader.expect(Token.to);
    return parseType(reader);
  } else if (op === Op.ExtractValue || op === Op.InsertValue) {
    if (op === Op.InsertValue) parseNextValue(parser);
    reader.expect(Token.Comma);
    do parseIndex(parser);
    while (reader.eatOperandComma());
  } else if (op !== Op.FNeg && op !== Op.Freeze) {
    parseNextValue(parser);
    if (op !== Op.ExtractElement) parseNextValue(parser);
  }
  return 0;
}

function parsePhi(parser: Parser): number {
  const { reader } = parser;
  const start = reader.start;
  const type = parseType(reader);
  if (parser.types.kind(type) === TypeKind.Token) reader.fail("a phi cannot yield a token", start);
  if (!reader.at(Token.OpenSquare)) return type;
  do {
    reader.expect(Token.OpenSquare);
    parseValue(parser, type);
    reader.expect(Token.Comma);
    parseValue(parser, parser.labelType);
    reader.expect(Token.CloseSquare);
  } while (reader.eatOperandComma());
  return type;
}
