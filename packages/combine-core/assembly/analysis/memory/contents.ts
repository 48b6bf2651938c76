// What memory holds, found by walking back from an access to the last write that can touch it.

import { predecessor, predecessorCount } from "../../graph/blocks.ts";
import { CalleeKind, calleeKindOf, copiesMemory } from "../../graph/callees.ts";
import { intOf } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, opOf, previousOf, terminatorOf, widthOf } from "../../graph/nodes.ts";
import { Flag, Node, Op } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";
import { objectOf } from "./address.ts";
import { accessedType, areDistinctObjects, isPlain, mayOverlap, Place, placeOf, pointerOf } from "./aliasing.ts";

/** Bounds on one walk: instructions passed, and writes asked about. */
export const LONGEST_WALK = 128;
export const MOST_WRITES = 12;

/** The instruction that runs just before, through blocks with one predecessor. 0 at a join or the entry. */
export function executedBefore(node: Node): Node {
  const previous = previousOf(node);
  if (opOf(previous) !== Op.Block) return previous;
  return predecessorCount(previous) === 1 ? terminatorOf(predecessor(previous, 0)) : 0;
}

/** Another thread's writes can become visible at an atomic load, so it counts as a write. */
export function mayWrite(node: Node): bool {
  return hasAnyFlag(node, Flag.WritesMemory | Flag.Atomic | Flag.Volatile) && opOf(node) !== Op.Assume;
}

/** The bytes that a `memset`, `memcpy` or `memmove` writes, unless it is volatile. */
export function destinationOf(node: Node): Place | null {
  const kind = calleeKindOf(node);
  if ((!copiesMemory(node) && kind !== CalleeKind.MemorySet) || detailOf(node) !== 4) return null;
  if (hasAnyFlag(node, Flag.Pinned) || opOf(operand(node, 4)) !== Op.Int || intOf(operand(node, 4)) !== 0) return null;
  const length = operand(node, 3);
  const size = opOf(length) === Op.Int ? clampTo(i32.MAX_VALUE, intOf(length), widthOf(length)) : i32.MAX_VALUE;
  return new Place(operand(node, 1), size === i32.MAX_VALUE ? -1 : size);
}

function mayChange(write: Node, access: Node): bool {
  if (isPlain(write, Op.Store)) return mayOverlap(access, write);
  if (calleeKindOf(write) === CalleeKind.LifetimeMarker) {
    return !areDistinctObjects(objectOf(operand(write, detailOf(write))), objectOf(pointerOf(access)));
  }
  const destination = destinationOf(write);
  return destination === null || placeOf(access).mayOverlap(destination);
}

/**
 * The nearest instruction that tells what an access finds in memory: a load of the same address and type, the slot's
 * `alloca`, or a write that may touch it. 0 if the walk ends first.
 */
export function findLastTouch(access: Node): Node {
  const pointer = pointerOf(access);
  let writes = 0;
  let node = executedBefore(access);
  for (let steps = 0; node !== 0 && steps < LONGEST_WALK; steps++) {
    if (mayWrite(node)) {
      // Most walks end here, before the address is even taken apart.
      if (opOf(node) !== Op.Store && calleeKindOf(node) === CalleeKind.Other) return 0;
      if (mayChange(node, access)) return node;
      if (++writes === MOST_WRITES) return 0;
    } else if (opOf(node) === Op.Load) {
      if (pointerOf(node) === pointer && accessedType(node) === accessedType(access)) return node;
    } else if (opOf(node) === Op.Alloca && node === objectOf(pointer)) {
      return node;
    }
    node = executedBefore(node);
  }
  return 0;
}
