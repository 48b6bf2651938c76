// The module's type table. TypeScript owns it and copies new rows in.
import { internPair, internPointer, internType } from "../host.ts";
import { MemberField, Type, TypeField, TypeKind } from "../ir.ts";
import { List } from "../memory/list.ts";

export const typeRows = new List();
export const memberRows = new List();

const CACHED_WIDTHS = 129;
const integerTypes = new List();

export function resetTypes(): void {
  typeRows.clear();
  memberRows.clear();
  integerTypes.reset(CACHED_WIDTHS);
}

export function typeField(type: Type, name: TypeField): i32 {
  return typeRows.get(type * TypeField.Size + name);
}

export function kindOf(type: Type): TypeKind {
  return typeField(type, TypeField.Kind);
}

/** The type of one lane; a scalar type is its own. */
export function scalarOf(type: Type): Type {
  return typeField(type, TypeField.Scalar);
}

/** The width of one lane, or 0 if it is not known. */
export function bitsOf(type: Type): i32 {
  return typeField(type, TypeField.Bits);
}

export function isVector(type: Type): bool {
  return scalarOf(type) !== type;
}

export function isFixedVector(type: Type): bool {
  return kindOf(type) === TypeKind.Vector;
}

/** 1 for a scalar; the least count for a scalable vector. */
export function lanesOf(type: Type): i32 {
  return isVector(type) ? typeField(type, TypeField.Count) : 1;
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
  return typeField(type, TypeField.AllocSize);
}

/** The width of GEP arithmetic on a pointer type, or 0 if that is not known. */
export function indexBitsOf(type: Type): i32 {
  return typeField(type, TypeField.IndexBits);
}

/** The type of a struct's member, or of any element of an array or vector. */
export function memberType(type: Type, index: i32): Type {
  if (kindOf(type) !== TypeKind.Struct) return typeField(type, TypeField.Element);
  return memberRows.get((typeField(type, TypeField.FirstMember) + index) * MemberField.Size + MemberField.Type);
}

/** Where a struct's member starts, or -1 if that is not known. */
export function memberOffset(type: Type, index: i32): i32 {
  return memberRows.get((typeField(type, TypeField.FirstMember) + index) * MemberField.Size + MemberField.Offset);
}

export function integerType(bits: i32): Type {
  if (bits >= CACHED_WIDTHS) return internType(TypeKind.Integer, bits, 0);
  if (integerTypes.get(bits) === 0) integerTypes.set(bits, internType(TypeKind.Integer, bits, 0));
  return integerTypes.get(bits);
}

export function floatType(kind: TypeKind): Type {
  return internType(kind, 0, 0);
}

/** `ptr`, or a pointer to `pointee` in a function with typed pointers. */
export function pointerType(pointee: Type, addressSpace: i32): Type {
  return internPointer(addressSpace, pointee);
}

export function vectorType(scalar: Type, lanes: i32): Type {
  return internType(TypeKind.Vector, lanes, scalar);
}

export function pairType(first: Type, second: Type): Type {
  return internPair(first, second);
}

/** The type with the lanes of `shape`, each a `scalar`. */
export function withScalar(shape: Type, scalar: Type): Type {
  if (!isVector(shape)) return scalar;
  return scalarOf(shape) === scalar ? shape : internType(kindOf(shape), lanesOf(shape), scalar);
}

/** The integer type with the lanes of `shape`. */
export function withBits(shape: Type, bits: i32): Type {
  return withScalar(shape, integerType(bits));
}

/** False for the types of a target's own, such as `x86_amx`: LLVM refuses some or all of their constants. */
export function hasConstants(type: Type): bool {
  return kindOf(type) !== TypeKind.Opaque;
}
