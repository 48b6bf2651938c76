// What a proposal saves on the target: the cover of its region without it, against the cover with it.

import { Cost } from "../../../target/table.ts";
import { Marks } from "../../graph/marks.ts";
import { isConstant, isInstruction, isRemovable, operand, operandCount, opOf } from "../../graph/nodes.ts";
import { added, dying, weigh } from "../../graph/proposal.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { isPureOp, Node, Op } from "../../ir.ts";
import { List } from "../../memory/list.ts";
import { Cover } from "../select/cover.ts";
import { beginPreview, endPreview, heldValues, setLinked } from "./preview.ts";
import { findRegion, isInRegion, MOST_USES, region } from "./region.ts";
import { constantsSaved, settleConstants } from "./shared_constants.ts";

/** The gain of a proposal that cannot be made. */
export const IMPOSSIBLE: i32 = -(1 << 30);
/** A cycle on the critical path weighs a third of an instruction. */
const CYCLE_COST = Cost.Instruction / 3;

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

function coverBefore(): Cover {
  setLinked(added, false);
  const cover = coverRegionWithout(added);
  setLinked(added, true);
  return cover;
}

function coverAfter(): Cover {
  beginPreview();
  setLinked(dying, false);
  const cover = coverRegionWithout(dying);
  for (let index = 0; index < heldValues.length; index++) {
    if (isInstruction(heldValues.get(index)) && isInRegion(heldValues.get(index))) cover.add(heldValues.get(index));
  }
  setLinked(dying, true);
  endPreview();
  return cover;
}

export class Price {
  /** In units of `Cost`, constants included. */
  readonly saving: i32;

  constructor(
    private before: Cover,
    private after: Cover,
  ) {
    this.saving = before.cost - after.cost + constantsSaved(before.constants, after.constants);
  }

  /** By how much the longest path through the region gets shorter. */
  get cyclesSaved(): i32 {
    return this.before.depth - this.after.depth;
  }

  /** Call it when the proposal is kept. */
  settle(): void {
    settleConstants(this.before.constants, this.after.constants);
  }
}

export function priceProposal(): Price {
  weigh();
  findRegion();
  const before = coverBefore();
  return new Price(before, coverAfter());
}

/** Canonicalising folds such an instruction whatever the constant then costs, so its price would not last. */
function willFold(node: Node): bool {
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    if (!isConstant(value) || opOf(value) >= Op.Global) return false;
  }
  return isPureOp(opOf(node));
}

/** What shaping gains at a price, the critical path included. It is positive only if the proposal is worth making. */
export function gainAt(price: Price, leastSaving: i32 = 1): i32 {
  for (let index = 0; index < added.length; index++) if (willFold(added.get(index))) return IMPOSSIBLE;
  // A shorter path alone is no gain: canonicalising, which does not see paths, would take it back.
  return price.saving < leastSaving ? min(price.saving, 0) : price.saving + price.cyclesSaved * CYCLE_COST;
}
