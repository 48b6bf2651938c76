// The index pass: reads all that is outside function bodies, initializers and metadata nodes, and notes where those are.

import { HeaderMemo } from "../memo/header_memo.ts";
import type { Machine } from "../memo/machine.ts";
import { DataLayout } from "../model/data_layout.ts";
import { LIMITS } from "../model/limits.ts";
import { byteOrderMarkLength, SourceError } from "../model/source_error.ts";
import { AttributePlace, parseAttributes } from "./attributes.ts";
import { parseFunctionHeader, parseGlobalValue } from "./globals.ts";
import { Reader } from "./reader.ts";
import { Scope } from "./scope.ts";
import { skipMetadata, skipParentheses } from "./skip.ts";
import { isWord, Token } from "./tokens.ts";
import { completeTypes, parseTypeDefinition } from "./type_definitions.ts";
import { skipUseListOrder } from "./use_list_orders.ts";

const BITCODE_MAGICS = ["66,67,192,222", "222,192,23,11"];

export function indexModule(
  source: Uint8Array,
  fileName: string,
  { defaultLayout, machine }: { defaultLayout?: DataLayout; machine?: Machine },
): Scope {
  const refuse = (reason: string): never => {
    throw new SourceError(reason, { source: "", offset: 0, fileName });
  };
  if (BITCODE_MAGICS.includes(source.subarray(0, 4).join()))
    refuse("this is LLVM bitcode; make text of it with llvm-dis");
  if (source.length > LIMITS.sourceBytes) refuse(`the input is larger than the limit of ${LIMITS.sourceBytes} bytes`);

  const scope = new Scope(source, fileName);
  const reader = new Reader(scope, byteOrderMarkLength(source));
  scope.useLayout(parseTarget(reader) ?? defaultLayout);
  const typePlaces = new Map<number, number>();
  if (machine) new HeaderMemo(machine, reader, () => parseEntity(reader, typePlaces)).run();
  else while (!reader.at(Token.End)) parseEntity(reader, typePlaces);
  completeTypes(reader, typePlaces);
  scope.awaitedTypes = undefined;
  scope.dialect = reader.dialect;
  scope.hasTypedPointers = reader.sawTypedPointer;
  scope.hasOpaquePointers = reader.sawOpaquePointer;
  findAddressedFunctions(reader);
  if (scope.hasSemanticInterposition) {
    for (const { header } of scope.globals.all()) header.hasDefinitiveInitializer &&= !header.isPreemptable;
  }
  return scope;
}

/** Reads what may come before the data layout is fixed, and returns that layout. */
function parseTarget(reader: Reader): DataLayout | undefined {
  let layout: DataLayout | undefined;
  for (;;) {
    if (reader.eat(Token.source_filename)) readAssignedString(reader);
    else if (!reader.eat(Token.target)) return layout;
    else if (reader.eat(Token.triple)) reader.scope.triple = readAssignedString(reader);
    else {
      const start = reader.start;
      reader.expect(Token.datalayout);
      const text = readAssignedString(reader);
      try {
        layout = text === "" ? undefined : new DataLayout(text);
      } catch (error) {
        reader.fail((error as RangeError).message, start);
      }
    }
  }
}

function readAssignedString(reader: Reader): string {
  reader.expect(Token.Equals);
  return reader.readString();
}

function parseEntity(reader: Reader, typePlaces: Map<number, number>): void {
  const { token, scope } = reader;
  if (token === Token.MetadataNumber) parseMetadataDefinition(reader);
  else if (token === Token.GlobalName || token === Token.GlobalNumber) parseGlobalValue(reader);
  else if (token === Token.define || token === Token.declare) parseFunctionHeader(reader);
  else if (token === Token.LocalName || token === Token.LocalNumber) parseTypeDefinition(reader, typePlaces);
  else if (reader.eat(Token.attributes)) parseAttributeGroup(reader);
  else if (reader.eat(Token.MetadataName)) {
    reader.expect(Token.Equals);
    skipMetadata(reader);
  } else if (reader.eat(Token.ComdatName)) {
    reader.expect(Token.Equals);
    reader.expect(Token.comdat);
    if (!isWord(reader.token)) reader.expected("a selection kind");
    reader.next();
  } else if (reader.eat(Token.module)) {
    reader.expect(Token.asm);
    reader.skipString();
  } else if (token === Token.uselistorder || token === Token.uselistorder_bb) {
    scope.useListOrders.add(reader.start);
    skipUseListOrder(reader);
  } else if (reader.eat(Token.Summary)) skipSummary(reader);
  else if (token === Token.target) reader.fail("the target must come before all types, globals and metadata");
  else if (reader.eat(Token.source_filename)) readAssignedString(reader);
  else reader.expected("a definition or declaration");
}

function parseMetadataDefinition(reader: Reader): void {
  const { scope, value: number } = reader;
  if (scope.metadataStarts[number] !== undefined) reader.fail(`redefinition of '${reader.excerpt()}'`);
  reader.next();
  reader.expect(Token.Equals);
  const start = reader.start;
  scope.metadataStarts[number] = start;
  reader.eat(Token.distinct);
  const isList = reader.at(Token.Exclaim);
  if (!isList && !reader.at(Token.MetadataName)) reader.expected("a metadata node");
  skipMetadata(reader);
  const length = reader.previousEnd - start;
  // The module flag `!{i32 1, !"SemanticInterposition", i32 1}`.
  if (isList && length >= 36 && length < 64 && scope.source.subarray(start, start + length).includes(0x53)) {
    scope.hasSemanticInterposition ||= /"SemanticInterposition"\s*,\s*i32\s+1/.test(scope.text(start, start + length));
  }
}

function parseAttributeGroup(reader: Reader): void {
  const { groups } = reader.scope;
  if (!reader.at(Token.AttributeGroup)) reader.expected("an attribute group's number");
  const number = reader.value;
  const { bits, texts } = groups[number] ?? { bits: 0, texts: [] };
  reader.next();
  reader.expect(Token.Equals);
  reader.expect(Token.OpenBrace);
  groups[number] = { bits: bits | parseAttributes(reader, AttributePlace.Group, texts), texts };
  if (!reader.eat(Token.CloseBrace)) reader.expected("a function attribute or '}'");
}

function skipSummary(reader: Reader): void {
  reader.expect(Token.Equals);
  if (!reader.eat(Token.LabelName)) {
    reader.next();
    reader.expect(Token.Colon);
  }
  if (!reader.eat(Token.Integer) && !reader.eat(Token.LongInteger)) skipParentheses(reader);
}

function findAddressedFunctions(reader: Reader): void {
  const { scope } = reader;
  for (const start of scope.blockAddresses) {
    reader.seek(start);
    if (!reader.eat(Token.blockaddress) || !reader.eat(Token.OpenParen)) continue;
    if (!reader.at(Token.GlobalName) && !reader.at(Token.GlobalNumber)) continue;
    const global = reader.lookUp(scope.globals.names) - 1;
    reader.next();
    if (reader.eat(Token.Comma) && reader.at(Token.LocalNumber)) scope.addressedFunctions.add(global);
  }
}
