// Writes that nothing can see.
import { objectOf } from "../../analysis/memory/address.ts";
import { accessedType, isPlain, mayOverlap, Place, placeOf, pointerOf } from "../../analysis/memory/aliasing.ts";
import { destinationOf, findLastTouch, LONGEST_WALK, MOST_WRITES } from "../../analysis/memory/contents.ts";
import { CalleeKind, calleeKindOf, copiesMemory } from "../../graph/callees.ts";
import { hasAnyFlag, operand, opOf, previousOf } from "../../graph/nodes.ts";
import { bitsOf } from "../../graph/types.ts";
import { firstUse, indexOfUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, Node, Op, Use } from "../../ir.ts";
import { begin, commit, propose, remove } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const STORE_NOTHING = defineCombine(
  "store-nothing",
  "Drops a write of poison, of no bytes, or of what is there already",
);
const STORE_OVERWRITTEN = defineCombine("store-overwritten", "Drops a store that is overwritten before it is read");
const SLOT_UNREAD = defineCombine("slot-unread", "Deletes a stack slot that is only written");

function storesWhatIsThere(store: Node): bool {
  const value = operand(store, 0);
  if (useCount(pointerOf(store)) === 1) return false;
  const touch = findLastTouch(store);
  if (opOf(touch) === Op.Load) return touch === value;
  return isPlain(touch, Op.Store) && operand(touch, 0) === value && pointerOf(touch) === pointerOf(store);
}

function findOverwritten(store: Node): Node {
  const object = objectOf(pointerOf(store));
  let place: Place | null = null;
  let accesses = 0;
  let node = previousOf(store);
  for (let steps = 0; opOf(node) !== Op.Block && steps < LONGEST_WALK && accesses < MOST_WRITES; steps++) {
    if (isPlain(node, Op.Store)) {
      const isSame = pointerOf(node) === pointerOf(store) && accessedType(node) === accessedType(store);
      if (isSame) return node;
      if (!isAggregate(store) && objectOf(pointerOf(node)) === object) {
        if (place === null) place = placeOf(store);
        if (place.offsetOf(placeOf(node)) >= 0) return node;
      }
      accesses++;
    } else if (isPlain(node, Op.Load)) {
      if (mayOverlap(store, node)) return 0;
      accesses++;
    } else if (hasAnyFlag(node, Flag.ReadsMemory | Flag.WritesMemory | Flag.MayNotContinue | Flag.Pinned)) {
      return 0;
    }
    node = previousOf(node);
  }
  return 0;
}

/** Code generators leave an aggregate's padding as it was. */
function isAggregate(store: Node): bool {
  return bitsOf(accessedType(store)) === 0;
}

export function combineStore(store: Node): bool {
  if (opOf(operand(store, 0)) === Op.Poison || storesWhatIsThere(store)) return remove(STORE_NOTHING, store);
  const overwritten = findOverwritten(store);
  return overwritten !== 0 && remove(STORE_OVERWRITTEN, overwritten);
}

export function removeEmptyCopy(call: Node): bool {
  const destination = hasAnyFlag(operand(call, 0), Flag.Intrinsic) ? destinationOf(call) : null;
  if (destination === null) return false;
  const isOntoItself = copiesMemory(call) && operand(call, 1) === operand(call, 2);
  return (destination.size === 0 || isOntoItself) && remove(STORE_NOTHING, call);
}

function onlyWrites(use: Use): bool {
  const user = userOf(use);
  if (calleeKindOf(user) === CalleeKind.LifetimeMarker) return !hasAnyFlag(user, Flag.Pinned);
  return indexOfUse(use) === 1 && (isPlain(user, Op.Store) || destinationOf(user) !== null);
}

export function removeUnreadSlot(slot: Node): bool {
  const pointers: Node[] = [slot];
  const writes: Node[] = [];
  for (let at = 0; at < pointers.length; at++) {
    for (let use = firstUse(pointers[at]); use !== 0; use = nextUse(use)) {
      const op = opOf(userOf(use));
      if (op === Op.GetElementPtr || op === Op.BitCast || op === Op.AddrSpaceCast) pointers.push(userOf(use));
      else if (onlyWrites(use)) writes.push(userOf(use));
      else return false;
    }
  }
  begin(slot);
  for (let at = 0; at < writes.length; at++) propose(writes[at], 0);
  return commit(SLOT_UNREAD);
}
