// Which instructions were visited before something that they can see changed. The next sweep can pass over the others.
// What an instruction sees lies before it, so a change to a node unsettles the stretch from there to where the sweep is.
// Within a stretch, a pure instruction sees only what feeds its operands, until some guard has changed.
import { operand, operandCount, opOf } from "../graph/nodes.ts";
import { Note, note, setNote } from "../graph/rows.ts";
import { firstUse, nextUse, useCount, userOf } from "../graph/uses.ts";
import { isPureOp, Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { canBeQueued, sweptUpTo } from "./worklist.ts";

/** How much has changed. */
export enum Unrest {
  None,
  /** Only the number of a value's uses, which says nothing new about memory or guards. */
  Uses,
  Value,
}

/** Whether a value dies with its users changes only while it has few. */
const FEW_USES = 4;

/** Two for each place in the sweep: the last place of the longest stretch of each kind that starts there. */
const stretches = new List();
/** `Note.Changed` is this plus an `Unrest`. */
let stamp: i32 = 0;
let lastStamp: i32 = 0;
/** The stamp of the last sweep in which a guard, or everything, changed. */
let lastWholeChange: i32 = -1;
export let isAnyUnsettled: bool = false;

export function resetUnsettled(instructions: i32): void {
  stretches.reset(2 * (instructions + 1));
  lastStamp = stamp;
  stamp += Unrest.Value;
  isAnyUnsettled = false;
}

function unsettle(node: Node, unrest: Unrest, first: i32, last: i32): void {
  const at = 2 * first + unrest - Unrest.Uses;
  if (at < stretches.length) stretches.set(at, max(last, stretches.get(at)));
  setNote(node, Note.Changed, max(stamp + unrest, note(node, Note.Changed)));
  isAnyUnsettled = true;
}

/** The node that the sweep stands on is spared: a change queues it, and its users are yet to come. */
function isBehindSweep(node: Node): bool {
  const order = note(node, Note.Order);
  return order !== 0 && order < sweptUpTo + (!canBeQueued(node) as i32);
}

export function unsettleFrom(node: Node): void {
  if (isBehindSweep(node)) unsettle(node, Unrest.Value, note(node, Note.Order), sweptUpTo);
}

/**
 * For a value that has just lost a use, or is about to gain one. Combines ask only whether a value has uses outside
 * their pattern, so the change shows from its last user on.
 */
export function unsettleUsersOf(value: Node): void {
  if (!isBehindSweep(value) || useCount(value) > FEW_USES) return;
  let first = note(value, Note.Order);
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    if (note(userOf(use), Note.Tentative) === 0) first = max(first, note(userOf(use), Note.Order));
  }
  // Even then a sweep must come this far, because a phi looks at its users.
  unsettle(value, Unrest.Uses, min(first, sweptUpTo), sweptUpTo);
}

/** For a change that leaves an index out of date, so that the rest of this sweep sees too little as well. */
export function unsettleAllFrom(node: Node): void {
  unsettle(node, Unrest.Value, note(node, Note.Order), i32.MAX_VALUE);
}

export function unsettleEverything(): void {
  unsettleAllFrom(0);
  lastWholeChange = stamp;
}

/** Turns the stretches into an answer for each place. Call it once, before `unrestAround`. */
export function closeStretches(): void {
  let usesReach = -1;
  let valueReach = -1;
  for (let order = 0; 2 * order < stretches.length; order++) {
    usesReach = max(usesReach, stretches.get(2 * order));
    valueReach = max(valueReach, stretches.get(2 * order + 1));
    stretches.set(order, valueReach >= order ? Unrest.Value : usesReach >= order ? Unrest.Uses : Unrest.None);
  }
}

/** The kind of stretch in which the last sweep left an instruction. */
export function unrestAround(node: Node): Unrest {
  return stretches.get(note(node, Note.Order));
}

/** What the last sweep changed of a node. At most `Unrest.None` for nothing. */
function unrestOf(node: Node): Unrest {
  return note(node, Note.Changed) - lastStamp;
}

function makesGuards(node: Node): bool {
  const op = opOf(node);
  return op === Op.Assume || ((op === Op.Br || op === Op.Switch) && operandCount(node) > 1);
}

/** Whether an instruction in a stretch of this kind can see a change of the last sweep. Ask in the order of the sweep. */
export function seesChange(node: Node, stretch: Unrest): bool {
  const isPure = isPureOp(opOf(node));
  if (stretch === Unrest.Value) {
    // A changed guard can say something new about any value.
    if (makesGuards(node) && max(unrestOf(node), unrestOf(operand(node, 0))) >= Unrest.Value)
      lastWholeChange = lastStamp;
    if (!isPure || lastWholeChange === lastStamp) return true;
  }
  let seen = unrestOf(node);
  for (let index = 0; index < operandCount(node); index++) seen = max(seen, unrestOf(operand(node, index)));
  if (seen <= Unrest.None) return false;
  if (isPure) setNote(node, Note.Changed, lastStamp + max(unrestOf(node), min(seen, stretch)));
  return true;
}
