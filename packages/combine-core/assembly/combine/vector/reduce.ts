// Reductions of constants, of splats and of permutations.

import { hasFewLanes, movesLanes, ownLane, sourceLane, sourceOf } from "../../analysis/lanes/origin.ts";
import { splatOrigin } from "../../analysis/lanes/splat.ts";
import { canListLanes, originsOf } from "../../analysis/lanes/trace.ts";
import { isUniformConstant, laneOf, poisonOf, smallConstant, zeroOf } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { flagsOf, hasAnyFlag, isConstant, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { isFixedVector, lanesOf, withScalar } from "../../graph/types.ts";
import { baseOpOf, Family, Flag, inFamily, isCastOp, Node, Op } from "../../ir.ts";
import { abandon, begin, replaceIfNoLarger, replaceWith } from "../../rewrite/attempt.ts";
import { build, buildBinary } from "../../rewrite/build.ts";
import { buildScalar } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildInType, canMoveLanes } from "./lane_wise.ts";

const CONSTANT = defineCombine("reduce-constant", "Computes the reduction of a constant");
const SPLAT = defineCombine("reduce-splat", "Computes the reduction of a splat from one lane");
const PERMUTATION = defineCombine("reduce-permutation", "Drops a shuffle that only reorders the lanes of a reduction");

/** Whether reading a lane twice changes nothing. */
function isIdempotent(step: Op): bool {
  return step === Op.And || step === Op.Or || inFamily(step, Family.MinMax | Family.FloatMinMax);
}

function reduceConstant(root: Node, vector: Node): bool {
  const step = baseOpOf(opOf(root));
  const hasStart = operandCount(root) === 2;
  begin(root);
  let total = hasStart ? operand(root, 0) : laneOf(vector, 0);
  for (let lane = hasStart ? 0 : 1; lane < lanesOf(typeOf(vector)) && isConstant(total); lane++) {
    total = buildBinary(step, total, laneOf(vector, lane));
  }
  return isConstant(total) ? replaceIfNoLarger(CONSTANT, root, total) : abandon();
}

function reduceSplat(root: Node, vector: Node): bool {
  const step = baseOpOf(opOf(root));
  const count = isFixedVector(typeOf(vector)) ? lanesOf(typeOf(vector)) : 0;
  const origin = count === 1 ? ownLane(vector, 0) : splatOrigin(vector);
  if (origin === 0 || (operandCount(root) === 2 && count !== 1)) return false;
  begin(root);
  const lane = buildScalar(origin);
  let total: Node = 0;
  if (operandCount(root) === 2) total = buildBinary(step, operand(root, 0), lane, flagsOf(root));
  else if (count === 1 || isIdempotent(step) || lane === zeroOf(typeOf(root))) total = lane;
  else if (step === Op.Mul) total = lane === smallConstant(typeOf(root), 1) ? lane : 0;
  else if (count > 0)
    total = buildBinary(Op.Mul, lane, smallConstant(typeOf(root), step === Op.Add ? count : count & 1));
  return total === 0 ? abandon() : replaceIfNoLarger(SPLAT, root, total);
}

/** The vector whose lanes `vector` holds, each once or, if `mayRepeat`, at least once. 0 if there is none. */
function permutedSource(vector: Node, mayRepeat: bool): Node {
  if (opOf(vector) === Op.VectorReverse) return operand(vector, 0);
  if (!movesLanes(vector) || !canListLanes(vector)) return 0;
  const lanes = originsOf(vector);
  const source = sourceOf(lanes[0]);
  const count = lanesOf(typeOf(source));
  if (source === vector || count > lanes.length || (count < lanes.length && !mayRepeat)) return 0;
  const isRead = new Array<bool>(count);
  for (let lane = 0; lane < lanes.length; lane++) {
    if (sourceOf(lanes[lane]) !== source || sourceLane(lanes[lane]) < 0) return 0;
    isRead[sourceLane(lanes[lane])] = true;
  }
  return isRead.includes(false) ? 0 : source;
}

export function combineReduction(root: Node): bool {
  const hasStart = operandCount(root) === 2;
  const vector = operand(root, hasStart ? 1 : 0);
  if (inFamily(opOf(root), Family.FloatReduction) && !hasPlainFloats()) return false;
  if (opOf(vector) === Op.Poison) return replaceWith(CONSTANT, root, poisonOf(typeOf(root)));
  const isShort = hasFewLanes(typeOf(vector));
  if ((opOf(vector) === Op.Vector || (isShort && isUniformConstant(vector))) && reduceConstant(root, vector))
    return true;
  if (reduceSplat(root, vector)) return true;
  if (hasStart && !hasAnyFlag(root, Flag.AllowReassociation)) return false;
  const isCast = isCastOp(opOf(vector)) && canMoveLanes(vector);
  let source = permutedSource(isCast ? operand(vector, 0) : vector, isIdempotent(baseOpOf(opOf(root))));
  if (source === 0) return false;
  begin(root);
  if (isCast) source = buildInType(vector, withScalar(typeOf(source), typeOf(root)), [source], flagsOf(vector));
  const start = hasStart ? operand(root, 0) : 0;
  const value = build(opOf(root), typeOf(root), hasStart ? start : source, hasStart ? source : 0, 0, flagsOf(root));
  return replaceIfNoLarger(PERMUTATION, root, value);
}
