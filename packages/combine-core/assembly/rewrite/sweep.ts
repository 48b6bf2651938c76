// Walks a function in dominator order, and drains the worklist after each instruction.

import { clearDeadEdgesIfAny } from "../control/dead_edges.ts";
import { resetFacts } from "../facts/mod.ts";
import { releaseUnusedVectors } from "../graph/constants.ts";
import { dominatorOrder } from "../graph/dominators.ts";
import { isDead, nextOf, terminatorOf } from "../graph/nodes.ts";
import { Note, nodeCount, setNote } from "../graph/rows.ts";
import { Node } from "../ir.ts";
import { resetScratch } from "../memory/arena.ts";
import { List } from "../memory/list.ts";
import { resetLanes, vectorVisits } from "../vector/mod.ts";
import { drainFuel, ranOutOfFuel, rewriteCount } from "./fuel.ts";
import { avoidHighMultiply } from "./high_multiply.ts";
import { resetNumbering } from "./numbering.ts";
import { closeStretches, isAnyUnsettled, resetUnsettled, seesChange, wasInStretch } from "./unsettled.ts";
import { advanceSweep, clearWorklist, dequeue, hasQueued, sweptUpTo } from "./worklist.ts";

/** A cycle that takes a sweep for each step would otherwise make the time quadratic. */
const MOST_SWEEPS = 40;

/** By place in the sweep: whether the instruction lay in a stretch that the last sweep unsettled. */
const inStretch = new List();
let lastInStretch = 0;

/** In a smaller function, passing over settled instructions saves too little. */
const LEAST_TO_PASS_OVER = 32;
let instructionCount = 0;

/** Goes up with each sweep, so that a cache can tell that it is old. */
export let sweepCount: i32 = 0;

/** Empties every cache and numbers the reachable instructions, of which it returns the count. */
export function prepareSweep(findsSettled: bool = false): i32 {
  sweepCount++;
  if (findsSettled) {
    inStretch.allot(nodeCount);
    closeStretches();
  }
  lastInStretch = 0;
  let order = 0;
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    const end = nextOf(terminatorOf(block));
    for (let node = nextOf(block); node !== end; node = nextOf(node)) {
      order++;
      if (findsSettled) {
        inStretch.set(order, wasInStretch(node) as i32);
        lastInStretch = max(lastInStretch, order * inStretch.get(order));
      }
      setNote(node, Note.Order, order);
    }
  }
  instructionCount = order;
  resetUnsettled(order);
  clearWorklist();
  resetNumbering(order);
  resetFacts();
  resetLanes();
  return order;
}

function isSettled(node: Node): bool {
  return inStretch.get(sweptUpTo) === 0 || !seesChange(node);
}

/**
 * Visits every reachable instruction, and again those that a rewrite affects. True if anything changed.
 * One that the last sweep left settled goes to `pass`, if given, and is visited only if that returns false.
 */
export function sweep(visit: (node: Node) => bool, pass: ((node: Node) => bool) | null = null): bool {
  const rewritesBefore = rewriteCount;
  prepareSweep(pass !== null);
  for (let index = 0; index < dominatorOrder.length && !ranOutOfFuel; index++) {
    if (pass !== null && rewriteCount === rewritesBefore && sweptUpTo >= lastInStretch) break;
    const block = dominatorOrder.get(index);
    const end = nextOf(terminatorOf(block));
    for (let node = nextOf(block); node !== end; node = nextOf(node)) {
      advanceSweep(node);
      // From the first change on, what was settled may not be.
      if (pass !== null && rewriteCount === rewritesBefore && isSettled(node) && pass(node)) continue;
      for (let queued = node; queued !== 0; queued = hasQueued() ? dequeue() : 0) {
        resetScratch();
        releaseUnusedVectors();
        if (isDead(queued)) continue;
        avoidHighMultiply(queued);
        visit(queued);
      }
    }
  }
  return rewriteCount !== rewritesBefore;
}

export function sweepUntilStable(visit: (node: Node) => bool, pass: ((node: Node) => bool) | null = null): void {
  const vectorVisitsBefore = vectorVisits;
  for (let count = 1; !ranOutOfFuel; count++) {
    const rewritesBefore = rewriteCount;
    const isScalar = vectorVisits === vectorVisitsBefore;
    const passesOver = pass !== null && count > 1 && isScalar && instructionCount >= LEAST_TO_PASS_OVER;
    if (passesOver && !isAnyUnsettled) return;
    sweep(visit, passesOver ? pass : null);
    clearDeadEdgesIfAny();
    if (rewriteCount === rewritesBefore) return;
    if (count === MOST_SWEEPS) drainFuel();
  }
}
