// The parts of a gather or scatter.

import { isAllOnesConstant, isZeroConstant, laneOf } from "../../graph/constants.ts";
import { isConstant, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf, isFixedVector, lanesOf } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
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
