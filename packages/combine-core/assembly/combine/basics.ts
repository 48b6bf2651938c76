// What is tried on every instruction before the rules.

import { foldConstant } from "../analysis/folding/fold.ts";
import { isUndefOrPoison, isZeroConstant, poisonOf } from "../graph/constants.ts";
import { isConstant, isRemovable, operand, operandsOf, opOf, typeOf } from "../graph/nodes.ts";
import { useCount } from "../graph/uses.ts";
import { isCommutativeOp, isCompareOp, isDivisionOp, Node, Op } from "../ir.ts";
import { begin, commit, proposeSwap, remove, replaceWith } from "../rewrite/attempt.ts";
import { defineCombine } from "../rewrite/catalog.ts";
import { findEqualOrRecord } from "../rewrite/numbering.ts";
import { mergeInto } from "../rewrite/promises.ts";

const DEAD_CODE = defineCombine("dead-code", "Deletes an unused instruction that has no effect");
const CONSTANT_FOLD = defineCombine("constant-fold", "Computes an operation on constants");
const CONSTANT_RIGHT = defineCombine("constant-right", "Moves the constant of a commutative operation to the right");
const SAME_VALUE = defineCombine("same-value", "Reuses an earlier instruction that computes the same value");

export function removeIfDead(node: Node): bool {
  return useCount(node) === 0 && isRemovable(node) && remove(DEAD_CODE, node);
}

/** One zero lane makes a whole division undefined. Builders may not assume so: they divide lanes that they then discard. */
function dividesByZeroLane(node: Node): bool {
  if (!isDivisionOp(opOf(node)) || opOf(operand(node, 1)) !== Op.Vector) return false;
  return operandsOf(operand(node, 1)).some((lane: Node) => isZeroConstant(lane) || isUndefOrPoison(lane));
}

function replaceIfConstant(node: Node): bool {
  const constant = dividesByZeroLane(node) ? poisonOf(typeOf(node)) : foldConstant(node);
  return constant !== 0 && replaceWith(CONSTANT_FOLD, node, constant);
}

function moveConstantRight(node: Node): bool {
  if (!isCommutativeOp(opOf(node)) && !isCompareOp(opOf(node))) return false;
  if (!isConstant(operand(node, 0)) || isConstant(operand(node, 1))) return false;
  begin(node);
  proposeSwap(node);
  return commit(CONSTANT_RIGHT);
}

export function simplifyConstants(node: Node): bool {
  return replaceIfConstant(node) || moveConstantRight(node);
}

export function mergeWithEqual(node: Node): bool {
  const earlier = findEqualOrRecord(node);
  return earlier !== 0 && mergeInto(SAME_VALUE, node, earlier);
}
