// Moves shuffles, broadcasts and inserts down through a lane-wise operation, so that several become one.
// On equal count, the shuffle ends nearer to the results, or the operation becomes scalar.

import { constantIndex, FEW_LANES, MASK_UNDEF, maskLane, movesLanes } from "../../analysis/lanes/origin.ts";
import { isWholeSplat, splatScalar } from "../../analysis/lanes/splat.ts";
import {
  isAllOnesConstant,
  isUniformConstant,
  laneOf,
  poisonOf,
  smallConstant,
  withType,
} from "../../graph/constants.ts";
import { flagsOf, isConstant, operand, operandCount, operandsOf, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector, lanesOf, scalarOf, withScalar } from "../../graph/types.ts";
import { Family, inFamily, isCompareOp, isDivisionOp, Node, Op } from "../../ir.ts";
import { abandon, begin, commitWithin, propose, replaceIfNoLarger, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build } from "../../rewrite/build.ts";
import { buildInsert, buildSplat } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { constantWithGaps } from "./assembly.ts";
import { buildInType } from "./lane_wise.ts";

const UNIFORM = defineCombine("uniform-scalar", "Computes an operation on splats once, as a scalar");
const SINK = defineCombine("shuffle-sink", "Shuffles the result of a lane-wise operation instead of its operands");
const ONE_LANE = defineCombine("insert-sink", "Computes an operation on one inserted lane as a scalar");

/** The operation of `model` on operands that are all splats of scalars, as a splat. 0 if they are not. */
export function buildUniform(model: Node, operands: Node[], flags: i32): Node {
  const scalars = new Array<Node>(operands.length);
  for (let index = 0; index < operands.length; index++) {
    scalars[index] = isVector(typeOf(operands[index])) ? splatScalar(operands[index]) : operands[index];
    if (scalars[index] === 0) return 0;
  }
  return buildSplat(typeOf(model), buildInType(model, scalarOf(typeOf(model)), scalars, flags));
}

export function computeUniformOnce(root: Node): bool {
  begin(root);
  const value = buildUniform(root, operandsOf(root), flagsOf(root));
  return value === 0 ? abandon() : replaceIfNoLarger(UNIFORM, root, value);
}

/** How many lanes of its mask tell all about a shuffle. */
function maskLength(shuffle: Node): i32 {
  return max(1, operandCount(operand(shuffle, 2)));
}

/** Whether the node is a reversal, or a short or uniform shuffle of its first operand alone. */
export function isPermutation(node: Node): bool {
  if (opOf(node) !== Op.ShuffleVector) return opOf(node) === Op.VectorReverse;
  if (!movesLanes(node) || maskLength(node) > FEW_LANES) return false;
  const count = lanesOf(typeOf(operand(node, 0)));
  for (let lane = maskLength(node) - 1; lane >= 0; lane--) if (maskLane(node, lane) >= count) return false;
  return true;
}

export function permutesAlike(node: Node, permutation: Node): bool {
  if (opOf(node) !== opOf(permutation)) return false;
  if (opOf(node) === Op.VectorReverse) return true;
  const sourceLanes = lanesOf(typeOf(operand(node, 0)));
  return operand(node, 2) === operand(permutation, 2) && sourceLanes === lanesOf(typeOf(operand(permutation, 0)));
}

/** The lowest entry of a permutation's mask, so `MASK_UNDEF` if it has one, or else `MASK_POISON`. */
function lowestMaskLane(permutation: Node): i32 {
  let lowest = 0;
  if (opOf(permutation) !== Op.ShuffleVector) return lowest;
  for (let lane = maskLength(permutation) - 1; lane >= 0; lane--) lowest = min(lowest, maskLane(permutation, lane));
  return lowest;
}

/** The vector that `permutation` turns into `value`, if that takes no instruction. `filler` goes in the other lanes. */
function unpermute(value: Node, permutation: Node, filler: Node): Node {
  const type = withScalar(typeOf(operand(permutation, 0)), scalarOf(typeOf(value)));
  if (isUniformConstant(value)) return withType(value, type);
  if (isWholeSplat(value)) return type === typeOf(value) && !isWholeSplat(permutation) ? value : 0;
  if (opOf(value) !== Op.Vector || lanesOf(type) > FEW_LANES) return 0;
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < operandCount(value); lane++) {
    const from = opOf(permutation) === Op.VectorReverse ? lanes.length - 1 - lane : maskLane(permutation, lane);
    if (from < 0 || opOf(operand(value, lane)) === Op.Poison) continue;
    if (lanes[from] !== 0 && lanes[from] !== operand(value, lane)) return 0;
    lanes[from] = operand(value, lane);
  }
  for (let lane = 0; lane < lanes.length; lane++) if (lanes[lane] === 0) lanes[lane] = filler;
  return constantWithGaps(type, lanes);
}

/** Whether the operation can give any value when its permuted operands are undef. */
function keepsUndef(op: Op, permutesAll: bool): bool {
  if (op === Op.Add || op === Op.Sub || op === Op.Xor || op === Op.Trunc || op === Op.BitCast) return true;
  const isBinary = inFamily(op, Family.IntegerBinary | Family.FloatBinary | Family.MinMax | Family.Saturating);
  return permutesAll && (isBinary || op === Op.FNeg || op === Op.Select);
}

/** The operation of `model` on operands that `permutation` could have made, with the permutation last. Or 0. */
export function buildPermutedLast(model: Node, operands: Node[], permutation: Node, flags: i32): Node {
  const op = opOf(model);
  // The operation will also see the lanes that the shuffle drops.
  const dividesMore = isDivisionOp(op) && opOf(permutation) !== Op.VectorReverse;
  if (dividesMore && (!isConstant(operands[1]) || isAllOnesConstant(operands[1]) || widthOf(model) === 1)) return 0;
  const filler = dividesMore ? smallConstant(scalarOf(typeOf(model)), 1) : 0;
  const sources = new Array<Node>(operands.length);
  let permutesAll = true;
  for (let index = 0; index < operands.length; index++) {
    const value = operands[index];
    if (!isVector(typeOf(value))) sources[index] = value;
    else if (permutesAlike(value, permutation)) sources[index] = operand(value, 0);
    else {
      sources[index] = unpermute(value, permutation, filler);
      if (sources[index] === 0) return 0;
      permutesAll = false;
    }
  }
  const hole = lowestMaskLane(permutation);
  if (hole === MASK_UNDEF ? !keepsUndef(op, permutesAll) : hole < 0 && op === Op.Select && !permutesAll) return 0;
  const type = withScalar(typeOf(operand(permutation, 0)), scalarOf(typeOf(model)));
  const result = buildInType(model, type, sources, flags);
  if (opOf(permutation) === Op.VectorReverse) return build(Op.VectorReverse, type, result);
  return build(Op.ShuffleVector, typeOf(model), result, poisonOf(type), operand(permutation, 2));
}

/** Whether sinking is worth it even if it removes nothing: neither the operation nor the shuffle gets wider. */
function sinksFreely(root: Node, permutation: Node): bool {
  if (lanesOf(typeOf(operand(permutation, 0))) > lanesOf(typeOf(root))) return false;
  if (isCompareOp(opOf(root))) return isWholeSplat(permutation) || opOf(permutation) === Op.VectorReverse;
  return scalarOf(typeOf(root)) === scalarOf(typeOf(permutation)) || widthOf(root) === widthOf(permutation);
}

export function sinkPermutation(root: Node): bool {
  let permutation: Node = 0;
  for (let index = 0; index < operandCount(root); index++) {
    const value = operand(root, index);
    if ((permutation === 0 || isWholeSplat(permutation)) && isPermutation(value)) permutation = value;
  }
  if (permutation === 0 || lanesOf(typeOf(operand(permutation, 0))) > lanesOf(typeOf(root)) << 1) return false;
  begin(root);
  const value = buildPermutedLast(root, operandsOf(root), permutation, flagsOf(root));
  if (value === 0) return abandon();
  propose(root, value);
  return commitWithin(SINK, sinksFreely(root, permutation) ? 0 : -1);
}

/** For operands that are constants but for one lane. */
export function sinkInserts(root: Node): bool {
  const bases = operandsOf(root);
  const scalars = operandsOf(root);
  let lane = -1;
  for (let index = 0; index < bases.length; index++) {
    const value = bases[index];
    if (opOf(value) !== Op.InsertElement) continue;
    if (constantIndex(value) < 0 || (lane >= 0 && constantIndex(value) !== lane)) return false;
    lane = constantIndex(value);
    bases[index] = operand(value, 0);
    scalars[index] = operand(value, 1);
  }
  if (lane < 0) return false;
  for (let index = 0; index < bases.length; index++) {
    if (laneOf(bases[index], lane) === 0) return false;
    if (scalars[index] === bases[index]) scalars[index] = laneOf(bases[index], lane);
  }
  begin(root);
  const base = buildInType(root, typeOf(root), bases, flagsOf(root));
  if (!isConstant(base)) return abandon();
  const scalar = buildInType(root, scalarOf(typeOf(root)), scalars, flagsOf(root));
  return replaceIfSmaller(ONE_LANE, root, buildInsert(base, scalar, lane));
}
