// Keeps an attempt from moving work into a loop. New nodes stand at the root, which can run far more often than the
// operands that they replace.
import { isInLoop, isIrreducible, Loop, loopOf, NO_LOOP } from "../analysis/loops.ts";
import { blockOf, detailOf, opOf } from "../graph/nodes.ts";
import { Family, inFamily, isDivisionOp, List, Node, Op } from "../ir.ts";

/** A rough order of costs that holds on every machine. */
export enum RoughCost {
  Simple = 1,
  Multiply = 2,
  Divide = 16,
}

export function roughCostOf(op: Op): RoughCost {
  const isLibraryCall = op === Op.FRem || op === Op.PowI || inFamily(op, Family.Transcendental);
  if (isDivisionOp(op) || op === Op.FDiv || op === Op.Sqrt || isLibraryCall) return RoughCost.Divide;
  return op === Op.Mul || op === Op.FMul || inFamily(op, Family.Saturating | Family.SaturatingShift)
    ? RoughCost.Multiply
    : RoughCost.Simple;
}

/** With irreducible control flow, any block may run more often than any other, so each counts as a loop. */
function cycleOf(node: Node): Loop {
  return isIrreducible() ? detailOf(blockOf(node)) : loopOf(node);
}

function isInCycle(node: Node, loop: Loop): bool {
  return isIrreducible() ? loop === NO_LOOP || cycleOf(node) === loop : isInLoop(node, loop);
}

/** What those of the nodes that lie in the loop, and cost at least `least`, cost together. */
function costIn(loop: Loop, nodes: List, least: RoughCost): i32 {
  let total = 0;
  for (let index = 0; index < nodes.length; index++) {
    const cost = roughCostOf(opOf(nodes.get(index)));
    if (cost >= least && isInCycle(nodes.get(index), loop)) total += cost;
  }
  return total;
}

/** Whether one of the nodes lies outside the loop. Unless `op` is `Op.None`, only those with that opcode count. */
function hasAnyOutside(loop: Loop, nodes: List, op: Op): bool {
  for (let index = 0; index < nodes.length; index++) {
    if ((op === Op.None || opOf(nodes.get(index)) === op) && !isInCycle(nodes.get(index), loop)) return true;
  }
  return false;
}

/** A freeze in a loop would choose anew in each turn, where the one outside chose once. */
export function movesFreezeIntoLoop(added: List, dying: List): bool {
  for (let index = 0; index < added.length; index++) {
    const node = added.get(index);
    if (opOf(node) === Op.Freeze && hasAnyOutside(cycleOf(node), dying, Op.Freeze)) return true;
  }
  return false;
}

/**
 * Whether some loop gains a division, or pays for what is saved outside it. Where a target has priced the attempt, only
 * a division that comes from outside counts.
 */
export function burdensLoop(added: List, dying: List, isPriced: bool): bool {
  for (let index = 0; index < added.length; index++) {
    const node = added.get(index);
    if (index > 0 && blockOf(node) === blockOf(added.get(index - 1))) continue;
    const loop = cycleOf(node);
    if (loop === NO_LOOP) continue;
    const savesOutside = hasAnyOutside(loop, dying, Op.None);
    if (isPriced && !savesOutside) continue;
    const least = savesOutside && !isPriced ? RoughCost.Simple : RoughCost.Divide;
    if (costIn(loop, added, least) > costIn(loop, dying, least)) return true;
  }
  return false;
}
