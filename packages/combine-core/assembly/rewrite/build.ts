// Builds the nodes of an attempt. A builder may return a constant, an operand or an equal node instead of a new one.

import { foldConstant } from "../analysis/folding/fold.ts";
import { intOf, isAllOnesConstant, isZeroConstant, memberOf, poisonOf } from "../graph/constants.ts";
import { instructionChanged } from "../graph/events.ts";
import { dialectHasOp, hasTrait, writableFlags } from "../graph/function.ts";
import {
  alignmentOf,
  detailOf,
  flagsOf,
  hasAnyFlag,
  isConstant,
  nextOf,
  operand,
  operandCount,
  operandsOf,
  opOf,
  typeOf,
  useAt,
  widthOf,
} from "../graph/nodes.ts";
import { added } from "../graph/proposal.ts";
import { setField, setUseField } from "../graph/rows.ts";
import { allocateNode, releaseNode } from "../graph/spare_rows.ts";
import { bitsOf, hasFloatLanes, pointerType, typeField, withBits } from "../graph/types.ts";
import { linkUse } from "../graph/uses.ts";
import {
  Flag,
  isCommutativeOp,
  isCompareOp,
  isIntegerBinaryOp,
  isPureOp,
  Node,
  NodeField,
  Op,
  OperandField,
  swapPredicate,
  Trait,
  Type,
  TypeField,
} from "../ir.ts";
import { isOne } from "../numbers/integer.ts";
import { adopt, buildPosition, moveTo, spoil } from "./attempt.ts";
import { findEqual, isSameComputation } from "./numbering.ts";

/** How many of the attempt's own latest nodes are searched for an equal one. */
const LOOK_BACK = 24;

function effectsOf(op: Op): i32 {
  if (op === Op.Load || op === Op.MaskedLoad || op === Op.MaskedGather) return Flag.ReadsMemory;
  return isPureOp(op) ? 0 : Flag.WritesMemory;
}

function startNode(op: Op, type: Type, operands: i32, flags: i32): Node {
  if (!dialectHasOp(op)) spoil();
  const node = allocateNode(operands);
  const isFloat = hasFloatLanes(type) || op === Op.FCmp;
  setField(node, NodeField.Op, op);
  setField(node, NodeField.Type, type);
  setField(node, NodeField.Flags, writableFlags(op, isFloat ? flags : flags & ~Flag.FastMath) | effectsOf(op));
  return node;
}

function fillOperand(node: Node, index: i32, value: Node): void {
  assert(value !== 0);
  setUseField(useAt(node, index), OperandField.Value, value);
}

function hasNeutralRightOperand(node: Node): bool {
  const op = opOf(node);
  const right = operand(node, 1);
  if (opOf(right) !== Op.Int || op === Op.URem || op === Op.SRem) return false;
  if (op === Op.Mul || op === Op.UDiv || op === Op.SDiv) return isOne(intOf(right), widthOf(right));
  return op === Op.And ? isAllOnesConstant(right) : isZeroConstant(right);
}

/** An existing node can stand in only if it promises no more than the new one. */
function canStandIn(existing: Node, node: Node): bool {
  return existing !== 0 && !hasAnyFlag(existing, (Flag.Keywords | Flag.Annotated) & ~flagsOf(node));
}

/** A constant or operand that the node plainly equals, or 0. */
function simplify(node: Node): Node {
  const op = opOf(node);
  const first = operand(node, 0);
  const constant = foldConstant(node);
  if (constant !== 0) return constant;
  if (isIntegerBinaryOp(op) && hasNeutralRightOperand(node)) return first;
  if (op === Op.Select && opOf(first) === Op.Int) return operand(node, isZeroConstant(first) ? 2 : 1);
  const isMember = op === Op.ExtractValue && operandCount(node) === 2 && isConstant(first);
  return isMember ? memberOf(first, intOf(operand(node, 1)) as i32) : 0;
}

/** A value that makes the node needless, or 0. */
function findStandIn(node: Node): Node {
  if (!isPureOp(opOf(node)) || opOf(node) === Op.Phi) return 0;
  const simpler = simplify(node);
  if (simpler !== 0) return simpler;
  const visited = findEqual(node, buildPosition());
  if (canStandIn(visited, node)) return visited;
  for (let index = added.length - 1; index >= max(0, added.length - LOOK_BACK); index--) {
    const built = added.get(index);
    if (nextOf(built) === buildPosition() && isSameComputation(built, node) && canStandIn(built, node)) return built;
  }
  return 0;
}

function finishNode(node: Node): Node {
  const standIn = findStandIn(node);
  if (standIn === 0) return adopt(node);
  releaseNode(node);
  return standIn;
}

/** Any pure operation of up to three operands; the absent ones are 0. `detail` is field A. */
export function build(op: Op, type: Type, x: Node, y: Node = 0, z: Node = 0, flags: i32 = 0, detail: i32 = 0): Node {
  const node = startNode(op, type, z !== 0 ? 3 : y !== 0 ? 2 : 1, flags);
  const isSwapped = (isCommutativeOp(op) || isCompareOp(op)) && isConstant(x) && !isConstant(y);
  fillOperand(node, 0, isSwapped ? y : x);
  if (y !== 0) fillOperand(node, 1, isSwapped ? x : y);
  if (z !== 0) fillOperand(node, 2, z);
  setField(node, NodeField.A, isSwapped && isCompareOp(op) ? swapPredicate(detail) : detail);
  return finishNode(node);
}

/** An operation with any number of operands: a GEP, a phi, a memory access. `detail` and `alignment` are fields A and B. */
export function buildFrom(
  op: Op,
  type: Type,
  operands: Node[],
  flags: i32 = 0,
  detail: i32 = 0,
  alignment: i32 = 0,
): Node {
  const node = startNode(op, type, operands.length, flags);
  for (let index = 0; index < operands.length; index++) fillOperand(node, index, operands[index]);
  setField(node, NodeField.A, detail);
  setField(node, NodeField.B, alignment);
  return finishNode(node);
}

export function buildBinary(op: Op, left: Node, right: Node, flags: i32 = 0): Node {
  return build(op, typeOf(left), left, right, 0, flags);
}

/** An `icmp`, or an `fcmp` if the operands are floats. */
export function buildCompare(predicate: i32, left: Node, right: Node, flags: i32 = 0): Node {
  const op = hasFloatLanes(typeOf(left)) ? Op.FCmp : Op.ICmp;
  return build(op, withBits(typeOf(left), 1), left, right, 0, flags, predicate);
}

export function buildFreeze(value: Node): Node {
  return build(Op.Freeze, typeOf(value), value);
}

export function buildSelect(condition: Node, whenTrue: Node, whenFalse: Node, flags: i32 = 0): Node {
  return build(Op.Select, typeOf(whenTrue), condition, whenTrue, whenFalse, flags);
}

/** A cast, or the value itself if it has the type already. */
export function buildCast(op: Op, value: Node, type: Type, flags: i32 = 0): Node {
  return typeOf(value) === type ? value : build(op, type, value, 0, 0, flags);
}

/** Truncates an integer, or widens it with `extension`, which is `Op.ZExt` or `Op.SExt`. */
export function buildResize(extension: Op, value: Node, type: Type): Node {
  return buildCast(bitsOf(type) < widthOf(value) ? Op.Trunc : extension, value, type);
}

/** The operation of `model`, with other operands and flags. */
export function buildLike(model: Node, operands: Node[], flags: i32): Node {
  if (operands.length === 2 && isCommutativeOp(opOf(model))) {
    return build(opOf(model), typeOf(model), operands[0], operands[1], 0, flags, detailOf(model));
  }
  return buildFrom(opOf(model), typeOf(model), operands, flags, detailOf(model), alignmentOf(model));
}

/** The same address, as a pointer to `pointee` where pointers are typed. */
export function buildPointerTo(pointee: Type, pointer: Node): Node {
  if (!hasTrait(Trait.TypedPointers)) return pointer;
  return buildCast(Op.BitCast, pointer, pointerType(pointee, typeField(typeOf(pointer), TypeField.AddressSpace)));
}

/** A phi at the top of the block of `model`, on the same edges. Its inputs are poison until `setIncoming` gives them. */
export function buildPhiLike(model: Node, type: Type): Node {
  const operands = operandsOf(model);
  for (let index = 0; index < operands.length; index += 2) operands[index] = poisonOf(type);
  moveTo(model);
  return buildFrom(Op.Phi, type, operands);
}

export function setIncoming(phi: Node, index: i32, value: Node): void {
  fillOperand(phi, index, value);
  linkUse(useAt(phi, index));
  instructionChanged.announce(phi);
}

/** A number that `isHeldConstant`, and so is not folded. */
export function buildHeldConstant(constant: Node): Node {
  const node = startNode(Op.BitCast, typeOf(constant), 1, 0);
  fillOperand(node, 0, constant);
  return adopt(node);
}
