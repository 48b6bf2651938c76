// Finding the parts of an instruction or header that rows do not hold, by reading its text again. Results are scratch objects.

import { isIntrinsicOp } from "../../model/opcode_queries.ts";
import { GlobalRow } from "../model/module.ts";
import { Node, nodes, operandRow, opOf } from "../model/rows.ts";
import { textOf } from "../model/source.ts";
import { AttributePlace } from "./attribute_table.ts";
import {
  atAttribute,
  groupNumbers,
  groups,
  parseAttribute,
  parseAttributes,
  skipCallingConvention,
} from "./attributes.ts";
import { at, atAnyOf, atLocal, eat, meaning, startReading, tokenText } from "./cursor.ts";
import { lexer, next, seek } from "./lexer.ts";
import { metadataNodeStart } from "./metadata.ts";
import { skipMetadata, skipTokenOrBrackets } from "./skip.ts";
import { Token } from "./tokens.ts";
import { parseAddressSpace, parseResultType, parseType } from "./types.ts";

export class Span {
  start: i32 = 0;
  end: i32 = 0;

  get text(): string {
    return textOf(this.start, this.end);
  }
}

export class AttributeSpan extends Span {
  /** Where the token before it ends. */
  previousEnd: i32 = 0;
  /** A set of `AttributeBit`. */
  bits: i32 = 0;
}

export class Attachment extends Span {
  /** Without the `!`. */
  kind: string = "";
  /** Where the token before its comma ends. */
  previousEnd: i32 = 0;
  nodeStart: i32 = 0;
}

/** The attributes of a call, or of a function's header. */
export class CallText {
  /** `tail `, `musttail `, `notail ` or nothing. */
  tailMarker: string = "";
  /** From the end of the opcode to the end of its fast-math flags. */
  flags: Span = new Span();
  callingConvention: Span = new Span();
  result: AttributeSpan[] = [];
  parameters: AttributeSpan[][] = [];
  function: Span = new Span();
}

/** What has been passed since `start`. */
export function spanFrom(start: i32): Span {
  return { start, end: max(start, lexer.previousEnd) };
}

export function tokenEnd(offset: i32): i32 {
  startReading(offset);
  return lexer.end;
}

/** None for a node that has no text. */
export function attachmentsOf(node: Node): Attachment[] {
  return attachmentsIn(nodes.at(node).textStart, nodes.at(node).textEnd);
}

export function attachmentsIn(textStart: i32, end: i32): Attachment[] {
  const attachments: Attachment[] = [];
  if (end === 0) return attachments;
  startReading(textStart);
  while (lexer.start < end) {
    const previousEnd = lexer.previousEnd;
    if (!eat(Token.Comma)) skipTokenOrBrackets();
    else if (at(Token.MetadataName)) {
      const start = lexer.start;
      const kind = textOf(start + 1, lexer.end);
      next();
      const nodeStart = lexer.start;
      skipMetadata();
      attachments.push({ kind, previousEnd, start, nodeStart, end: lexer.previousEnd });
    }
  }
  return attachments;
}

/** The text of the node that an attachment names, such as `!{i8 0, i8 2}`. */
export function attachedText(attachment: Attachment): string {
  startReading(attachment.nodeStart);
  seek(metadataNodeStart());
  const start = lexer.start;
  eat(Token.Distinct);
  skipMetadata();
  return spanFrom(start).text;
}

/** `node` is a call, invoke, callbr or intrinsic from the source. */
export function readCallText(node: Node): CallText {
  return readCallTextAt(nodes.at(node).textStart, isIntrinsicOp(opOf(node)) ? 0 : operandRow(node, 0).textEnd);
}

/** `calleeEnd` can be 0 for a callee that is a name. */
export function readCallTextAt(textStart: i32, calleeEnd: i32): CallText {
  const call = new CallText();
  startReading(textStart);
  if (atLocal()) {
    next();
    next();
  }
  if (atAnyOf(Token.Tail, Token.NoTail)) {
    call.tailMarker = tokenText() + " ";
    next();
  }
  const flagsStart = lexer.end;
  do next();
  while (meaning().flags !== 0);
  call.flags = spanFrom(flagsStart);
  readResult(call);
  if (calleeEnd === 0) {
    parseAddressSpace(0);
    parseResultType();
    next();
  } else seek(calleeEnd);
  readParameters(call);
  const start = lexer.start;
  parseAttributes(AttributePlace.Function);
  call.function = spanFrom(start);
  return call;
}

export function readHeaderText(global: GlobalRow): CallText {
  const header = new CallText();
  startReading(global.conventionStart);
  readResult(header);
  seek(global.nameEnd);
  readParameters(header);
  header.function = { start: global.attributesStart, end: global.attributesEnd };
  return header;
}

/** The function attributes that start at `start`, with groups expanded. */
export function functionAttributesAt(start: i32): AttributeSpan[] {
  const spans: AttributeSpan[] = [];
  startReading(start);
  while (atAttribute(AttributePlace.Function)) {
    if (!at(Token.AttributeGroup)) {
      spans.push(readAttribute());
      continue;
    }
    const end = lexer.end;
    for (let row = groupNumbers.getNumber(lexer.value); row !== 0; row = groups.at(row).next) {
      seek(groups.at(row).start);
      while (atAttribute(AttributePlace.Group)) spans.push(readAttribute());
    }
    seek(end);
  }
  return spans;
}

function readAttribute(): AttributeSpan {
  const start = lexer.start;
  const previousEnd = lexer.previousEnd;
  const bits = parseAttribute();
  return { start, end: lexer.previousEnd, previousEnd, bits };
}

function readValueAttributes(): AttributeSpan[] {
  const spans: AttributeSpan[] = [];
  while (atAttribute(AttributePlace.Value)) spans.push(readAttribute());
  return spans;
}

function readResult(call: CallText): void {
  const start = lexer.start;
  skipCallingConvention();
  call.callingConvention = spanFrom(start);
  call.result = readValueAttributes();
}

/** Passes a bracketed list of parameters or arguments. */
function readParameters(call: CallText): void {
  do {
    next();
    if (!at(Token.CloseParen) && !at(Token.Ellipsis)) {
      parseType();
      call.parameters.push(readValueAttributes());
    }
    while (!at(Token.Comma) && !at(Token.CloseParen) && !at(Token.End)) skipTokenOrBrackets();
  } while (at(Token.Comma));
  next();
}
