// Reads the host's copy of the type table.

import { MemberField, TypeField, TypeKind } from "../../model/rows.ts";
import { get } from "../access.ts";
import { MEMBERS, TYPES } from "./memory.ts";

export function typeField(type: i32, field: TypeField): i32 {
  return get(TYPES + (type as usize) * TypeField.Size * 4, field);
}

export function kindOf(type: i32): TypeKind {
  return typeField(type, TypeField.Kind);
}

/** A member of a struct, or a parameter of a function. */
export function memberOf(type: i32, index: i32): i32 {
  return get(
    MEMBERS + ((typeField(type, TypeField.FirstMember) + index) as usize) * MemberField.Size * 4,
    MemberField.Type,
  );
}
