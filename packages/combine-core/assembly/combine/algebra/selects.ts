// A choice between two results of one operation is that operation on a choice.

import { isNarrowConstant, withoutPoisonLanes } from "../../analysis/facts/patterns.ts";
import { detailOf, flagsOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector, lanesOf } from "../../graph/types.ts";
import {
  Family,
  Flag,
  hasProperty,
  Is,
  inFamily,
  isCommutativeOp,
  isCompareOp,
  isDivisionOp,
  isLaneWiseOp,
  Node,
  Op,
  swapPredicate,
} from "../../ir.ts";
import { begin, commit, proposeOperand, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildLike, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const SINK_SELECT = defineCombine("select-sink", "Does once after a select what both of its arms do");

const LOGICAL_ARM = defineCombine("logical-arm", "Fills the poison lanes of the constant in a logical and or or");

const NONE = -1;

/** A poison condition would make a division undefined. A freeze has its own way to move. */
function canTakeChoice(op: Op): bool {
  return isLaneWiseOp(op) && !isDivisionOp(op) && op !== Op.Freeze;
}

export function sinkSelect(root: Node): bool {
  const first = operand(root, 1);
  const second = operand(root, 2);
  const op = opOf(first);
  if (op !== opOf(second) || !canTakeChoice(op) || operandCount(first) !== operandCount(second)) return false;
  if (hasAnyFlag(first, Flag.Pinned) || hasAnyFlag(second, Flag.Pinned)) return false;
  if (detailOf(first) === detailOf(second) && sinkThrough(root, false)) return true;
  const commutes = isCommutativeOp(op) || (isCompareOp(op) && detailOf(first) === swapPredicate(detailOf(second)));
  return commutes && sinkThrough(root, true);
}

function operandInOrder(node: Node, index: i32, isSwapped: bool): Node {
  return operand(node, isSwapped && index < 2 ? 1 - index : index);
}

/** The one operand in which the arms differ. */
function findVarying(first: Node, second: Node, isSwapped: bool): i32 {
  let varying = NONE;
  for (let index = operandCount(first) - 1; index >= 0; index--) {
    if (operand(first, index) === operandInOrder(second, index, isSwapped)) continue;
    if (varying !== NONE) return NONE;
    varying = index;
  }
  return varying;
}

/** Later operands of a GEP can name a struct's field, and those of some intrinsics must be constants too. */
function mayVary(op: Op, index: i32): bool {
  if (op === Op.GetElementPtr || inFamily(op, Family.FixedPoint)) return index < 2;
  return index === 0 || !(hasProperty(op, Is.MaybePoison) || op === Op.IsFPClass);
}

function sinkThrough(root: Node, isSwapped: bool): bool {
  const condition = operand(root, 0);
  const first = operand(root, 1);
  const second = operand(root, 2);
  const varying = findVarying(first, second, isSwapped);
  if (varying === NONE || !mayVary(opOf(first), varying)) return false;
  const whenTrue = operand(first, varying);
  const whenFalse = operandInOrder(second, varying, isSwapped);
  const type = typeOf(whenTrue);
  if (type !== typeOf(whenFalse)) return false;
  if (isVector(typeOf(condition)) && (!isVector(type) || lanesOf(type) !== lanesOf(typeOf(condition)))) return false;
  begin(root);
  const operands = new Array<Node>(operandCount(first));
  for (let index = 0; index < operands.length; index++) operands[index] = operand(first, index);
  operands[varying] = buildSelect(condition, whenTrue, whenFalse);
  return replaceIfSmaller(SINK_SELECT, root, buildLike(first, operands, flagsOf(first) & flagsOf(second)));
}

/** A logical `and` or `or` is known by its constant arm, so the poison lanes of that become what the others are. */
export function fillLogicalArm(select: Node): bool {
  for (let index = 1; index <= 2 && widthOf(select) === 1; index++) {
    const arm = operand(select, index);
    if (opOf(arm) !== Op.Vector || !isNarrowConstant(arm) || typeOf(operand(select, 0)) !== typeOf(select)) continue;
    begin(select);
    proposeOperand(select, index, withoutPoisonLanes(arm));
    return commit(LOGICAL_ARM);
  }
  return false;
}
