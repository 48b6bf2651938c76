// Metadata within a function: attachments, operands and debug records.

import { Byte } from "../model/byte.ts";
import { Op } from "../model/opcodes.ts";
import { Flag, NodeField, Since, TypeKind } from "../model/rows.ts";
import { expression } from "./expressions.ts";
import type { Parser } from "./parser.ts";
import { applyRangeMetadata } from "./promises.ts";
import type { Reader } from "./reader.ts";
import { skipMetadata } from "./skip.ts";
import { Token } from "./tokens.ts";
import { parseTypedValue, parseValue } from "./values.ts";

const DEBUG_RECORD_OPERANDS: [keyword: string, count: number][] = [
  ["#dbg_value", 4],
  ["#dbg_declare", 4],
  ["#dbg_assign", 7],
  ["#dbg_label", 2],
  ["#dbg_declare_value", 4],
];

/** The flags that the kind of attachment here gives a load. Other instructions take only `Flag.Annotated`. */
export function attachmentFlags(reader: Reader): number {
  if (reader.spells("!dbg") || reader.spells("!DIAssignID")) return 0;
  return (
    Flag.Annotated | (reader.spells("!noundef") ? Flag.NoUndef : 0) | (reader.spells("!nonnull") ? Flag.NonNull : 0)
  );
}

/** Reads the attachments of `node`. Their first comma may be gone already. */
export function parseAttachments(parser: Parser, node: number): void {
  const { reader, rows } = parser;
  if (!reader.eat(Token.Comma) && reader.source[reader.previousEnd - 1] !== Byte.Comma) reader.expected("','");
  do {
    if (!reader.at(Token.MetadataName)) reader.expected("a metadata attachment");
    const flags = attachmentFlags(reader) & (rows.op(node) === Op.Load ? -1 : Flag.Annotated);
    const isRange = reader.spells("!range");
    reader.next();
    const start = reader.token === Token.MetadataNumber ? parser.scope.metadataStarts[reader.value] : reader.start;
    skipMetadata(reader);
    if (isRange && start !== undefined) applyRangeMetadata(parser, node, start);
    rows.addFlags(node, flags);
  } while (reader.eat(Token.Comma));
}

/** Reads one metadata operand, and pushes only the local values that it names. */
export function parseMetadataOperand(parser: Parser): void {
  const { reader } = parser;
  if (reader.at(Token.MetadataName) && reader.spells("!DIArgList")) {
    reader.next();
    reader.expect(Token.OpenParen);
    if (!reader.at(Token.CloseParen)) {
      do parseWrappedValue(parser);
      while (reader.eat(Token.Comma));
    }
    reader.expect(Token.CloseParen);
  } else if (reader.at(Token.MetadataNumber) || reader.at(Token.MetadataName) || reader.at(Token.Exclaim)) {
    skipMetadata(reader);
  } else parseWrappedValue(parser);
}

function parseWrappedValue(parser: Parser): void {
  const { rows } = parser;
  parseTypedValue(parser);
  if (parser.reader.source[rows.startAt(rows.depth - 1)] !== Byte.Percent) rows.depth--;
}

/** Reads an argument of a call or pad, and pushes one operand. Metadata becomes an `Op.Expression`. */
export function parseArgumentValue(parser: Parser, type: number): void {
  const { reader, rows } = parser;
  if (parser.types.kind(type) !== TypeKind.Metadata) {
    parseValue(parser, type);
    return;
  }
  const { start } = reader;
  const base = rows.depth;
  const number = reader.at(Token.MetadataNumber) ? reader.value : undefined;
  parseMetadataOperand(parser);
  // Such a use keeps no value alive and needs no dominance, so it has no place in the rows.
  if (rows.depth > base) parser.unprintable = true;
  rows.depth = base;
  const node = expression(parser, type, start, 0);
  // The memo can then write the row for any other node.
  if (number !== undefined) rows.set(node, NodeField.A, ~number);
  rows.push(node, type, start, reader.previousEnd);
}

export function parseDebugRecord(parser: Parser): number {
  const { reader, rows } = parser;
  const count =
    DEBUG_RECORD_OPERANDS.find(([keyword]) => reader.spells(keyword))?.[1] ?? reader.expected("a debug record");
  reader.prove(Since.DebugRecords);
  reader.next();
  for (let index = 0; index < count; index++) {
    reader.expect(index === 0 ? Token.OpenParen : Token.Comma);
    if (index === 0 || index === 4) parseMetadataOperand(parser);
    else skipMetadata(reader);
  }
  reader.expect(Token.CloseParen);
  return rows.attach(rows.leaf(Op.Debug, 0, 0, 0), 0);
}
