// Reading the module's type table. `TypeField` and `MemberField` give the same layout to TypeScript, and describe it.
import { MemberField, TypeField, TypeKind } from "../../model/rows.ts";
import { List } from "../memory/list.ts";
import { Table } from "../memory/table.ts";
import { Type } from "./rows.ts";

@unmanaged
export class TypeRow {
  kind: TypeKind;
  scalar: Type;
  bits: i32;
  count: i32;
  element: Type;
  firstMember: i32;
  addressSpace: i32;
  indexBits: i32;
  allocSize: i32;
  alignment: i32;
  isVariadic: i32;
  isPacked: i32;
  arrayLength: u64;
  isNamed: i32;
  isSized: i32;
  depth: i32;
  textStart: i32;
  textLength: i32;
  hash: i32;
}

@unmanaged
export class MemberRow {
  type: Type;
  offset: i32;
}

assert(offsetof<TypeRow>() === TypeField.Size * 4 && offsetof<MemberRow>() === MemberField.Size * 4);

export const types = changetype<Table<TypeRow>>(memory.data(offsetof<Table<TypeRow>>(), 4));
export const members = new Table<MemberRow>();
/** The characters of the types that are known by their text. */
export const typeTexts = new List();

// Every module's table starts with these.
export const VOID: Type = 0;
export const POINTER: Type = 1;
export const BOOLEAN: Type = 2;
export const INT32: Type = 3;
export const LABEL: Type = 4;

export function kindOf(type: Type): TypeKind {
  return types.at(type).kind;
}

/** The type of one lane; a scalar type is its own. */
export function scalarOf(type: Type): Type {
  return types.at(type).scalar;
}

/** The width of one lane, or 0 if it is not known. */
export function bitsOf(type: Type): i32 {
  return types.at(type).bits;
}

/** The width of all lanes together (the least, if scalable). */
export function totalBitsOf(type: Type): i64 {
  return (bitsOf(type) as i64) * lanesOf(type);
}

/** How many lanes, elements (-1 past 2^31), members or parameters. */
export function lengthOf(type: Type): i32 {
  return types.at(type).count;
}

/** A vector's or array's element, a function's result, or a typed pointer's pointee (0 for `ptr`). */
export function elementOf(type: Type): Type {
  return types.at(type).element;
}

export function addressSpaceOf(type: Type): i32 {
  return types.at(type).addressSpace;
}

export function isVector(type: Type): bool {
  return scalarOf(type) !== type;
}

export function isFixedVector(type: Type): bool {
  return kindOf(type) === TypeKind.Vector;
}

export function isAggregate(type: Type): bool {
  return kindOf(type) === TypeKind.Array || kindOf(type) === TypeKind.Struct;
}

/** False for functions, labels and metadata, which no instruction or constant yields. */
export function isValueType(type: Type): bool {
  return kindOf(type) < TypeKind.Function || kindOf(type) > TypeKind.Metadata;
}

/** `x86_mmx`, `x86_amx` or `target(...)`. */
export function isTargetType(type: Type): bool {
  return kindOf(type) === TypeKind.Opaque && !types.at(type).isNamed;
}

/** 1 for a scalar; the least count for a scalable vector. */
export function lanesOf(type: Type): i32 {
  return isVector(type) ? lengthOf(type) : 1;
}

export function hasIntegerLanes(type: Type): bool {
  return kindOf(scalarOf(type)) === TypeKind.Integer;
}

export function hasFloatLanes(type: Type): bool {
  const kind = kindOf(scalarOf(type));
  return kind >= TypeKind.Half && kind <= TypeKind.PpcFp128;
}

export function hasPointerLanes(type: Type): bool {
  return kindOf(scalarOf(type)) === TypeKind.Pointer;
}

/** Bytes from one array element to the next, or -1 if that is not known. */
export function allocSizeOf(type: Type): i32 {
  return types.at(type).allocSize;
}

/** The width of GEP arithmetic on a pointer type, or 0 if that is not known. */
export function indexBitsOf(type: Type): i32 {
  return types.at(type).indexBits;
}

export function memberRow(type: Type, index: i32): MemberRow {
  return members.at(types.at(type).firstMember + index);
}

/** A struct's member, a function's parameter, or any element of an array or vector. */
export function memberType(type: Type, index: i32): Type {
  const hasMembers = kindOf(type) === TypeKind.Struct || kindOf(type) === TypeKind.Function;
  return hasMembers ? memberRow(type, index).type : elementOf(type);
}

/** Where a struct's member starts, or -1 if that is not known. */
export function memberOffset(type: Type, index: i32): i32 {
  return memberRow(type, index).offset;
}

/** Both are scalars, or vectors of one length. */
export function isSameShape(left: Type, right: Type): bool {
  if (!isVector(left)) return !isVector(right);
  return kindOf(left) === kindOf(right) && lengthOf(left) === lengthOf(right);
}

/** Equal but for pointees, which LLVM 15 and later ignore. */
export function isCompatible(left: Type, right: Type): bool {
  return left === right || differsInPointees(types.at(left), types.at(right));
}

function differsInPointees(left: TypeRow, right: TypeRow): bool {
  const kind = left.kind;
  if (kind !== right.kind || left.count !== right.count || left.arrayLength !== right.arrayLength) return false;
  if (kind === TypeKind.Pointer) return left.addressSpace === right.addressSpace;
  if (kind < TypeKind.Vector || kind > TypeKind.Function || left.isNamed || right.isNamed) return false;
  if (left.isPacked !== right.isPacked || left.isVariadic !== right.isVariadic) return false;
  for (let index = 0; kind >= TypeKind.Struct && index < left.count; index++) {
    if (!isCompatible(members.at(left.firstMember + index).type, members.at(right.firstMember + index).type))
      return false;
  }
  return isCompatible(left.element, right.element);
}
