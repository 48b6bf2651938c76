// For each opcode, the combines that are tried on it.

import { hasAnyFlag, opOf, typeOf } from "../graph/nodes.ts";
import { hasIntegerLanes } from "../graph/types.ts";
import { Flag, isTerminatorOp, Node, Op } from "../ir.ts";

/** True ends the visit: it has made a rewrite, or knows that the rest of the list will make none. */
export type Combine = (node: Node) => bool;

/** Which results a row is for. Vectors count as their lanes. */
export enum Results {
  Integers = 1 << 0,
  Others = 1 << 1,
  All = Integers | Others,
}

/** At `2 * op` for integer results, and after that for the others. */
const lists = new Array<Combine[]>(2 * Op.Count);
for (let index = 0; index < lists.length; index++) lists[index] = [];

/** Appends a combine to the lists of some opcodes. */
export function tryOn(ops: Op[], combine: Combine, results: Results = Results.All): void {
  for (let index = 0; index < ops.length; index++) {
    if ((results & Results.Integers) !== 0) lists[2 * ops[index]].push(combine);
    if ((results & Results.Others) !== 0) lists[2 * ops[index] + 1].push(combine);
  }
}

const forPinnedCalls: Combine[] = [];

/** Appends a combine that knows which calls may change although they are pinned. */
export function tryOnPinnedCalls(combine: Combine): void {
  forPinnedCalls.push(combine);
}

export function opsWhere(test: (op: Op) => bool): Op[] {
  const ops: Op[] = [];
  for (let op = 0; op < Op.Count; op++) if (test(op)) ops.push(op);
  return ops;
}

/** Makes the first rewrite that applies to an instruction. */
export function runCombines(node: Node): void {
  const op = opOf(node);
  const isPinned = hasAnyFlag(node, Flag.Pinned) && !isTerminatorOp(op);
  if (isPinned && op !== Op.Call) return;
  const combines = isPinned ? forPinnedCalls : lists[2 * op + (!hasIntegerLanes(typeOf(node)) as i32)];
  for (let index = 0; index < combines.length; index++) if (combines[index](node)) return;
}
