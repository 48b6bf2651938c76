// Rewrites a debug record whose value is deleted, so that it names the values that this was computed from.
import { decimal } from "../memory/text_buffer.ts";
import { Node, nodes, operandCount, operandRow } from "../model/rows.ts";
import { at, eat, spells, startReading, tokenText } from "../read/cursor.ts";
import { Span, spanFrom } from "../read/instruction_text.ts";
import { lexer, next, seek } from "../read/lexer.ts";
import { metadataNodeStart } from "../read/metadata.ts";
import { skipTokenOrBrackets } from "../read/skip.ts";
import { Token } from "../read/tokens.ts";
import { ARGUMENT, Argument, DebugExpression, isSalvaged } from "./debug_expression.ts";
import { cut, endWord, output, writeSource } from "./editor.ts";
import { writeTypedValue } from "./values.ts";

const STACK_VALUE = "DW_OP_stack_value";

/** The place of each part among a record's fields. Only `dbg_assign` has the last two. */
enum Field {
  Value,
  Variable,
  Expression,
  Assignment,
  Address,
  AddressExpression,
}

/** Edits the record if the operand's field names a deleted value that can be recomputed. Gives where that field ends, or 0. */
export function salvageFieldOf(record: Node, index: i32): i32 {
  if (!namesSalvaged(record)) return 0;
  startReading(nodes.at(record).textStart);
  let isAddress = false;
  for (; !at(Token.OpenParen); next()) isAddress = tokenText().includes("declare") || tokenText().includes("addr");
  const fields = readList();
  const isFirst = operandRow(record, index).textStart < fields[Field.Value].end;
  const expressionField = isFirst ? Field.Expression : Field.AddressExpression;
  if (expressionField >= fields.length) return 0;
  const location = fields[isFirst ? Field.Value : Field.Address];
  const text = fields[expressionField];
  const expression = recompute(readArguments(record, location), readElements(text), isAddress || !isFirst);
  if (expression === null) return 0;
  replaceLocation(location, expression);
  cut(text.start, text.end);
  output.add(`!DIExpression(${expression.elements.join(", ")})`);
  return location.end;
}

function namesSalvaged(record: Node): bool {
  for (let index = 0; index < operandCount(record); index++) {
    if (isSalvaged(operandRow(record, index).value)) return true;
  }
  return false;
}

/** Passes a list in parentheses, and gives its items without the `metadata` of a call's arguments. */
function readList(): Span[] {
  const items: Span[] = [];
  do {
    next();
    eat(Token.Metadata);
    const start = lexer.start;
    while (!at(Token.Comma) && !at(Token.CloseParen) && !at(Token.End)) skipTokenOrBrackets();
    if (lexer.start > start) items.push(spanFrom(start));
  } while (at(Token.Comma));
  return items;
}

function readArguments(record: Node, location: Span): Argument[] {
  startReading(location.start);
  const isList = spells("!DIArgList");
  next();
  const items = isList ? readList() : [location];
  const inputs: Argument[] = [];
  for (let item = 0; item < items.length; item++) {
    const argument: Argument = { node: 0, start: items[item].start, end: items[item].end };
    for (let index = 0; index < operandCount(record); index++) {
      if (operandRow(record, index).textEnd === argument.end) argument.node = operandRow(record, index).value;
    }
    inputs.push(argument);
  }
  return inputs;
}

/** In the form that names each argument. Empty if the field is no expression that is written in words. */
function readElements(field: Span): string[] {
  startReading(field.start);
  seek(metadataNodeStart());
  if (!spells("!DIExpression")) return [];
  next();
  const elements = readList().map<string>((item) => item.text);
  if (elements.length > 0 && !elements[0].startsWith("DW_OP_")) return [];
  return elements.includes(ARGUMENT) ? elements : [ARGUMENT, "0"].concat(elements);
}

/** Null if no value is deleted, or one is lost. An address has one argument, and stays a place in memory. */
function recompute(inputs: Argument[], old: string[], isAddress: bool): DebugExpression | null {
  if (old.length === 0 || !inputs.some((input) => isSalvaged(input.node))) return null;
  const expression = new DebugExpression();
  const fragment = old.indexOf("DW_OP_LLVM_fragment");
  const end = fragment < 0 ? old.length : fragment;
  for (let index = 0; index < end; index++) {
    if (old[index] !== ARGUMENT) expression.elements.push(old[index]);
    else {
      const argument = ++index < end ? argumentNumbered(inputs, old[index]) : null;
      if (argument === null || !expression.pushArgument(argument)) return null;
    }
  }
  const computes = expression.elements.length > end;
  if (computes && !isAddress && !old.includes(STACK_VALUE)) expression.elements.push(STACK_VALUE);
  expression.elements = expression.elements.concat(old.slice(end));
  if (expression.elements.lastIndexOf(ARGUMENT) === 0) expression.elements = expression.elements.slice(2);
  else if (isAddress) return null;
  return expression.isWithinLimits ? expression : null;
}

function argumentNumbered(inputs: Argument[], number: string): Argument | null {
  for (let index = 0; index < inputs.length; index++) if (decimal(index) === number) return inputs[index];
  return null;
}

function replaceLocation(location: Span, expression: DebugExpression): void {
  const isList = expression.elements.includes(ARGUMENT);
  cut(location.start, location.end);
  endWord();
  if (isList) output.add("!DIArgList(");
  for (let index = 0; index < expression.inputs.length; index++) {
    const input = expression.inputs[index];
    if (index > 0) output.add(", ");
    if (input.node !== 0) writeTypedValue(input.node);
    else writeSource(input.start, input.end);
  }
  if (isList) output.add(")");
}
