// Metadata within a function: attachments, operands and debug records.
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, Since, TypeKind } from "../../model/rows.ts";
import { metadataStarts } from "../model/module.ts";
import { Node, nodes, opOf, Type } from "../model/rows.ts";
import { byteAt } from "../model/source.ts";
import { kindOf, VOID } from "../model/types.ts";
import { body } from "./body.ts";
import { applyBranchWeights } from "./branch_weights.ts";
import { at, eat, expect, expected, expectThat, prove, spells } from "./cursor.ts";
import { addExpression } from "./expressions.ts";
import { lexer, next } from "./lexer.ts";
import { applyRangeMetadata } from "./promises.ts";
import { addNode, pushSince, waiting } from "./row_builder.ts";
import { skipMetadata } from "./skip.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";
import { parseTypedValue, parseValue } from "./values.ts";

/** Reads the attachments of `node`. Their first comma may be gone already. */
export function parseAttachments(node: Node): void {
  if (!eat(Token.Comma) && byteAt(lexer.previousEnd - 1) !== Byte.Comma) expected("','");
  do {
    nodes.at(node).flags |= attachmentFlags(opOf(node));
    const isRange = spells("!range");
    const isWeights = opOf(node) === Op.Br && spells("!prof");
    expectThat(at(Token.MetadataName), "a metadata attachment");
    const start = isRange || isWeights ? metadataNodeStart() : 0;
    skipMetadata();
    if (isRange) applyRangeMetadata(node, start);
    if (isWeights) applyBranchWeights(node, start);
  } while (eat(Token.Comma));
}

/** Where the node that is named or written here starts. */
export function metadataNodeStart(): i32 {
  return at(Token.MetadataNumber) ? metadataStarts.getNumber(lexer.value) : lexer.start;
}

/** The flags that the kind of attachment here gives an instruction. */
function attachmentFlags(op: Op): i32 {
  if (spells("!dbg") || spells("!DIAssignID")) return 0;
  if (op !== Op.Load) return Flag.Annotated;
  return Flag.Annotated | (spells("!noundef") ? Flag.NoUndef : 0) | (spells("!nonnull") ? Flag.NonNull : 0);
}

/** Reads one metadata operand, and pushes only the local values that it names. */
export function parseMetadataOperand(): void {
  if (at(Token.MetadataName) && spells("!DIArgList")) {
    next();
    expect(Token.OpenParen);
    if (!at(Token.CloseParen)) {
      do parseWrappedValue();
      while (eat(Token.Comma));
    }
    expect(Token.CloseParen);
  } else if (at(Token.MetadataNumber) || at(Token.MetadataName) || at(Token.Exclaim)) skipMetadata();
  else parseWrappedValue();
}

function parseWrappedValue(): void {
  parseTypedValue();
  if (byteAt(waiting.at(waiting.length - 1).start) !== Byte.Percent) waiting.length--;
}

/** Reads an argument of a call or pad, and pushes one operand. Metadata becomes an `Op.Expression`. */
export function parseArgument(type: Type): void {
  if (kindOf(type) === TypeKind.Metadata) parseMetadataArgument(type);
  else parseValue(type);
}

export function parseTypedArgument(): void {
  parseArgument(parseType());
}

function parseMetadataArgument(type: Type): void {
  const start = lexer.start;
  const base = waiting.length;
  parseMetadataOperand();
  // Such a use keeps no value alive and needs no dominance, so it has no place in the rows.
  if (waiting.length > base) body.isUnprintable = true;
  waiting.length = base;
  pushSince(addExpression(type, start, 0), type, start);
}

export function parseDebugRecord(): Node {
  const count = debugOperandCount();
  expectThat(count !== 0, "a debug record");
  prove(Since.DebugRecords);
  for (let index = 0; index < count; index++) {
    expect(index === 0 ? Token.OpenParen : Token.Comma);
    if (index === 0 || index === 4) parseMetadataOperand();
    else skipMetadata();
  }
  expect(Token.CloseParen);
  return addNode(Op.Debug, VOID, 0, 0);
}

function debugOperandCount(): i32 {
  if (spells("#dbg_value") || spells("#dbg_declare") || spells("#dbg_declare_value")) return 4;
  return spells("#dbg_assign") ? 7 : spells("#dbg_label") ? 2 : 0;
}
