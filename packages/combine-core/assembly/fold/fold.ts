// Constant folding of lane-wise operations.
import { isUniformConstant, laneOf, poisonOf, undefOf, vectorConstant, zeroOf } from "../graph/constants.ts";
import { detailOf, flagsOf, isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { hasIntegerLanes, isFixedVector, lanesOf, scalarOf } from "../graph/types.ts";
import { Flag, isLaneWiseOp, Node, Op, returnsPair, Type } from "../ir.ts";
import { foldIntegers } from "./integers.ts";

/** Multiplying and dividing take time quadratic in the width; past this, a fold could take minutes. */
export const WIDEST_FOLD: i32 = 1 << 16;

function keepsUndef(node: Node): bool {
  const op = opOf(node);
  const isOnto = op === Op.Add || op === Op.Sub || op === Op.Xor || op === Op.Trunc || op === Op.FNeg;
  return isOnto && (flagsOf(node) & Flag.Keywords) === 0;
}

/** Undef may be any value, so taking zero for it refines the operation. */
function definite(lane: Node): Node {
  return opOf(lane) === Op.Undef ? zeroOf(typeOf(lane)) : lane;
}

/** Folds `node` as if its operands were these uniform constants. */
function foldUniform(node: Node, type: Type, x: Node, y: Node, z: Node): Node {
  if (opOf(x) === Op.Poison || opOf(y) === Op.Poison || opOf(z) === Op.Poison) return poisonOf(type);
  if ((opOf(x) === Op.Undef || opOf(y) === Op.Undef) && keepsUndef(node)) return undefOf(type);
  if (!isUniformConstant(x) || (y !== 0 && !isUniformConstant(y)) || (z !== 0 && !isUniformConstant(z))) return 0;
  if (!hasIntegerLanes(typeOf(x)) || widthOf(x) > WIDEST_FOLD) return 0;
  return foldIntegers(opOf(node), flagsOf(node), detailOf(node), type, definite(x), definite(y), definite(z));
}

function foldLanes(node: Node, x: Node, y: Node, z: Node): Node {
  const type = typeOf(node);
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < lanes.length; lane++) {
    lanes[lane] = foldUniform(node, scalarOf(type), laneOf(x, lane), laneOf(y, lane), laneOf(z, lane));
    if (lanes[lane] === 0) return 0;
  }
  return vectorConstant(type, lanes);
}

function showsLanes(node: Node): bool {
  return node === 0 || isUniformConstant(node) || opOf(node) === Op.Vector;
}

/** The constant that an instruction computes, or 0. */
export function foldConstant(node: Node): Node {
  const op = opOf(node);
  if (!isLaneWiseOp(op) || op === Op.Select || op === Op.Freeze || op === Op.GetElementPtr) return 0;
  const x = operand(node, 0);
  const y = operandCount(node) > 1 ? operand(node, 1) : 0;
  const z = operandCount(node) > 2 ? operand(node, 2) : 0;
  if (opOf(x) === Op.Poison || opOf(y) === Op.Poison || opOf(z) === Op.Poison) return poisonOf(typeOf(node));
  if (!isConstant(x) || !showsLanes(x) || !showsLanes(y) || !showsLanes(z)) return 0;
  if (op === Op.BitCast || returnsPair(op)) return 0;
  const hasLanes = opOf(x) === Op.Vector || opOf(y) === Op.Vector || opOf(z) === Op.Vector;
  if (!hasLanes) return foldUniform(node, typeOf(node), x, y, z);
  return isFixedVector(typeOf(node)) ? foldLanes(node, x, y, z) : 0;
}
