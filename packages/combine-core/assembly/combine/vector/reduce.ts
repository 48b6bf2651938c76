// Reductions of constants, of splats and of permutations, and scalar operations that are cheaper on the vectors.

import { constantIndex, hasFewLanes, movesLanes, ownLane, sourceLane, sourceOf } from "../../analysis/lanes/origin.ts";
import { splatOrigin } from "../../analysis/lanes/splat.ts";
import { canListLanes, originsOf } from "../../analysis/lanes/trace.ts";
import { intOf, isUniformConstant, laneOf, poisonOf, smallConstant, zeroOf } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import {
  blockOf,
  flagsOf,
  hasAnyFlag,
  isConstant,
  operand,
  operandCount,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { isFixedVector, lanesOf, withScalar } from "../../graph/types.ts";
import { baseOpOf, Family, Flag, inFamily, isCastOp, isDivisionOp, Node, Op } from "../../ir.ts";
import { trailingZeros } from "../../numbers/integer.ts";
import { abandon, begin, replaceIfNoLarger, replaceIfSmaller, replaceWith } from "../../rewrite/attempt.ts";
import { build, buildBinary } from "../../rewrite/build.ts";
import { buildExtract, buildScalar } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { scalarizer } from "../../rewrite/scalarizer.ts";
import { buildInType, canMoveLanes } from "./lane_wise.ts";
import { isAssociative } from "./reassociate.ts";

const CONSTANT = defineCombine("reduce-constant", "Computes the reduction of a constant");
const SPLAT = defineCombine("reduce-splat", "Computes the reduction of a splat from one lane");
const PERMUTATION = defineCombine("reduce-permutation", "Drops a shuffle that only reorders the lanes of a reduction");
const JOIN = defineCombine("reduce-join", "Combines two vectors before they are reduced, instead of after");
const EXTRACTS = defineCombine("extract-sink", "Extracts the result of an operation instead of both operands");

/** A vector operation up to this size is taken to cost no more than a scalar one. */
const CHEAP_VECTOR_BITS = 256;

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

/** For a scalar operation whose first operand is a reduction. */
export function joinReductions(root: Node): bool {
  const left = operand(root, 0);
  const right = operand(root, 1);
  const reduction = opOf(left);
  if (opOf(right) !== reduction || !inFamily(reduction, Family.IntegerReduction)) return false;
  if ((opOf(root) === Op.Sub ? Op.Add : opOf(root)) !== baseOpOf(reduction)) return false;
  if (typeOf(operand(left, 0)) !== typeOf(operand(right, 0))) return false;
  if (blockOf(left) !== blockOf(root) || blockOf(right) !== blockOf(root)) return false;
  begin(root);
  const joined = buildBinary(opOf(root), operand(left, 0), operand(right, 0));
  return replaceIfSmaller(JOIN, root, build(reduction, typeOf(root), joined));
}

function isFloatZero(node: Node): bool {
  return opOf(node) === Op.Float && trailingZeros(intOf(node), widthOf(node)) >= widthOf(node) - 1;
}

/** For a float addition: the other term becomes the start of a reduction that starts at zero. */
export function foldIntoStart(root: Node): bool {
  if (scalarizer.hasRun) return false;
  for (let side = 0; side < 2 && isAssociative(root) && hasPlainFloats(); side++) {
    const sum = operand(root, side);
    if (opOf(sum) !== Op.ReduceFAdd || !hasAnyFlag(sum, Flag.AllowReassociation)) continue;
    if (!isFloatZero(operand(sum, 0)) || blockOf(sum) !== blockOf(root)) continue;
    begin(root);
    const flags = flagsOf(root) & flagsOf(sum) & Flag.FastMath;
    return replaceIfSmaller(
      JOIN,
      root,
      build(Op.ReduceFAdd, typeOf(root), operand(root, 1 - side), operand(sum, 1), 0, flags),
    );
  }
  return false;
}

/** For a scalar operation whose first operand is an extract. */
export function sinkExtracts(root: Node): bool {
  const left = operand(root, 0);
  const right = operand(root, 1);
  const type = typeOf(operand(left, 0));
  const lane = constantIndex(left);
  if (opOf(right) !== Op.ExtractElement) return false;
  if (isDivisionOp(opOf(root)) || opOf(root) === Op.FDiv || opOf(root) === Op.FRem) return false;
  if (lane < 0 || lane !== constantIndex(right) || type !== typeOf(operand(right, 0))) return false;
  if (!isFixedVector(type) || lanesOf(type) > CHEAP_VECTOR_BITS / max(1, widthOf(left))) return false;
  if (blockOf(left) !== blockOf(root) || blockOf(right) !== blockOf(root)) return false;
  begin(root);
  const vector = buildInType(
    root,
    withScalar(type, typeOf(root)),
    [operand(left, 0), operand(right, 0)],
    flagsOf(root),
  );
  return replaceIfSmaller(EXTRACTS, root, buildExtract(vector, lane));
}
