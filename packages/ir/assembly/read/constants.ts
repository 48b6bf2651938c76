// Constants, but for expressions.
import { GlobalKind } from "../../model/global_kind.ts";
import { Limit } from "../../model/limit.ts";
import { hasProperty, inFamily } from "../../model/opcode_queries.ts";
import { Family, Is } from "../../model/opcode_table.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, Since, TypeKind } from "../../model/rows.ts";
import { decimal } from "../memory/text_buffer.ts";
import { layout } from "../model/data_layout.ts";
import { refuse } from "../model/errors.ts";
import { GlobalRow, globalNames, globals } from "../model/module.ts";
import { unquote } from "../model/names.ts";
import { Node, nodes, opOf, Type, typeOf, wordOf, words } from "../model/rows.ts";
import { arrayType, integerType } from "../model/type_interning.ts";
import { showType } from "../model/type_text.ts";
import {
  addressSpaceOf,
  BOOLEAN,
  bitsOf,
  hasFloatLanes,
  hasIntegerLanes,
  hasPointerLanes,
  isFixedVector,
  isValueType,
  isVector,
  kindOf,
  lengthOf,
  memberType,
  scalarOf,
  types,
} from "../model/types.ts";
import { AttributeBit } from "./attribute_table.ts";
import { BigInteger, literal } from "./big_integer.ts";
import { functionIs, showWanted } from "./body.ts";
import {
  ascend,
  at,
  atGlobal,
  descend,
  eat,
  expect,
  expected,
  lookUp,
  prove,
  skipString,
  undefinedUse,
} from "./cursor.ts";
import { addExpression, parseExpression } from "./expressions.ts";
import { floatValue } from "./floats.ts";
import { integerValue } from "./integers.ts";
import { fail, lexer, next } from "./lexer.ts";
import { addConstant, addLeaf, addNode, pushOperand, pushSince, requireType, waiting } from "./row_builder.ts";
import { Token } from "./tokens.ts";
import { parseType } from "./types.ts";

/** A longer splat of an address stays an expression, and does not get a row for each lane. */
const LONGEST_SPELLED_OUT_SPLAT = 1024;

/** Reads a constant of `type` and gives its row. */
export function parseConstant(type: Type): Node {
  let node = tokenConstant(type);
  if (node !== 0) next();
  else {
    descend();
    node = parseCompoundConstant(type);
    ascend();
  }
  return node;
}

/** The constant that the token here spells on its own, or 0. */
function tokenConstant(type: Type): Node {
  switch (lexer.token) {
    case Token.Integer:
      suit(type, kindOf(type) === TypeKind.Integer);
      return addSmallInteger(type, lexer.value);
    case Token.LongInteger:
      suit(type, kindOf(type) === TypeKind.Integer);
      return addNumber(Op.Int, type, integerValue());
    case Token.Float:
      suit(type, floatValue(lexer.start, lexer.end, kindOf(type)) !== null);
      return addNumber(Op.Float, type, literal);
    case Token.GlobalName:
    case Token.GlobalNumber:
      return addGlobalReference(findGlobal(), type);
    case Token.Null:
      suit(type, kindOf(type) === TypeKind.Pointer);
      return addConstant(Op.Null, type, 0, 0);
    case Token.True:
    case Token.False:
      suit(type, type === BOOLEAN);
      return addConstant(Op.Int, type, at(Token.True) as i32, 0);
    case Token.Undef:
    case Token.Poison:
      suit(type, isValueType(type));
      return addConstant(at(Token.Undef) ? Op.Undef : Op.Poison, type, 0, 0);
    case Token.ZeroInitializer:
      suit(type, isValueType(type));
      return addZero(type);
    default:
      return 0;
  }
}

/** Reads a type and a constant, pushes the constant, and gives the type. */
export function parseTypedConstant(): Type {
  const type = parseType();
  const start = lexer.start;
  pushSince(parseConstant(type), type, start);
  return type;
}

/** Refuses the constant here unless it `suits` the type. */
export function suit(type: Type, suits: bool): void {
  if (!suits) mismatch(type);
}

function mismatch(type: Type): void {
  expected("a value of type " + showWanted(type));
}

/** The index of the global that the token here names. */
export function findGlobal(): i32 {
  if (!atGlobal()) expected("the name of a global");
  const entry = lookUp(globalNames);
  if (entry === 0) undefinedUse("global");
  return entry - 1;
}

export function addGlobalReference(index: i32, type: Type): Node {
  const global = globals.at(index);
  const space = addressSpaceOf(type);
  // An alias need not write its address space, and without a layout a function's depends on the target.
  const isSpaceKnown = global.kind === GlobalKind.Variable || (global.kind === GlobalKind.Function && layout.isKnown);
  suit(type, kindOf(type) === TypeKind.Pointer && (space === global.addressSpace || !isSpaceKnown));
  const node = addConstant(Op.Global, type, index, 0);
  nodes.at(node).flags = flagsOfGlobal(global, space !== 0 || functionIs(AttributeBit.NullIsValid));
  return node;
}

function flagsOfGlobal(global: GlobalRow, isNullValid: bool): i32 {
  const mayBeNull = isNullValid || global.isExternWeak || global.isAbsolute || global.kind >= GlobalKind.Alias;
  // A declaration may be an alias in another module, and the linker may merge constants.
  const isOwn = global.kind === GlobalKind.Variable && !global.isDeclaration && !global.isConstant;
  return (
    (mayBeNull ? 0 : Flag.NonNull) |
    (global.isIntrinsic ? Flag.Intrinsic : 0) |
    (isOwn ? Flag.OwnVariable : 0) |
    (global.isConstant && global.hasDefinitiveInitializer ? Flag.KnownContents : 0)
  );
}

/** `width` is from 1 to 64. */
function lowBits(value: u64, width: i32): u64 {
  return value & (u64.MAX_VALUE >> (64 - width));
}

function addSmallInteger(type: Type, value: i32): Node {
  if (bitsOf(type) > 64) return addNumber(Op.Int, type, literal.setSigned(value));
  const bits = lowBits(value as i64, bitsOf(type));
  return addConstant(Op.Int, type, bits as i32, (bits >> 32) as i32);
}

/** A new `Op.Int` or `Op.Float` row that holds the low bits of `value`. */
export function addNumber(op: Op, type: Type, value: BigInteger): Node {
  const width = bitsOf(type);
  if (width <= 64) return addLeaf(op, type, lowBits(value.low, width) as i32, (lowBits(value.low, width) >> 32) as i32);
  const first = words.length;
  const count = 2 * ((width + 63) >> 6);
  if ((first + count) * 4 > Limit.WideConstantBytes) {
    fail("a function's wide constants are limited to " + decimal(Limit.WideConstantBytes) + " bytes");
  }
  words.resize(first + count);
  for (let index = 0; index * 32 < width; index++) {
    words.set(first + index, lowBits(value.word(index), min(32, width - index * 32)) as i32);
  }
  return addLeaf(op, type, first, 0);
}

function addZero(type: Type): Node {
  if (hasIntegerLanes(type)) return addSmallInteger(type, 0);
  if (hasFloatLanes(type)) return addNumber(Op.Float, type, literal.set(0, 0));
  return addConstant(hasPointerLanes(type) ? Op.Null : Op.Zero, type, 0, 0);
}

function parseCompoundConstant(type: Type): Node {
  const base = waiting.length;
  if (at(Token.Splat)) return parseSplat(type);
  if (at(Token.C)) parseCharacters(type);
  else if (at(Token.OpenSquare)) {
    suit(type, kindOf(type) === TypeKind.Array);
    parseElements(type, Token.CloseSquare);
  } else if (at(Token.OpenAngle) && isFixedVector(type)) {
    parseElements(type, Token.CloseAngle);
    return addVector(type, base);
  } else if (at(Token.OpenAngle) || at(Token.OpenBrace)) {
    const isPacked = eat(Token.OpenAngle);
    suit(type, kindOf(type) === TypeKind.Struct && isPacked === (types.at(type).isPacked !== 0) && at(Token.OpenBrace));
    parseElements(type, Token.CloseBrace);
    if (isPacked) expect(Token.CloseAngle);
  } else return parseExpression(type);
  return addNode(Op.Aggregate, type, base, 0);
}

function parseElements(type: Type, closing: Token): void {
  const start = lexer.start;
  let count = 0;
  next();
  if (!at(closing)) {
    do {
      parseTypedConstant();
      if (count < lengthOf(type)) requireType(waiting.length - 1, memberType(type, count));
      count++;
    } while (eat(Token.Comma));
  }
  expect(closing);
  if (count !== lengthOf(type)) refuse(showType(type) + " does not have " + decimal(count) + " elements", start);
}

function parseCharacters(type: Type): void {
  const byteType = integerType(8);
  next();
  const start = lexer.start;
  skipString();
  const bytes = unquote(start, lexer.previousEnd);
  if (type !== arrayType(byteType, bytes.length)) {
    refuse("a string of " + decimal(bytes.length) + " bytes does not have type " + showType(type), start);
  }
  for (let index = 0; index < bytes.length; index++) {
    pushOperand(addConstant(Op.Int, byteType, bytes.charCodeAt(index), 0), byteType, 0, 0);
  }
}

function parseSplat(type: Type): Node {
  const start = lexer.start;
  const base = waiting.length;
  suit(type, isVector(type));
  prove(Since.Splat);
  next();
  expect(Token.OpenParen);
  parseTypedConstant();
  requireType(base, scalarOf(type));
  expect(Token.CloseParen);
  const lane = waiting.at(base).value;
  waiting.length = base;
  if (isPlain(lane)) return addSplat(type, lane);
  if (!isFixedVector(type) || lengthOf(type) > LONGEST_SPELLED_OUT_SPLAT) return addExpression(type, start, 0);
  for (let index = 0; index < lengthOf(type); index++) pushOperand(lane, scalarOf(type), 0, 0);
  return addNode(Op.Vector, type, base, 0);
}

/** The constants whose splat is the same opcode with a vector type. */
export function isPlain(node: Node): bool {
  return hasProperty(opOf(node), Is.Uniform);
}

export function addSplat(type: Type, lane: Node): Node {
  return addConstant(opOf(lane), type, nodes.at(lane).a, nodes.at(lane).b);
}

function addVector(type: Type, base: i32): Node {
  const first = waiting.at(base).value;
  for (let position = base; position < waiting.length; position++) {
    if (!isPlain(first) || !isSamePlain(first, waiting.at(position).value)) return addNode(Op.Vector, type, base, 0);
  }
  waiting.length = base;
  return addSplat(type, first);
}

/** For constants of one type, of which the first is plain. */
export function isSamePlain(first: Node, second: Node): bool {
  if (opOf(first) !== opOf(second)) return false;
  const width = inFamily(opOf(first), Family.Number) ? bitsOf(typeOf(first)) : 0;
  for (let index = 0; index * 32 < width; index++) {
    if (wordOf(first, width, index) !== wordOf(second, width, index)) return false;
  }
  return true;
}
