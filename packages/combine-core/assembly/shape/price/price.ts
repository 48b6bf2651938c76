// What an attempt saves on the target: the cover of its region without it, against the cover with it.
import { Cost } from "../../../target/table.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { isConstant, isInstruction, isRemovable, operand, operandCount, opOf } from "../../graph/nodes.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { isPureOp, Node, Op } from "../../ir.ts";
import { List } from "../../memory/list.ts";
import { added, dying, isSpoiled, weigh } from "../../rewrite/attempt.ts";
import { sweepCount } from "../../rewrite/sweep.ts";
import {
  beginCover,
  cover,
  coverDepth,
  instructionCost,
  isInRegion,
  tileCostOf,
  wantedConstants,
} from "../select/cover.ts";
import { addToDemand, countDemands, demandFor } from "../select/whole_function.ts";
import { beginPreview, endPreview, heldValues, setLinked } from "./preview.ts";
import { findRegion, MOST_USES, region } from "./region.ts";

/** The saving of an attempt that cannot be made. */
export const IMPOSSIBLE: i32 = -(1 << 30);
/** A cycle on the critical path weighs a third of an instruction. */
const CYCLE_COST = Cost.Instruction / 3;

/** The cycles by which the last attempt priced shortens the longest path through its region. */
let cyclesSaved: i32 = 0;

/** For each node: the last cover from which it was left out, or that paid for it; a constant's uses in the two covers. */
const marks = new NodeTable(12);
const USES_WITHOUT: usize = 4;
const USES_WITH: usize = 8;
let currentMark: i32 = 0;
let countedSweep: i32 = -1;
const constantsWithout = new List();

function isWantedOutside(node: Node): bool {
  if (!isRemovable(node) || useCount(node) > MOST_USES) return true;
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
    if (!isInRegion(userOf(use))) return true;
  }
  return false;
}

function coverRegionWithout(absent: List): void {
  currentMark++;
  for (let index = 0; index < absent.length; index++) marks.set(absent.get(index), currentMark);
  beginCover();
  for (let index = 0; index < region.length; index++) {
    const node = region.get(index);
    if (marks.get(node) !== currentMark && isWantedOutside(node)) cover(node);
  }
}

/** Adds `step` to the count of each constant in a list, in one of the two columns of `marks` for that. */
function countConstants(constants: List, column: usize, step: i32): void {
  for (let index = 0; index < constants.length; index++) {
    const count = marks.at(constants.get(index)) + column;
    store<i32>(count, load<i32>(count) + step);
  }
}

/** Covers the whole function, so it waits until a constant matters, and is then good for the rest of the sweep. */
function demandInFunction(constant: Node): i32 {
  if (countedSweep !== sweepCount) {
    setLinked(added, false);
    countDemands();
    setLinked(added, true);
    countedSweep = sweepCount;
  }
  return demandFor(constant);
}

/** The cost of the constants in a list that the other cover does not want, nor anything outside the region. */
function costOfOwnConstants(constants: List, otherColumn: usize): i32 {
  currentMark++;
  let cost = 0;
  for (let index = 0; index < constants.length; index++) {
    const constant = constants.get(index);
    if (marks.get(constant) === currentMark || load<i32>(marks.at(constant) + otherColumn) !== 0) continue;
    marks.set(constant, currentMark);
    const inRegion = load<i32>(marks.at(constant) + USES_WITHOUT);
    if (tileCostOf(constant) > 0 && demandInFunction(constant) <= inRegion) cost += tileCostOf(constant);
  }
  return cost;
}

function constantsSaved(): i32 {
  countConstants(constantsWithout, USES_WITHOUT, 1);
  countConstants(wantedConstants, USES_WITH, 1);
  const saved = costOfOwnConstants(constantsWithout, USES_WITH) - costOfOwnConstants(wantedConstants, USES_WITHOUT);
  countConstants(constantsWithout, USES_WITHOUT, -1);
  countConstants(wantedConstants, USES_WITH, -1);
  return saved;
}

function coverWithout(): void {
  setLinked(added, false);
  coverRegionWithout(added);
  setLinked(added, true);
  constantsWithout.clear();
  for (let index = 0; index < wantedConstants.length; index++) constantsWithout.push(wantedConstants.get(index));
}

function coverWith(): void {
  beginPreview();
  setLinked(dying, false);
  coverRegionWithout(dying);
  for (let index = 0; index < heldValues.length; index++) {
    if (isInstruction(heldValues.get(index)) && isInRegion(heldValues.get(index))) cover(heldValues.get(index));
  }
  setLinked(dying, true);
  endPreview();
}

/** What the proposed changes save in instructions and constants, in units of `Cost`. The attempt stays open. */
export function priceAttempt(): i32 {
  if (isSpoiled) return IMPOSSIBLE;
  weigh();
  findRegion();
  coverWithout();
  const costBefore = instructionCost;
  const depthBefore = coverDepth;
  coverWith();
  cyclesSaved = depthBefore - coverDepth;
  return costBefore - instructionCost + constantsSaved();
}

/** Call it when the last attempt priced is kept. Else a constant that it gave up would look free to the reverse attempt. */
export function settleConstants(): void {
  if (countedSweep !== sweepCount) return;
  for (let index = 0; index < constantsWithout.length; index++) addToDemand(constantsWithout.get(index), -1);
  for (let index = 0; index < wantedConstants.length; index++) addToDemand(wantedConstants.get(index), 1);
}

/** Canonicalising folds such an instruction whatever the constant then costs, so its price would not last. */
function willFold(node: Node): bool {
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    if (!isConstant(value) || opOf(value) >= Op.Global) return false;
  }
  return isPureOp(opOf(node));
}

/**
 * What shaping gains by the proposed changes, the critical path included. It is positive only if they are worth making.
 * To choose among candidates, build, rate and abandon each, then build the best again and commit it.
 */
export function rateAttempt(leastSaving: i32 = 1): i32 {
  const saved = priceAttempt();
  for (let index = 0; index < added.length; index++) if (willFold(added.get(index))) return IMPOSSIBLE;
  // A shorter path alone is no gain: canonicalising, which does not see paths, would take it back.
  return saved < leastSaving ? min(saved, 0) : saved + cyclesSaved * CYCLE_COST;
}
