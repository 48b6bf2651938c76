// Finding the parts of an instruction that rows do not hold, by reading its text again.

import type { Body } from "../model/body.ts";
import { isIntrinsicOp } from "../model/opcodes.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import { AttributePlace, atAttribute, parseAttribute, parseAttributes, skipCallingConvention } from "./attributes.ts";
import type { Reader } from "./reader.ts";
import { atOpeningBracket, skipBrackets, skipMetadata } from "./skip.ts";
import { FLAGS_OF, Token } from "./tokens.ts";
import { parseAddressSpace, parseResultType, parseType } from "./types.ts";

export interface Span {
  start: number;
  end: number;
}

export interface AttributeSpan extends Span {
  /** Where the token before it ends. */
  previousEnd: number;
  /** A set of `AttributeBit`. */
  bits: number;
}

export interface Attachment extends Span {
  /** Without the `!`. */
  kind: string;
  /** Where the token before its comma ends. */
  previousEnd: number;
  nodeStart: number;
}

export interface CallText {
  /** `tail `, `musttail `, `notail ` or nothing. */
  tailMarker: string;
  /** From the end of the opcode to the end of its fast-math flags. */
  flags: Span;
  callingConvention: Span;
  result: AttributeSpan[];
  parameters: AttributeSpan[][];
  function: Span;
}

export function findAttachments(reader: Reader, body: Body, node: number): Attachment[] {
  const attachments: Attachment[] = [];
  const end = body.field(node, NodeField.TextEnd);
  reader.seek(body.field(node, NodeField.TextStart));
  while (reader.start < end) {
    const { previousEnd } = reader;
    if (atOpeningBracket(reader)) skipBrackets(reader);
    else if (!reader.eat(Token.Comma)) reader.next();
    else if (reader.at(Token.MetadataName)) {
      const { start } = reader;
      const kind = reader.byteText().slice(1);
      reader.next();
      const nodeStart = reader.start;
      skipMetadata(reader);
      attachments.push({ kind, previousEnd, start, nodeStart, end: reader.previousEnd });
    }
  }
  return attachments;
}

/** `node` is a call, invoke, callbr or intrinsic from the source. */
export function readCallText(reader: Reader, body: Body, node: number): CallText {
  reader.seek(body.field(node, NodeField.TextStart));
  if (reader.eat(Token.LocalName) || reader.eat(Token.LocalNumber)) reader.next();
  const tailMarker = reader.token >= Token.tail && reader.token <= Token.notail ? `${reader.byteText()} ` : "";
  if (tailMarker) reader.next();
  const flagsStart = reader.end;
  do reader.next();
  while (FLAGS_OF[reader.token] !== 0);
  const flags = { start: flagsStart, end: reader.previousEnd };
  const callingConvention = spanOf(reader, () => skipCallingConvention(reader));
  const result = readValueAttributes(reader);
  parseAddressSpace(reader);
  parseResultType(reader);
  if (isIntrinsicOp(body.op(node))) reader.next();
  else reader.seek(body.operands[body.field(node, NodeField.FirstOperand) * OperandField.Size + OperandField.TextEnd]);
  const parameters = readParameterAttributes(reader);
  const functionSpan = spanOf(reader, () => parseAttributes(reader, AttributePlace.Function));
  return { tailMarker, flags, callingConvention, result, parameters, function: functionSpan };
}

/** The text that `pass` moves over. */
export function spanOf(reader: Reader, pass: () => void): Span {
  const { start } = reader;
  pass();
  return { start, end: Math.max(start, reader.previousEnd) };
}

export function readValueAttributes(reader: Reader): AttributeSpan[] {
  const spans: AttributeSpan[] = [];
  while (atAttribute(reader, AttributePlace.Value)) {
    const { start, previousEnd } = reader;
    const bits = parseAttribute(reader);
    spans.push({ start, end: reader.previousEnd, previousEnd, bits });
  }
  return spans;
}

/** Passes a bracketed list of parameters or arguments. */
export function readParameterAttributes(reader: Reader): AttributeSpan[][] {
  const parameters: AttributeSpan[][] = [];
  do {
    reader.next();
    if (!reader.at(Token.CloseParen) && !reader.at(Token.Ellipsis)) {
      parseType(reader);
      parameters.push(readValueAttributes(reader));
    }
    while (!reader.at(Token.Comma) && !reader.at(Token.CloseParen) && !reader.at(Token.End)) {
      if (atOpeningBracket(reader)) skipBrackets(reader);
      else reader.next();
    }
  } while (reader.at(Token.Comma));
  reader.next();
  return parameters;
}
