// The headers of variables, aliases and functions.

import { intrinsicOf, isMaskedOp } from "../model/intrinsics.ts";
import { Since, TypeKind } from "../model/rows.ts";
import { Spelling } from "../model/spelling.ts";
import { AttributePlace, parseAttributes, skipCallingConvention } from "./attributes.ts";
import { intrinsicNamed } from "./callees.ts";
import { GlobalEntry, Header } from "./global_entry.ts";
import type { Reader } from "./reader.ts";
import { skipBody, skipMetadata, skipParentheses, skipValue } from "./skip.ts";
import { OP_OF, Token } from "./tokens.ts";
import { checkResultType, isValueKind, parseAddressSpace, parseResultType, parseType } from "./types.ts";

/** Reads `@name = ...`. */
export function parseGlobalValue(reader: Reader): void {
  const header = new Header();
  const global = new GlobalEntry(reader.source, reader.scope.globals.count, reader.start, header);
  parseName(reader, global);
  reader.expect(Token.Equals);
  const linkage = parseLinkage(reader, header);
  header.addressSpace = parseAddressSpace(reader);
  if (reader.eat(Token.externally_initialized)) header.hasDefinitiveInitializer = false;
  const isVariable = reader.at(Token.global) || reader.at(Token.constant);
  if (!isVariable && !reader.at(Token.alias) && !reader.at(Token.ifunc)) reader.expected("'global' or 'constant'");
  if (!isVariable) header.kind = reader.at(Token.alias) ? "alias" : "ifunc";
  header.isConstant = reader.at(Token.constant);
  reader.next();
  const typeStart = reader.start;
  global.valueType = parseType(reader);
  if (isVariable) {
    if (!isValueKind(reader.scope.types.kind(global.valueType)))
      reader.fail("a variable cannot have this type", typeStart);
    header.isDeclaration = linkage === Token.external || linkage === Token.extern_weak;
    header.valueDistance = reader.start - global.nameEnd;
    if (!header.isDeclaration) skipValue(reader);
  } else parseAliasTarget(reader, global);
  header.hasDefinitiveInitializer &&= isVariable && !header.isDeclaration;
  while (reader.eat(Token.Comma)) {
    // The unknown words are those for sanitizers.
    if (!parseProperty(reader, header) && !reader.eat(Token.Word)) parseSanitizerProperty(reader);
  }
  parseAttributes(reader, AttributePlace.Function);
}

function parseSanitizerProperty(reader: Reader): void {
  if (!reader.spells("sanitize_memtag")) reader.expected("a property of a global");
  reader.next();
}

function parseAliasTarget(reader: Reader, global: GlobalEntry): void {
  const { header } = global;
  reader.expect(Token.Comma);
  header.valueDistance = reader.start - global.nameEnd;
  if (OP_OF[reader.token] === 0) header.addressSpace = reader.scope.types.addressSpace(parseType(reader));
  skipValue(reader);
}

/** Reads a `declare` or a `define`, and passes the body. */
export function parseFunctionHeader(reader: Reader): void {
  const { scope } = reader;
  const header = new Header();
  const global = new GlobalEntry(scope.source, scope.globals.count, reader.start, header);
  header.kind = "function";
  header.isDeclaration = reader.at(Token.declare);
  reader.next();
  while (header.isDeclaration && reader.at(Token.MetadataName)) parseProperty(reader, header);
  parseLinkage(reader, header);
  header.hasDefinitiveInitializer = false;
  header.resultStart = reader.start;
  skipCallingConvention(reader);
  header.resultBits = parseAttributes(reader, AttributePlace.Value);
  const result = parseResultType(reader);
  checkResultType(reader, result);
  parseName(reader, global);
  global.valueType = parseSignature(reader, result);
  if (!reader.eat(Token.unnamed_addr)) reader.eat(Token.local_unnamed_addr);
  header.addressSpace = parseAddressSpace(reader, scope.types.layout?.programAddressSpace);
  header.attributesStart = reader.start;
  reader.alignment = 0;
  parseAttributes(reader, AttributePlace.Function);
  header.alignment = reader.alignment;
  header.attributesEnd = reader.previousEnd;
  // After a declaration, `!name` starts the next entity.
  while (!(header.isDeclaration && reader.at(Token.MetadataName)) && parseProperty(reader, header));
  if (header.isDeclaration) {
    if (global.isIntrinsic) noteIntrinsicSignature(reader, global);
    return;
  }
  if (!reader.at(Token.OpenBrace)) reader.expected("'{' to open the function's body");
  global.bodyStart = reader.start;
  skipBody(reader);
  global.end = reader.previousEnd;
  scope.globals.define(global);
}

function parseSignature(reader: Reader, result: number): number {
  const { types } = reader.scope;
  const parameters: number[] = [];
  let variadic = false;
  reader.expect(Token.OpenParen);
  if (!reader.at(Token.CloseParen)) {
    do {
      variadic = reader.eat(Token.Ellipsis);
      if (variadic) break;
      const start = reader.start;
      const type = parseType(reader);
      if (types.kind(type) === TypeKind.Function) reader.fail("a parameter cannot have a function type", start);
      parameters.push(type);
      parseAttributes(reader, AttributePlace.Value);
      if (!reader.eat(Token.LocalNumber)) reader.eat(Token.LocalName);
    } while (reader.eat(Token.Comma));
  }
  reader.expect(Token.CloseParen);
  return types.function(result, parameters, { variadic });
}

/** LLVM 22 dropped an operand from the masked and the lifetime intrinsics. */
function noteIntrinsicSignature(reader: Reader, global: GlobalEntry): void {
  const { scope } = reader;
  const parameters = scope.types.length(global.valueType);
  if (global.name.startsWith("llvm.lifetime.") && parameters === 1) reader.prove(Since.Newest);
  const op = intrinsicNamed(global.name);
  if (!isMaskedOp(op)) return;
  const modern = parameters === intrinsicOf(op).signature.length - 1;
  scope.maskedSpelling |= modern ? Spelling.MaskedAlignAttribute : Spelling.MaskedAlignOperand;
  if (modern) reader.prove(Since.MaskedAlignAttribute);
}

function parseName(reader: Reader, global: GlobalEntry): void {
  const { scope } = reader;
  if (!reader.at(Token.GlobalName) && !reader.at(Token.GlobalNumber)) reader.expected("a name that starts with '@'");
  global.nameStart = reader.start + 1;
  global.nameEnd = reader.end;
  scope.globals.push(global);
  if (reader.at(Token.GlobalNumber)) scope.nextGlobalNumber = reader.value + 1;
  if (reader.spells('@""')) scope.globals.names.numbered.set(scope.nextGlobalNumber++, scope.globals.count);
  else if (!reader.enter(scope.globals.names, scope.globals.count))
    reader.fail(`redefinition of '${reader.excerpt()}'`);
  reader.next();
}

/** Reads linkage, visibility and the like. Returns the linkage, or `Token.Word` for none. */
function parseLinkage(reader: Reader, header: Header): Token {
  const linkage = reader.token >= Token.private && reader.token <= Token.linkonce_odr ? reader.token : Token.Word;
  if (linkage !== Token.Word) reader.next();
  const isLocal = linkage === Token.private || linkage === Token.internal;
  header.isExternWeak = linkage === Token.extern_weak;
  header.hasDefinitiveInitializer = linkage < Token.weak || linkage > Token.appending;
  const dsoLocal = reader.eat(Token.dso_local);
  if (!dsoLocal) reader.eat(Token.dso_preemptable);
  const hidden = reader.at(Token.hidden) || reader.at(Token.protected);
  if (hidden && isLocal) reader.fail("a symbol with local linkage must have default visibility");
  if (hidden || reader.at(Token.default)) reader.next();
  header.isPreemptable = !isLocal && !dsoLocal && !hidden;
  if (dsoLocal && reader.at(Token.dllimport)) reader.fail("a dllimport symbol cannot be dso_local");
  if (!reader.eat(Token.dllimport)) reader.eat(Token.dllexport);
  header.isThreadLocal = reader.eat(Token.thread_local);
  if (header.isThreadLocal && reader.at(Token.OpenParen)) skipParentheses(reader);
  if (!reader.eat(Token.unnamed_addr)) reader.eat(Token.local_unnamed_addr);
  return linkage;
}

/** Reads a section, alignment, comdat, personality, metadata attachment or the like. False if none is here. */
function parseProperty(reader: Reader, header: Header): boolean {
  const token = reader.token;
  if (token >= Token.section && token <= Token.gc) {
    reader.next();
    reader.skipString();
  } else if (token >= Token.prefix && token <= Token.personality) {
    reader.next();
    parseType(reader);
    skipValue(reader);
  } else if (token === Token.MetadataName) {
    if (reader.spells("!absolute_symbol")) header.isAbsolute = true;
    reader.next();
    skipMetadata(reader);
  } else if (reader.eat(Token.align)) header.alignment = reader.readAlignment();
  else if (!reader.eat(Token.comdat)) return false;
  else if (reader.at(Token.OpenParen)) skipParentheses(reader);
  return true;
}
