// Loads and stores of two registers that part the even lanes from the odd, or interleave them.

import { Role } from "../../../target/vocabulary.ts";
import { maskLane, movesLanes } from "../../analysis/lanes/origin.ts";
import { accessedType, isPlain } from "../../analysis/memory/aliasing.ts";
import { alignmentOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { lanesOf } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { entryFor } from "../description.ts";
import { addressOperand } from "../select/addressing.ts";
import { emit, Operand, register } from "../select/steps.ts";

export const MOST_PAIR_USERS = 4;

export function isShuffle(node: Node): bool {
  return opOf(node) === Op.ShuffleVector && movesLanes(node);
}

function hasRole(role: Role, access: Node): bool {
  const type = accessedType(access);
  const isAligned =
    alignmentOf(access) === 0 ||
    alignmentOf(access) << 3 >= widthOf(opOf(access) === Op.Load ? access : operand(access, 0));
  return isAligned && entryFor(role, type) !== 0;
}

function takesAlternateLanes(node: Node, lanes: i32): bool {
  if (!isShuffle(node) || lanesOf(typeOf(node)) << 1 !== lanes || (maskLane(node, 0) as u32) > 1) return false;
  for (let lane = 1; lane < lanes >> 1; lane++) if (maskLane(node, lane) !== maskLane(node, 0) + 2 * lane) return false;
  return true;
}

function loadsPairs(load: Node): bool {
  if (!isPlain(load, Op.Load) || !hasRole(Role.LoadPairs, load) || useCount(load) > MOST_PAIR_USERS) return false;
  for (let use = firstUse(load); use !== 0; use = nextUse(use)) {
    if (!takesAlternateLanes(userOf(use), lanesOf(typeOf(load)))) return false;
  }
  return true;
}

function storesPairs(store: Node): bool {
  if (!isPlain(store, Op.Store) || !hasRole(Role.StorePairs, store)) return false;
  const value = operand(store, 0);
  if (!isShuffle(value) || useCount(value) !== 1) return false;
  for (let lane = lanesOf(typeOf(value)) - 1; lane >= 0; lane--) {
    const start = maskLane(value, lane & 1);
    if (start < 0 || maskLane(value, lane) !== start + (lane >> 1)) return false;
  }
  return true;
}

/** Emits such an access, or nothing for a shuffle that such a load does. 0 for any other node. */
export function selectPairs(node: Node): Operand {
  if (opOf(node) === Op.ShuffleVector) return loadsPairs(operand(node, 0)) ? register(operand(node, 0)) : 0;
  if (loadsPairs(node)) return emit(entryFor(Role.LoadPairs, typeOf(node)), 1, addressOperand(operand(node, 0)));
  if (!storesPairs(node)) return 0;
  const value = operand(node, 0);
  const entry = entryFor(Role.StorePairs, typeOf(value));
  return emit(entry, 1, register(operand(value, 0)), register(operand(value, 1)), addressOperand(operand(node, 1)));
}
