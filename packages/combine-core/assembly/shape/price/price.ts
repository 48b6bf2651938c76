// What an attempt saves on the target: the cover of its region without it, against the cover with it.
import { Cost } from "../../../target/table.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { isInstruction, isRemovable } from "../../graph/nodes.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node } from "../../ir.ts";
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
import { countDemands, demandFor } from "../select/whole_function.ts";
import { beginPreview, endPreview, heldValues, setLinked } from "./preview.ts";
import { findRegion, MOST_USES, region } from "./region.ts";

/** The saving of an attempt that cannot be made. */
export const IMPOSSIBLE: i32 = -(1 << 30);
/** A cycle on the critical path weighs a third of an instruction. */
const CYCLE_COST = Cost.Instruction / 3;

/** The cycles by which the last attempt priced shortens the longest path through its region. */
export let cyclesSaved: i32 = 0;

/** For each node: the last cover from which it was left out, or that paid for it; a constant's uses in the region. */
const marks = new NodeTable(8);
let currentMark: i32 = 0;
let countedSweep: i32 = -1;
const constantsBefore = new List();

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

function countUsesInRegion(step: i32): void {
  for (let index = 0; index < constantsBefore.length; index++) {
    const row = marks.at(constantsBefore.get(index));
    store<i32>(row, load<i32>(row, 4) + step, 4);
  }
}

/** A constant is paid for once, and not at all if something outside the region wants it too. */
function costOfConstants(): i32 {
  let cost = 0;
  for (let index = 0; index < wantedConstants.length; index++) {
    const constant = wantedConstants.get(index);
    if (marks.get(constant) === currentMark) continue;
    marks.set(constant, currentMark);
    if (demandFor(constant) <= load<i32>(marks.at(constant), 4)) cost += tileCostOf(constant);
  }
  return cost;
}

function costWithout(): i32 {
  setLinked(added, false);
  if (countedSweep !== sweepCount) countDemands();
  countedSweep = sweepCount;
  coverRegionWithout(added);
  setLinked(added, true);
  constantsBefore.clear();
  for (let index = 0; index < wantedConstants.length; index++) constantsBefore.push(wantedConstants.get(index));
  countUsesInRegion(1);
  return instructionCost + costOfConstants();
}

function costWith(): i32 {
  beginPreview();
  setLinked(dying, false);
  coverRegionWithout(dying);
  for (let index = 0; index < heldValues.length; index++) {
    if (isInstruction(heldValues.get(index)) && isInRegion(heldValues.get(index))) cover(heldValues.get(index));
  }
  setLinked(dying, true);
  endPreview();
  const cost = instructionCost + costOfConstants();
  countUsesInRegion(-1);
  return cost;
}

/** What the proposed changes save in instructions and constants, in units of `Cost`. The attempt stays open. */
export function priceAttempt(): i32 {
  if (isSpoiled) return IMPOSSIBLE;
  weigh();
  findRegion();
  const before = costWithout();
  const depthBefore = coverDepth;
  const saved = before - costWith();
  cyclesSaved = depthBefore - coverDepth;
  return saved;
}

/**
 * What shaping gains by the proposed changes, the critical path included. It is positive only if they are worth making.
 * To choose among candidates, build, rate and abandon each, then build the best again and commit it.
 */
export function rateAttempt(leastSaving: i32 = 1): i32 {
  const saved = priceAttempt();
  // A shorter path alone is no gain: canonicalising, which does not see paths, would take it back.
  return saved < leastSaving ? min(saved, 0) : saved + cyclesSaved * CYCLE_COST;
}
