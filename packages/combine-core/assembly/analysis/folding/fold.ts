// Constant folding of lane-wise operations.

import {
  aggregateConstant,
  floatConstant,
  intConstant,
  intOf,
  isUniformConstant,
  isZeroConstant,
  laneOf,
  poisonOf,
  smallConstant,
  undefOf,
  vectorConstant,
  zeroOf,
} from "../../graph/constants.ts";
import { detailOf, flagsOf, isConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import {
  hasFloatLanes,
  hasIntegerLanes,
  isFixedVector,
  isVector,
  kindOf,
  lanesOf,
  memberType,
  scalarOf,
  typeField,
} from "../../graph/types.ts";
import {
  baseOpOf,
  Family,
  Flag,
  inFamily,
  isLaneWiseOp,
  isSignedOp,
  Node,
  Op,
  Predicate,
  returnsPair,
  Type,
  TypeField,
  TypeKind,
} from "../../ir.ts";
import { applyBinary, overflowsSigned, overflowsUnsigned } from "../../numbers/operations.ts";
import { foldFloats } from "./floats.ts";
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

function foldBitCast(type: Type, x: Node): Node {
  if (opOf(x) === Op.Undef) return undefOf(type);
  if (opOf(x) === Op.Null) return zeroOf(type);
  // The halves of a ppc_fp128 are in an order that depends on the target.
  if (kindOf(scalarOf(type)) === TypeKind.PpcFp128 || kindOf(scalarOf(typeOf(x))) === TypeKind.PpcFp128) return 0;
  if (hasIntegerLanes(type)) return intConstant(type, intOf(x));
  return hasFloatLanes(type) ? floatConstant(type, intOf(x)) : 0;
}

/** Null is address zero in address space 0; elsewhere it can be another. */
function foldNull(node: Node, type: Type, x: Node): Node {
  const op = opOf(node);
  if (op === Op.ICmp) return smallConstant(type, (detailOf(node) & Predicate.Eq) as i64);
  if (typeField(op === Op.IntToPtr ? type : typeOf(x), TypeField.AddressSpace) !== 0) return 0;
  return op === Op.PtrToInt || op === Op.PtrToAddr || isZeroConstant(x) ? zeroOf(type) : 0;
}

/** Member 0, the result, or member 1, whether it overflowed. */
function foldWithOverflow(op: Op, member: i32, type: Type, x: Node, y: Node): Node {
  const arithmetic = baseOpOf(op);
  if (member === 0) return intConstant(type, applyBinary(arithmetic, intOf(x), intOf(y), widthOf(x)));
  const overflows = isSignedOp(op)
    ? overflowsSigned(arithmetic, intOf(x), intOf(y), widthOf(x))
    : overflowsUnsigned(arithmetic, intOf(x), intOf(y), widthOf(x));
  return smallConstant(type, overflows as i64);
}

function keepsLanes(from: Type, to: Type): bool {
  return isVector(from) === isVector(to) && lanesOf(from) === lanesOf(to);
}

/** Folds `node`, or one `member` of its pair, as if its operands were these uniform constants. */
function foldUniform(node: Node, member: i32, type: Type, x: Node, y: Node, z: Node): Node {
  if (opOf(x) === Op.Poison || opOf(y) === Op.Poison || opOf(z) === Op.Poison) return poisonOf(type);
  if ((opOf(x) === Op.Undef || opOf(y) === Op.Undef) && keepsUndef(node)) return undefOf(type);
  if (!isUniformConstant(x) || (y !== 0 && !isUniformConstant(y)) || (z !== 0 && !isUniformConstant(z))) return 0;
  if (widthOf(x) > WIDEST_FOLD) return 0;
  const op = opOf(node);
  if (op === Op.BitCast) return foldBitCast(type, x);
  if (inFamily(op, Family.Overflow)) return foldWithOverflow(op, member, type, definite(x), definite(y));
  if (op === Op.IntToPtr || opOf(definite(x)) === Op.Null) return foldNull(node, type, definite(x));
  if (hasFloatLanes(typeOf(x)) || hasFloatLanes(type))
    return foldFloats(op, detailOf(node), type, definite(x), definite(y), definite(z));
  return foldIntegers(op, flagsOf(node), detailOf(node), type, definite(x), definite(y), definite(z));
}

function foldLanes(node: Node, member: i32, type: Type, x: Node, y: Node, z: Node): Node {
  const hasLanes = opOf(x) === Op.Vector || opOf(y) === Op.Vector || opOf(z) === Op.Vector;
  if (!hasLanes) return foldUniform(node, member, type, x, y, z);
  if (!isFixedVector(type)) return 0;
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < lanes.length; lane++) {
    lanes[lane] = foldUniform(node, member, scalarOf(type), laneOf(x, lane), laneOf(y, lane), laneOf(z, lane));
    if (lanes[lane] === 0) return 0;
  }
  return vectorConstant(type, lanes);
}

function foldPair(node: Node, x: Node, y: Node): Node {
  const type = typeOf(node);
  const first = foldLanes(node, 0, memberType(type, 0), x, y, 0);
  const second = first === 0 ? 0 : foldLanes(node, 1, memberType(type, 1), x, y, 0);
  return second === 0 ? 0 : aggregateConstant(type, [first, second]);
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
  if (returnsPair(op)) return foldPair(node, x, y);
  if (op === Op.BitCast && !keepsLanes(typeOf(x), typeOf(node))) return 0;
  return foldLanes(node, 0, typeOf(node), x, y, z);
}
