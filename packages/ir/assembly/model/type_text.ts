// Types as LLVM spells them.
import { TypeKind } from "../../model/rows.ts";
import { TextBuffer } from "../memory/text_buffer.ts";
import { Type } from "./rows.ts";
import { memberType, types, typeTexts, VOID } from "./types.ts";

/** By `TypeKind`, for the types that have no parts. */
// biome-ignore format: a table
export const TYPE_KEYWORDS: StaticArray<string> = [
  "void", "", "half", "bfloat", "float", "double", "x86_fp80", "fp128", "ppc_fp128", "", "", "", "", "", "",
  "label", "metadata", "token",
];

const buffer = new TextBuffer();

/** It may stop short once it is longer than `limit`. */
export function spellType(type: Type, limit: i32 = i32.MAX_VALUE): string {
  buffer.clear();
  writeType(buffer, type, limit);
  return buffer.toString();
}

export function isSpelledLongerThan(type: Type, limit: i32): bool {
  buffer.clear();
  writeType(buffer, type, limit);
  return buffer.length > limit;
}

export function writeType(out: TextBuffer, type: Type, limit: i32 = i32.MAX_VALUE): void {
  const row = types.at(type);
  if (out.length > limit) return;
  if (row.textLength > 0) {
    for (let at = 0; at < row.textLength; at++) out.addByte(typeTexts.get(row.textStart + at));
    return;
  }
  switch (row.kind) {
    case TypeKind.Integer:
      out.add("i");
      out.addNumber(row.bits);
      break;
    case TypeKind.Pointer:
      if (row.element === VOID) out.add("ptr");
      else writeType(out, row.element, limit);
      if (row.addressSpace !== 0) {
        out.add(" addrspace(");
        out.addNumber(row.addressSpace);
        out.add(")");
      }
      if (row.element !== VOID) out.add("*");
      break;
    case TypeKind.Vector:
    case TypeKind.ScalableVector:
    case TypeKind.Array: {
      const isArray = row.kind === TypeKind.Array;
      out.add(isArray ? "[" : row.kind === TypeKind.Vector ? "<" : "<vscale x ");
      out.addNumber(isArray ? row.arrayLength : row.count);
      out.add(" x ");
      writeType(out, row.element, limit);
      out.add(isArray ? "]" : ">");
      break;
    }
    case TypeKind.Struct:
      if (row.isPacked) out.add("<");
      out.add(row.count === 0 ? "{" : "{ ");
      writeMembers(out, type, limit);
      out.add(row.count === 0 ? "}" : " }");
      if (row.isPacked) out.add(">");
      break;
    case TypeKind.Function:
      writeType(out, row.element, limit);
      out.add(" (");
      writeMembers(out, type, limit);
      if (row.isVariadic) out.add(row.count === 0 ? "..." : ", ...");
      out.add(")");
      break;
    default:
      out.add(TYPE_KEYWORDS[row.kind]);
  }
}

function writeMembers(out: TextBuffer, type: Type, limit: i32): void {
  for (let index = 0; index < types.at(type).count; index++) {
    if (index > 0) out.add(", ");
    writeType(out, memberType(type, index), limit);
  }
}

/** Quoted and cut short, for a message. */
export function showType(type: Type): string {
  const text = spellType(type, 200);
  return "'" + (text.length > 200 ? text.substring(0, 197) + "..." : text) + "'";
}
