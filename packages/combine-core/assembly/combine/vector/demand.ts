// Removes the work for lanes that nothing reads. On equal count, more lanes are poison or more constants are splats.

import {
  constantIndex,
  FEW_LANES,
  hasFewLanes,
  movesLanes,
  suppliedLane,
  supplierOf,
} from "../../analysis/lanes/origin.ts";
import { isLaneWise } from "../../analysis/lanes/splat.ts";
import { canListLanes, isInnerInsert } from "../../analysis/lanes/trace.ts";
import { isUndefOrPoison, isZeroConstant, laneOf, poisonOf } from "../../graph/constants.ts";
import { hasAnyFlag, isInstruction, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { isFixedVector, lanesOf } from "../../graph/types.ts";
import { firstUse, indexOfUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Family, Flag, inFamily, isDivisionOp, isMaskedOp, Node, Op } from "../../ir.ts";
import { begin, commit, proposeOperand } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { scalarizer } from "../../rewrite/scalarizer.ts";
import { constantWithGaps } from "./assembly.ts";
import { mergeLanes } from "./merge.ts";

const UNDEMANDED = defineCombine(
  "undemanded-lanes",
  "Drops an operand, or evens out a constant, in lanes that nothing reads",
);

const MOST_USERS = 8;
/** How many nodes one visit looks into. */
const MOST_NODES = 16;

function isDemanded(demanded: bool[] | null, lane: i32): bool {
  return demanded === null || demanded[lane];
}

/** Whether poison in a lane of this operand stays in that lane of the result, and does no harm there. */
function confinesPoison(user: Node, index: i32): bool {
  const op = opOf(user);
  if (isDivisionOp(op)) return index === 0 && (op === Op.UDiv || op === Op.URem);
  return isFixedVector(typeOf(user)) && (isLaneWise(user) || op === Op.Phi);
}

function markReadByMaskedAccess(access: Node, index: i32, read: bool[]): bool {
  const isLoad = inFamily(opOf(access), Family.MaskedRead);
  const maskIndex = isLoad ? 1 : 2;
  const mask = operand(access, maskIndex);
  if (index === maskIndex || laneOf(mask, 0) === 0) return false;
  const isPassThrough = isLoad && index === 2;
  for (let lane = 0; lane < read.length; lane++) {
    const choice = laneOf(mask, lane);
    if (opOf(choice) !== Op.Int || isZeroConstant(choice) === isPassThrough) read[lane] = true;
  }
  return true;
}

/** Marks the lanes of an operand that the `demanded` lanes of its user need. False if it cannot tell. */
function markRead(user: Node, index: i32, demanded: bool[] | null, read: bool[]): bool {
  const op = opOf(user);
  const count = lanesOf(typeOf(user));
  if (hasAnyFlag(user, Flag.Pinned | Flag.Annotated) || count > FEW_LANES) return false;
  if (isMaskedOp(op)) return markReadByMaskedAccess(user, index, read);
  if (movesLanes(user)) {
    const isMask = op === Op.Select ? index === 0 : index === 2;
    if (isMask) return false;
    for (let lane = 0; lane < count; lane++) {
      if (isDemanded(demanded, lane) && supplierOf(user, lane) === index) read[suppliedLane(user, lane)] = true;
    }
    return true;
  }
  if (demanded === null || !(op === Op.InsertElement || op === Op.BitCast || confinesPoison(user, index))) return false;
  for (let lane = 0; lane < count; lane++) {
    // A bitcast can change the lane count: mark all lanes that overlap this one.
    if (demanded[lane]) read.fill(true, (lane * read.length) / count, ((lane + 1) * read.length + count - 1) / count);
  }
  return true;
}

/** Adds what the other uses of an operand read. False if they may read all. */
function markReadByOthers(user: Node, index: i32, demanded: bool[] | null, read: bool[]): bool {
  const value = operand(user, index);
  if (useCount(value) > MOST_USERS) return false;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    const other = userOf(use);
    if (other === user && indexOfUse(use) === index) continue;
    if (!markRead(other, indexOfUse(use), other === user ? demanded : null, read)) return false;
  }
  return true;
}

/** The splat that agrees with a constant in the lanes that are read, or else the constant. */
function evenOut(constant: Node, read: bool[]): Node {
  const lanes = new Array<Node>(read.length);
  for (let lane = 0; lane < lanes.length; lane++) {
    if (read[lane] && opOf(operand(constant, lane)) !== Op.Poison) lanes[lane] = operand(constant, lane);
  }
  const evened = constantWithGaps(typeOf(constant), lanes);
  return opOf(evened) === Op.Vector ? constant : evened;
}

function setOperand(user: Node, index: i32, value: Node): bool {
  if (value === operand(user, index)) return false;
  begin(user);
  proposeOperand(user, index, value);
  return commit(UNDEMANDED);
}

/** One walk from a root towards its operands. */
class Trimmer {
  private nodesLeft: i32 = MOST_NODES;

  private trimOperand(user: Node, index: i32, demanded: bool[] | null): bool {
    const value = operand(user, index);
    if (!hasFewLanes(typeOf(value)) || isUndefOrPoison(value)) return false;
    const read = new Array<bool>(lanesOf(typeOf(value)));
    if (!markRead(user, index, demanded, read)) return false;
    // A phi may name a block twice, and must then have the same value twice.
    const canChange = opOf(user) !== Op.Phi;
    if (!read.includes(true)) return canChange && setOperand(user, index, poisonOf(typeOf(value)));
    if (opOf(value) === Op.Vector)
      return canChange && !movesLanes(user) && setOperand(user, index, evenOut(value, read));
    if (!isInstruction(value) || this.nodesLeft === 0) return false;
    if (!markReadByOthers(user, index, demanded, read) || !read.includes(false)) return false;
    this.nodesLeft--;
    const canMerge = !scalarizer.hasRun && movesLanes(value) && canListLanes(value);
    return (canMerge && mergeLanes(value, read)) || this.trimOperands(value, read);
  }

  trimOperands(user: Node, demanded: bool[] | null): bool {
    if (opOf(user) === Op.InsertElement && constantIndex(user) >= 0 && hasFewLanes(typeOf(user))) {
      const rest = demanded !== null ? demanded : new Array<bool>(lanesOf(typeOf(user))).fill(true);
      for (; isInnerInsert(operand(user, 0)); user = operand(user, 0)) rest[constantIndex(user)] = false;
      return this.trimOperand(user, 0, rest);
    }
    for (let index = 0; index < min(operandCount(user), MOST_NODES); index++) {
      if (this.trimOperand(user, index, demanded)) return true;
    }
    return false;
  }
}

/** Simplifies what a node that reads only some lanes of its operands depends on. */
export function trimUndemanded(root: Node): bool {
  return new Trimmer().trimOperands(root, null);
}
