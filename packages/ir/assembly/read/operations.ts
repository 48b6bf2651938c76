// The instructions that only compute a value.

import { allowedFlags, inFamily, isCastOp, isCompareOp, opName } from "../../model/opcode_queries.ts";
import { Family } from "../../model/opcode_table.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, Since, TypeKind } from "../../model/rows.ts";
import { refuse } from "../model/errors.ts";
import { Node, nodes, Type } from "../model/rows.ts";
import { hasFloatLanes, INT32, isAggregate, kindOf, LABEL, VOID } from "../model/types.ts";
import { at, eatOperandComma, expect, expected, meaning, prove, showToken } from "./cursor.ts";
import { readCount } from "./integers.ts";
import { fail, lexer, next } from "./lexer.ts";
import { operationType } from "./operation_types.ts";
import { addConstant, addNode, pushSince } from "./row_builder.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";
import { parseNextValue, parseTypedValue, parseValue } from "./values.ts";

/** Reads what follows the keyword of any `op` up to `Op.Phi`. */
export function parseOperation(op: Op): Node {
  const start = lexer.start;
  const flags = parseFlags(op);
  let detail = 0;
  let type = VOID;
  if (op === Op.GetElementPtr) {
    detail = parseType();
    parseNextValue();
    while (eatOperandComma()) parseTypedValue();
    type = operationType(op, 0, detail);
  } else if (op === Op.Phi) type = parsePhi();
  else {
    if (isCompareOp(op)) detail = parsePredicate(op);
    type = operationType(op, 0, parseOperands(op));
  }
  if (flags !== 0 && (op === Op.Select || op === Op.Phi)) checkFastMath(type, start);
  const node = addNode(op, type, 0, flags);
  nodes.at(node).a = detail;
  return node;
}

/** Gives the type that a cast names. */
function parseOperands(op: Op): Type {
  const type = parseTypedValue();
  if (inFamily(op, Family.IntegerBinary | Family.FloatBinary | Family.Compare)) {
    expect(Token.Comma);
    parseValue(type);
  } else if (isCastOp(op)) {
    expect(Token.To);
    return parseType();
  } else if (op === Op.ExtractValue || op === Op.InsertValue) {
    if (op === Op.InsertValue) parseNextValue();
    expect(Token.Comma);
    do parseIndex();
    while (eatOperandComma());
  } else if (op !== Op.FNeg && op !== Op.Freeze) {
    parseNextValue();
    if (op !== Op.ExtractElement) parseNextValue();
  }
  return VOID;
}

function parsePhi(): Type {
  const start = lexer.start;
  const type = parseType();
  if (kindOf(type) === TypeKind.Token) refuse("a phi cannot yield a token", start);
  if (!at(Token.OpenSquare)) return type;
  do {
    expect(Token.OpenSquare);
    parseValue(type);
    expect(Token.Comma);
    parseValue(LABEL);
    expect(Token.CloseSquare);
  } while (eatOperandComma());
  return type;
}

/** Reads the flag keywords after `op`, and notes the release that they need. */
export function parseFlags(op: Op): i32 {
  if (op === Op.PtrToAddr) prove(Since.Newest);
  let flags = 0;
  while (meaning().flags !== 0) flags |= parseFlag(op);
  return flags;
}

function parseFlag(op: Op): i32 {
  const flag: i32 = meaning().flags;
  const isMisspelled = flag === Flag.NoSignedWrap && at(Token.Nusw) !== (op === Op.GetElementPtr);
  if (isMisspelled || (flag & ~allowedFlags(op)) !== 0) fail(opName(op) + " cannot be " + showToken());
  prove(firstRelease(op, flag));
  next();
  return flag;
}

function firstRelease(op: Op, flag: i32): Since {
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

export function parsePredicate(op: Op): i32 {
  const entry: i32 = op === Op.ICmp ? meaning().integerPredicate : meaning().floatPredicate;
  if (entry === 0) expected("a predicate of " + opName(op));
  next();
  return entry - 1;
}

/** Reads an index of `extractvalue` or `insertvalue`, and pushes it as an `i32`. */
export function parseIndex(): void {
  const start = lexer.start;
  const index = readCount(i32.MAX_VALUE, "an index") as i32;
  pushSince(addConstant(Op.Int, INT32, index, 0), INT32, start);
}

/** A select, phi or call can only have fast-math flags if it yields floats. */
export function checkFastMath(type: Type, start: i32): void {
  if (!hasFloatLanes(type) && !isAggregate(type)) refuse("fast-math flags need a floating-point result", start);
}
