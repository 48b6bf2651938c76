import { TypeField, TypeKind, TypeTable } from "@dagfold/ir";
import { bfloat, double, type FloatFormat, half, single } from "./float_format.ts";
import { type Lane, unsupported, type Value } from "./values.ts";

/** What the interpreter needs of a type. For a vector, `bits`, `float` and `isPointer` describe one lane. */
export interface Shape {
  kind: TypeKind;
  text: string;
  bits: number;
  float: FloatFormat | undefined;
  isPointer: boolean;
  addressSpace: number;
  indexBits: number;
  /** The number of lanes, elements or members; 0 for a scalar. */
  count: number;
  /** A struct's members, or the one element type of a vector or array. */
  parts: Shape[];
  /** A struct's member offsets. */
  offsets: number[];
  size: number;
  alignment: number;
  /** The memory that a value takes, in the cells of a `Budget`. */
  cells: number;
  /** The most work that computing a value takes. */
  work: number;
}

/** A lane's number and its place in a list. */
const laneCells = 4;
const laneWork = 16;
const largestValue = 2 ** 27;

const floatFormats = new Map([
  [TypeKind.Half, half],
  [TypeKind.BFloat, bfloat],
  [TypeKind.Float, single],
  [TypeKind.Double, double],
]);

const shapes = new WeakMap<TypeTable, Shape[]>();

/** A module with no data layout gets 64-bit pointers and natural alignment. */
export function shapeOf(types: TypeTable, type: number): Shape {
  let known = shapes.get(types);
  if (!known) {
    known = [];
    shapes.set(types, known);
  }
  known[type] ??= describe(types, type);
  return known[type];
}

export function alignUp(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}

function describe(types: TypeTable, type: number): Shape {
  const field = (name: TypeField, row = type) => types.field(row, name);
  const kind = field(TypeField.Kind);
  const text = types.format(type);
  const scalar = field(TypeField.Scalar);
  const isPointer = field(TypeField.Kind, scalar) === TypeKind.Pointer;
  const isSequence = kind === TypeKind.Vector || kind === TypeKind.Array;
  const count = isSequence || kind === TypeKind.Struct ? field(TypeField.Count) : 0;
  if (kind === TypeKind.ScalableVector || count < 0) unsupported(`the type ${text}`);
  const bits = field(TypeField.Bits) || (isPointer ? 64 : 0);
  const parts = isSequence
    ? [shapeOf(types, field(TypeField.Element))]
    : Array.from({ length: count }, (_, index) => shapeOf(types, types.member(type, index)));

  let size = Math.ceil((bits * (count || 1)) / 8);
  let alignment = 2 ** Math.ceil(Math.log2(size || 1));
  const offsets: number[] = [];
  if (kind === TypeKind.Array) {
    size = parts[0].size * count;
    alignment = parts[0].alignment;
  } else if (kind === TypeKind.Struct) {
    parts.forEach((part, index) => {
      const partAlignment = types.isPacked(type) ? 1 : part.alignment;
      const offset = types.memberOffset(type, index);
      offsets.push(offset >= 0 ? offset : alignUp(size, partAlignment));
      size = offsets[index] + part.size;
      alignment = Math.max(alignment, partAlignment);
    });
  }
  const words = bits / 64;
  const total = (measure: "cells" | "work", ofLane: number): number =>
    ofLane + parts.reduce((sum, part) => sum + part[measure], 0) * (isSequence ? count : 1);
  return {
    kind,
    text,
    cells: total("cells", laneCells + words),
    // A wide product or quotient takes more than linear time.
    work: total("work", laneWork + words ** 1.5),
    bits,
    float: floatFormats.get(field(TypeField.Kind, scalar)),
    isPointer,
    addressSpace: field(TypeField.AddressSpace, scalar),
    indexBits: field(TypeField.IndexBits) || bits,
    count,
    parts,
    offsets,
    size: field(TypeField.AllocSize) >= 0 ? field(TypeField.AllocSize) : alignUp(size, alignment),
    alignment: field(TypeField.Alignment) || alignment,
  };
}

/** The types that belong to no module. */
const table = new TypeTable();

export function integerShape(bits: number): Shape {
  return shapeOf(table, table.integer(bits));
}

export function pointerShape(bits: number): Shape {
  return { ...integerShape(bits), kind: TypeKind.Pointer, text: "ptr", isPointer: true };
}

export const floatShapes = [TypeKind.Half, TypeKind.BFloat, TypeKind.Float, TypeKind.Double].map((kind) =>
  shapeOf(table, table.float(kind)),
);

export function isScalar(shape: Shape): boolean {
  return shape.kind >= TypeKind.Integer && shape.kind <= TypeKind.Pointer;
}

export function partOf(shape: Shape, index: number): Shape {
  return shape.parts[shape.kind === TypeKind.Struct ? index : 0];
}

export function offsetOf(shape: Shape, index: number): number {
  return shape.kind === TypeKind.Struct ? shape.offsets[index] : index * shape.parts[0].size;
}

export function floatFormatOf(shape: Shape): FloatFormat {
  return shape.float ?? unsupported(`arithmetic on ${shape.text}`);
}

export function buildValue(shape: Shape, lane: (scalar: Shape) => Lane): Value {
  if (isScalar(shape)) return lane(shape);
  if (shape.cells > largestValue) unsupported(`a value as large as ${shape.text}`);
  const parts: Value[] = [];
  for (let index = 0; index < shape.count; index++) parts.push(buildValue(partOf(shape, index), lane));
  return parts;
}

export function mapLanes(value: Value, shape: Shape, change: (lane: Lane, scalar: Shape) => Lane): Value {
  if (!Array.isArray(value)) return change(value, shape);
  return value.map((part, index) => mapLanes(part, partOf(shape, index), change));
}
