// Phis that need not be there.

import { isNotPoison } from "../../analysis/facts/mod.ts";
import { predecessorCount } from "../../graph/blocks.ts";
import { isUndefOrPoison, isZeroConstant, poisonOf, smallConstant, undefOf } from "../../graph/constants.ts";
import { blockDominates, immediateDominator, isAvailableAt } from "../../graph/dominators.ts";
import {
  blockOf,
  isRemovable,
  nextOf,
  operand,
  operandCount,
  operandsOf,
  opOf,
  terminatorOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { List, Node, Op } from "../../ir.ts";
import { begin, replaceIfNoLarger, replaceIfSmaller, replaceWith } from "../../rewrite/attempt.ts";
import { buildBinary, buildFrom } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const PHI_ONE_VALUE = defineCombine("phi-one-value", "Replaces phis that only pass one value around by that value");
const PHI_DEAD_CYCLE = defineCombine(
  "phi-dead-cycle",
  "Deletes a loop-carried value that nothing outside its cycle uses",
);
const PHI_CONDITION = defineCombine(
  "phi-condition",
  "Replaces a phi that repeats a branch's condition by the condition",
);

const SELECT_BY_EDGE = defineCombine("select-by-edge", "Makes a phi of a select that repeats the branch before a phi");

/** The most nodes in a web of phis or a dead cycle that are looked at together. */
const LARGEST_WEB = 8;
const web = new List();

/** The one value that enters the web of phis around `phi`, or 0. With `isAlone`, other phis count as values. */
function findSoleInput(phi: Node, isAlone: bool): Node {
  web.clear();
  web.push(phi);
  let sole: Node = 0;
  let hasUndef = false;
  for (let at = 0; at < web.length; at++) {
    for (let index = 0; index < operandCount(web.get(at)); index += 2) {
      const value = operand(web.get(at), index);
      if (value === sole || opOf(value) === Op.Poison || web.includes(value)) continue;
      if (opOf(value) === Op.Undef) hasUndef = true;
      else if (opOf(value) === Op.Phi && !isAlone && web.length < LARGEST_WEB) web.push(value);
      else if (sole === 0) sole = value;
      else return 0;
    }
  }
  if (sole === 0) return hasUndef ? undefOf(typeOf(phi)) : poisonOf(typeOf(phi));
  // A phi that comes before the value holds what it was in an earlier round of a loop.
  for (let at = 0; at < web.length; at++) if (!isAvailableAt(sole, nextOf(blockOf(web.get(at))))) return 0;
  return !hasUndef || isNotPoison(sole) ? sole : 0;
}

function isOnlyUsedInCycle(phi: Node): bool {
  if (useCount(phi) > 0 && !isRemovable(userOf(firstUse(phi)))) return false;
  web.clear();
  web.push(phi);
  for (let at = 0; at < web.length; at++) {
    if (useCount(web.get(at)) > LARGEST_WEB) return false;
    for (let use = firstUse(web.get(at)); use !== 0; use = nextUse(use)) {
      const user = userOf(use);
      if (web.includes(user)) continue;
      if (!isRemovable(user) || web.length === LARGEST_WEB) return false;
      web.push(user);
    }
  }
  return true;
}

/** Whether every path that reaches the phi from `from` last left `decider` for `target`. */
function arrivesThrough(decider: Node, target: Node, from: Node, phi: Node): bool {
  if (from === decider) return target === blockOf(phi);
  return predecessorCount(target) === 1 && blockDominates(target, from);
}

function repeatsBranch(phi: Node, branch: Node, isInverted: bool): bool {
  for (let index = 0; index < operandCount(phi); index += 2) {
    const target = operand(branch, isZeroConstant(operand(phi, index)) === isInverted ? 1 : 2);
    if (!arrivesThrough(blockOf(branch), target, operand(phi, index + 1), phi)) return false;
  }
  return true;
}

function replaceByCondition(phi: Node): bool {
  const branch = terminatorOf(immediateDominator(blockOf(phi)));
  if (opOf(branch) !== Op.Br || typeOf(operand(branch, 0)) !== typeOf(phi) || operand(branch, 1) === operand(branch, 2))
    return false;
  for (let index = 0; index < operandCount(phi); index += 2) if (opOf(operand(phi, index)) !== Op.Int) return false;
  if (repeatsBranch(phi, branch, false)) return replaceWith(PHI_CONDITION, phi, operand(branch, 0));
  if (!repeatsBranch(phi, branch, true)) return false;
  begin(phi);
  return replaceIfNoLarger(PHI_CONDITION, phi, buildBinary(Op.Xor, operand(branch, 0), smallConstant(typeOf(phi), 1)));
}

/** A quick test that most phis pass. */
function mergesTwoValues(phi: Node): bool {
  let first: Node = 0;
  for (let index = 0; index < operandCount(phi); index += 2) {
    const value = operand(phi, index);
    if (value === first || opOf(value) === Op.Phi || isUndefOrPoison(value)) continue;
    if (first !== 0) return true;
    first = value;
  }
  return false;
}

function replaceBySoleInput(phi: Node, isAlone: bool): bool {
  return replaceWith(PHI_ONE_VALUE, phi, findSoleInput(phi, isAlone));
}

export function removePhi(phi: Node): bool {
  if (!mergesTwoValues(phi) && (replaceBySoleInput(phi, true) || replaceBySoleInput(phi, false))) return true;
  if (isOnlyUsedInCycle(phi)) return replaceWith(PHI_DEAD_CYCLE, phi, poisonOf(typeOf(phi)));
  return widthOf(phi) === 1 && replaceByCondition(phi);
}

function selectOnEdges(select: Node, phi: Node): bool {
  const block = blockOf(phi);
  const branch = terminatorOf(immediateDominator(block));
  if (opOf(branch) !== Op.Br || operand(branch, 0) !== operand(select, 0) || operand(branch, 1) === operand(branch, 2))
    return false;
  const inputs = operandsOf(phi);
  for (let at = 0; at < inputs.length; at += 2) {
    const side = arrivesThrough(blockOf(branch), operand(branch, 1), inputs[at + 1], phi) ? 1 : 2;
    if (!arrivesThrough(blockOf(branch), operand(branch, side), inputs[at + 1], phi)) return false;
    const arm = operand(select, side);
    if (arm === phi) continue;
    if (!isAvailableAt(arm, branch)) return false;
    inputs[at] = arm;
  }
  begin(phi);
  return replaceIfSmaller(SELECT_BY_EDGE, select, buildFrom(Op.Phi, typeOf(select), inputs));
}

export function selectByEdge(select: Node): bool {
  for (let side = 1; side <= 2; side++) {
    const arm = operand(select, side);
    if (opOf(arm) === Op.Phi && useCount(arm) === 1 && selectOnEdges(select, arm)) return true;
  }
  return false;
}
