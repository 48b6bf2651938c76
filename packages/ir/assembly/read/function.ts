// A function's parameters, blocks and statements.

import { inFamily, isPadOp, isPureOp, isTerminatorOp } from "../../model/opcode_queries.ts";
import { Family } from "../../model/opcode_table.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, TypeKind } from "../../model/rows.ts";
import { keepsNumbers, withMaskedSpelling } from "../../model/spelling.ts";
import { resetScratch } from "../memory/arena.ts";
import { refuse } from "../model/errors.ts";
import { current } from "../model/function.ts";
import { definitions, GlobalRow, globals, moduleFacts } from "../model/module.ts";
import { clearRows, Node, nodes, opOf, typeOf } from "../model/rows.ts";
import { showType } from "../model/type_text.ts";
import { elementOf, isValueType, kindOf, LABEL, VOID } from "../model/types.ts";
import { AttributePlace } from "./attribute_table.ts";
import { parseAttributes } from "./attributes.ts";
import { body, startBody, traitsOfBody } from "./body.ts";
import { parseCall } from "./calls.ts";
import { parseControlInstruction } from "./control_instructions.ts";
import { at, atAnyOf, atLocal, eat, expect, expected, meaning, provedDialect, reading } from "./cursor.ts";
import { checkFlow } from "./flow_checks.ts";
import { fail, lexer, next, seek } from "./lexer.ts";
import { parseMemoryInstruction } from "./memory_instructions.ts";
import { parseAttachments, parseDebugRecord } from "./metadata.ts";
import { parseOperation } from "./operations.ts";
import { applyAttributes } from "./promises.ts";
import { addLeaf, place } from "./row_builder.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";
import { skipUseListOrder } from "./use_list_orders.ts";
import { defineImplicitly, defineName, defineNumber, resolveForwardReferences } from "./values.ts";

/** Makes an entry of `definitions` the current function: checked, and with its edges and dominators. */
export function readFunction(definition: i32): void {
  resetScratch();
  current.global = definitions.get(definition);
  const global = globals.at(current.global);
  const mayHaveTypedPointers = !moduleFacts.hasOpaquePointers;
  parseFunction(global, mayHaveTypedPointers && moduleFacts.hasTypedPointers);
  // Only the function's own text may show which kind of pointer its allocas are.
  if (mayHaveTypedPointers && reading.sawTypedPointer && !body.impliesTypedPointers) parseFunction(global, true);
  resolveForwardReferences();
  checkFlow();
  current.dialect = provedDialect();
  current.spelling = withMaskedSpelling(body.spelling, moduleFacts.maskedSpelling);
  if (global.hasAddressedBlock && !keepsNumbers(current.dialect, current.spelling)) body.isUnprintable = true;
  current.traits = traitsOfBody();
}

function parseFunction(global: GlobalRow, impliesTypedPointers: bool): void {
  clearRows();
  startBody(global.nameEnd, global.functionBits);
  body.impliesTypedPointers = impliesTypedPointers;
  body.returnType = elementOf(global.valueType);
  // Indexing has checked the syntax of the parameters.
  next();
  for (let position = 0; !at(Token.CloseParen) && !at(Token.Ellipsis); position++) parseParameter(position);
  seek(global.bodyStart + 1);
  current.entry = nodes.length;
  let last = 0;
  for (let position = 0; !at(Token.CloseBrace) && !at(Token.UseListOrder); position++)
    last = parseBlock(position, last);
  if (last === 0) fail("a function's body needs at least one block");
  while (at(Token.UseListOrder)) skipUseListOrder();
  if (!at(Token.CloseBrace)) expected("'}'");
}

function parseParameter(position: i32): void {
  const start = lexer.start;
  const type = parseType();
  if (!isValueType(type)) refuse("a parameter cannot have type " + showType(type), start);
  const attributesStart = lexer.start;
  const bits = parseAttributes(AttributePlace.Value);
  const node = addLeaf(Op.Argument, type, position, 0);
  place(node, start, atLocal() ? lexer.end : lexer.previousEnd);
  if (at(Token.LocalName)) defineName(node, lexer.start + 1, lexer.end);
  else defineNumber(node, atLocal() ? lexer.value : body.nextNumber, lexer.start);
  if (atLocal()) next();
  if (bits !== 0) applyAttributes(node, bits, attributesStart);
  eat(Token.Comma);
}

/** Links the block after `previous`, and gives its terminator. */
function parseBlock(position: i32, previous: Node): Node {
  const block = addLeaf(Op.Block, LABEL, position, 0);
  parseBlockName(block, position);
  if (previous !== 0) link(previous, block);
  let last = block;
  while (!isTerminatorOp(opOf(last))) {
    const node = parseStatement();
    const op = opOf(node);
    if (op === Op.Debug) continue;
    if ((op === Op.Phi || isPadOp(op)) && last !== block && opOf(last) !== Op.Phi) {
      refuse("only phis can come before a phi or an exception pad in its block", nodes.at(node).textStart);
    }
    nodes.at(node).block = block;
    link(last, node);
    last = node;
  }
  nodes.at(block).b = last;
  return last;
}

function parseBlockName(block: Node, position: i32): void {
  const start = lexer.start;
  if (atAnyOf(Token.LabelName, Token.LabelNumber)) {
    place(block, start, lexer.end);
    if (at(Token.LabelNumber)) defineNumber(block, lexer.value, start);
    else defineName(block, start, lexer.end - 1);
    next();
    return;
  }
  place(block, lexer.previousEnd, lexer.previousEnd);
  if (position === 0) defineNumber(block, body.nextNumber, start);
  else defineImplicitly(block, start);
}

function link(previous: Node, node: Node): void {
  nodes.at(previous).next = node;
  nodes.at(node).previous = previous;
}

/** Reads a debug record, or an instruction with its name. */
function parseStatement(): Node {
  const token = lexer.token;
  const start = lexer.start;
  const nameEnd = lexer.end;
  const number = lexer.value;
  const hasName = atLocal();
  if (hasName) {
    next();
    expect(Token.Equals);
  }
  const node = token === Token.DebugRecord ? parseDebugRecord() : parseInstruction();
  place(node, start, lexer.previousEnd);
  if (typeOf(node) === VOID) {
    if (hasName) refuse("an instruction that yields no value cannot have a name", start);
  } else if (token === Token.LocalNumber) defineNumber(node, number, start);
  else if (hasName) defineName(node, start + 1, nameEnd);
  else defineImplicitly(node, start);
  return node;
}

/** From the opcode to the end of the attachments. */
function parseInstruction(): Node {
  const start = lexer.start;
  const isMustTail = at(Token.MustTail);
  const op = parseOpcode();
  let node = 0;
  if (isPureOp(op)) node = parseOperation(op);
  else if (inFamily(op, Family.Memory)) node = parseMemoryInstruction(op);
  else if (op === Op.Call || op === Op.Invoke || op === Op.CallBr) node = parseCall(op, isMustTail);
  else node = parseControlInstruction(op);
  if (at(Token.Comma) || at(Token.MetadataName)) parseAttachments(node);
  if (!isValueType(typeOf(node))) refuse("an instruction cannot yield " + showType(typeOf(node)), start);
  if (kindOf(typeOf(node)) === TypeKind.Token) nodes.at(node).flags |= Flag.Pinned;
  return node;
}

function parseOpcode(): Op {
  if (atAnyOf(Token.Tail, Token.NoTail)) {
    next();
    if (meaning().op !== Op.Call) expected("'call'");
  }
  const op: Op = meaning().op;
  if (op === Op.None) {
    const endsBlock = at(Token.CloseBrace) || atAnyOf(Token.LabelName, Token.LabelNumber);
    expected(endsBlock ? "a terminator to end the block" : "an instruction");
  }
  next();
  return op;
}
