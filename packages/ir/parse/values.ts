// Operands: local values, their definitions, and references that come before them.

import { hasTextAt } from "../model/bytes.ts";
import { LIMITS } from "../model/limits.ts";
import { NodeField, OperandField, Since, TypeKind } from "../model/rows.ts";
import { Spelling } from "../model/spelling.ts";
import { parseConstant } from "./constants.ts";
import { ANY_POINTER, type Parser } from "./parser.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

/** A forward reference to a name. One to `%n` is `FORWARD_NAME - 1 - n`. */
const FORWARD_NAME = -1;

/** Reads a value of `type` and pushes it as an operand. */
export function parseValue(parser: Parser, type: number): void {
  const { reader, rows } = parser;
  const { token, start } = reader;
  let value: number;
  if (token === Token.LocalNumber || token === Token.LocalName) {
    const numbered = token === Token.LocalNumber;
    value = numbered
      ? parser.locals.numbered(reader.value)
      : parser.locals.names.get(start + 1, reader.end, reader.value);
    if (value === 0)
      value = numbered ? FORWARD_NAME - 1 - Math.min(reader.value, LIMITS.valueNumber + 1) : FORWARD_NAME;
    else if (rows.get(value, NodeField.Type) !== type) checkUse(parser, value, type, start);
    reader.next();
  } else value = parseConstant(parser, type);
  rows.push(value, type, start, reader.previousEnd);
}

/** Reads a type and a value, pushes the value, and returns the type. */
export function parseTypedValue(parser: Parser): number {
  const type = parseType(parser.reader);
  parseValue(parser, type);
  return type;
}

/** Reads `, type value`. */
export function parseNextValue(parser: Parser): number {
  parser.reader.expect(Token.Comma);
  return parseTypedValue(parser);
}

/** Reads `label %block`. */
export function parseLabel(parser: Parser): void {
  parser.reader.expect(Token.label);
  parseValue(parser, parser.labelType);
}

export function isUsableAs({ types }: Parser, defined: number, written: number): boolean {
  return written === ANY_POINTER ? types.kind(defined) === TypeKind.Pointer : types.compatible(defined, written);
}

function checkUse(parser: Parser, value: number, type: number, start: number): void {
  const { sideReader } = parser;
  const defined = parser.rows.get(value, NodeField.Type);
  if (isUsableAs(parser, defined, type)) return;
  sideReader.seek(start);
  sideReader.fail(`'${sideReader.excerpt()}' has type ${parser.show(defined)}, but is used as ${parser.show(type)}`);
}

/** Gives `node` the name from `start` to `end`, which has no sigil. */
export function defineName(parser: Parser, node: number, start: number, end: number, hash: number): void {
  const { reader } = parser;
  if (end - start === 2 && hasTextAt(reader.source, start, '""')) {
    parser.unprintable = true;
    defineNumber(parser, node, parser.locals.nextNumber, start);
  } else if (parser.locals.names.add(start, end, hash, node)) parser.rows.set(node, NodeField.Name, -start);
  else reader.fail(`redefinition of '%${parser.scope.text(start, end)}'`, parser.rows.get(node, NodeField.TextStart));
}

export function defineNumber(parser: Parser, node: number, number: number, start: number): void {
  const { locals, reader } = parser;
  if (number !== locals.nextNumber) {
    if (number < locals.nextNumber) reader.fail(`expected a number of at least ${locals.nextNumber}`, start);
    reader.prove(Since.NumberGaps);
  }
  if (number > LIMITS.valueNumber) reader.fail(`a value's number is limited to ${LIMITS.valueNumber}`, start);
  locals.addNumbered(number, node);
  parser.rows.set(node, NodeField.Name, number + 1);
}

/** Gives `node` the next number, which the text does not write. */
export function defineImplicitly(parser: Parser, node: number, start: number): void {
  parser.spelling |= Spelling.ImplicitNumbers;
  defineNumber(parser, node, parser.locals.nextNumber, start);
}

/** At the end of a function, patches the operands that came before their definitions. */
export function resolveForwardReferences(parser: Parser): void {
  const { rows, locals, sideReader } = parser;
  const { forward, operands } = rows;
  for (let index = 0; index < rows.forwardLength; index += 2) {
    const row = forward[index] * OperandField.Size;
    const type = forward[index + 1];
    const start = operands[row + OperandField.TextStart];
    const reference = operands[row + OperandField.Value];
    let value = reference === FORWARD_NAME ? 0 : locals.numbered(FORWARD_NAME - 1 - reference);
    if (value === 0) {
      sideReader.seek(start);
      value = sideReader.lookUp(locals.names) || sideReader.fail(`use of undefined value '${sideReader.excerpt()}'`);
    }
    if (rows.get(value, NodeField.Type) !== type) checkUse(parser, value, type, start);
    operands[row + OperandField.Value] = value;
  }
}
