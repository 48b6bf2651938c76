// A stepped value that goes to a phi can take over the register of the old one, unless that is still needed. So
// `*q++ = x` costs a copy in each turn, until the step stands after the store.
import { loopOf, loopOfBlock } from "../../analysis/loops.ts";
import { steppedBy } from "../../analysis/recurrences.ts";
import { MOST_USES } from "../../cost/price/region.ts";
import { blockDominates, comesBefore, isReachable } from "../../graph/dominators.ts";
import { blockOf, operand, operandCount, opOf, terminatorOf, typeOf } from "../../graph/nodes.ts";
import { Note, note } from "../../graph/rows.ts";
import { isVector } from "../../graph/types.ts";
import { firstUse, hasUseList, nextUse, useCount, userOf, valueAt } from "../../graph/uses.ts";
import { isPadOp, Node, Op } from "../../ir.ts";
import { begin, commitUnjudged, proposeMove } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const STEP_LAST = defineCombine("step-last", "Steps a pointer or counter after the last use of its old value");
const MOST_READERS = 64;

function isStep(node: Node): bool {
  if ((opOf(node) !== Op.Add && opOf(node) !== Op.GetElementPtr) || isVector(typeOf(node))) return false;
  return steppedBy(node, loopOf(node)) !== 0 && useCount(node) <= MOST_USES && hasUseList(operand(node, 0));
}

/** A compare that only its block's branch uses, and that can therefore move along. */
function isBranchTest(user: Node): bool {
  return opOf(user) === Op.ICmp && useCount(user) === 1 && userOf(firstUse(user)) === terminatorOf(blockOf(user));
}

/** The last instruction of a block before which the step can stand, or 0. */
function latestPosition(step: Node, block: Node): Node {
  let position = terminatorOf(block);
  for (let use = firstUse(step); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    const isPhi = opOf(user) === Op.Phi;
    if (!blockDominates(block, isPhi ? valueAt(use + 1) : blockOf(user))) return 0;
    if (!isPhi && blockOf(user) === block && !isBranchTest(user) && comesBefore(user, position)) position = user;
  }
  return position;
}

/** An access reads the base of its address, however early the offset was added. */
function isReadBetween(value: Node, step: Node, position: Node, depth: i32 = 0): bool {
  if (useCount(value) > MOST_READERS) return true;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (user === step) continue;
    const order = note(user, Note.Order);
    if (order > note(step, Note.Order) && order < note(position, Note.Order)) return true;
    const isAddress = opOf(user) === Op.GetElementPtr || opOf(user) === Op.BitCast;
    if (isAddress && depth === 0 && isReadBetween(user, step, position, 1)) return true;
  }
  return false;
}

function sinkStep(step: Node, block: Node): bool {
  if (!isStep(step) || !isReachable(block) || loopOfBlock(block) !== loopOf(step)) return false;
  const position = latestPosition(step, block);
  if (position === 0 || isPadOp(opOf(position)) || !isReadBetween(operand(step, 0), step, position)) return false;
  begin(step);
  proposeMove(step, position);
  for (let use = firstUse(step); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (blockOf(user) !== block || !isBranchTest(user) || !comesBefore(user, position)) continue;
    proposeMove(user, terminatorOf(block));
  }
  return commitUnjudged(STEP_LAST);
}

/** For a phi. */
export function sinkSteps(phi: Node): void {
  for (let index = 0; index < operandCount(phi); index += 2) sinkStep(operand(phi, index), operand(phi, index + 1));
}
