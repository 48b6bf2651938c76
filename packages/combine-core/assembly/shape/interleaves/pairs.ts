// Joins neighbouring accesses into one that parts or interleaves lanes, as `vld2` and `vst2` do on MVE.

import { Role } from "../../../target/vocabulary.ts";
import { accessedType, isPlain, placeOf, pointerOf } from "../../analysis/memory/aliasing.ts";
import { entriesFor, entryAt, entryFor } from "../../cost/description.ts";
import { maskOf } from "../../cost/shuffles/masks.ts";
import { isShuffle, MOST_PAIR_USERS } from "../../cost/shuffles/paired_accesses.ts";
import { hasTrait } from "../../graph/function.ts";
import { alignmentOf, blockOf, hasAnyFlag, nextOf, operand, previousOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { lanesOf, scalarOf, vectorType } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, Node, Op, Trait, Type } from "../../ir.ts";
import { begin, commit, moveTo, propose } from "../../rewrite/attempt.ts";
import { buildFrom } from "../../rewrite/build.ts";
import { buildShuffle } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const PAIR_LOADS = defineCombine("pair-loads", "Joins adjacent loads whose lanes are parted into even and odd");
const PAIR_STORES = defineCombine("pair-stores", "Joins adjacent stores of interleaved lanes");

/** How many instructions can lie between the two accesses. */
const REACH = 32;

/** The nearest instruction before or after an access that is `wanted` or has one of the `effects`. 0 if it is far. */
function nearest(access: Node, isForward: bool, effects: i32, wanted: Node): Node {
  let node = access;
  for (let steps = 0; steps < REACH; steps++) {
    node = isForward ? nextOf(node) : previousOf(node);
    if (blockOf(node) !== blockOf(access)) break;
    if (node === wanted || hasAnyFlag(node, effects | Flag.WritesMemory | Flag.MayNotContinue | Flag.Pinned))
      return node;
  }
  return 0;
}

/** Whether `upper` touches the bytes just after those of `lower`. */
function isJustBelow(lower: Node, upper: Node): bool {
  const place = placeOf(lower);
  const next = placeOf(upper).address;
  return alignmentOf(lower) !== 0 && place.address.isNear(next) && next.distanceFrom(place.address) === place.size;
}

function doubled(type: Type): Type {
  return vectorType(scalarOf(type), lanesOf(type) << 1);
}

/** The wide load takes the place of the later one, when both halves are known to be readable. */
function pairLoads(lower: Node, upper: Node): bool {
  if (!isPlain(lower, Op.Load) || !isPlain(upper, Op.Load) || useCount(lower) > MOST_PAIR_USERS) return false;
  const isUpperLast = nearest(lower, true, 0, upper) === upper;
  if (!isJustBelow(lower, upper) || !(isUpperLast || nearest(upper, true, 0, lower) === lower)) return false;
  const users: Node[] = [];
  for (let use = firstUse(lower); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (!isShuffle(user) || (operand(user, 0) !== upper && operand(user, 1) !== upper)) return false;
    users.push(user);
  }
  const lanes = lanesOf(typeOf(lower));
  begin(isUpperLast ? upper : lower);
  const wide = buildFrom(Op.Load, doubled(typeOf(lower)), [pointerOf(lower)], 0, 0, alignmentOf(lower));
  for (let index = 0; index < users.length; index++) {
    const mask = maskOf(users[index]);
    for (let lane = 0; operand(users[index], 0) === upper && lane < mask.length; lane++) {
      if (mask[lane] >= 0) mask[lane] = (mask[lane] + lanes) % (lanes << 1);
    }
    moveTo(users[index]);
    propose(users[index], buildShuffle(wide, 0, mask));
  }
  return commit(PAIR_LOADS);
}

/** The wide store takes the place of the later one. Nothing between the two touches memory. */
function pairStores(store: Node, isForward: bool): bool {
  const other = nearest(store, isForward, Flag.ReadsMemory, 0);
  if (!isPlain(other, Op.Store) || accessedType(other) !== accessedType(store)) return false;
  const lower = isJustBelow(store, other) ? store : other;
  const upper = lower === store ? other : store;
  const low = operand(lower, 0);
  const high = operand(upper, 0);
  if (!isJustBelow(lower, upper) || !isShuffle(low) || !isShuffle(high)) return false;
  if (operand(low, 0) !== operand(high, 0) || operand(low, 1) !== operand(high, 1)) return false;
  begin(isForward ? other : store);
  const value = buildShuffle(operand(low, 0), operand(low, 1), maskOf(low).concat(maskOf(high)));
  buildFrom(Op.Store, typeOf(store), [value, pointerOf(lower)], 0, 0, alignmentOf(lower));
  propose(lower, 0);
  propose(upper, 0);
  return commit(PAIR_STORES);
}

/** Joins the loads that a shuffle reads, or the store that writes it and its neighbour. */
export function pairAccesses(shuffle: Node): bool {
  const type = typeOf(shuffle);
  if (entryAt(entriesFor(Role.LoadPairs)) === 0 || hasTrait(Trait.TypedPointers)) return false;
  // Only lanes of whole bytes lie in memory as in an array.
  if (widthOf(shuffle) === 0 || (widthOf(shuffle) & 7) !== 0 || entryFor(Role.LoadPairs, doubled(type)) === 0)
    return false;
  const first = operand(shuffle, 0);
  const second = operand(shuffle, 1);
  if (pairLoads(first, second) || pairLoads(second, first)) return true;
  if (useCount(shuffle) !== 1) return false;
  const store = userOf(firstUse(shuffle));
  return isPlain(store, Op.Store) && (pairStores(store, true) || pairStores(store, false));
}
