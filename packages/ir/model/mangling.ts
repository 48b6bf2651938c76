import { byteString, bytesOf } from "./bytes.ts";
import { unquoteBytes } from "./identifiers.ts";
import { intrinsicOf } from "./intrinsics.ts";
import type { Op } from "./opcodes.ts";
import { TypeKind } from "./rows.ts";
import type { TypeTable } from "./type_table.ts";

/** The full name of an intrinsic, as a string of bytes. `parameters` leaves out the alignment of a masked one. */
export function mangledName(types: TypeTable, op: Op, result: number, parameters: readonly number[]): string {
  const { name, signature, suffix } = intrinsicOf(op);
  let text = `llvm.${name}`;
  for (const letter of suffix) {
    const position = signature.lastIndexOf(letter);
    const type = position < 0 ? types.member(result, 1) : position === 0 ? result : parameters[position - 1];
    text += `.${mangle(types, type)}`;
  }
  return text;
}

function mangle(types: TypeTable, type: number): string {
  const element = (): string => mangle(types, types.element(type));
  const members = (): string => types.membersOf(type).reduce((text, member) => text + mangle(types, member), "");
  if (types.isNamed(type)) {
    const spelled = bytesOf(types.format(type));
    const name = unquoteBytes(spelled, 1, spelled.length);
    return `s_${byteString(name, 0, name.length)}s`;
  }
  switch (types.kind(type)) {
    case TypeKind.Void:
      return "isVoid";
    case TypeKind.Integer:
      return `i${types.bits(type)}`;
    case TypeKind.BFloat:
      return "bf16";
    case TypeKind.PpcFp128:
      return "ppcf128";
    case TypeKind.Pointer:
      return `p${types.addressSpace(type)}${types.element(type) === 0 ? "" : element()}`;
    case TypeKind.Vector:
      return `v${types.length(type)}${element()}`;
    case TypeKind.ScalableVector:
      return `nxv${types.length(type)}${element()}`;
    case TypeKind.Array:
      return `a${types.arrayLength(type)}${element()}`;
    case TypeKind.Struct:
      return `sl_${members()}s`;
    case TypeKind.Function:
      return `f_${element()}${members()}${types.isVariadic(type) ? "vararg" : ""}f`;
    default:
      return types.hasFloatLanes(type) ? `f${types.bits(type)}` : types.format(type).replace(/\W|_/g, "");
  }
}
