// What needs no list of lanes: extracts, variable indices, broadcasts and reversals. It holds for scalable vectors too.

import { isKnown } from "../../analysis/facts/mod.ts";
import {
  constantIndex,
  MASK_UNDEF,
  maskLane,
  movesLanes,
  ownLane,
  sourceLane,
  sourceOf,
} from "../../analysis/lanes/origin.ts";
import { isWholeSplat, splatOrigin, splatScalar } from "../../analysis/lanes/splat.ts";
import { originOf } from "../../analysis/lanes/trace.ts";
import {
  isUndefOrPoison,
  isUniformConstant,
  poisonOf,
  smallConstant,
  undefOf,
  withType,
} from "../../graph/constants.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isFixedVector, lanesOf } from "../../graph/types.ts";
import { Node, Op, Predicate } from "../../ir.ts";
import { begin, replaceIfNoLarger, replaceIfSmaller, replaceWith } from "../../rewrite/attempt.ts";
import { buildScalar, buildSplat } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const EXTRACT = defineCombine("extract-origin", "Reads a lane from where it comes from");
const INDEX = defineCombine(
  "lane-index",
  "Folds an insert or extract whose index is out of range, or that changes nothing",
);
const BROADCAST = defineCombine("broadcast", "Folds a broadcast or a reversal of a constant or a splat");

/** Whether the index can be taken to name no lane, which makes the result poison. */
function isOutOfRange(access: Node, index: Node): bool {
  const vector = typeOf(operand(access, 0));
  if (opOf(index) === Op.Poison) return true;
  if (!isFixedVector(vector) || (widthOf(index) < 32 && lanesOf(vector) >> widthOf(index) !== 0)) return false;
  if (opOf(index) === Op.Int) return constantIndex(access) < 0;
  return opOf(index) === Op.Undef || isKnown(Predicate.Uge, index, smallConstant(typeOf(index), lanesOf(vector)));
}

export function combineExtract(root: Node): bool {
  const vector = operand(root, 0);
  const index = operand(root, 1);
  const lane = constantIndex(root);
  if (lane < 0 && isOutOfRange(root, index)) return replaceWith(INDEX, root, poisonOf(typeOf(root)));
  const origin = lane >= 0 ? originOf(vector, lane) : splatOrigin(vector);
  if (origin === 0 || (sourceOf(origin) === vector && sourceLane(origin) >= 0)) return false;
  begin(root);
  return replaceIfNoLarger(EXTRACT, root, buildScalar(origin));
}

function changesNothing(insert: Node): bool {
  const vector = operand(insert, 0);
  const scalar = operand(insert, 1);
  if (opOf(scalar) === Op.Poison) return true;
  if (isUniformConstant(vector)) return sourceOf(ownLane(vector, 0)) === scalar;
  return isWholeSplat(vector) && splatScalar(vector) === scalar;
}

export function combineInsert(root: Node): bool {
  const vector = operand(root, 0);
  const index = operand(root, 2);
  if (isOutOfRange(root, index)) return replaceWith(INDEX, root, poisonOf(typeOf(root)));
  return changesNothing(root) && replaceWith(INDEX, root, vector);
}

/** For a shuffle whose mask is uniform and whose lanes cannot be listed. */
export function combineBroadcast(root: Node): bool {
  const type = typeOf(root);
  const vector = operand(root, 0);
  if (!movesLanes(root) || !isUniformConstant(operand(root, 2))) return false;
  if (isUndefOrPoison(operand(root, 2))) {
    return replaceWith(BROADCAST, root, maskLane(root, 0) === MASK_UNDEF ? undefOf(type) : poisonOf(type));
  }
  if (typeOf(vector) === type && maskLane(root, 0) === 0 && isWholeSplat(vector)) {
    return replaceWith(BROADCAST, root, vector);
  }
  const scalar = splatScalar(root);
  if (scalar === 0) return false;
  if (isUniformConstant(scalar)) return replaceWith(BROADCAST, root, withType(scalar, type));
  if (opOf(vector) === Op.InsertElement && opOf(operand(vector, 0)) === Op.Poison) return false;
  begin(root);
  return replaceIfSmaller(BROADCAST, root, buildSplat(type, scalar));
}

export function combineReversal(root: Node): bool {
  const vector = operand(root, 0);
  return isWholeSplat(vector) && replaceWith(BROADCAST, root, vector);
}
