// Types, wherever they are written.
import { Byte } from "../../model/byte.ts";
import { Limit } from "../../model/limit.ts";
import { TypeKind } from "../../model/rows.ts";
import { List } from "../memory/list.ts";
import { decimal } from "../memory/text_buffer.ts";
import { layout } from "../model/data_layout.ts";
import { refuse } from "../model/errors.ts";
import { moduleFacts } from "../model/module.ts";
import { quote, spellName, unquote } from "../model/names.ts";
import { Type } from "../model/rows.ts";
import { byteAt, textOf } from "../model/source.ts";
import { SymbolTable } from "../model/symbol_table.ts";
import {
  arrayType,
  functionType,
  integerType,
  memberStack,
  opaqueType,
  pointerType,
  simpleType,
  structType,
  vectorType,
} from "../model/type_interning.ts";
import { showType, spellType } from "../model/type_text.ts";
import { isTargetType, isValueType, kindOf, POINTER, types, VOID } from "../model/types.ts";
import {
  ascend,
  at,
  atAnyOf,
  atLocal,
  descend,
  eat,
  enter,
  expect,
  expected,
  lookUp,
  meaning,
  reading,
  skipString,
  spells,
  tokenText,
  tooDeep,
  undefinedUse,
} from "./cursor.ts";
import { integerValue, readCount } from "./integers.ts";
import { fail, lexer, next } from "./lexer.ts";
import { Token } from "./tokens.ts";

export const typeNames = new SymbolTable();
/** By type: where a `%name` that is not defined yet was first used, or else 0. */
export const earlyUses = new List();

/** Reads any type but `void`. */
export function parseType(): Type {
  const start = lexer.start;
  const type = parseResultType();
  if (type === VOID) refuse("only a function's result can be void", start);
  return type;
}

/** Reads any type. */
export function parseResultType(): Type {
  let type = POINTER;
  if (at(Token.IntegerType) && ((lexer.value - 1) as u32) < (Limit.IntegerBits as u32)) {
    type = integerType(lexer.value);
    next();
  } else if (eat(Token.Ptr)) {
    reading.sawOpaquePointer = true;
    if (atAnyOf(Token.Star, Token.AddrSpace)) type = parsePointerSpace();
  } else type = parseOtherType();
  return atSuffix() ? parseSuffixes(type) : type;
}

function atSuffix(): bool {
  return atAnyOf(Token.OpenParen, Token.AddrSpace);
}

function parsePointerSpace(): Type {
  const type = pointerType(VOID, parseAddressSpace(0));
  if (atAnyOf(Token.Star, Token.AddrSpace)) fail("there is no pointer to 'ptr'; write 'ptr'");
  return type;
}

/** Reads `addrspace(n)` if it is here. */
export function parseAddressSpace(otherwise: i32): i32 {
  if (!eat(Token.AddrSpace)) return otherwise;
  expect(Token.OpenParen);
  const space = at(Token.String) ? parseAddressSpaceName() : (readCount((1 << 24) - 1, "an address space") as i32);
  expect(Token.CloseParen);
  return space;
}

function parseAddressSpaceName(): i32 {
  let space = layout.allocaAddressSpace;
  if (spells('"G"')) space = layout.globalsAddressSpace;
  else if (spells('"P"')) space = layout.programAddressSpace;
  else if (!spells('"A"')) space = layout.addressSpaceNamed(textOf(lexer.start + 1, lexer.end - 1));
  if (space < 0) expected("an address space");
  next();
  return space;
}

function parseOtherType(): Type {
  let type = VOID;
  if (meaning().typeKind !== 0) type = simpleType(meaning().typeKind - 1);
  else if (atLocal()) type = lookUp(typeNames) || awaitType();
  else if (at(Token.X86Mmx) || at(Token.X86Amx)) type = opaqueType(tokenText());
  else if (at(Token.IntegerType)) fail("an integer type has from 1 to " + decimal(Limit.IntegerBits) + " bits");
  else return parseCompoundType();
  next();
  return type;
}

/** The type for the `%name` here, which has no members yet. */
export function declareType(): Type {
  let name = at(Token.LocalNumber) ? "%" + decimal(lexer.value) : tokenText();
  if (byteAt(lexer.start + 1) === Byte.Quote) name = "%" + spellName(unquote(lexer.start + 1, lexer.end));
  const type = opaqueType(name);
  enter(typeNames, type);
  earlyUses.resize(types.length);
  return type;
}

function awaitType(): Type {
  if (moduleFacts.isIndexed) undefinedUse("type");
  const type = declareType();
  earlyUses.set(type, lexer.start);
  return type;
}

function parseCompoundType(): Type {
  let type = VOID;
  descend();
  if (eat(Token.OpenSquare)) {
    type = parseArrayType();
    expect(Token.CloseSquare);
  } else if (eat(Token.OpenAngle)) {
    type = at(Token.OpenBrace) ? structType(parseMembers(), true) : parseVectorType();
    expect(Token.CloseAngle);
  } else if (at(Token.OpenBrace)) type = structType(parseMembers(), false);
  else if (eat(Token.Target)) type = parseTargetType();
  else expected("a type");
  ascend();
  checkDepth(type);
  return type;
}

function checkDepth(type: Type): void {
  if (types.at(type).depth > Limit.Nesting) refuse(tooDeep(), lexer.previousEnd - 1);
}

function parseArrayType(): Type {
  const written = integerValue();
  if (!written.fitsUnsigned64) fail("an array's length must fit in 64 unsigned bits");
  const length = written.low;
  next();
  expect(Token.X);
  return arrayType(parseMemberType(), length);
}

function parseVectorType(): Type {
  const isScalable = eat(Token.VScale);
  if (isScalable) expect(Token.X);
  const lanesStart = lexer.start;
  const lanes = readCount(Limit.VectorLanes, "a vector's length") as i32;
  if (lanes === 0) refuse("a vector needs at least one lane", lanesStart);
  expect(Token.X);
  const start = lexer.start;
  const lane = parseType();
  if (kindOf(lane) > TypeKind.Pointer && !isTargetType(lane))
    refuse("a vector holds integers, floats or pointers", start);
  return vectorType(lane, lanes, isScalable ? TypeKind.ScalableVector : TypeKind.Vector);
}

function parseMemberType(): Type {
  const start = lexer.start;
  const type = parseType();
  if (!isValueType(type) || kindOf(type) === TypeKind.Token) refuse("an aggregate cannot hold this type", start);
  return type;
}

/** Reads `{ type, ... }` onto `memberStack`, and gives their base. */
export function parseMembers(): i32 {
  const base = memberStack.length;
  expect(Token.OpenBrace);
  if (eat(Token.CloseBrace)) return base;
  do memberStack.push(parseMemberType());
  while (eat(Token.Comma));
  expect(Token.CloseBrace);
  return base;
}

function parseTargetType(): Type {
  expect(Token.OpenParen);
  const start = lexer.start;
  skipString();
  const parts = [quote(unquote(start, lexer.previousEnd))];
  for (let atIntegers = false; eat(Token.Comma); ) {
    atIntegers = atIntegers || atAnyOf(Token.Integer, Token.LongInteger);
    parts.push(atIntegers ? decimal(readCount(u32.MAX_VALUE, "a parameter")) : spellType(parseResultType()));
  }
  expect(Token.CloseParen);
  return opaqueType("target(" + parts.join(", ") + ")");
}

function parseSuffixes(base: Type): Type {
  let type = base;
  while (atSuffix()) {
    type = at(Token.OpenParen) ? parseFunctionType(type) : parseTypedPointer(type);
    checkDepth(type);
  }
  return type;
}

function parseTypedPointer(pointee: Type): Type {
  const kind = kindOf(pointee);
  if (kind === TypeKind.Void || (kind >= TypeKind.Label && kind <= TypeKind.Token)) {
    fail("there is no pointer to " + showType(pointee));
  }
  const type = pointerType(pointee, parseAddressSpace(0));
  expect(Token.Star);
  reading.sawTypedPointer = true;
  return type;
}

function parseFunctionType(result: Type): Type {
  checkResultType(result);
  const base = memberStack.length;
  let isVariadic = false;
  descend();
  next();
  if (!at(Token.CloseParen)) {
    do {
      isVariadic = eat(Token.Ellipsis);
      if (!isVariadic) memberStack.push(parseType());
    } while (!isVariadic && eat(Token.Comma));
  }
  expect(Token.CloseParen);
  ascend();
  return functionType(result, base, isVariadic);
}

export function checkResultType(type: Type): void {
  if (!isValueType(type)) fail("a function cannot return " + showType(type));
}
