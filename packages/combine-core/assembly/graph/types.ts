// The module's types.
import { current } from "../../../ir/assembly/model/function.ts";
import { integerType, pointerType as internPointer, withScalar } from "../../../ir/assembly/model/type_interning.ts";
import { kindOf, types, VOID } from "../../../ir/assembly/model/types.ts";
import { Trait, Type, TypeField, TypeKind } from "../ir.ts";

export {
  arrayType,
  integerType,
  pairType,
  simpleType as floatType,
  vectorType,
  withScalar,
} from "../../../ir/assembly/model/type_interning.ts";
export {
  allocSizeOf,
  bitsOf,
  hasFloatLanes,
  hasIntegerLanes,
  hasPointerLanes,
  indexBitsOf,
  isFixedVector,
  isVector,
  kindOf,
  lanesOf,
  memberOffset,
  memberType,
  scalarOf,
} from "../../../ir/assembly/model/types.ts";

export function typeField(type: Type, name: TypeField): i32 {
  return load<i32>(changetype<usize>(types.at(type)) + (name << 2));
}

/** `ptr`, or a pointer to `pointee` in a function with typed pointers. */
export function pointerType(pointee: Type, addressSpace: i32): Type {
  return internPointer((current.traits & Trait.TypedPointers) !== 0 ? pointee : VOID, addressSpace);
}

/** The integer type with the lanes of `shape`. */
export function withBits(shape: Type, bits: i32): Type {
  return withScalar(shape, integerType(bits));
}

/** False for the types of a target's own, such as `x86_amx`: LLVM refuses some or all of their constants. */
export function hasConstants(type: Type): bool {
  return kindOf(type) !== TypeKind.Opaque;
}
