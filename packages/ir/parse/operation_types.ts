// The type rules of the operations that are both instructions and constant expressions.

import { opName } from "../model/names.ts";
import { isCastOp, Op } from "../model/opcodes.ts";
import { NodeField, TypeKind } from "../model/rows.ts";
import type { TypeTable } from "../model/type_table.ts";
import type { Parser } from "./parser.ts";
import { isSized } from "./types.ts";

/** Checks the operands that wait from `base` on, and returns the result's type. `named` is a cast's or a GEP's type. */
export function operationType(parser: Parser, op: Op, base: number, named: number): number {
  const { types, rows } = parser;
  const first = rows.typeAt(base);
  if (op <= Op.FNeg) {
    if (op <= Op.Xor ? !types.hasIntegerLanes(first) : !types.hasFloatLanes(first)) {
      parser.wrongOperand(base, op <= Op.Xor ? "an integer type" : "a floating-point type");
    }
    if (op !== Op.FNeg) parser.requireType(base + 1, first);
    return first;
  }
  if (isCastOp(op)) {
    if (isValidCast(types, op, first, named)) return named;
    parser.reader.fail(`cannot ${opName(op)} ${parser.show(first)} to ${parser.show(named)}`, rows.startAt(base));
  }
  switch (op) {
    case Op.GetElementPtr:
      return addressType(parser, base, named);
    case Op.ICmp:
    case Op.FCmp:
      if (
        op === Op.FCmp ? !types.hasFloatLanes(first) : !types.hasIntegerLanes(first) && !types.hasPointerLanes(first)
      ) {
        parser.wrongOperand(base, op === Op.FCmp ? "a floating-point type" : "an integer or pointer type");
      }
      parser.requireType(base + 1, first);
      return types.withScalar(first, parser.booleanType);
    case Op.Select: {
      const type = rows.typeAt(base + 1);
      if (first !== parser.booleanType) parser.requireType(base, types.withScalar(type, parser.booleanType));
      if (types.kind(type) === TypeKind.Token) parser.wrongOperand(base + 1, "a type other than token");
      parser.requireType(base + 2, type);
      return type;
    }
    case Op.Freeze:
      return first;
    case Op.ExtractValue:
      return memberType(parser, first, base + 1);
    case Op.InsertValue:
      parser.requireType(base + 1, memberType(parser, first, base + 2));
      return first;
    default:
      return vectorOperationType(parser, op, base);
  }
}

function isValidCast(types: TypeTable, op: Op, from: number, to: number): boolean {
  if (op === Op.BitCast) return isValidBitCast(types, from, to);
  if (!types.sameShape(from, to)) return false;
  const growth = types.bits(to) - types.bits(from);
  switch (op) {
    case Op.Trunc:
    case Op.ZExt:
    case Op.SExt:
      return types.hasIntegerLanes(from) && types.hasIntegerLanes(to) && (op === Op.Trunc ? growth < 0 : growth > 0);
    case Op.FPTrunc:
    case Op.FPExt:
      return types.hasFloatLanes(from) && types.hasFloatLanes(to) && (op === Op.FPTrunc ? growth < 0 : growth > 0);
    case Op.FPToUI:
    case Op.FPToSI:
      return types.hasFloatLanes(from) && types.hasIntegerLanes(to);
    case Op.UIToFP:
    case Op.SIToFP:
      return types.hasIntegerLanes(from) && types.hasFloatLanes(to);
    case Op.IntToPtr:
      return types.hasIntegerLanes(from) && types.hasPointerLanes(to);
    case Op.AddrSpaceCast:
      return (
        types.hasPointerLanes(from) && types.hasPointerLanes(to) && types.addressSpace(from) !== types.addressSpace(to)
      );
    default:
      return types.hasPointerLanes(from) && types.hasIntegerLanes(to);
  }
}

function isValidBitCast(types: TypeTable, from: number, to: number): boolean {
  const isOpaque = (type: number): boolean => types.scalarKind(type) === TypeKind.Opaque && !types.isNamed(type);
  const hasBits = (type: number): boolean => types.hasIntegerLanes(type) || types.hasFloatLanes(type);
  if ((types.kind(from) === TypeKind.ScalableVector) !== (types.kind(to) === TypeKind.ScalableVector)) return false;
  if (types.hasPointerLanes(from) && types.hasPointerLanes(to)) {
    return types.addressSpace(from) === types.addressSpace(to) && types.lanes(from) === types.lanes(to);
  }
  if (hasBits(from) && hasBits(to)) return types.totalBits(from) === types.totalBits(to);
  return (isOpaque(from) || hasBits(from)) && (isOpaque(to) || hasBits(to));
}

function addressType(parser: Parser, base: number, sourceType: number): number {
  const { types, rows, reader } = parser;
  const pointer = rows.typeAt(base);
  if (!types.hasPointerLanes(pointer)) parser.wrongOperand(base, "a pointer or a vector of pointers");
  if (rows.depth > base + 1 && !isSized(parser.scope, sourceType)) {
    reader.fail(`cannot index over ${parser.show(sourceType)}, which has no size`, rows.startAt(base));
  }
  let shape = pointer;
  let reached = sourceType;
  for (let position = base + 1; position < rows.depth; position++) {
    const type = rows.typeAt(position);
    if (!types.hasIntegerLanes(type)) parser.wrongOperand(position, "an integer index");
    if (types.isVector(type)) {
      if (types.isVector(shape) && !types.sameShape(shape, type))
        parser.wrongOperand(position, `${types.length(shape)} lanes`);
      shape = type;
    }
    if (position === base + 1) continue;
    const kind = types.kind(reached);
    reached =
      kind >= TypeKind.Vector && kind <= TypeKind.Array ? types.element(reached) : member(parser, reached, position);
  }
  const scalar = types.scalar(pointer);
  if (types.element(scalar) === 0) return shape === pointer ? pointer : types.withScalar(shape, scalar);
  return types.withScalar(shape, types.pointer({ addressSpace: types.addressSpace(scalar), pointee: reached }));
}

function memberType(parser: Parser, aggregate: number, firstIndex: number): number {
  let type = aggregate;
  for (let position = firstIndex; position < parser.rows.depth; position++) type = member(parser, type, position);
  return type;
}

/** The member of `aggregate` that the waiting operand `position` picks. */
function member(parser: Parser, aggregate: number, position: number): number {
  const { types, rows, reader } = parser;
  const value = rows.valueAt(position);
  const start = rows.startAt(position);
  if (!types.isAggregate(aggregate)) reader.fail(`cannot index into ${parser.show(aggregate)}`, start);
  if (rows.op(value) !== Op.Int || types.bits(rows.typeAt(position)) !== 32) {
    reader.fail("the index of a struct member must be an i32 constant", start);
  }
  const index = rows.get(value, NodeField.A) >>> 0;
  if (index >= types.length(aggregate) >>> 0) reader.fail(`${parser.show(aggregate)} has no member ${index}`, start);
  return types.member(aggregate, index);
}

function vectorOperationType(parser: Parser, op: Op, base: number): number {
  const { types, rows } = parser;
  const vector = rows.typeAt(base);
  const last = rows.depth - 1;
  if (!types.isVector(vector)) parser.wrongOperand(base, "a vector");
  if (op === Op.ShuffleVector) {
    parser.requireType(base + 1, vector);
    checkMask(parser, last, vector);
    return types.withScalar(rows.typeAt(last), types.scalar(vector));
  }
  if (types.kind(rows.typeAt(last)) !== TypeKind.Integer) parser.wrongOperand(last, "an integer index");
  if (op === Op.ExtractElement) return types.scalar(vector);
  parser.requireType(base + 1, types.scalar(vector));
  return vector;
}

function checkMask(parser: Parser, position: number, vector: number): void {
  const { types, rows } = parser;
  const type = rows.typeAt(position);
  if (types.kind(type) !== types.kind(vector) || types.scalar(type) !== parser.indexType) {
    parser.wrongOperand(position, "a mask of i32 lanes");
  }
  const limit = types.kind(vector) === TypeKind.Vector ? 2 * types.length(vector) : 1;
  const mask = rows.valueAt(position);
  const listed = rows.op(mask) === Op.Vector;
  for (let index = 0; index < (listed ? types.length(type) : 1); index++) {
    const lane = listed ? rows.operand(mask, index) : mask;
    const op = rows.op(lane);
    if (op === Op.Undef || op === Op.Poison || (op === Op.Int && rows.get(lane, NodeField.A) >>> 0 < limit)) continue;
    parser.reader.fail(
      `each lane of this mask must be poison, undef or a constant below ${limit}`,
      rows.startAt(position),
    );
  }
}
