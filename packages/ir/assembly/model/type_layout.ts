// Sizes, alignments and member offsets.
import { TypeKind } from "../../model/rows.ts";
import { layout, Subject } from "./data_layout.ts";
import { Type } from "./rows.ts";
import { isTargetType, isVector, members, TypeRow, totalBitsOf, types } from "./types.ts";

const UNKNOWN = -1;

/** Fills in the size and alignment of `type`, whose parts already have theirs. */
export function layOutType(type: Type): void {
  const row = types.at(type);
  setLayout(row, UNKNOWN, 0);
  row.isSized = isSized(type) as i32;
  if (row.kind === TypeKind.Array) {
    const element = types.at(row.element);
    const isKnown = element.allocSize >= 0 && row.count >= 0;
    setLayout(row, isKnown ? (element.allocSize as i64) * row.count : UNKNOWN, element.alignment);
  } else if (row.kind === TypeKind.Integer && row.bits === 8) setLayout(row, 1, 1);
  else if (layout.isKnown && row.kind === TypeKind.Struct) layOutStruct(row);
  else if (layout.isKnown && row.bits !== 0) {
    const alignment = alignmentOf(type);
    const size = roundUp((totalBitsOf(type) + 7) / 8, alignment);
    setLayout(row, row.kind === TypeKind.ScalableVector ? UNKNOWN : size, alignment);
  }
}

function isSized(type: Type): bool {
  const row = types.at(type);
  if (row.kind <= TypeKind.ScalableVector) return row.kind !== TypeKind.Void;
  if (row.kind === TypeKind.Array) return types.at(row.element).isSized !== 0;
  if (row.kind !== TypeKind.Struct) return isTargetType(type);
  for (let index = 0; index < row.count; index++) {
    if (!types.at(members.at(row.firstMember + index).type).isSized) return false;
  }
  return true;
}

function alignmentOf(type: Type): i64 {
  const row = types.at(type);
  if (row.kind === TypeKind.Integer) return layout.integerAlignment(row.bits);
  if (row.kind === TypeKind.Pointer) return layout.pointer(row.addressSpace).alignment;
  return layout.alignmentOf(isVector(type) ? Subject.Vector : Subject.Float, totalBitsOf(type));
}

function layOutStruct(row: TypeRow): void {
  let offset: i64 = 0;
  let widest = row.isPacked ? 1 : layout.aggregateAlignment;
  let isSizeKnown = true;
  for (let index = 0; index < row.count; index++) {
    const member = members.at(row.firstMember + index);
    const part = types.at(member.type);
    const alignment = row.isPacked ? 1 : part.alignment;
    if (alignment === 0) return;
    widest = max(widest, alignment);
    offset = roundUp(offset, alignment);
    if (isSizeKnown) member.offset = fit(offset);
    isSizeKnown = isSizeKnown && part.allocSize >= 0;
    offset += part.allocSize;
  }
  setLayout(row, isSizeKnown ? roundUp(offset, widest) : UNKNOWN, widest);
}

function setLayout(row: TypeRow, size: i64, alignment: i64): void {
  row.allocSize = fit(size);
  row.alignment = max(0, fit(alignment));
}

function roundUp(value: i64, powerOfTwo: i64): i64 {
  return (value + powerOfTwo - 1) & -powerOfTwo;
}

function fit(value: i64): i32 {
  return value <= i32.MAX_VALUE ? (value as i32) : UNKNOWN;
}
