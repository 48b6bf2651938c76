// Where one lane of a value comes from, and the single steps that lead there.

import { intOf, laneOf, poisonOf, undefOf } from "../../graph/constants.ts";
import { isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isFixedVector, isVector, lanesOf, scalarOf } from "../../graph/types.ts";
import { Node, Op, Type } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";

/** A vector and one of its lanes, or a scalar. Constant lanes, undef and poison are scalars. Compare with `===`. */
export type Origin = i64;

/** Work in proportion to this many lanes counts as constant. Wider vectors get it only where their text is as long. */
export const FEW_LANES: i32 = 128;

/** The lane of a scalar origin. */
export const SCALAR: i32 = -1;
/** In a mask: a poison lane. */
export const MASK_POISON: i32 = -1;
/**
 * In a mask: an undef lane. Up to LLVM 16 it gives undef, later poison. It is read as undef, and it is the only undef
 * that may be written as a mask lane again, so it is also the lane of such an origin.
 */
export const MASK_UNDEF: i32 = -2;

export function hasFewLanes(type: Type): bool {
  return isFixedVector(type) && lanesOf(type) <= FEW_LANES;
}

export function laneIn(node: Node, lane: i32): Origin {
  return ((node as i64) << 32) | (lane as u32 as i64);
}

export function sourceOf(origin: Origin): Node {
  return (origin >> 32) as Node;
}

/** Negative for a scalar. */
export function sourceLane(origin: Origin): i32 {
  return origin as i32;
}

export function isPoisonLane(origin: Origin): bool {
  return opOf(sourceOf(origin)) === Op.Poison;
}

export function isUndefLane(origin: Origin): bool {
  return opOf(sourceOf(origin)) === Op.Undef;
}

export function isConstantLane(origin: Origin): bool {
  return sourceLane(origin) < 0 && isConstant(sourceOf(origin));
}

/** A poison lane of a value of this type. */
export function poisonLane(type: Type): Origin {
  return laneIn(poisonOf(scalarOf(type)), SCALAR);
}

/** A lane of a value, without looking into instructions. Every lane of a scalar is that scalar. */
export function ownLane(value: Node, lane: i32): Origin {
  if (!isVector(typeOf(value))) return laneIn(value, SCALAR);
  const constant = laneOf(value, lane);
  return constant !== 0 ? laneIn(constant, SCALAR) : laneIn(value, lane);
}

/** The lane that an extract or insert names, or -1 if it is not a constant below the least lane count. */
export function constantIndex(access: Node): i32 {
  const index = operand(access, opOf(access) === Op.ExtractElement ? 1 : 2);
  if (opOf(index) !== Op.Int) return -1;
  const lanes = lanesOf(typeOf(operand(access, 0)));
  const lane = clampTo(lanes, intOf(index), widthOf(index));
  return lane < lanes ? lane : -1;
}

/** What a shuffle's mask holds at `lane`: a lane of its two operands together, `MASK_POISON` or `MASK_UNDEF`. */
export function maskLane(shuffle: Node, lane: i32): i32 {
  const mask = operand(shuffle, 2);
  const entry = opOf(mask) === Op.Vector ? operand(mask, lane) : mask;
  if (opOf(entry) === Op.Int) return intOf(entry) as i32;
  return opOf(entry) === Op.Poison ? MASK_POISON : MASK_UNDEF;
}

/** An undef lane of a condition can take either arm, so neither may be treated as unread. */
function hasOpenLane(condition: Node): bool {
  for (let lane = 0; lane < operandCount(condition); lane++) {
    const op = opOf(operand(condition, lane));
    if (op !== Op.Int && op !== Op.Poison) return true;
  }
  return false;
}

/** Whether the node only moves lanes, in a way that is known: it computes nothing. */
export function movesLanes(node: Node): bool {
  switch (opOf(node)) {
    case Op.ShuffleVector:
      return opOf(operand(node, 2)) !== Op.Expression;
    case Op.ExtractElement:
    case Op.InsertElement:
      return constantIndex(node) >= 0;
    case Op.VectorReverse:
      return isFixedVector(typeOf(node));
    case Op.Select: {
      const condition = operand(node, 0);
      return opOf(condition) === Op.Vector && operandCount(condition) <= FEW_LANES && !hasOpenLane(condition);
    }
    default:
      return false;
  }
}

/** Which operand of a node that moves lanes supplies `lane`. -1 for none. */
export function supplierOf(mover: Node, lane: i32): i32 {
  const op = opOf(mover);
  if (op === Op.InsertElement) return lane === constantIndex(mover) ? 1 : 0;
  if (op === Op.ShuffleVector) {
    const chosen = maskLane(mover, lane);
    return chosen < 0 ? -1 : chosen < lanesOf(typeOf(operand(mover, 0))) ? 0 : 1;
  }
  if (op !== Op.Select) return 0;
  const condition = operand(operand(mover, 0), lane);
  if (opOf(condition) === Op.Poison) return -1;
  return opOf(condition) === Op.Int && intOf(condition) !== 0 ? 1 : 2;
}

/** Which lane of that operand it is. */
export function suppliedLane(mover: Node, lane: i32): i32 {
  const op = opOf(mover);
  if (op === Op.ShuffleVector) return maskLane(mover, lane) % lanesOf(typeOf(operand(mover, 0)));
  if (op === Op.ExtractElement) return constantIndex(mover);
  return op === Op.VectorReverse ? lanesOf(typeOf(mover)) - 1 - lane : lane;
}

/** The same lane, one instruction earlier. Unchanged if its source does not move lanes. */
export function stepBack(origin: Origin): Origin {
  const mover = sourceOf(origin);
  const lane = sourceLane(origin);
  if (!movesLanes(mover)) return origin;
  const supplier = supplierOf(mover, lane);
  if (supplier >= 0) return ownLane(operand(mover, supplier), suppliedLane(mover, lane));
  if (opOf(mover) !== Op.ShuffleVector || maskLane(mover, lane) === MASK_POISON) return poisonLane(typeOf(mover));
  return laneIn(undefOf(scalarOf(typeOf(mover))), MASK_UNDEF);
}
