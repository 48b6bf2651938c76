// Which instructions were visited before something that they can see changed. The next sweep can pass over the others.
// What an instruction sees lies before it, so a change to a node unsettles the stretch from there to where the sweep is.
import { Note, note } from "../graph/rows.ts";
import { Node } from "../ir.ts";
import { List } from "../memory/list.ts";
import { sweptUpTo } from "./worklist.ts";

/** By place in the sweep: the last place of the longest unsettled stretch that starts there. */
const stretches = new List();

export function resetUnsettled(instructions: i32): void {
  stretches.reset(instructions + 1);
}

function unsettle(first: i32, last: i32): void {
  if (first < stretches.length) stretches.set(first, max(last, stretches.get(first)));
}

export function unsettleFrom(node: Node): void {
  const order = note(node, Note.Order);
  if (order !== 0 && order <= sweptUpTo) unsettle(order, sweptUpTo);
}

/** For a change that leaves an index out of date, so that the rest of this sweep sees too little as well. */
export function unsettleAllFrom(node: Node): void {
  unsettle(note(node, Note.Order), i32.MAX_VALUE);
}

/** Turns the stretches into an answer for each place. Call it once, before `wasSettled`. */
export function closeStretches(): void {
  let reach = -1;
  for (let order = 0; order < stretches.length; order++) {
    reach = max(reach, stretches.get(order));
    stretches.set(order, (reach >= order) as i32);
  }
}

export function wasSettled(node: Node): bool {
  return stretches.get(note(node, Note.Order)) === 0;
}
