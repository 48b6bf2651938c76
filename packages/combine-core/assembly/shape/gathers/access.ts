// The parts of a gather or scatter, and the plain accesses that can stand in for it.

import { isAllOnesConstant, isZeroConstant, laneOf } from "../../graph/constants.ts";
import { alignmentOf, isConstant, operand, opOf, typeOf } from "../../graph/nodes.ts";
import {
  allocSizeOf,
  bitsOf,
  integerType,
  isFixedVector,
  isVector,
  lanesOf,
  scalarOf,
  withScalar,
} from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { spoil } from "../../rewrite/attempt.ts";
import { build, buildFrom, buildPointerTo } from "../../rewrite/build.ts";
import { principalTypeOf } from "../select/patterns.ts";

const MOST_LANES = 64;

/** A gather or scatter of few enough lanes, each a power of two of bytes. */
export function isIndexedAccess(node: Node): bool {
  if (opOf(node) !== Op.MaskedGather && opOf(node) !== Op.MaskedScatter) return false;
  const type = principalTypeOf(node);
  return isFixedVector(type) && lanesOf(type) <= MOST_LANES && popcnt(bitsOf(type)) === 1 && bitsOf(type) >= 8;
}

export function isScatter(access: Node): bool {
  return opOf(access) === Op.MaskedScatter;
}

export function addressesOf(access: Node): Node {
  return operand(access, isScatter(access) as i32);
}

export function maskOf(access: Node): Node {
  return operand(access, 1 + (isScatter(access) as i32));
}

/** What a scatter stores, or the pass-through of a gather. */
export function dataOf(access: Node): Node {
  return operand(access, isScatter(access) ? 0 : 2);
}

export function laneBytesOf(access: Node): i32 {
  return bitsOf(principalTypeOf(access)) >> 3;
}

export function isLaneOff(access: Node, lane: i32): bool {
  return isConstant(maskOf(access)) && isZeroConstant(laneOf(maskOf(access), lane));
}

/** Whether each lane is known to be on or known to be off. */
export function hasKnownMask(access: Node): bool {
  const mask = maskOf(access);
  if (opOf(mask) !== Op.Vector) return isAllOnesConstant(mask);
  for (let lane = 0; lane < lanesOf(typeOf(mask)); lane++) {
    if (opOf(operand(mask, lane)) !== Op.Int) return false;
  }
  return true;
}

/** `base + index * scale`, for a scalar or vector index. It has no flags: a moved base may lie outside the object. */
export function buildIndexed(access: Node, base: Node, index: Node, scale: i32): Node {
  const lane = scalarOf(principalTypeOf(access));
  const element = allocSizeOf(lane) === scale && isVector(typeOf(index)) ? lane : integerType(scale << 3);
  if (isZeroConstant(index) && !isVector(typeOf(index))) return base;
  if (allocSizeOf(element) !== scale) spoil();
  const pointer = buildPointerTo(element, base);
  return build(Op.GetElementPtr, withScalar(typeOf(index), typeOf(pointer)), pointer, index, 0, 0, element);
}

/** Does to the memory at `pointer` what `access` does with `data`. Without a `mask`, a gather needs only its type. */
export function buildPlainAccess(access: Node, pointer: Node, data: Node, mask: Node = 0): Node {
  const isStore = isScatter(access);
  const address = buildPointerTo(typeOf(data), pointer);
  const operands: Node[] = isStore ? [data, address] : [address];
  let op = isStore ? Op.Store : Op.Load;
  if (mask !== 0 && !isAllOnesConstant(mask)) {
    op = isStore ? Op.MaskedStore : Op.MaskedLoad;
    operands.push(mask);
    if (!isStore) operands.push(data);
  }
  // The pointer is a whole number of lanes away from one that had the alignment.
  const alignment = min(max(1, alignmentOf(access)), laneBytesOf(access));
  return buildFrom(op, typeOf(isStore ? access : data), operands, 0, 0, alignment);
}
