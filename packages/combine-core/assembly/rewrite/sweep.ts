// Walks a function in dominator order, and drains the worklist after each instruction.
import { releaseUnusedVectors } from "../graph/constants.ts";
import { dominatorOrder } from "../graph/dominators.ts";
import { instructionAffected, sweepStarted } from "../graph/events.ts";
import { blockOf, isDead, isInstruction, nextOf, terminatorOf } from "../graph/nodes.ts";
import { Note, note, setNote } from "../graph/rows.ts";
import { Node, resetScratch } from "../ir.ts";
import { fuel } from "./fuel.ts";
import { avoidHighMultiply } from "./high_multiply.ts";
import { resetNumbering } from "./numbering.ts";
import { advanceSweep, dequeue, hasQueued } from "./worklist.ts";

/** Numbers the reachable instructions, and empties every cache. */
export function prepareSweep(): void {
  let order = 0;
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    const end = nextOf(terminatorOf(block));
    for (let node = nextOf(block); node !== end; node = nextOf(node)) setNote(node, Note.Order, ++order);
  }
  resetNumbering(order);
  sweepStarted.announce();
}

/** A time before all rewrites, since which every block counts as changed. */
export const EVER: i32 = -1;

instructionAffected.subscribe((node) => {
  if (isInstruction(node)) setNote(blockOf(node), Note.LastChange, fuel.burnt);
});

/**
 * Visits every reachable instruction, and again those that a rewrite affects. True if anything changed.
 * With `since`, an earlier `fuel.burnt`, it takes only the blocks that have changed since then.
 */
export function sweep(visit: (node: Node) => void, since: i32 = EVER): bool {
  const rewritesBefore = fuel.burnt;
  prepareSweep();
  for (let index = 0; index < dominatorOrder.length && !fuel.hasRunOut; index++) {
    const block = dominatorOrder.get(index);
    if (note(block, Note.LastChange) <= since) continue;
    const end = nextOf(terminatorOf(block));
    for (let node = nextOf(block); node !== end; node = nextOf(node)) {
      advanceSweep(node);
      for (let queued = node; queued !== 0; queued = hasQueued() ? dequeue() : 0) {
        resetScratch();
        releaseUnusedVectors();
        if (isDead(queued)) continue;
        avoidHighMultiply(queued);
        visit(queued);
      }
    }
  }
  return fuel.burnt !== rewritesBefore;
}
