import { Byte } from "../model/byte.ts";
import { quoteBytes, spellName, unquoteBytes } from "../model/identifiers.ts";
import { LIMITS } from "../model/limits.ts";
import { Since, TypeKind } from "../model/rows.ts";
import type { Reader } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { Token } from "./tokens.ts";

/** In the order of their tokens, from `Token.void`. */
// biome-ignore format: a table
const SIMPLE_KINDS = [
  TypeKind.Void, TypeKind.Half, TypeKind.BFloat, TypeKind.Float, TypeKind.Double, TypeKind.X86Fp80, TypeKind.Fp128,
  TypeKind.PpcFp128, TypeKind.Label, TypeKind.Metadata, TypeKind.Token,
];

/** Reads any type but `void`. */
export function parseType(reader: Reader): number {
  const start = reader.start;
  const type = parseResultType(reader);
  if (type === 0) reader.fail("only a function's result can be void", start);
  return type;
}

/** Reads any type. */
export function parseResultType(reader: Reader): number {
  let type: number;
  if (reader.token === Token.IntegerType && reader.value > 0 && reader.value <= LIMITS.integerBits) {
    type = reader.scope.types.integer(reader.value);
    reader.next();
  } else if (reader.token === Token.ptr) {
    reader.prove(Since.OpaquePointers);
    reader.sawOpaquePointer = true;
    reader.next();
    const plain = !reader.at(Token.addrspace);
    type = plain ? reader.scope.pointerType : reader.scope.types.pointer({ addressSpace: parseAddressSpace(reader) });
    if (reader.at(Token.Star) || reader.at(Token.addrspace)) reader.fail("there is no pointer to 'ptr'; write 'ptr'");
  } else {
    type = parseOtherType(reader);
  }
  return continuesType(reader.token) ? parseSuffixes(reader, type) : type;
}

function continuesType(token: Token): boolean {
  return token >= Token.OpenParen && token <= Token.addrspace;
}

/** Reads `addrspace(n)` if it is here. */
export function parseAddressSpace(reader: Reader, otherwise = 0): number {
  if (!reader.eat(Token.addrspace)) return otherwise;
  reader.expect(Token.OpenParen);
  const { layout } = reader.scope.types;
  let space: number;
  if (reader.at(Token.String)) {
    if (reader.spells('"A"')) space = layout?.allocaAddressSpace ?? 0;
    else if (reader.spells('"G"')) space = layout?.globalsAddressSpace ?? 0;
    else if (reader.spells('"P"')) space = layout?.programAddressSpace ?? 0;
    else space = layout?.namedAddressSpaces.get(reader.text().slice(1, -1)) ?? reader.expected("an address space");
    reader.next();
  } else space = reader.readCount(2 ** 24 - 1, "an address space");
  reader.expect(Token.CloseParen);
  return space;
}

function parseOtherType(reader: Reader): number {
  const { token, scope } = reader;
  let type: number;
  if (token >= Token.void && token <= Token.token) type = scope.types.simple(SIMPLE_KINDS[token - Token.void]);
  else if (token === Token.LocalName || token === Token.LocalNumber)
    type = reader.lookUp(scope.typeNames) || awaitType(reader);
  else if (token === Token.x86_mmx || token === Token.x86_amx) type = scope.types.opaque(reader.text());
  else if (token === Token.IntegerType) reader.fail(`an integer type has from 1 to ${LIMITS.integerBits} bits`);
  else return parseCompoundType(reader);
  reader.next();
  return type;
}

/** The `%name` here, as LLVM spells it. */
export function spellTypeName(reader: Reader): string {
  if (reader.at(Token.LocalNumber)) return `%${reader.value}`;
  if (reader.source[reader.start + 1] !== Byte.Quote) return reader.byteText();
  return `%${spellName(unquoteBytes(reader.source, reader.start + 1, reader.end))}`;
}

function awaitType(reader: Reader): number {
  const { scope } = reader;
  if (!scope.awaitedTypes) reader.fail(`use of undefined type '${reader.excerpt()}'`);
  const type = scope.types.opaque(spellTypeName(reader));
  reader.enter(scope.typeNames, type);
  scope.awaitedTypes.set(type, reader.start);
  return type;
}

function parseCompoundType(reader: Reader): number {
  const { types } = reader.scope;
  let type: number;
  reader.descend();
  if (reader.eat(Token.OpenSquare)) {
    const count = reader.at(Token.Integer) ? reader.value : reader.integerValue();
    if (count < 0 || count >= 2 ** 64) reader.fail("an array's length must fit in 64 unsigned bits");
    reader.next();
    reader.expect(Token.x);
    type = types.array(parseMemberType(reader), count);
    reader.expect(Token.CloseSquare);
  } else if (reader.eat(Token.OpenAngle)) {
    type = reader.at(Token.OpenBrace) ? types.struct(parseMembers(reader), { packed: true }) : parseVectorType(reader);
    reader.expect(Token.CloseAngle);
  } else if (reader.at(Token.OpenBrace)) type = types.struct(parseMembers(reader));
  else if (reader.eat(Token.target)) type = parseTargetType(reader);
  else reader.expected("a type");
  reader.nesting--;
  return withinNestingLimit(reader, type);
}

function withinNestingLimit(reader: Reader, type: number): number {
  if (reader.scope.types.depth(type) > LIMITS.nesting) {
    reader.fail(`nesting is deeper than the limit of ${LIMITS.nesting}`, reader.previousEnd - 1);
  }
  return type;
}

function parseVectorType(reader: Reader): number {
  const { types } = reader.scope;
  const scalable = reader.eat(Token.vscale);
  if (scalable) reader.expect(Token.x);
  if (reader.at(Token.Integer) && reader.value === 0) reader.fail("a vector needs at least one lane");
  const lanes = reader.readCount(LIMITS.vectorLanes, "a vector's length");
  reader.expect(Token.x);
  const start = reader.start;
  const element = parseType(reader);
  const kind = types.kind(element);
  if (kind > TypeKind.Pointer && (kind !== TypeKind.Opaque || types.isNamed(element))) {
    reader.fail("a vector holds integers, floats or pointers", start);
  }
  return types.vector(element, lanes, { scalable });
}

function parseMemberType(reader: Reader): number {
  const start = reader.start;
  const type = parseType(reader);
  const kind = reader.scope.types.kind(type);
  if (kind >= TypeKind.Function && kind <= TypeKind.Token) reader.fail("an aggregate cannot hold this type", start);
  return type;
}

/** Reads `{ type, ... }`. */
export function parseMembers(reader: Reader): number[] {
  const members: number[] = [];
  reader.expect(Token.OpenBrace);
  if (reader.eat(Token.CloseBrace)) return members;
  do members.push(parseMemberType(reader));
  while (reader.eat(Token.Comma));
  reader.expect(Token.CloseBrace);
  return members;
}

function parseTargetType(reader: Reader): number {
  const { types } = reader.scope;
  reader.expect(Token.OpenParen);
  const start = reader.start;
  reader.skipString();
  const parts = [quoteBytes(unquoteBytes(reader.source, start, reader.previousEnd))];
  let integers = false;
  while (reader.eat(Token.Comma)) {
    integers ||= reader.at(Token.Integer) || reader.at(Token.LongInteger);
    parts.push(integers ? String(reader.readCount(2 ** 32 - 1, "a parameter")) : types.format(parseResultType(reader)));
  }
  reader.expect(Token.CloseParen);
  return types.opaque(`target(${parts.join(", ")})`);
}

function parseSuffixes(reader: Reader, base: number): number {
  const { types } = reader.scope;
  let type = base;
  while (continuesType(reader.token)) {
    if (reader.at(Token.OpenParen)) type = parseFunctionType(reader, type);
    else {
      const kind = types.kind(type);
      if (kind === TypeKind.Void || (kind >= TypeKind.Label && kind <= TypeKind.Token)) {
        reader.fail(`there is no pointer to '${types.format(type)}'`);
      }
      type = types.pointer({ addressSpace: parseAddressSpace(reader), pointee: type });
      reader.expect(Token.Star);
      reader.sawTypedPointer = true;
    }
    withinNestingLimit(reader, type);
  }
  return type;
}

function parseFunctionType(reader: Reader, result: number): number {
  checkResultType(reader, result);
  const parameters: number[] = [];
  let variadic = false;
  reader.descend();
  reader.next();
  if (!reader.at(Token.CloseParen)) {
    do {
      variadic = reader.eat(Token.Ellipsis);
      if (!variadic) parameters.push(parseType(reader));
    } while (!variadic && reader.eat(Token.Comma));
  }
  reader.expect(Token.CloseParen);
  reader.nesting--;
  return reader.scope.types.function(result, parameters, { variadic });
}

export function checkResultType(reader: Reader, type: number): void {
  const { types } = reader.scope;
  if (!isValueKind(types.kind(type))) reader.fail(`a function cannot return '${types.format(type)}'`);
}

/** False for functions, labels and metadata, which no instruction or constant yields. */
export function isValueKind(kind: TypeKind): boolean {
  return kind < TypeKind.Function || kind > TypeKind.Metadata;
}

/** Whether values of the type can lie in memory, even if their size is unknown here. */
export function isSized(scope: Scope, type: number): boolean {
  const { types } = scope;
  const kind = types.kind(type);
  if (kind <= TypeKind.ScalableVector || types.allocSize(type) >= 0) return kind !== TypeKind.Void;
  if (kind === TypeKind.Array) return isSized(scope, types.element(type));
  if (kind !== TypeKind.Struct) return kind === TypeKind.Opaque && !types.isNamed(type);
  const sized = scope.sizedTypes.get(type) ?? types.membersOf(type).every((member) => isSized(scope, member));
  scope.sizedTypes.set(type, sized);
  return sized;
}
