// Whether all lanes of a vector are equal, and what they hold.

import { isUniformConstant, isZeroConstant, withType } from "../../graph/constants.ts";
import { Marks } from "../../graph/marks.ts";
import { operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { isFixedVector, isVector, lanesOf, scalarOf } from "../../graph/types.ts";
import { isLaneWiseOp, Node, Op, returnsPair } from "../../ir.ts";
import { isNotPoison, isNotUndef } from "../facts/mod.ts";
import { isPoisonLane, MASK_UNDEF, maskLane, movesLanes, Origin, poisonLane, sourceLane, sourceOf } from "./origin.ts";
import { canListLanes, originOf } from "./trace.ts";

/** How many nodes the combiner looks at for one answer. */
const MOST_NODES = 64;

/** Each user of a vector may ask, so the lanes of a longer one are not compared. */
const MOST_LANES = 1024;

const required = new Marks();

/** Whether lane i of the result comes from lane i of each vector operand, and from the scalar operands. */
export function isLaneWise(node: Node): bool {
  const op = opOf(node);
  if (op !== Op.BitCast) return isLaneWiseOp(op);
  const from = typeOf(operand(node, 0));
  return isVector(from) === isVector(typeOf(node)) && lanesOf(from) === lanesOf(typeOf(node));
}

/** How many lanes must be read to know them all, or 0 if they cannot be. */
function lanesToRead(vector: Node): i32 {
  if (isUniformConstant(vector)) return 1;
  if (opOf(vector) === Op.ShuffleVector && isUniformConstant(operand(vector, 2))) return 1;
  if (lanesOf(typeOf(vector)) > MOST_LANES) return 0;
  return opOf(vector) === Op.Vector || (movesLanes(vector) && canListLanes(vector)) ? lanesOf(typeOf(vector)) : 0;
}

function isHole(origin: Origin, skipsUndefMask: bool): bool {
  return isPoisonLane(origin) || (skipsUndefMask && sourceLane(origin) === MASK_UNDEF);
}

/**
 * The one origin of all lanes that are not poison, or 0. Writing it to every lane refines the vector, unless
 * `skipsUndefMask` makes undef mask lanes count as poison.
 */
export function splatOrigin(vector: Node, skipsUndefMask: bool = false): Origin {
  const count = lanesToRead(vector);
  if (count === 0) return 0;
  let common: Origin = 0;
  for (let lane = 0; lane < count; lane++) {
    const origin = originOf(vector, lane);
    if (isHole(origin, skipsUndefMask)) continue;
    if (common !== 0 && origin !== common) return 0;
    common = origin;
  }
  return common !== 0 ? common : poisonLane(typeOf(vector));
}

/** The existing scalar that a vector broadcasts, or 0. */
export function splatScalar(vector: Node, skipsUndefMask: bool = false): Node {
  const origin = splatOrigin(vector, skipsUndefMask);
  return sourceLane(origin) < 0 ? sourceOf(origin) : 0;
}

function broadcastsOwnLane(shuffle: Node, lane: i32): bool {
  for (let other = lanesToRead(shuffle) - 1; other >= 0; other--) {
    if (maskLane(shuffle, other) >= 0 && maskLane(shuffle, other) !== lane) return false;
  }
  return true;
}

/** Requires the one operand that a shuffle reads to be a splat. False if it reads both. */
function requireShuffled(shuffle: Node): bool {
  const count = lanesOf(typeOf(operand(shuffle, 0)));
  let read: Node = 0;
  for (let lane = lanesToRead(shuffle) - 1; lane >= 0; lane--) {
    if (maskLane(shuffle, lane) < 0) continue;
    const source = operand(shuffle, maskLane(shuffle, lane) < count ? 0 : 1);
    if (read !== 0 && source !== read) return false;
    read = source;
  }
  if (read !== 0) required.add(read);
  return read !== 0;
}

function joinsLanes(node: Node): bool {
  const from = typeOf(operand(node, 0));
  return opOf(node) === Op.BitCast && isVector(from) && lanesOf(from) % lanesOf(typeOf(node)) === 0;
}

/** False if the node is no splat. True if it is one, provided that the nodes which this adds to `required` are. */
function reduceToOperands(node: Node, lane: i32): bool {
  const op = opOf(node);
  const common = splatOrigin(node, true);
  if (common !== 0) {
    if (lane < 0 || isPoisonLane(common)) return true;
    return originOf(node, lane) === common && (op !== Op.ShuffleVector || broadcastsOwnLane(node, lane));
  }
  if (op === Op.ShuffleVector) return lane < 0 && requireShuffled(node);
  if (op === Op.ExtractValue) {
    required.add(operand(node, 0));
    return returnsPair(opOf(operand(node, 0)));
  }
  // Each poison or undef lane is frozen to a value of its own.
  if (op === Op.Freeze && !(isNotPoison(operand(node, 0)) && isNotUndef(operand(node, 0)))) return false;
  const keepsEquality = lane < 0 && (op === Op.VectorReverse || (op === Op.BitCast && joinsLanes(node)));
  if (!isLaneWise(node) && op !== Op.Phi && !keepsEquality) return false;
  for (let index = 0; index < operandCount(node); index++) {
    if (isVector(typeOf(operand(node, index)))) required.add(operand(node, index));
  }
  return true;
}

/**
 * Whether each lane is poison or equal to every other that is not. With a `lane` other than -1, also either all lanes
 * are poison or that one is not, and each shuffle on the way broadcasts that very lane. Undef mask lanes count as poison.
 */
export function isSplat(node: Node, lane: i32, mostNodes: i32 = MOST_NODES): bool {
  if (!isVector(typeOf(node)) || lane >= lanesOf(typeOf(node))) return false;
  // A node that is met again is taken to be a splat, which is induction over the iterations of a loop.
  required.clear();
  required.add(node);
  for (let index = 0; index < required.nodes.length; index++) {
    const value = required.nodes.get(index);
    const isOneLane = isFixedVector(typeOf(value)) && lanesOf(typeOf(value)) === 1;
    if (index === mostNodes || !(isOneLane || reduceToOperands(value, lane))) return false;
  }
  return true;
}

/** Whether all lanes are the same, poison included, so that moving them changes nothing. */
export function isWholeSplat(vector: Node): bool {
  return isUniformConstant(vector) || (opOf(vector) === Op.ShuffleVector && opOf(operand(vector, 2)) === Op.Int);
}

/** The scalar that a constant, or a shuffle of lane 0 of an insert, has in every lane. Else 0. */
export function broadcastScalarOf(node: Node): Node {
  if (opOf(node) === Op.Int || opOf(node) === Op.Float) return withType(node, scalarOf(typeOf(node)));
  if (opOf(node) !== Op.ShuffleVector || !isZeroConstant(operand(node, 2))) return 0;
  const insert = operand(node, 0);
  return opOf(insert) === Op.InsertElement && isZeroConstant(operand(insert, 2)) ? operand(insert, 1) : 0;
}
