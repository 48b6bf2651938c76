// Operands: local values, their definitions, and references that come before them.
import { Limit } from "../../model/limit.ts";
import { Since, TypeKind } from "../../model/rows.ts";
import { Spelling } from "../../model/spelling.ts";
import { decimal } from "../memory/text_buffer.ts";
import { refuse } from "../model/errors.ts";
import { Node, nodes, operands, Type, typeOf } from "../model/rows.ts";
import { hasTextAt, textOf } from "../model/source.ts";
import { showType } from "../model/type_text.ts";
import { isCompatible, kindOf, LABEL } from "../model/types.ts";
import { ANY_POINTER, body, locals, showWanted } from "./body.ts";
import { parseConstant } from "./constants.ts";
import { at, atLocal, expect, lookUp, prove, showToken, undefinedUse } from "./cursor.ts";
import { fail, lexer, next, seek } from "./lexer.ts";
import { forwardReferences, pushOperand, pushSince } from "./row_builder.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

/** A forward reference to `%n` is `~n`. This stands for one to a name, which is looked up again at the end. */
const FORWARD_NAME = i32.MIN_VALUE;

/** Reads a value of `type` and pushes it as an operand. */
export function parseValue(type: Type): void {
  const start = lexer.start;
  if (atLocal()) {
    let value = lookUp(locals);
    if (value === 0) value = at(Token.LocalNumber) ? ~lexer.value : FORWARD_NAME;
    else if (typeOf(value) !== type) checkUse(value, type, start);
    pushOperand(value, type, start, lexer.end);
    next();
  } else pushSince(parseConstant(type), type, start);
}

/** Reads a type and a value, pushes the value, and gives the type. */
export function parseTypedValue(): Type {
  const type = parseType();
  parseValue(type);
  return type;
}

/** Reads `, type value`. */
export function parseNextValue(): Type {
  expect(Token.Comma);
  return parseTypedValue();
}

/** Reads `label %block`. */
export function parseLabel(): void {
  expect(Token.Label);
  parseValue(LABEL);
}

export function isUsableAs(type: Type, written: Type): bool {
  return written === ANY_POINTER ? kindOf(type) === TypeKind.Pointer : isCompatible(type, written);
}

function checkUse(value: Node, written: Type, start: i32): void {
  if (isUsableAs(typeOf(value), written)) return;
  seek(start);
  fail(showToken() + " has type " + showType(typeOf(value)) + ", but is used as " + showWanted(written));
}

/** Gives `node` the name from `start` to `end`, which has no sigil. */
export function defineName(node: Node, start: i32, end: i32): void {
  if (hasTextAt(start, '""')) {
    body.isUnprintable = true;
    defineNumber(node, body.nextNumber, start);
  } else if (locals.add(start, end, node) === 0) nodes.at(node).name = -start;
  else refuse("redefinition of '%" + textOf(start, end) + "'", nodes.at(node).textStart);
}

export function defineNumber(node: Node, number: i32, start: i32): void {
  if (number !== body.nextNumber || number > Limit.ValueNumber) checkGap(number, start);
  locals.addNumber(number, node);
  body.nextNumber = nodes.at(node).name = number + 1;
}

function checkGap(number: i32, start: i32): void {
  if (number < body.nextNumber) refuse("expected a number of at least " + decimal(body.nextNumber), start);
  if (number > Limit.ValueNumber) refuse("a value's number is limited to " + decimal(Limit.ValueNumber), start);
  prove(Since.NumberGaps);
}

/** Gives `node` the next number, which the text does not write. */
export function defineImplicitly(node: Node, start: i32): void {
  body.spelling |= Spelling.ImplicitNumbers;
  defineNumber(node, body.nextNumber, start);
}

/** At the end of a function, patches the operands that came before their definitions. */
export function resolveForwardReferences(): void {
  for (let index = 0; index < forwardReferences.length; index += 2) {
    const use = operands.at(forwardReferences.get(index));
    const type = forwardReferences.get(index + 1);
    use.value = use.value === FORWARD_NAME ? locals.get(use.textStart + 1, use.textEnd) : locals.getNumber(~use.value);
    if (use.value === 0) {
      seek(use.textStart);
      undefinedUse("value");
    }
    if (typeOf(use.value) !== type) checkUse(use.value, type, use.textStart);
  }
}
