// Nodes to visit again, each held once, earliest first: a binary heap on the sweep's order, then on arrival.
import { functionLoaded, instructionAffected, sweepStarted } from "../graph/events.ts";
import { isInstruction, operandCount } from "../graph/nodes.ts";
import { Note, note, setNote } from "../graph/rows.ts";
import { List, Node } from "../ir.ts";

/** A visit reads every operand, so a huge phi waits for the next sweep instead of being seen once per operand. */
const MOST_OPERANDS = 64;

const heap = new List();
let queuedCount = 0;
/** The place of the instruction that the sweep has come to. */
let sweptUpTo: i32 = 0;

sweepStarted.subscribe(() => {
  while (heap.length > 0) setNote(heap.pop(), Note.Queued, 0);
  sweptUpTo = 0;
  queuedCount = 0;
});

functionLoaded.subscribe(() => {
  heap.clear();
});

export function advanceSweep(node: Node): void {
  sweptUpTo = note(node, Note.Order);
}

function isEarlier(first: Node, second: Node): bool {
  const difference = note(first, Note.Order) - note(second, Note.Order);
  return difference !== 0 ? difference < 0 : note(first, Note.Queued) < note(second, Note.Queued);
}

/** Queues an instruction, unless it is unreachable or the sweep has yet to come to it. */
function enqueue(node: Node): void {
  const order = note(node, Note.Order);
  if (order === 0 || order > sweptUpTo || note(node, Note.Queued) !== 0) return;
  if (!isInstruction(node) || operandCount(node) > MOST_OPERANDS) return;
  setNote(node, Note.Queued, ++queuedCount);
  let index = heap.length;
  heap.push(node);
  for (; index > 0 && isEarlier(node, heap.get((index - 1) >> 1)); index = (index - 1) >> 1) {
    heap.set(index, heap.get((index - 1) >> 1));
  }
  heap.set(index, node);
}

instructionAffected.subscribe(enqueue);

export function hasQueued(): bool {
  return heap.length > 0;
}

/** The earliest queued node. */
export function dequeue(): Node {
  const earliest = heap.get(0);
  const last = heap.pop();
  let index = 0;
  for (let child = 1; child < heap.length; child = (index << 1) + 1) {
    if (child + 1 < heap.length && isEarlier(heap.get(child + 1), heap.get(child))) child++;
    if (isEarlier(last, heap.get(child))) break;
    heap.set(index, heap.get(child));
    index = child;
  }
  if (heap.length > 0) heap.set(index, last);
  setNote(earliest, Note.Queued, 0);
  return earliest;
}
