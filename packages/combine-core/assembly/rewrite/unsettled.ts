// Which instructions were visited before something that they can see changed. The next sweep can pass over the others.
// What an instruction sees lies before it, so a change to a node unsettles the stretch from there to where the sweep is.
// Within a stretch, a pure instruction sees only what feeds its operands, until some guard has changed.
import { operand, operandCount, opOf } from "../graph/nodes.ts";
import { Note, note, setNote } from "../graph/rows.ts";
import { hasUseList } from "../graph/uses.ts";
import { isPureOp, Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { canBeQueued, sweptUpTo } from "./worklist.ts";

/** By place in the sweep: the last place of the longest unsettled stretch that starts there. */
const stretches = new List();
/** What `Note.Changed` is set to in this sweep. It is one less for a change in the last sweep. */
let stamp: i32 = 1;
let lastWholeChange: i32 = 0;
export let isAnyUnsettled: bool = false;

export function resetUnsettled(instructions: i32): void {
  stretches.reset(instructions + 1);
  stamp++;
  isAnyUnsettled = false;
}

function unsettle(node: Node, last: i32): void {
  const first = note(node, Note.Order);
  if (first < stretches.length) stretches.set(first, max(last, stretches.get(first)));
  setNote(node, Note.Changed, stamp);
  isAnyUnsettled = true;
}

/** The node that the sweep stands on is spared: a change queues it, and its users are yet to come. */
export function unsettleFrom(node: Node): void {
  const order = note(node, Note.Order);
  if (order !== 0 && order < sweptUpTo + (!canBeQueued(node) as i32)) unsettle(node, sweptUpTo);
}

/** For an instruction that has been inserted. One that lies ahead is not queued, and the sweep may step over it. */
export function unsettleNew(node: Node): void {
  const order = note(node, Note.Order);
  if (order > sweptUpTo) unsettle(node, order);
  else unsettleFrom(node);
}

/** The other users of a value may be able to reuse its new one. Unlike `unsettleFrom`, this starts no stretch. */
export function markNewUse(value: Node): void {
  if (hasUseList(value)) setNote(value, Note.Changed, stamp);
}

/** For a change that leaves an index out of date, so that the rest of this sweep sees too little as well. */
export function unsettleAllFrom(node: Node): void {
  unsettle(node, i32.MAX_VALUE);
}

export function unsettleEverything(): void {
  unsettleAllFrom(0);
  lastWholeChange = stamp;
}

/** Turns the stretches into an answer for each place. Call it once, before `wasInStretch`. */
export function closeStretches(): void {
  let reach = -1;
  for (let order = 0; order < stretches.length; order++) {
    reach = max(reach, stretches.get(order));
    stretches.set(order, (reach >= order) as i32);
  }
}

export function wasInStretch(node: Node): bool {
  return stretches.get(note(node, Note.Order)) !== 0;
}

function hasChanged(node: Node): bool {
  return note(node, Note.Changed) >= stamp - 1;
}

function makesGuards(node: Node): bool {
  const op = opOf(node);
  return op === Op.Assume || ((op === Op.Br || op === Op.Switch) && operandCount(node) > 1);
}

/** Whether an instruction in a stretch can see a change of the last sweep. Ask in the order of the sweep. */
export function seesChange(node: Node): bool {
  // A changed guard can say something new about any value.
  if (makesGuards(node) && (hasChanged(node) || hasChanged(operand(node, 0)))) lastWholeChange = stamp - 1;
  if (!isPureOp(opOf(node)) || lastWholeChange === stamp - 1) return true;
  let sees = hasChanged(node);
  for (let index = 0; !sees && index < operandCount(node); index++) sees = hasChanged(operand(node, index));
  if (sees) setNote(node, Note.Changed, stamp - 1);
  return sees;
}
