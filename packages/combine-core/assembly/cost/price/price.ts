// What a proposal saves on the target: the cover of its region without it, against the cover with it.

import { Cost } from "../../../target/table.ts";
import { frequencyOf } from "../../analysis/frequency.ts";
import { Loop, loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { isOnRecurrence } from "../../analysis/recurrences.ts";
import { Marks } from "../../graph/marks.ts";
import {
  blockOf,
  isConstant,
  isHeldConstant,
  isInstruction,
  isRemovable,
  operand,
  operandCount,
  opOf,
} from "../../graph/nodes.ts";
import { added, changes, dying, subjectOf, weigh } from "../../graph/proposal.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Family, inFamily, isPureOp, List, Node } from "../../ir.ts";
import { Cover, tileCostOf } from "../select/cover.ts";
import { ByteBalance } from "./bytes.ts";
import { Residents, settlePressure, spillsSaved } from "./pressure.ts";
import { beginPreview, endPreview, heldValues, setLinked } from "./preview.ts";
import { findRegion, isInRegion, MOST_USES, region } from "./region.ts";
import { ConstantUses, loadsGained, settleConstants, usesOfConstants } from "./shared_constants.ts";

/** The gain of a proposal that cannot be made. */
export const IMPOSSIBLE: i32 = -(1 << 30);
/** A cycle on the critical path weighs a third of an instruction, unless the next turn of a loop waits for it. */
const CYCLE_COST = Cost.Instruction / 3;

const ROUNDING_ERROR: f64 = 1e-6;

const absent = new Marks();

function isWantedOutside(node: Node): bool {
  if (!isRemovable(node) || useCount(node) > MOST_USES) return true;
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
    if (!isInRegion(userOf(use))) return true;
  }
  return false;
}

function coverRegionWithout(nodes: List): Cover {
  absent.clear();
  for (let index = 0; index < nodes.length; index++) absent.add(nodes.get(index));
  const cover = new Cover();
  for (let index = 0; index < region.nodes.length; index++) {
    const node = region.nodes.get(index);
    if (absent.find(node) < 0 && isWantedOutside(node)) cover.add(node);
  }
  return cover;
}

/** One side of the comparison. */
class Side {
  readonly residents: Residents;

  constructor(
    readonly cover: Cover,
    loop: Loop,
  ) {
    this.residents = new Residents(cover, loop);
  }
}

function coverBefore(loop: Loop): Side {
  setLinked(added, false);
  const side = new Side(coverRegionWithout(added), loop);
  setLinked(added, true);
  return side;
}

function coverAfter(loop: Loop): Side {
  beginPreview();
  setLinked(dying, false);
  const cover = coverRegionWithout(dying);
  for (let index = 0; index < heldValues.length; index++) {
    if (isInstruction(heldValues.get(index)) && isInRegion(heldValues.get(index))) cover.add(heldValues.get(index));
  }
  const side = new Side(cover, loop);
  setLinked(dying, true);
  endPreview();
  return side;
}

function hotterOf(first: Node, second: Node): Node {
  if (blockOf(first) === blockOf(second) || !isInstruction(second)) return first;
  return frequencyOf(blockOf(second)) > frequencyOf(blockOf(first)) ? second : first;
}

/** Of the instructions that the proposal touches, one whose block runs most often. */
function hottestInstruction(): Node {
  let hottest = subjectOf(0);
  for (let at = 3; at < changes.length; at += 3) hottest = hotterOf(hottest, subjectOf(at));
  for (let index = 0; index < added.length; index++) hottest = hotterOf(hottest, added.get(index));
  for (let index = 0; index < dying.length; index++) hottest = hotterOf(hottest, dying.get(index));
  return hottest;
}

/** A gain or loss in colder code stays one, however small. */
function roundAway(cost: f64): i32 {
  return copysign(ceil(min(abs(cost), -IMPOSSIBLE >> 1) - ROUNDING_ERROR), cost) as i32;
}

export class Price {
  /** In units of `Cost`, for each run of the hottest block that changes. Constants and reloads are included. */
  readonly saving: i32;
  /** The innermost loop around that block. */
  readonly loop: Loop;
  private before: Side;
  private after: Side;
  private constants: ConstantUses[];

  constructor(hottest: Node) {
    const loop = loopOf(hottest);
    const before = coverBefore(loop);
    const after = coverAfter(loop);
    const constants = usesOfConstants(before.cover, after.cover);
    let saved = before.cover.weightedCost - after.cover.weightedCost;
    for (let index = 0; index < constants.length; index++) {
      const uses = constants[index];
      const gained = loadsGained(uses);
      saved -= gained * tileCostOf(uses.constant) * uses.runs;
      after.residents.add(uses.constant, gained);
    }
    this.loop = loop;
    this.before = before;
    this.after = after;
    this.constants = constants;
    this.saving = roundAway(
      saved / frequencyOf(blockOf(hottest)) + spillsSaved(loop, before.residents, after.residents),
    );
  }

  /** By how much the longest path through the region gets shorter. */
  get cyclesSaved(): i32 {
    return this.before.cover.depth - this.after.cover.depth;
  }

  /** Call it when the proposal is kept. */
  settle(): void {
    settleConstants(this.constants);
    settlePressure(this.loop, this.before.residents, this.after.residents);
  }
}

export function priceProposal(): Price {
  weigh();
  findRegion();
  return new Price(hottestInstruction());
}

/** Negative if the code may grow. */
export function leastBytesSaved(): i32 {
  weigh();
  findRegion();
  const balance = new ByteBalance();
  coverBefore(NO_LOOP);
  balance.addCover(-1);
  coverAfter(NO_LOOP);
  balance.addCover(1);
  return balance.leastSaved;
}

/** Canonicalising folds such an instruction whatever the constant then costs, so its price would not last. */
function willFold(node: Node): bool {
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    if (!isConstant(value) || inFamily(opOf(value), Family.Symbolic)) return false;
  }
  return isPureOp(opOf(node)) && !isHeldConstant(node);
}

/** What shaping gains at a price, the critical path included. It is positive only if the proposal is worth making. */
export function gainAt(price: Price, leastSaving: i32 = 1): i32 {
  for (let index = 0; index < added.length; index++) if (willFold(added.get(index))) return IMPOSSIBLE;
  // A shorter path alone is no gain: canonicalising, which does not see paths, would take it back.
  if (price.saving < leastSaving) return min(price.saving, 0);
  const delaysLoop = price.cyclesSaved < 0 && isOnRecurrence(subjectOf(0));
  return price.saving + price.cyclesSaved * (delaysLoop ? Cost.Instruction : CYCLE_COST);
}
