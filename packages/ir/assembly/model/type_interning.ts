// Making types. Rows are only ever appended, and equal types have equal numbers.
import { TypeKind } from "../../model/rows.ts";
import { HashIndex, mixHash } from "../memory/hash_index.ts";
import { List } from "../memory/list.ts";
import { layout } from "./data_layout.ts";
import { Type } from "./rows.ts";
import { layOutType } from "./type_layout.ts";
import { isVector, kindOf, LABEL, lengthOf, members, scalarOf, TypeRow, types, typeTexts, VOID } from "./types.ts";

const index = new HashIndex();
/** By width, since integers are most of the types that a body names. */
const COMMON_WIDTHS = 129;
const commonIntegers = new List();
/** By kind. */
const simpleTypes = new List();

/** The members of the structs and functions that are being made: push them, and pass the length from before as `base`. */
export const memberStack = new List();

/** Starts a table for the current data layout. */
export function resetTypes(): void {
  types.clear();
  members.clear();
  typeTexts.clear();
  memberStack.clear();
  commonIntegers.reset(COMMON_WIDTHS);
  simpleTypes.reset(TypeKind.Token + 1);
  index.empty();
  draft(TypeKind.Void);
  intern();
  pointerType(VOID, 0);
  integerType(1);
  integerType(32);
  const label = simpleType(TypeKind.Label);
  assert(label === LABEL);
}

/** Takes on the rows that the host has appended, from `first` on. */
export function adoptTypes(first: Type): void {
  for (let type = first; type < types.length; type++) index.add(types.at(type).hash, type + 1);
}

export function integerType(bits: i32): Type {
  const known = bits < COMMON_WIDTHS ? commonIntegers.get(bits) : 0;
  return known !== 0 ? known : internInteger(bits);
}

function internInteger(bits: i32): Type {
  draft(TypeKind.Integer).bits = bits;
  const type = intern();
  if (bits < COMMON_WIDTHS) commonIntegers.set(bits, type);
  return type;
}

/** `void`, `label`, `metadata`, `token` or a float. */
export function simpleType(kind: TypeKind): Type {
  if (kind !== TypeKind.Void && simpleTypes.get(kind) === 0) simpleTypes.set(kind, internSimple(kind));
  return simpleTypes.get(kind);
}

function internSimple(kind: TypeKind): Type {
  draft(kind).bits = kind >= TypeKind.Half && kind <= TypeKind.PpcFp128 ? FLOAT_BITS[kind - TypeKind.Half] : 0;
  return intern();
}

const FLOAT_BITS: StaticArray<i32> = [16, 16, 32, 64, 80, 128, 128];

/** `ptr` if the pointee is `VOID`, and else a typed pointer. */
export function pointerType(pointee: Type, addressSpace: i32): Type {
  const row = draftOn(TypeKind.Pointer, pointee);
  row.addressSpace = addressSpace;
  if (layout.isKnown) {
    row.bits = layout.pointer(addressSpace).bits;
    row.indexBits = layout.pointer(addressSpace).indexBits;
  }
  return intern();
}

export function vectorType(scalar: Type, lanes: i32, kind: TypeKind = TypeKind.Vector): Type {
  const row = draftOn(kind, scalar);
  const lane = types.at(scalar);
  row.scalar = scalar;
  row.count = lanes;
  row.bits = lane.bits;
  row.addressSpace = lane.addressSpace;
  row.indexBits = lane.indexBits;
  return intern();
}

/** The type with the lanes of `shape`, each a `scalar`. */
export function withScalar(shape: Type, scalar: Type): Type {
  if (!isVector(shape)) return scalar;
  return scalarOf(shape) === scalar ? shape : vectorType(scalar, lengthOf(shape), kindOf(shape));
}

export function arrayType(element: Type, length: u64): Type {
  const row = draftOn(TypeKind.Array, element);
  row.arrayLength = length;
  row.count = length <= (i32.MAX_VALUE as u64) ? (length as i32) : -1;
  return intern();
}

/** A literal struct of what is on `memberStack` from `base` on. */
export function structType(base: i32, isPacked: bool): Type {
  const row = draft(TypeKind.Struct);
  row.isPacked = isPacked as i32;
  takeMembers(row, base);
  return intern();
}

export function pairType(first: Type, second: Type): Type {
  memberStack.push(first);
  memberStack.push(second);
  return structType(memberStack.length - 2, false);
}

/** Its parameters are on `memberStack` from `base` on. */
export function functionType(result: Type, base: i32, isVariadic: bool): Type {
  const row = draftOn(TypeKind.Function, result);
  row.isVariadic = isVariadic as i32;
  takeMembers(row, base);
  return intern();
}

/** The type spelled `text`: `x86_amx`, `target(...)`, or a `%name` that is opaque until `defineStruct`. */
export function opaqueType(text: string): Type {
  const row = draft(TypeKind.Opaque);
  row.isNamed = text.startsWith("%") as i32;
  row.textLength = text.length;
  for (let at = 0; at < text.length; at++) typeTexts.push(text.charCodeAt(at));
  return intern();
}

/** Gives a named struct the members on `memberStack` from `base` on. */
export function defineStruct(type: Type, base: i32, isPacked: bool): void {
  const row = types.at(type);
  row.kind = TypeKind.Struct;
  row.isPacked = isPacked as i32;
  takeMembers(row, base);
  row.depth = 0;
  layOutType(type);
}

/** Appends a row that `intern` then keeps or takes back. */
function draft(kind: TypeKind): TypeRow {
  const row = types.push();
  row.kind = kind;
  row.scalar = types.length - 1;
  row.firstMember = members.length;
  row.textStart = typeTexts.length;
  return row;
}

function draftOn(kind: TypeKind, element: Type): TypeRow {
  const row = draft(kind);
  row.element = element;
  row.depth = types.at(element).depth + 1;
  return row;
}

function takeMembers(row: TypeRow, base: i32): void {
  row.firstMember = members.length;
  row.count = memberStack.length - base;
  for (let at = base; at < memberStack.length; at++) {
    const member = members.push();
    member.type = memberStack.get(at);
    member.offset = -1;
    row.depth = max(row.depth, types.at(member.type).depth + 1);
  }
  memberStack.length = base;
}

function intern(): Type {
  const type = types.length - 1;
  const row = types.at(type);
  const hash = hashDraft(row);
  for (let slot = index.first(hash); slot.value !== 0; slot = index.after(slot)) {
    if (slot.hash !== hash || !equalsDraft(types.at(slot.value - 1), row)) continue;
    members.length = row.firstMember;
    typeTexts.length = row.textStart;
    types.length = type;
    return slot.value - 1;
  }
  row.hash = hash;
  index.add(hash, type + 1);
  layOutType(type);
  return type;
}

function hashDraft(row: TypeRow): i32 {
  let hash = mixHash(
    mixHash(row.kind + (row.element << 5), row.bits + row.addressSpace),
    row.arrayLength + row.count * 3,
  );
  for (let at = row.firstMember; at < members.length; at++) hash = mixHash(hash, members.at(at).type);
  for (let at = row.textStart; at < typeTexts.length; at++) hash = mixHash(hash, typeTexts.get(at));
  return hash;
}

function equalsDraft(known: TypeRow, row: TypeRow): bool {
  if (known.textLength !== row.textLength) return false;
  for (let at = 0; at < row.textLength; at++) {
    if (typeTexts.get(known.textStart + at) !== typeTexts.get(row.textStart + at)) return false;
  }
  if (row.textLength > 0) return true;
  if (known.kind !== row.kind || known.element !== row.element || known.bits !== row.bits) return false;
  if (known.count !== row.count || known.arrayLength !== row.arrayLength) return false;
  if (known.addressSpace !== row.addressSpace) return false;
  if (known.isPacked !== row.isPacked || known.isVariadic !== row.isVariadic) return false;
  for (let at = 0; at < members.length - row.firstMember; at++) {
    if (members.at(known.firstMember + at).type !== members.at(row.firstMember + at).type) return false;
  }
  return true;
}
