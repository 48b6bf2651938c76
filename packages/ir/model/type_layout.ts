// Sizes, alignments and member offsets.

import type { DataLayout } from "./data_layout.ts";
import { MemberField, TypeField, TypeKind } from "./rows.ts";
import type { TypeTable } from "./type_table.ts";

const UNKNOWN = -1;

/** Fills in the size and alignment of `type`, whose parts already have theirs. */
export function layOutType(types: TypeTable, type: number): void {
  const [size, alignment] = measure(types, type);
  const row = type * TypeField.Size;
  types.rows[row + TypeField.AllocSize] = fit(size);
  types.rows[row + TypeField.Alignment] = fit(alignment) === UNKNOWN ? 0 : alignment;
}

function measure(types: TypeTable, type: number): [size: number, alignment: number] {
  const kind = types.kind(type);
  if (kind === TypeKind.Array) {
    const element = types.element(type);
    const elementSize = types.allocSize(element);
    const count = types.length(type);
    return [elementSize < 0 || count < 0 ? UNKNOWN : elementSize * count, types.alignment(element)];
  }
  if (kind === TypeKind.Integer && types.bits(type) === 8) return [1, 1];
  const layout = types.layout;
  if (!layout) return [UNKNOWN, 0];
  if (kind === TypeKind.Struct) return measureStruct(types, type, layout);
  const bits = types.totalBits(type);
  if (bits === 0) return [UNKNOWN, 0];
  let alignment: number;
  if (kind === TypeKind.Integer) alignment = layout.integerAlignment(bits);
  else if (kind === TypeKind.Pointer) alignment = layout.pointer(types.addressSpace(type)).alignment;
  else if (types.isVector(type)) alignment = layout.vectorAlignment(bits);
  else alignment = layout.floatAlignment(bits);
  return [kind === TypeKind.ScalableVector ? UNKNOWN : roundUp(Math.ceil(bits / 8), alignment), alignment];
}

function measureStruct(types: TypeTable, type: number, layout: DataLayout): [size: number, alignment: number] {
  const packed = types.isPacked(type);
  const { rows, members } = types;
  const first = types.field(type, TypeField.FirstMember) * MemberField.Size;
  const end = first + types.length(type) * MemberField.Size;
  let offset = 0;
  let widest = 1;
  let sizeKnown = true;
  for (let row = first; row < end; row += MemberField.Size) {
    const member = members[row + MemberField.Type] * TypeField.Size;
    const alignment = packed ? 1 : rows[member + TypeField.Alignment];
    if (alignment === 0) return [UNKNOWN, 0];
    if (alignment > widest) widest = alignment;
    if (offset % alignment !== 0) offset = roundUp(offset, alignment);
    if (sizeKnown) members[row + MemberField.Offset] = fit(offset);
    sizeKnown &&= rows[member + TypeField.AllocSize] >= 0;
    offset += rows[member + TypeField.AllocSize];
  }
  const alignment = packed ? 1 : Math.max(widest, layout.aggregateAlignment);
  return [sizeKnown ? roundUp(offset, alignment) : UNKNOWN, alignment];
}

function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}

function fit(value: number): number {
  return value < 2 ** 31 ? value : UNKNOWN;
}
