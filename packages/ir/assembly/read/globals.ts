// The headers of variables, aliases and functions.
import { Byte } from "../../model/byte.ts";
import { GlobalKind } from "../../model/global_kind.ts";
import { intrinsicOf, isMaskedOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Since, TypeKind } from "../../model/rows.ts";
import { Spelling } from "../../model/spelling.ts";
import { layout } from "../model/data_layout.ts";
import { refuse } from "../model/errors.ts";
import { definitions, GlobalRow, globalNames, globals, moduleFacts, useListOrders } from "../model/module.ts";
import { unquote } from "../model/names.ts";
import { Type } from "../model/rows.ts";
import { byteAt, hasTextAt } from "../model/source.ts";
import { functionType, memberStack } from "../model/type_interning.ts";
import { addressSpaceOf, isValueType, kindOf, lengthOf } from "../model/types.ts";
import { AttributePlace } from "./attribute_table.ts";
import { alignmentSince, parseAttributes, skipCallingConvention } from "./attributes.ts";
import { describeIntrinsic } from "./callees.ts";
import {
  at,
  atAnyOf,
  atGlobal,
  atLocal,
  eat,
  enter,
  expect,
  expected,
  expectThat,
  meaning,
  prove,
  showToken,
  skipString,
  spells,
} from "./cursor.ts";
import { readAlignment } from "./integers.ts";
import { fail, lexer, next } from "./lexer.ts";
import { skipBody, skipMetadata, skipParentheses, skipValue } from "./skip.ts";
import { Token } from "./tokens.ts";
import { checkResultType, parseAddressSpace, parseResultType, parseType } from "./types.ts";

/** Reads `@name = ...`. */
export function parseGlobalValue(): void {
  const global = addGlobal();
  parseName(global);
  expect(Token.Equals);
  const isExternal = at(Token.External) || at(Token.ExternWeak);
  const keepsInitializer = !atAnyOf(Token.Weak, Token.Appending);
  parseLinkage(global);
  global.addressSpace = parseAddressSpace(0);
  const isInitializedOutside = eat(Token.ExternallyInitialized);
  global.kind = at(Token.Alias) ? GlobalKind.Alias : at(Token.IFunc) ? GlobalKind.IFunc : GlobalKind.Variable;
  global.isConstant = at(Token.Constant);
  expectThat(atAnyOf(Token.Global, Token.IFunc), "'global' or 'constant'");
  const typeStart = lexer.start;
  global.valueType = parseType();
  if (global.kind === GlobalKind.Variable) {
    if (!isValueType(global.valueType)) refuse("a variable cannot have this type", typeStart);
    global.isDeclaration = isExternal;
    global.hasDefinitiveInitializer = keepsInitializer && !isExternal && !isInitializedOutside;
    global.valueStart = lexer.start;
    if (!isExternal) skipValue();
  } else parseAliasTarget(global);
  while (eat(Token.Comma)) {
    // The unknown words are those for sanitizers.
    if (!parseProperty(global)) expectThat(at(Token.Word) || at(Token.SanitizeMemtag), "a property of a global");
  }
  parseAttributes(AttributePlace.Function);
}

function parseAliasTarget(global: GlobalRow): void {
  expect(Token.Comma);
  global.valueStart = lexer.start;
  if (meaning().op === 0) global.addressSpace = addressSpaceOf(parseType());
  skipValue();
}

/** Reads a `declare` or a `define`, and passes the body. */
export function parseFunctionHeader(): void {
  const global = addGlobal();
  global.kind = GlobalKind.Function;
  global.callOp = Op.Call;
  global.isDeclaration = at(Token.Declare);
  next();
  while (global.isDeclaration && at(Token.MetadataName)) parseProperty(global);
  parseLinkage(global);
  global.conventionStart = lexer.start;
  skipCallingConvention();
  global.resultStart = lexer.start;
  global.resultBits = parseAttributes(AttributePlace.Value);
  const result = parseResultType();
  checkResultType(result);
  parseName(global);
  global.valueType = parseSignature(result);
  skipUnnamedAddress();
  global.addressSpace = parseAddressSpace(layout.programAddressSpace);
  global.attributesStart = lexer.previousEnd;
  parseAttributes(AttributePlace.Function);
  global.alignment = alignmentSince(global.attributesStart, AttributePlace.Function);
  global.attributesEnd = lexer.previousEnd;
  // After a declaration, `!name` starts the next entity.
  while (!(global.isDeclaration && at(Token.MetadataName)) && parseProperty(global));
  if (!global.isDeclaration) passBody(global);
  else if (global.isIntrinsic) noteIntrinsic(global);
}

function passBody(global: GlobalRow): void {
  if (!at(Token.OpenBrace)) expected("'{' to open the function's body");
  global.bodyStart = lexer.start;
  const ordersBefore = useListOrders.length;
  skipBody();
  global.mayOrderUses = useListOrders.length > ordersBefore;
  global.end = lexer.previousEnd;
  definitions.push(globals.length - 1);
}

function parseSignature(result: Type): Type {
  const base = memberStack.length;
  let isVariadic = false;
  expect(Token.OpenParen);
  if (!at(Token.CloseParen)) {
    do {
      isVariadic = eat(Token.Ellipsis);
      if (!isVariadic) memberStack.push(parseParameterType());
    } while (!isVariadic && eat(Token.Comma));
  }
  expect(Token.CloseParen);
  return functionType(result, base, isVariadic);
}

function parseParameterType(): Type {
  const start = lexer.start;
  const type = parseType();
  if (kindOf(type) === TypeKind.Function) refuse("a parameter cannot have a function type", start);
  parseAttributes(AttributePlace.Value);
  if (atLocal()) next();
  return type;
}

/** LLVM 22 dropped an operand from the masked and the lifetime intrinsics. */
function noteIntrinsic(global: GlobalRow): void {
  const name = unquote(global.nameStart, global.nameEnd);
  const parameters = lengthOf(global.valueType);
  describeIntrinsic(global, name);
  if (name.startsWith("llvm.lifetime.") && parameters === 1) prove(Since.Newest);
  if (global.callOp === Op.SCmp || global.callOp === Op.UCmp) prove(Since.ThreeWayCompare);
  if (!isMaskedOp(global.callOp)) return;
  const isModern = parameters === intrinsicOf(global.callOp).signature.length - 1;
  moduleFacts.maskedSpelling |= isModern ? Spelling.MaskedAlignAttribute : Spelling.MaskedAlignOperand;
  if (isModern) prove(Since.MaskedAlignAttribute);
}

function addGlobal(): GlobalRow {
  const global = globals.push();
  global.start = lexer.start;
  return global;
}

function parseName(global: GlobalRow): void {
  if (!atGlobal()) expected("a name that starts with '@'");
  const start = lexer.start + 1;
  global.nameStart = start;
  global.nameEnd = lexer.end;
  global.isIntrinsic =
    byteAt(start) === Byte.Quote ? unquote(start, lexer.end).startsWith("llvm.") : hasTextAt(start, "llvm.");
  if (at(Token.GlobalNumber)) moduleFacts.nextGlobalNumber = lexer.value + 1;
  if (spells('@""')) globalNames.addNumber(moduleFacts.nextGlobalNumber++ & i32.MAX_VALUE, globals.length);
  else if (!enter(globalNames, globals.length)) fail("redefinition of " + showToken());
  next();
}

/** Reads linkage, visibility and the like. */
function parseLinkage(global: GlobalRow): void {
  const isLocal = at(Token.Private) || at(Token.Internal);
  global.isExternWeak = at(Token.ExternWeak);
  if (atAnyOf(Token.Private, Token.LinkOnceOdr)) next();
  const isDsoLocal = eat(Token.DsoLocal);
  if (!isDsoLocal) eat(Token.DsoPreemptable);
  const isHidden = at(Token.Hidden) || at(Token.Protected);
  if (isHidden && isLocal) fail("a symbol with local linkage must have default visibility");
  if (isHidden || at(Token.Default)) next();
  global.isPreemptable = !isLocal && !isDsoLocal && !isHidden;
  if (isDsoLocal && at(Token.DllImport)) fail("a dllimport symbol cannot be dso_local");
  if (at(Token.DllImport) || at(Token.DllExport)) next();
  global.isThreadLocal = eat(Token.ThreadLocal);
  if (global.isThreadLocal && at(Token.OpenParen)) skipParentheses();
  skipUnnamedAddress();
}

function skipUnnamedAddress(): void {
  if (at(Token.UnnamedAddr) || at(Token.LocalUnnamedAddr)) next();
}

/** Reads a section, alignment, comdat, personality, metadata attachment or the like. False if none is here. */
function parseProperty(global: GlobalRow): bool {
  if (atAnyOf(Token.Section, Token.Gc)) {
    next();
    skipString();
  } else if (atAnyOf(Token.Prefix, Token.Personality)) {
    next();
    parseType();
    skipValue();
  } else if (at(Token.MetadataName)) {
    if (spells("!absolute_symbol")) global.isAbsolute = true;
    next();
    skipMetadata();
  } else if (eat(Token.Align)) global.alignment = readAlignment();
  else if (!eat(Token.Comdat)) return false;
  else if (at(Token.OpenParen)) skipParentheses();
  return true;
}
