// Which instructions were visited before something that they can see changed. The next sweep can pass over the others.
// What an instruction sees lies before it, so a change to a node unsettles the stretch from there to where the sweep is.
// Within a stretch, a pure instruction sees only what feeds its operands and the conditions on those.
import { invertibleOperands } from "../facts/conditions.ts";
import { operand, operandCount, opOf } from "../graph/nodes.ts";
import { Note, note, setNote } from "../graph/rows.ts";
import { hasUseList } from "../graph/uses.ts";
import { isCompareOp, isPureOp, Node, Op } from "../ir.ts";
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

function passChangeOn(node: Node): void {
  if (hasUseList(node)) setNote(node, Note.Changed, stamp - 1);
}

/** Whether an instruction in a stretch can see a change of the last sweep. Ask in the order of the sweep. */
export function seesChange(node: Node): bool {
  const op = opOf(node);
  if (!isPureOp(op) || lastWholeChange === stamp - 1) return true;
  let sees = hasChanged(node);
  for (let index = 0; !sees && index < operandCount(node); index++) sees = hasChanged(operand(node, index));
  if (!sees) return false;
  passChangeOn(node);
  // As a guard, it may now say more about what it tests.
  const tested = isCompareOp(op) ? 2 : ((op === Op.Trunc || op === Op.IsFPClass) as i32);
  for (let index = 0; index < tested; index++) {
    const side = operand(node, index);
    passChangeOn(side);
    for (let inner = 0; inner < invertibleOperands(side); inner++) passChangeOn(operand(side, inner));
  }
  return true;
}
