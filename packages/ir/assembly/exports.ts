// What the TypeScript view calls. engine/exports.ts declares the same, and says what each list holds.

import { TypeKind } from "../model/rows.ts";
import { Store } from "../model/store.ts";
import { allocateScratch, resetScratch } from "./memory/arena.ts";
import { Vector } from "./memory/vector.ts";
import { layout, Subject } from "./model/data_layout.ts";
import { current } from "./model/function.ts";
import { definitions, globalNames, globals, moduleFacts, useListOrders } from "./model/module.ts";
import { unquote } from "./model/names.ts";
import { Node, nodes, operands, Type, words } from "./model/rows.ts";
import { reserveSource as reserve, source } from "./model/source.ts";
import { memberStack, vectorType } from "./model/type_interning.ts";
import { spellType } from "./model/type_text.ts";
import { members, types, typeTexts } from "./model/types.ts";
import { readGlobalBytes } from "./read/initializers.ts";
import { attachedText, attachmentsIn, readCallTextAt, readHeaderText } from "./read/instruction_text.ts";
import { lexer } from "./read/lexer.ts";
import { attributeLists } from "./read/queries.ts";

export { releaseScratch, scratchMark } from "./memory/arena.ts";
export { newString } from "./memory/text_buffer.ts";
export { mangledName } from "./model/mangling.ts";
export { globalNamed } from "./model/module.ts";
export {
  adoptTypes,
  arrayType,
  defineStruct,
  functionType,
  integerType,
  opaqueType,
  pointerType,
  simpleType,
  structType,
} from "./model/type_interning.ts";
export { isCompatible } from "./model/types.ts";
export { readFunction } from "./read/function.ts";
export { readInitializer } from "./read/initializers.ts";
export { readModule } from "./read/module.ts";

export function reserveSource(length: i32): usize {
  resetScratch();
  return reserve(length);
}

export function sourceVector(): Vector {
  return source;
}

export function vectorOf(store: Store): Vector {
  switch (store) {
    case Store.Nodes:
      return nodes;
    case Store.Operands:
      return operands;
    case Store.Words:
      return words;
    case Store.Types:
      return types;
    case Store.Members:
      return members;
    default:
      return typeTexts;
  }
}

export function resizeStore(store: Store, length: i32, itemBytes: usize): void {
  vectorOf(store).reserve(length, itemBytes);
  vectorOf(store).length = length;
}

export function describeModule(): i32[] {
  return [moduleFacts.dialect, globals.length, layout.isKnown as i32];
}

export function tripleText(): string {
  return unquote(moduleFacts.tripleStart, moduleFacts.tripleEnd);
}

export function mayOrderUses(): bool {
  return useListOrders.length > 0;
}

export function describeDefinitions(): i32[] {
  const fields: i32[] = [];
  for (let index = 0; index < definitions.length; index++) {
    const global = globals.at(definitions.get(index));
    fields.push(definitions.get(index));
    fields.push(global.start);
    fields.push(global.end);
    fields.push(global.attributeKey);
  }
  return fields;
}

export function describeGlobal(index: i32): i32[] {
  const global = globals.at(index);
  // biome-ignore format: a table
  return [
    global.kind, global.start, global.nameStart, global.nameEnd, global.valueType, global.addressSpace, global.alignment,
    global.isConstant as i32, global.isDeclaration as i32, global.hasDefinitiveInitializer as i32,
    global.isExternWeak as i32, global.isThreadLocal as i32, global.isIntrinsic as i32,
  ];
}

export function globalNumbered(number: i32): i32 {
  return globalNames.getNumber(number) - 1;
}

export function unquoteSpan(start: i32, end: i32): string {
  return unquote(start, end);
}

export function currentGlobal(): i32 {
  return current.global;
}

export function describeCurrent(): i32[] {
  return [current.entry, current.traits, current.dialect, current.spelling];
}

export function setCurrent(global: i32, entry: Node, traits: i32, dialect: i32, spelling: i32): void {
  current.global = global;
  current.entry = entry;
  current.traits = traits;
  current.dialect = dialect;
  current.spelling = spelling;
}

export function lastTokenEnd(): i32 {
  return lexer.previousEnd;
}

export function constantBytes(global: i32, offset: i32, length: i32): usize {
  const bytes = allocateScratch(length + 1);
  return readGlobalBytes(global, offset, length, bytes) ? bytes : 0;
}

export function headerAttributes(global: i32): string[][] {
  return attributeLists(readHeaderText(globals.at(global)));
}

export function callAttributes(start: i32, calleeEnd: i32): string[][] {
  return attributeLists(readCallTextAt(start, calleeEnd));
}

export function metadataOf(start: i32, end: i32): string[][] {
  const attachments = attachmentsIn(start, end);
  const pairs: string[][] = [];
  for (let index = 0; index < attachments.length; index++)
    pairs.push([attachments[index].kind, attachedText(attachments[index])]);
  return pairs;
}

export function layoutText(): string {
  return layout.text.toString();
}

export function describeLayout(): i32[] {
  // biome-ignore format: a table
  return [
    layout.isBigEndian as i32, layout.hasNonIntegralPointers as i32, layout.programAddressSpace,
    layout.allocaAddressSpace, layout.globalsAddressSpace, layout.aggregateAlignment,
  ];
}

export function describePointer(addressSpace: i32): i32[] {
  const pointer = layout.pointer(addressSpace);
  return [pointer.bits, pointer.alignment, pointer.indexBits];
}

export function alignmentOfBits(kind: TypeKind, bits: f64): f64 {
  if (kind === TypeKind.Integer) return layout.integerAlignment(bits as i32);
  return layout.alignmentOf(kind === TypeKind.Vector ? Subject.Vector : Subject.Float, bits as i64) as f64;
}

export function pushMember(type: Type): void {
  memberStack.push(type);
}

export function memberBase(): i32 {
  return memberStack.length;
}

export function vectorOfKind(scalar: Type, lanes: i32, kind: TypeKind): Type {
  return vectorType(scalar, lanes, kind);
}

export function typeText(type: Type): string {
  return spellType(type);
}
