// Walks a function in dominator order, and drains the worklist after each instruction.
import { releaseUnusedVectors } from "../graph/constants.ts";
import { dominatorOrder } from "../graph/dominators.ts";
import { sweepStarted } from "../graph/events.ts";
import { isDead, nextOf, terminatorOf } from "../graph/nodes.ts";
import { Note, setNote } from "../graph/rows.ts";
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

/** Visits every reachable instruction, and again those that a rewrite affects. True if anything changed. */
export function sweep(visit: (node: Node) => void): bool {
  const rewritesBefore = fuel.burnt;
  prepareSweep();
  for (let index = 0; index < dominatorOrder.length && !fuel.hasRunOut; index++) {
    const block = dominatorOrder.get(index);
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
