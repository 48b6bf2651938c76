// Which rewrites are made where there is no price. Each test judges the attempt being committed, whatever made it.

import { ownLane } from "../analysis/lanes/origin.ts";
import { isLaneWise, isWholeSplat } from "../analysis/lanes/splat.ts";
import { isUniformConstant } from "../graph/constants.ts";
import { detailOf, isConstant, operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
import { added, Change, changes, dying } from "../graph/proposal.ts";
import { isVector, lanesOf, scalarOf } from "../graph/types.ts";
import { userOf } from "../graph/uses.ts";
import { Family, inFamily, isCastOp, isReductionOp, List, Node, Op } from "../ir.ts";

function touchesVector(node: Node): bool {
  for (let index = 0; index < operandCount(node); index++) if (isVector(typeOf(operand(node, index)))) return true;
  return isVector(typeOf(node));
}

function isShuffle(node: Node): bool {
  return opOf(node) === Op.ShuffleVector || opOf(node) === Op.VectorReverse;
}

/** The code generator has cheaper forms for constants and splats, as in a shift or a division. */
function isAsGood(value: Node, old: Node): bool {
  if (scalarOf(typeOf(value)) !== scalarOf(typeOf(old))) return false;
  if (isUniformConstant(old)) return isUniformConstant(value) && ownLane(value, 0) === ownLane(old, 0);
  if (isConstant(old) || isConstant(value)) return opOf(value) === opOf(old);
  return !isVector(typeOf(old)) || !isWholeSplat(old) || isWholeSplat(value);
}

function lanesIn(node: Node): i32 {
  return max(lanesOf(typeOf(node)), lanesOf(typeOf(operand(node, 0))));
}

/** Whether the code generator cuts `node` into pieces like `model`. */
function isLike(node: Node, model: Node): bool {
  if (opOf(node) !== opOf(model) || detailOf(node) !== detailOf(model) || !touchesVector(model)) return false;
  if (scalarOf(typeOf(node)) !== scalarOf(typeOf(model)) || operandCount(node) !== operandCount(model)) return false;
  for (let index = 0; index < operandCount(node); index++) {
    if (!isAsGood(operand(node, index), operand(model, index))) return false;
  }
  return lanesIn(node) % lanesIn(model) === 0 && popcnt(lanesIn(node) / lanesIn(model)) === 1;
}

/** Whether deleted instructions did the work of this new one, and of all like it, on as many lanes. */
function repeatsDeletedWork(node: Node): bool {
  // A cast moves lanes between registers, and often takes a neighbouring shuffle along for free.
  if (isCastOp(opOf(node)) || !(isLaneWise(node) || isReductionOp(opOf(node)))) return false;
  let lanes = 0;
  for (let index = 0; index < dying.length; index++) {
    if (isLike(node, dying.get(index))) lanes += lanesIn(dying.get(index));
  }
  for (let index = 0; index < added.length; index++) {
    const other = added.get(index);
    if (isLike(node, other) || isLike(other, node)) lanes -= lanesIn(other);
  }
  return lanes >= 0;
}

function deletesShuffle(): bool {
  for (let index = 0; index < dying.length; index++) if (isShuffle(dying.get(index))) return true;
  return false;
}

/**
 * Whether the attempt does more to vector instructions than delete them, or take the shuffles from between them. One
 * takes anything from no machine instruction to dozens, by its types, constants and neighbours, so no count can judge it.
 */
export function makesVectorWork(): bool {
  for (let index = 0; index < added.length; index++) {
    const node = added.get(index);
    if (touchesVector(node) && !(deletesShuffle() && repeatsDeletedWork(node))) return true;
  }
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) !== Change.Operand || opOf(changes.get(at + 2)) === Op.Poison) continue;
    if (touchesVector(userOf(changes.get(at + 1)))) return true;
  }
  return false;
}

/** These only rename a register on most machines, so deleting one pays for nothing. */
function mayBeFree(op: Op): bool {
  return op === Op.Trunc || op === Op.Freeze || op === Op.BitCast || inFamily(op, Family.PointerCast);
}

function workIn(nodes: List): i32 {
  let work = 0;
  for (let index = 0; index < nodes.length; index++) work += !mayBeFree(opOf(nodes.get(index))) as i32;
  return work;
}

/** The test for a machine that has no description. */
export function addsNoWork(): bool {
  return !makesVectorWork() && (added.length === 0 || workIn(added) <= workIn(dying));
}
