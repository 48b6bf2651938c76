// `call`, `invoke` and `callbr`.

import { unquote } from "../model/identifiers.ts";
import { isMaskedOp, maskedAddressIndex } from "../model/intrinsics.ts";
import { Op } from "../model/opcodes.ts";
import { Flag, TypeKind } from "../model/rows.ts";
import { AttributeBit, AttributePlace, parseAttributes, skipCallingConvention } from "./attributes.ts";
import { type Callee, callEffects, calleeOf, intrinsicCallee, UNKNOWN_CALLEE } from "./callees.ts";
import { findGlobal, globalReference } from "./constants.ts";
import { parseList } from "./control_instructions.ts";
import { expression, parseExpression } from "./expressions.ts";
import { makeIntrinsic } from "./intrinsic_calls.ts";
import { parseArgumentValue, parseMetadataOperand } from "./metadata.ts";
import { checkFastMath, parseFlags } from "./operations.ts";
import { ANY_POINTER, type Parser } from "./parser.ts";
import { applyAttributes } from "./promises.ts";
import { OP_OF, Token } from "./tokens.ts";
import { parseAddressSpace, parseResultType, parseType } from "./types.ts";
import { parseLabel, parseValue } from "./values.ts";

const ANY_EFFECT = Flag.ReadsMemory | Flag.WritesMemory | Flag.MayNotContinue;

/** What is known of the call being read. Calls do not nest, so one record serves all. */
const site = {
  callee: UNKNOWN_CALLEE as Callee,
  /** The function type that the callee is declared with, or 0. */
  declaredType: 0,
  /** The `Flag` set that the callee's form and the arguments add. */
  flags: 0,
  /** The `align` on a masked intrinsic's address. */
  alignment: 0,
};

/** Reads what follows the keyword of `op`. */
export function parseCall(parser: Parser, op: Op, mustTail: boolean): number {
  const { reader, rows, types } = parser;
  const start = reader.start;
  const fastMath = parseFlags(parser, op);
  const hasConvention = skipCallingConvention(reader);
  const resultBits = parseAttributes(reader, AttributePlace.Value);
  const { rangeStart } = reader;
  const addressSpace = parseAddressSpace(reader, types.layout?.programAddressSpace);
  const written = parseResultType(reader);
  const hasSignature = types.kind(written) === TypeKind.Function;
  const result = hasSignature ? types.element(written) : written;
  parser.writtenSignature = hasSignature ? written : 0;
  if (fastMath !== 0) checkFastMath(parser, result, start);
  site.flags = mustTail || op !== Op.Call ? Flag.Pinned : 0;
  site.alignment = 0;
  parseCallee(parser, addressSpace);
  if (site.callee.op === Op.Debug && op === Op.Call && result === 0) return parseDebugCall(parser);
  parseArguments(parser, mustTail);
  const argumentCount = rows.depth - 1;
  if (hasSignature && !acceptsArguments(parser, written, result)) {
    reader.fail(`the arguments do not suit ${parser.show(written)}`, rows.startAt(0));
  }
  // What a declaration says does not hold for a call with another signature.
  const callee =
    site.declaredType === 0 || acceptsArguments(parser, site.declaredType, result) ? site.callee : UNKNOWN_CALLEE;
  const siteBits = parseAttributes(reader, AttributePlace.Function);
  if (reader.at(Token.OpenSquare)) parseList(parser, parseBundle);
  if (op !== Op.Call) parseSuccessors(parser, op);

  const plain = !(site.flags & Flag.Pinned) && !(siteBits & AttributeBit.Pinning) && !hasConvention;
  let node =
    plain && callee.op !== Op.Call && callee.op !== Op.Debug
      ? makeIntrinsic(parser, callee.op, result, site.alignment)
      : 0;
  if (node === 0) {
    node = rows.attach(rows.leaf(op, result, argumentCount, 0), 0);
    rows.addFlags(node, callEffects(siteBits | callee.bits));
    // A coroutine can change threads at any suspension, and with them what a call without effects returns.
    if (parser.functionBits & AttributeBit.Coroutine) rows.addFlags(node, Flag.Pinned);
  }
  const annotated = resultBits & (AttributeBit.Promise | AttributeBit.Align) ? Flag.Annotated : 0;
  rows.addFlags(node, fastMath | site.flags | annotated);
  const bits = resultBits | callee.resultBits;
  if (bits !== 0) applyAttributes(parser, node, bits, resultBits & AttributeBit.Range ? rangeStart : callee.rangeStart);
  return node;
}

function parseCallee(parser: Parser, addressSpace: number): void {
  const { reader, rows, scope } = parser;
  const { token, start } = reader;
  const pointer = addressSpace === 0 ? scope.pointerType : parser.types.pointer({ addressSpace });
  site.callee = UNKNOWN_CALLEE;
  site.declaredType = 0;
  let value: number;
  if (token === Token.GlobalName || token === Token.GlobalNumber) value = parseNamedCallee(parser, pointer);
  else if (token === Token.asm) value = parseInlineAssembly(parser, pointer);
  else if (OP_OF[token] !== 0) value = parseExpression(parser, ANY_POINTER);
  else {
    parseValue(parser, token === Token.LocalName || token === Token.LocalNumber ? ANY_POINTER : pointer);
    return;
  }
  rows.push(value, pointer, start, reader.previousEnd);
}

function parseNamedCallee(parser: Parser, pointer: number): number {
  const { reader, scope } = parser;
  const { start } = reader;
  const entry = reader.lookUp(scope.globals.names);
  const undeclared = entry === 0 ? unquote(reader.source, start + 1, reader.end) : "";
  if (undeclared.startsWith("llvm.")) {
    site.callee = intrinsicCallee(undeclared, 0);
    reader.next();
    return expression(parser, pointer, start, 0);
  }
  const global = entry === 0 ? findGlobal(parser) : scope.globals.at(entry - 1);
  if (global.kind === "function") {
    site.callee = calleeOf(parser.sideReader, global);
    site.declaredType = global.valueType;
  }
  const node = globalReference(parser, global, parser.pointerTo(global.valueType, global.addressSpace));
  reader.next();
  return node;
}

function parseInlineAssembly(parser: Parser, pointer: number): number {
  const { reader } = parser;
  const { start } = reader;
  reader.next();
  site.flags |= reader.eat(Token.sideeffect) ? Flag.Pinned | ANY_EFFECT : Flag.Pinned;
  for (const option of [Token.alignstack, Token.inteldialect, Token.unwind]) reader.eat(option);
  reader.skipString();
  reader.expect(Token.Comma);
  reader.skipString();
  return expression(parser, pointer, start, 0);
}

function parseArguments(parser: Parser, mustTail: boolean): void {
  const { reader, rows, types } = parser;
  const { op } = site.callee;
  const alignedPosition = isMaskedOp(op) ? maskedAddressIndex(op) + 1 : 0;
  reader.expect(Token.OpenParen);
  if (reader.eat(Token.CloseParen)) return;
  do {
    if (mustTail && reader.eat(Token.Ellipsis)) break;
    const type = parseType(reader);
    const bits = parseAttributes(reader, AttributePlace.Value);
    const givesAlignment = rows.depth === alignedPosition && isAlignmentPromised(bits);
    if (givesAlignment) site.alignment = reader.alignment;
    site.flags |= argumentFlags(givesAlignment ? bits & ~AttributeBit.Align : bits);
    if (types.kind(type) === TypeKind.Token) site.flags |= Flag.Pinned;
    parseArgumentValue(parser, type);
  } while (reader.eat(Token.Comma));
  reader.expect(Token.CloseParen);
}

function isAlignmentPromised(bits: number): boolean {
  return (bits & (AttributeBit.Align | AttributeBit.InMemory)) === AttributeBit.Align;
}

/** What an argument with the attributes `bits` adds to the flags of its call. */
export function argumentFlags(bits: number): number {
  return (
    (bits & AttributeBit.Promise || isAlignmentPromised(bits) ? Flag.Annotated : 0) |
    (bits & AttributeBit.Pinning ? Flag.Pinned : 0) |
    (bits & AttributeBit.InMemory ? Flag.ReadsMemory : 0)
  );
}

/** Whether the waiting arguments and `result` suit the function type `signature`. */
function acceptsArguments({ rows, types }: Parser, signature: number, result: number): boolean {
  const count = types.length(signature);
  const given = rows.depth - 1;
  if (given < count || (given > count && !types.isVariadic(signature))) return false;
  for (let index = 0; index < count; index++) {
    const parameter = types.member(signature, index);
    if (!types.compatible(parameter, rows.typeAt(index + 1)) && types.kind(parameter) !== TypeKind.Metadata)
      return false;
  }
  return types.compatible(types.element(signature), result);
}

function parseBundle(parser: Parser): void {
  const { reader } = parser;
  const onlyPromises = site.callee.op === Op.Assume;
  site.flags |= onlyPromises ? Flag.Pinned : Flag.Pinned | ANY_EFFECT;
  reader.skipString();
  reader.expect(Token.OpenParen);
  if (reader.eat(Token.CloseParen)) return;
  do parseArgumentValue(parser, parseType(reader));
  while (reader.eat(Token.Comma));
  reader.expect(Token.CloseParen);
}

function parseSuccessors(parser: Parser, op: Op): void {
  const { reader, rows } = parser;
  for (let position = 1; position < rows.depth; position++) {
    if (rows.typeAt(position) === parser.labelType) parser.wrongOperand(position, "an argument that is no label");
  }
  reader.expect(Token.to);
  parseLabel(parser);
  if (op === Op.CallBr) parseList(parser, parseLabel);
  else {
    reader.expect(Token.unwind);
    parseLabel(parser);
  }
}

function parseDebugCall(parser: Parser): number {
  const { reader, rows } = parser;
  rows.depth = 0;
  reader.expect(Token.OpenParen);
  do {
    // The oldest signature has an offset among the metadata.
    if (reader.eat(Token.metadata) || reader.at(Token.IntegerType)) parseMetadataOperand(parser);
    else reader.expected("'metadata'");
  } while (reader.eat(Token.Comma));
  reader.expect(Token.CloseParen);
  parseAttributes(reader, AttributePlace.Function);
  return rows.attach(rows.leaf(Op.Debug, 0, 0, 0), 0);
}
