// The names of overloaded intrinsics.
import { Byte } from "../../model/byte.ts";
import { intrinsicOf } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { TypeKind } from "../../model/rows.ts";
import { decimal, TextBuffer } from "../memory/text_buffer.ts";
import { isDigit, writeUnquoted } from "./names.ts";
import { Type } from "./rows.ts";
import { spellType, writeType } from "./type_text.ts";
import { hasFloatLanes, memberType, types, VOID } from "./types.ts";

const name = new TextBuffer();
const spelled = new TextBuffer();

/** Without `@` or quotes. `signature` is a function type that leaves out the alignment of a masked intrinsic. */
export function mangledName(op: Op, signature: Type): string {
  const intrinsic = intrinsicOf(op);
  const result = types.at(signature).element;
  name.clear();
  name.add("llvm." + intrinsic.name);
  for (let index = 0; index < intrinsic.suffix.length; index++) {
    const position = intrinsic.signature.lastIndexOf(intrinsic.suffix.charAt(index));
    name.add(".");
    mangle(position < 0 ? memberType(result, 1) : position === 0 ? result : memberType(signature, position - 1));
  }
  return name.toString();
}

function mangle(type: Type): void {
  const row = types.at(type);
  const kind = row.kind;
  if (row.isNamed) {
    spelled.clear();
    writeType(spelled, type);
    name.add("s_");
    writeUnquoted(name, spelled.start + 1, spelled.length - 1);
    name.add("s");
  } else if (kind === TypeKind.Struct || kind === TypeKind.Function) {
    name.add(kind === TypeKind.Struct ? "sl_" : "f_");
    if (kind === TypeKind.Function) mangle(row.element);
    for (let index = 0; index < row.count; index++) mangle(memberType(type, index));
    name.add(kind === TypeKind.Struct ? "s" : row.isVariadic ? "varargf" : "f");
  } else {
    name.add(headOf(type));
    if (row.element !== VOID) mangle(row.element);
  }
}

/** What comes before the element, if there is one. */
function headOf(type: Type): string {
  const row = types.at(type);
  switch (row.kind) {
    case TypeKind.Void:
      return "isVoid";
    case TypeKind.BFloat:
      return "bf16";
    case TypeKind.PpcFp128:
      return "ppcf128";
    case TypeKind.Pointer:
      return "p" + decimal(row.addressSpace);
    case TypeKind.Vector:
      return "v" + decimal(row.count);
    case TypeKind.ScalableVector:
      return "nxv" + decimal(row.count);
    case TypeKind.Array:
      return "a" + decimal(row.arrayLength);
    default:
      return hasFloatLanes(type) ? "f" + decimal(row.bits) : lettersAndDigits(spellType(type));
  }
}

function lettersAndDigits(text: string): string {
  spelled.clear();
  for (let index = 0; index < text.length; index++) {
    const byte = text.charCodeAt(index);
    if (isDigit(byte) || ((byte | 0x20) >= Byte.LowerA && (byte | 0x20) <= Byte.LowerZ)) spelled.addByte(byte);
  }
  return spelled.toString();
}
