// Builders for the instructions that move lanes. Like all builders, they work inside an attempt.

import { bitcastConstant } from "../analysis/folding/bitcasts.ts";
import {
  hasFewLanes,
  isConstantLane,
  MASK_POISON,
  movesLanes,
  Origin,
  ownLane,
  sourceLane,
  sourceOf,
  stepBack,
} from "../analysis/lanes/origin.ts";
import {
  isUniformConstant,
  poisonOf,
  smallConstant,
  undefOf,
  vectorConstant,
  withType,
  zeroOf,
} from "../graph/constants.ts";
import { isConstant, typeOf } from "../graph/nodes.ts";
import { integerType, isVector, lanesOf, scalarOf, vectorType, withBits } from "../graph/types.ts";
import { Node, Op, Type } from "../ir.ts";
import { build, buildCast } from "./build.ts";

function laneNumber(lane: i32): Node {
  return smallConstant(integerType(64), lane);
}

export function buildExtract(vector: Node, lane: i32): Node {
  return build(Op.ExtractElement, scalarOf(typeOf(vector)), vector, laneNumber(lane));
}

export function buildInsert(vector: Node, scalar: Node, lane: i32): Node {
  return build(Op.InsertElement, typeOf(vector), vector, scalar, laneNumber(lane));
}

/** The scalar that an origin names. */
export function buildScalar(origin: Origin): Node {
  return sourceLane(origin) < 0 ? sourceOf(origin) : buildExtract(sourceOf(origin), sourceLane(origin));
}

/** A shuffle of fixed vectors. `second` may be 0, and the mask may hold `MASK_POISON` and `MASK_UNDEF`. */
export function buildShuffle(first: Node, second: Node, mask: i32[]): Node {
  const entryType = integerType(32);
  const entries = new Array<Node>(mask.length);
  for (let lane = 0; lane < mask.length; lane++) {
    if (mask[lane] >= 0) entries[lane] = smallConstant(entryType, mask[lane]);
    else entries[lane] = mask[lane] === MASK_POISON ? poisonOf(entryType) : undefOf(entryType);
  }
  const type = vectorType(scalarOf(typeOf(first)), mask.length);
  const other = second !== 0 ? second : poisonOf(typeOf(first));
  return build(Op.ShuffleVector, type, first, other, vectorConstant(withBits(type, 32), entries));
}

/** A vector, fixed or scalable, with `scalar` in every lane. */
export function buildSplat(type: Type, scalar: Node): Node {
  if (isUniformConstant(scalar)) return withType(scalar, type);
  const poison = poisonOf(type);
  return build(Op.ShuffleVector, type, buildInsert(poison, scalar, 0), poison, zeroOf(withBits(type, 32)));
}

export function buildBitcast(value: Node, type: Type): Node {
  const constant = isConstant(value) ? bitcastConstant(value, type) : 0;
  return constant !== 0 ? constant : buildCast(Op.BitCast, value, type);
}

/** An extract, an insert or a shuffle with a plain mask. On constants it gives a constant. */
export function buildLaneMove(op: Op, type: Type, x: Node, y: Node, z: Node): Node {
  const node = build(op, type, x, y, z);
  if (!isConstant(x) || !isConstant(y) || !movesLanes(node) || (isVector(type) && !hasFewLanes(type))) return node;
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < lanes.length; lane++) {
    const origin = stepBack(ownLane(node, lane));
    if (!isConstantLane(origin)) return node;
    lanes[lane] = sourceOf(origin);
  }
  return isVector(type) ? vectorConstant(type, lanes) : lanes[0];
}
