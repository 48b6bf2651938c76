// The state of reading one function or initializer.
import { Trait } from "../../model/rows.ts";
import { layout } from "../model/data_layout.ts";
import { moduleFacts } from "../model/module.ts";
import { Type } from "../model/rows.ts";
import { SymbolTable } from "../model/symbol_table.ts";
import { memberStack, pointerType } from "../model/type_interning.ts";
import { showType } from "../model/type_text.ts";
import { POINTER, VOID } from "../model/types.ts";
import { AttributeBit } from "./attribute_table.ts";
import { prove, reading, startReading } from "./cursor.ts";
import { resetBuilder } from "./row_builder.ts";

/** In place of a type: a callee or an alias's target, which is written without one. */
export const ANY_POINTER: Type = -1;

@unmanaged
export class Body {
  returnType: Type;
  /** The function's `AttributeBit` set. */
  functionBits: i32;
  /** A set of `Spelling`. */
  spelling: i32;
  /** The number that the next unnamed value gets. */
  nextNumber: i32;
  /** Values whose type is not written, such as allocas, are typed pointers. */
  impliesTypedPointers: bool;
  /** The printer could not write the function back once changed. */
  isUnprintable: bool;
}

export const body = changetype<Body>(memory.data(offsetof<Body>(), 4));
export const locals = new SymbolTable();
/** From the text of an `Op.Expression` to the number that it shares with equal ones. */
export const expressions = new SymbolTable();

/** The release that will read the output, if the host knows it. */
let knownRelease: i32 = 0;

export function assumeRelease(release: i32): void {
  knownRelease = release;
}

export function startBody(offset: i32, functionBits: i32): void {
  resetBuilder();
  memberStack.clear();
  locals.clear();
  expressions.clear();
  body.functionBits = functionBits;
  body.spelling = body.nextNumber = 0;
  body.isUnprintable = false;
  startReading(offset);
  prove(max(moduleFacts.dialect, knownRelease));
  reading.sawTypedPointer = moduleFacts.hasTypedPointers;
  reading.checksBrackets = true;
}

export function functionIs(bit: AttributeBit): bool {
  return (body.functionBits & bit) !== 0;
}

/** The `Trait` set of what has just been read. */
export function traitsOfBody(): i32 {
  return (
    (layout.isKnown ? Trait.KnownLayout : 0) |
    (layout.isBigEndian ? Trait.BigEndian : 0) |
    (layout.hasNonIntegralPointers ? Trait.NonIntegralPointers : 0) |
    (moduleFacts.hasKnownMachine ? Trait.KnownMachine : 0) |
    (functionIs(AttributeBit.OptimizedForSize) ? Trait.OptimizedForSize : 0) |
    (reading.sawTypedPointer ? Trait.TypedPointers : 0) |
    (functionIs(AttributeBit.StrictFloat) ? Trait.StrictFloat : 0) |
    (functionIs(AttributeBit.FlushesDenormals) ? Trait.FlushesDenormals : 0) |
    (functionIs(AttributeBit.NullIsValid) ? Trait.NullIsValid : 0) |
    (functionIs(AttributeBit.Untouchable) || body.isUnprintable ? Trait.Untouchable : 0)
  );
}

export function opaquePointer(addressSpace: i32): Type {
  return addressSpace === 0 ? POINTER : pointerType(VOID, addressSpace);
}

/** The type of an address whose type is not written. */
export function pointerTo(pointee: Type, addressSpace: i32): Type {
  return body.impliesTypedPointers ? pointerType(pointee, addressSpace) : opaquePointer(addressSpace);
}

/** Like `showType`, for a type that may be `ANY_POINTER`. */
export function showWanted(type: Type): string {
  return type === ANY_POINTER ? "a pointer" : showType(type);
}
