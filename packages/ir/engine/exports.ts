import type { Op } from "../model/opcodes.ts";
import type { TypeKind } from "../model/rows.ts";
import type { Store } from "../model/store.ts";
import type { Address, MemoryExports } from "./instance.ts";

/** What assembly/mod.ts exports. Booleans come back as numbers. Strings and arrays last until the scratch arena is released. */
export interface EngineExports extends MemoryExports {
  scratchMark(): Address;
  releaseScratch(mark: Address): void;
  sourceVector(): Address;
  vectorOf(store: Store): Address;
  resizeStore(store: Store, length: number, itemBytes: number): void;

  reserveSource(length: number): Address;
  readModule(defaultLayout: Address): void;
  readFunction(definition: number): void;
  /** Gives the value's row. */
  readInitializer(global: number): number;
  lastTokenEnd(): number;
  unquoteSpan(start: number, end: number): Address;

  /** The dialect, the number of globals, and whether the layout is known. */
  describeModule(): Address;
  tripleText(): Address;
  mayOrderUses(): number;
  /** For each: its global, start, end and attribute key. */
  describeDefinitions(): Address;
  /** Kind, start, the name's start and end, type, address space, alignment, and the booleans of `Global`. */
  describeGlobal(global: number): Address;
  currentGlobal(): number;
  /** The other arguments of `setCurrent`. */
  describeCurrent(): Address;
  setCurrent(global: number, entry: number, traits: number, dialect: number, spelling: number): void;
  /** These two give -1 for none. */
  globalNamed(name: Address): number;
  globalNumbered(number: number): number;
  /** 0 if they are not all known. */
  constantBytes(global: number, offset: number, length: number): Address;
  /** Lists of strings: the calling convention, and the attributes of the function, its result and each parameter. */
  headerAttributes(global: number): Address;
  callAttributes(start: number, calleeEnd: number): Address;
  /** Pairs of strings. */
  metadataOf(start: number, end: number): Address;

  layoutText(): Address;
  /** The plain fields of `DataLayout`, in their order. */
  describeLayout(): Address;
  /** The fields of `PointerLayout`. */
  describePointer(addressSpace: number): Address;
  alignmentOfBits(kind: TypeKind, bits: number): number;

  adoptTypes(first: number): void;
  integerType(bits: number): number;
  simpleType(kind: TypeKind): number;
  pointerType(pointee: number, addressSpace: number): number;
  vectorOfKind(scalar: number, lanes: number, kind: TypeKind): number;
  arrayType(element: number, length: bigint): number;
  opaqueType(text: Address): number;
  /** The next three take the members that were pushed since `memberBase`. */
  structType(base: number, isPacked: boolean): number;
  functionType(result: number, base: number, isVariadic: boolean): number;
  defineStruct(type: number, base: number, isPacked: boolean): void;
  memberBase(): number;
  pushMember(type: number): void;
  isCompatible(left: number, right: number): number;
  typeText(type: number): Address;
  mangledName(op: Op, signature: number): Address;

  /** These give a `TextBuffer`, which lasts until the next of them is called. */
  printValue(node: number): Address;
  printInstruction(node: number): Address;
  printFunction(): Address;
  printAfterChange(start: number, end: number): Address;
  /** Empty if the format cannot hold the value. */
  printFloat(value: number, kind: TypeKind): Address;
  /** Those that the last function needs. */
  neededDeclarations(): Address;
}
