// Indexing: reads all that is outside function bodies, initializers and metadata nodes, and notes where those are.
import { GlobalKind } from "../../model/global_kind.ts";
import { layout } from "../model/data_layout.ts";
import { NO_PLACE } from "../model/errors.ts";
import { clearModule, globalNames, globals, metadataStarts, moduleFacts } from "../model/module.ts";
import { unquote } from "../model/names.ts";
import { firstOffset, hasTextAt } from "../model/source.ts";
import { SymbolTable } from "../model/symbol_table.ts";
import { resetTypes } from "../model/type_interning.ts";
import { AttributePlace } from "./attribute_table.ts";
import { clearGroups, parseAttributeGroup, parseAttributes } from "./attributes.ts";
import {
  at,
  atGlobal,
  atLocal,
  eat,
  expect,
  expected,
  expectThat,
  lookUp,
  provedDialect,
  reading,
  showToken,
  skipString,
  startReading,
} from "./cursor.ts";
import { parseDataLayout } from "./data_layout.ts";
import { parseFunctionHeader, parseGlobalValue } from "./globals.ts";
import { clearInitializers } from "./initializers.ts";
import { fail, lexer, next, seek } from "./lexer.ts";
import { blockAddresses, noteUseListOrder, skipMetadata, skipParentheses } from "./skip.ts";
import { isWord, Token } from "./tokens.ts";
import { clearTypeDefinitions, completeTypes, parseTypeDefinition } from "./type_definitions.ts";
import { atUseListOrder, skipUseListOrder } from "./use_list_orders.ts";

const attributeTexts = new SymbolTable();

/** Indexes the text in `source`. `defaultLayout` is the data layout to assume if it has none. */
export function readModule(defaultLayout: string | null): void {
  clearModule();
  clearTypeDefinitions();
  clearGroups();
  clearInitializers();
  blockAddresses.clear();
  useDefaultLayout(defaultLayout);
  startReading(firstOffset());
  parseTarget(defaultLayout);
  resetTypes();
  while (!at(Token.End)) parseEntity();
  completeTypes();
  moduleFacts.dialect = provedDialect();
  moduleFacts.hasTypedPointers = reading.sawTypedPointer;
  moduleFacts.hasOpaquePointers = reading.sawOpaquePointer;
  moduleFacts.isIndexed = true;
  findAddressedBlocks();
  completeGlobals();
}

function useDefaultLayout(text: string | null): void {
  if (text === null) layout.reset();
  else parseDataLayout(text, NO_PLACE);
}

/** Reads what may come before the data layout is fixed. */
function parseTarget(defaultLayout: string | null): void {
  while (at(Token.SourceFilename) || at(Token.Target)) {
    if (eat(Token.Target) && !at(Token.Triple)) {
      const start = lexer.start;
      if (!at(Token.DataLayout)) expect(Token.DataLayout);
      const text = unquote(skipAssignment(), lexer.previousEnd);
      if (text.length === 0) useDefaultLayout(defaultLayout);
      else parseDataLayout(text, start);
    } else if (at(Token.Triple)) {
      moduleFacts.tripleStart = skipAssignment();
      moduleFacts.tripleEnd = lexer.previousEnd;
      const triple = unquote(moduleFacts.tripleStart, moduleFacts.tripleEnd);
      moduleFacts.hasKnownMachine = triple.length > 0 && !triple.startsWith("unknown");
    } else skipAssignment();
  }
}

/** Passes `keyword = "string"`, and gives the string's start. */
function skipAssignment(): i32 {
  next();
  expect(Token.Equals);
  const start = lexer.start;
  skipString();
  return start;
}

function parseEntity(): void {
  if (at(Token.MetadataNumber)) parseMetadataDefinition();
  else if (atGlobal()) parseGlobalValue();
  else if (at(Token.Define) || at(Token.Declare)) parseFunctionHeader();
  else if (atLocal()) parseTypeDefinition();
  else if (eat(Token.Attributes)) parseAttributeGroup();
  else if (eat(Token.MetadataName)) {
    expect(Token.Equals);
    skipMetadata();
  } else if (eat(Token.ComdatName)) {
    expect(Token.Equals);
    expect(Token.Comdat);
    expectThat(isWord(lexer.token), "a selection kind");
  } else if (eat(Token.Module)) {
    expect(Token.Asm);
    skipString();
  } else if (atUseListOrder()) {
    noteUseListOrder(lexer.start);
    skipUseListOrder();
  } else if (eat(Token.Summary)) skipSummary();
  else if (at(Token.SourceFilename)) skipAssignment();
  else if (at(Token.Target)) fail("the target must come before all types, globals and metadata");
  else expected("a definition or declaration");
}

function parseMetadataDefinition(): void {
  const number = lexer.value;
  if (metadataStarts.getNumber(number) !== 0) fail("redefinition of " + showToken());
  next();
  expect(Token.Equals);
  const start = lexer.start;
  metadataStarts.addNumber(number, start);
  eat(Token.Distinct);
  const isList = at(Token.Exclaim);
  if (!isList && !at(Token.MetadataName)) expected("a metadata node");
  skipMetadata();
  if (isList && enablesInterposition(start, lexer.previousEnd)) moduleFacts.hasSemanticInterposition = true;
}

/** Whether a node is the module flag `!{i32 1, !"SemanticInterposition", i32 1}`. */
function enablesInterposition(start: i32, end: i32): bool {
  const name = '"SemanticInterposition"';
  let offset = start;
  while (offset + name.length < end && !hasTextAt(offset, name)) offset++;
  if (offset + name.length >= end) return false;
  seek(offset + name.length);
  const isOn = eat(Token.Comma) && eat(Token.IntegerType) && at(Token.Integer) && lexer.value !== 0;
  seek(end);
  return isOn;
}

function skipSummary(): void {
  expect(Token.Equals);
  if (!eat(Token.LabelName)) {
    next();
    expect(Token.Colon);
  }
  if (!eat(Token.Integer) && !eat(Token.LongInteger)) skipParentheses();
}

function findAddressedBlocks(): void {
  for (let index = 0; index < blockAddresses.length; index++) {
    seek(blockAddresses.get(index));
    if (!eat(Token.BlockAddress) || !eat(Token.OpenParen) || !atGlobal()) continue;
    const entry = lookUp(globalNames);
    next();
    if (eat(Token.Comma) && at(Token.LocalNumber) && entry !== 0) globals.at(entry - 1).hasAddressedBlock = true;
  }
}

/** Fills in what depends on attribute groups and module flags, which come last. */
function completeGlobals(): void {
  attributeTexts.clear();
  for (let index = 0, keyCount = 0; index < globals.length; index++) {
    const global = globals.at(index);
    if (moduleFacts.hasSemanticInterposition && global.isPreemptable) global.hasDefinitiveInitializer = false;
    if (global.kind !== GlobalKind.Function) continue;
    seek(global.attributesStart);
    global.functionBits |= parseAttributes(AttributePlace.Function);
    // The byte before keeps the text from being empty, or from looking like a quoted name.
    global.attributeKey =
      attributeTexts.add(global.attributesStart - 1, global.attributesEnd, keyCount + 1) || ++keyCount;
  }
}
