// The type rules of the operations that are both instructions and constant expressions.

import { inFamily, isCastOp, isCompareOp, isIntegerBinaryOp, opName } from "../../model/opcode_queries.ts";
import { Family } from "../../model/opcode_table.ts";
import { Op } from "../../model/opcodes.ts";
import { TypeKind } from "../../model/rows.ts";
import { decimal } from "../memory/text_buffer.ts";
import { nodes, operand, Type } from "../model/rows.ts";
import { pointerType, withScalar } from "../model/type_interning.ts";
import { showType } from "../model/type_text.ts";
import {
  addressSpaceOf,
  BOOLEAN,
  bitsOf,
  elementOf,
  hasFloatLanes,
  hasIntegerLanes,
  hasPointerLanes,
  INT32,
  isAggregate,
  isFixedVector,
  isSameShape,
  isTargetType,
  isVector,
  kindOf,
  lanesOf,
  lengthOf,
  memberType,
  scalarOf,
  totalBitsOf,
  types,
  VOID,
} from "../model/types.ts";
import { opAt, refuseOperand, requireKind, requireType, typeAt, waiting, wrongOperand } from "./row_builder.ts";

/** Checks the operands that wait from `base` on, and gives the result's type. `named` is a cast's or a GEP's type. */
export function operationType(op: Op, base: i32, named: Type): Type {
  const first = typeAt(base);
  if (op === Op.GetElementPtr) return addressType(base, named);
  if (op === Op.FNeg || inFamily(op, Family.IntegerBinary | Family.FloatBinary | Family.Compare)) {
    checkLanes(op, base);
    if (op !== Op.FNeg) requireType(base + 1, first);
    return isCompareOp(op) ? withScalar(first, BOOLEAN) : first;
  }
  if (isCastOp(op)) {
    if (!isValidCast(op, first, named)) refuseCast(op, base, named);
    return named;
  }
  if (op === Op.Select) return selectType(base);
  if (op === Op.Freeze) return first;
  if (op === Op.ExtractValue) return innerType(first, base + 1);
  if (op !== Op.InsertValue) return vectorOperationType(op, base);
  requireType(base + 1, innerType(first, base + 2));
  return first;
}

function checkLanes(op: Op, position: i32): void {
  const type = typeAt(position);
  if (op === Op.ICmp) {
    if (!hasIntegerLanes(type) && !hasPointerLanes(type)) wrongOperand(position, "an integer or pointer type");
  } else if (isIntegerBinaryOp(op)) {
    if (!hasIntegerLanes(type)) wrongOperand(position, "an integer type");
  } else if (!hasFloatLanes(type)) wrongOperand(position, "a floating-point type");
}

function selectType(base: i32): Type {
  const type = typeAt(base + 1);
  if (typeAt(base) !== BOOLEAN) requireType(base, withScalar(type, BOOLEAN));
  if (kindOf(type) === TypeKind.Token) wrongOperand(base + 1, "a type other than token");
  requireType(base + 2, type);
  return type;
}

function refuseCast(op: Op, position: i32, to: Type): void {
  refuseOperand(position, "cannot " + opName(op) + " " + showType(typeAt(position)) + " to " + showType(to));
}

function isValidCast(op: Op, from: Type, to: Type): bool {
  if (op === Op.BitCast) return isValidBitCast(from, to);
  if (!isSameShape(from, to)) return false;
  const growth = bitsOf(to) - bitsOf(from);
  switch (op) {
    case Op.Trunc:
    case Op.ZExt:
    case Op.SExt:
      return hasIntegerLanes(from) && hasIntegerLanes(to) && (op === Op.Trunc ? growth < 0 : growth > 0);
    case Op.FPTrunc:
    case Op.FPExt:
      return hasFloatLanes(from) && hasFloatLanes(to) && (op === Op.FPTrunc ? growth < 0 : growth > 0);
    case Op.FPToUI:
    case Op.FPToSI:
      return hasFloatLanes(from) && hasIntegerLanes(to);
    case Op.UIToFP:
    case Op.SIToFP:
      return hasIntegerLanes(from) && hasFloatLanes(to);
    case Op.IntToPtr:
      return hasIntegerLanes(from) && hasPointerLanes(to);
    case Op.AddrSpaceCast:
      return hasPointerLanes(from) && hasPointerLanes(to) && addressSpaceOf(from) !== addressSpaceOf(to);
    default:
      return hasPointerLanes(from) && hasIntegerLanes(to);
  }
}

function hasBits(type: Type): bool {
  return hasIntegerLanes(type) || hasFloatLanes(type);
}

function isValidBitCast(from: Type, to: Type): bool {
  if ((kindOf(from) === TypeKind.ScalableVector) !== (kindOf(to) === TypeKind.ScalableVector)) return false;
  if (hasPointerLanes(from) && hasPointerLanes(to)) {
    return addressSpaceOf(from) === addressSpaceOf(to) && lanesOf(from) === lanesOf(to);
  }
  if (hasBits(from) && hasBits(to)) return totalBitsOf(from) === totalBitsOf(to);
  return (isTargetType(scalarOf(from)) || hasBits(from)) && (isTargetType(scalarOf(to)) || hasBits(to));
}

function addressType(base: i32, sourceType: Type): Type {
  const pointer = typeAt(base);
  if (!hasPointerLanes(pointer)) wrongOperand(base, "a pointer or a vector of pointers");
  if (waiting.length > base + 1 && !types.at(sourceType).isSized) {
    refuseOperand(base, "cannot index over " + showType(sourceType) + ", which has no size");
  }
  let shape = pointer;
  let reached = sourceType;
  for (let position = base + 1; position < waiting.length; position++) {
    const type = typeAt(position);
    if (!hasIntegerLanes(type)) wrongOperand(position, "an integer index");
    if (isVector(type)) {
      if (isVector(shape) && !isSameShape(shape, type)) wrongOperand(position, decimal(lengthOf(shape)) + " lanes");
      shape = type;
    }
    if (position === base + 1) continue;
    reached =
      isVector(reached) || kindOf(reached) === TypeKind.Array ? elementOf(reached) : pickMember(reached, position);
  }
  const lane = scalarOf(pointer);
  return withScalar(shape, elementOf(lane) === VOID ? lane : pointerType(reached, addressSpaceOf(lane)));
}

function innerType(aggregate: Type, firstIndex: i32): Type {
  let type = aggregate;
  for (let position = firstIndex; position < waiting.length; position++) type = pickMember(type, position);
  return type;
}

/** The member of `aggregate` that a waiting operand picks. */
function pickMember(aggregate: Type, position: i32): Type {
  if (!isAggregate(aggregate)) refuseOperand(position, "cannot index into " + showType(aggregate));
  if (opAt(position) !== Op.Int || bitsOf(typeAt(position)) !== 32) {
    refuseOperand(position, "the index of a struct member must be an i32 constant");
  }
  const index = nodes.at(waiting.at(position).value).a as u32;
  if (index >= (lengthOf(aggregate) as u32))
    refuseOperand(position, showType(aggregate) + " has no member " + decimal(index));
  return memberType(aggregate, index);
}

function vectorOperationType(op: Op, base: i32): Type {
  const vector = typeAt(base);
  const last = waiting.length - 1;
  if (!isVector(vector)) wrongOperand(base, "a vector");
  if (op === Op.ShuffleVector) {
    requireType(base + 1, vector);
    checkMask(last, vector);
    return withScalar(typeAt(last), scalarOf(vector));
  }
  requireKind(last, TypeKind.Integer, "an integer index");
  if (op === Op.ExtractElement) return scalarOf(vector);
  requireType(base + 1, scalarOf(vector));
  return vector;
}

function checkMask(position: i32, vector: Type): void {
  const type = typeAt(position);
  if (kindOf(type) !== kindOf(vector) || scalarOf(type) !== INT32) wrongOperand(position, "a mask of i32 lanes");
  const limit: u32 = isFixedVector(vector) ? 2 * lengthOf(vector) : 1;
  const mask = max(0, waiting.at(position).value);
  const isListed = opAt(position) === Op.Vector;
  const count = isListed ? lengthOf(type) : 1;
  for (let index = 0; index < count; index++) {
    const lane = nodes.at(isListed ? operand(mask, index) : mask);
    if (lane.op === Op.Undef || lane.op === Op.Poison || (lane.op === Op.Int && (lane.a as u32) < limit)) continue;
    refuseOperand(position, "each lane of this mask must be poison, undef or a constant below " + decimal(limit));
  }
}
