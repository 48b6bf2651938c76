// How often the code generator's instructions for a node run. It hoists what is invariant, constants included, and
// where it branches for a select, it sinks into an arm what only that arm needs.

import { Branching, Parameter, Role } from "../../target/vocabulary.ts";
import { entriesOf, frequencyOf } from "../analysis/frequency.ts";
import { loopOfBlock, NO_LOOP, parentOf } from "../analysis/loops.ts";
import { isInvariant } from "../analysis/recurrences.ts";
import { isZeroConstant } from "../graph/constants.ts";
import { blockOf, detailOf, hasAnyFlag, operand, opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { hasFloatLanes, isVector } from "../graph/types.ts";
import { firstUse, indexOfUse, useCount, userOf } from "../graph/uses.ts";
import { Flag, isMinMaxOp, isPureOp, Node, Op, Predicate } from "../ir.ts";
import { entriesFor, entryAt, parameter } from "./description.ts";

/** Bounds the walk up the loop tree. Beyond it, what a hoisted instruction costs hardly counts. */
const MOST_LEVELS = 4;

const LONGEST_SUNK_CHAIN = 6;
/** The chance that a value equals a given constant. */
const RARELY: f64 = 0.125;

function branchesFor(choices: Branching): bool {
  return (parameter(Parameter.SelectsByBranch) & choices) !== 0;
}

/** Whether the node is a select for which the code generator branches. With 0 in an arm it masks the other instead. */
export function isBranchingSelect(node: Node): bool {
  if (opOf(node) !== Op.Select || isVector(typeOf(node)) || widthOf(node) <= 1) return false;
  if (!branchesFor(hasFloatLanes(typeOf(node)) ? Branching.Floats : Branching.Integers)) return false;
  return !isZeroConstant(operand(node, 1)) && !isZeroConstant(operand(node, 2));
}

export function isBranchingExtreme(node: Node): bool {
  if (!isMinMaxOp(opOf(node))) return false;
  if (!branchesFor(Branching.Integers) || entryAt(entriesFor(Role.Minimum)) !== 0) return false;
  return !isVector(typeOf(node)) && !isZeroConstant(operand(node, 1));
}

/** A guess at the chance that a condition holds. */
export function chanceOf(condition: Node): f64 {
  if (opOf(condition) !== Op.ICmp || opOf(operand(condition, 1)) !== Op.Int) return 0.5;
  if (isZeroConstant(operand(condition, 1))) return 0.5;
  return detailOf(condition) === Predicate.Eq ? RARELY : detailOf(condition) === Predicate.Ne ? 1 - RARELY : 0.5;
}

/** Whether the value could be computed where its only user, in the same block, needs it. */
export function canSinkToUser(value: Node): bool {
  if (!isPureOp(opOf(value)) || opOf(value) === Op.Phi || useCount(value) !== 1) return false;
  const user = userOf(firstUse(value));
  return blockOf(user) === blockOf(value) && opOf(user) !== Op.Phi && !hasAnyFlag(value, Flag.Pinned);
}

/** The share of its block's runs in which an instruction runs. */
function shareOf(instruction: Node): f64 {
  let share: f64 = 1;
  for (let value = instruction, length = 0; length < LONGEST_SUNK_CHAIN && canSinkToUser(value); length++) {
    const index = indexOfUse(firstUse(value));
    value = userOf(firstUse(value));
    if (index === 0 || !isBranchingSelect(value)) continue;
    share *= index === 1 ? chanceOf(operand(value, 0)) : 1 - chanceOf(operand(value, 0));
  }
  return share;
}

/** How often a value is computed for a user in `block`. For an instruction, that is its own block. */
export function runsOf(value: Node, block: Node): f64 {
  let runs = frequencyOf(block);
  if (parameter(Parameter.SelectsByBranch) !== 0) runs *= shareOf(value);
  let loop = loopOfBlock(block);
  for (let level = 0; level < MOST_LEVELS && loop !== NO_LOOP && isInvariant(value, loop); level++) {
    runs = min(runs, entriesOf(loop));
    loop = parentOf(loop);
  }
  return runs;
}
