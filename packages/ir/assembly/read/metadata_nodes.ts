// Reads tuples of metadata, for analyses that follow them. A node goes by the offset at which its text starts.
import { Node } from "../model/rows.ts";
import { at, eat, startReading, tokenText } from "./cursor.ts";
import { attachmentsOf, spanFrom } from "./instruction_text.ts";
import { lexer, next } from "./lexer.ts";
import { metadataNodeStart } from "./metadata.ts";
import { skipMetadata } from "./skip.ts";
import { Token } from "./tokens.ts";

export class MetadataOperand {
  /** 0 unless it is a node. */
  node: i32 = 0;
  /** Of a string, with its quotes, or of an integer, without its type. */
  text: string = "";
}

export class MetadataTuple {
  isDistinct: bool = false;
  operands: MetadataOperand[] = [];
}

/** The node that an instruction's text attaches under each of `kinds`, or 0. */
export function attachedNodes(instruction: Node, kinds: string[]): i32[] {
  const found = new Array<i32>(kinds.length);
  const attachments = attachmentsOf(instruction);
  for (let index = 0; index < attachments.length; index++) {
    const kind = kinds.indexOf(attachments[index].kind);
    if (kind < 0) continue;
    startReading(attachments[index].nodeStart);
    found[kind] = metadataNodeStart();
  }
  return found;
}

/** It has no operands unless the node is a tuple of nodes, strings and integers. */
export function readTuple(node: i32): MetadataTuple {
  const tuple = new MetadataTuple();
  startReading(node);
  tuple.isDistinct = eat(Token.Distinct);
  if (!eat(Token.Exclaim) || !eat(Token.OpenBrace)) return tuple;
  do {
    const operand = readOperand();
    if (operand === null) break;
    tuple.operands.push(operand);
    if (at(Token.CloseBrace)) return tuple;
  } while (eat(Token.Comma));
  return new MetadataTuple();
}

function readOperand(): MetadataOperand | null {
  const operand = new MetadataOperand();
  if (at(Token.MetadataNumber)) {
    operand.node = metadataNodeStart();
    next();
    return operand.node === 0 ? null : operand;
  }
  if (at(Token.Exclaim)) {
    const start = lexer.start;
    skipMetadata();
    const text = spanFrom(start).text;
    if (text.endsWith("}")) operand.node = start;
    else operand.text = text.substring(1).trimStart();
    return operand;
  }
  if (!eat(Token.IntegerType) || !at(Token.Integer)) return null;
  operand.text = tokenText();
  next();
  return operand;
}
