// A function's parameters and blocks.

import { isPadOp, isTerminatorOp, Op } from "../model/opcodes.ts";
import { Flag, NodeField, TypeKind } from "../model/rows.ts";
import { AttributePlace, parseAttributes } from "./attributes.ts";
import { parseCall } from "./calls.ts";
import { parseControlInstruction } from "./control_instructions.ts";
import { parseMemoryInstruction } from "./memory_instructions.ts";
import { parseAttachments, parseDebugRecord } from "./metadata.ts";
import { parseOperation } from "./operations.ts";
import type { Parser } from "./parser.ts";
import { applyAttributes } from "./promises.ts";
import { OP_OF, Token } from "./tokens.ts";
import { isValueKind, parseType } from "./types.ts";
import { skipUseListOrder } from "./use_list_orders.ts";
import { defineImplicitly, defineName, defineNumber } from "./values.ts";

/** The index pass has checked their syntax. */
export function parseParameters(parser: Parser): void {
  const { reader, rows } = parser;
  reader.next();
  for (let position = 0; !reader.at(Token.CloseParen) && !reader.at(Token.Ellipsis); position++) {
    const start = reader.start;
    const type = parseType(reader);
    if (!isValueKind(parser.types.kind(type))) reader.fail(`a parameter cannot have type ${parser.show(type)}`, start);
    const bits = parseAttributes(reader, AttributePlace.Value);
    const node = rows.leaf(Op.Argument, type, position, 0);
    const hasName = reader.at(Token.LocalName) || reader.at(Token.LocalNumber);
    rows.place(node, start, hasName ? reader.end : reader.previousEnd);
    if (reader.at(Token.LocalName)) defineName(parser, node, reader.start + 1, reader.end, reader.value);
    else defineNumber(parser, node, hasName ? reader.value : parser.locals.nextNumber, reader.start);
    if (hasName) reader.next();
    if (bits !== 0) applyAttributes(parser, node, bits, reader.rangeStart);
    reader.eat(Token.Comma);
  }
}

/** Returns the first block. */
export function parseBlocks(parser: Parser): number {
  const { reader, rows } = parser;
  const entry = rows.nodeCount;
  let last = 0;
  for (let position = 0; reader.token !== Token.CloseBrace && reader.token !== Token.uselistorder; position++) {
    last = parseBlock(parser, position, last);
  }
  if (last === 0) reader.fail("a function's body needs at least one block");
  while (reader.at(Token.uselistorder)) skipUseListOrder(reader);
  if (!reader.at(Token.CloseBrace)) reader.expected("'}'");
  return entry;
}

/** Links the block after `previous`, and returns its terminator. */
function parseBlock(parser: Parser, position: number, previous: number): number {
  const { reader, rows } = parser;
  const block = rows.leaf(Op.Block, parser.labelType, position, 0);
  parseBlockName(parser, block, position);
  if (previous !== 0) link(parser, previous, block);
  let last = block;
  let lastOp = Op.Phi;
  for (;;) {
    const start = reader.start;
    const node = parseInstruction(parser);
    const op: Op = rows.get(node, NodeField.Op);
    if (op === Op.Debug) continue;
    if (lastOp !== Op.Phi && (op === Op.Phi || isPadOp(op))) {
      reader.fail("only phis can come before a phi or an exception pad in its block", start);
    }
    rows.set(node, NodeField.Block, block);
    link(parser, last, node);
    last = node;
    lastOp = op;
    if (isTerminatorOp(op)) break;
  }
  rows.set(block, NodeField.B, last);
  return last;
}

function parseBlockName(parser: Parser, block: number, position: number): void {
  const { reader, rows } = parser;
  const { token, start, end, value } = reader;
  if (token === Token.LabelNumber || token === Token.LabelName) {
    rows.place(block, start, end);
    if (token === Token.LabelNumber) defineNumber(parser, block, value, start);
    else defineName(parser, block, start, end - 1, value);
    reader.next();
    return;
  }
  rows.place(block, reader.previousEnd, reader.previousEnd);
  if (position === 0) defineNumber(parser, block, parser.locals.nextNumber, start);
  else defineImplicitly(parser, block, start);
}

function link({ rows }: Parser, previous: number, node: number): void {
  rows.set(previous, NodeField.Next, node);
  rows.set(node, NodeField.Previous, previous);
}

/** Reads a statement with its name. */
function parseInstruction(parser: Parser): number {
  const { reader, rows } = parser;
  const { token, start, end, value } = reader;
  const hasName = token === Token.LocalNumber || token === Token.LocalName;
  if (hasName) {
    reader.next();
    reader.expect(Token.Equals);
  }
  if (reader.token === Token.DebugRecord && hasName) reader.expected("an instruction");
  const node = parseStatement(parser);
  rows.place(node, start, reader.previousEnd);
  const type = rows.get(node, NodeField.Type);
  if (type === 0) {
    if (hasName) reader.fail("an instruction that yields no value cannot have a name", start);
    return node;
  }
  if (token === Token.LocalNumber) defineNumber(parser, node, value, start);
  else if (hasName) defineName(parser, node, start + 1, end, value);
  else defineImplicitly(parser, node, start);
  return node;
}

/** Reads a debug record, or an instruction from its opcode to the end of its attachments. */
export function parseStatement(parser: Parser): number {
  const { reader, rows } = parser;
  if (reader.token === Token.DebugRecord) return parseDebugRecord(parser);
  const start = reader.start;
  const node = parseUnnamedInstruction(parser);
  parser.attachmentsStart = reader.previousEnd;
  if (reader.token === Token.Comma || reader.token === Token.MetadataName) parseAttachments(parser, node);
  const type = rows.get(node, NodeField.Type);
  const kind = parser.types.kind(type);
  if (!isValueKind(kind)) reader.fail(`an instruction cannot yield ${parser.show(type)}`, start);
  if (kind === TypeKind.Token) rows.addFlags(node, Flag.Pinned);
  return node;
}

function parseUnnamedInstruction(parser: Parser): number {
  const { reader } = parser;
  const { token } = reader;
  if (token >= Token.tail && token <= Token.notail) {
    reader.next();
    if (OP_OF[reader.token] !== Op.Call) reader.expected("'call'");
  }
  const op: Op = OP_OF[reader.token];
  if (op === Op.None) {
    const endsBlock = token === Token.CloseBrace || token === Token.LabelName || token === Token.LabelNumber;
    reader.expected(endsBlock ? "a terminator to end the block" : "an instruction");
  }
  reader.next();
  if (op <= Op.Phi) return parseOperation(parser, op);
  if (op <= Op.VAArg) return parseMemoryInstruction(parser, op);
  if (op === Op.Call || op === Op.Invoke || op === Op.CallBr) return parseCall(parser, op, token === Token.musttail);
  return parseControlInstruction(parser, op);
}
