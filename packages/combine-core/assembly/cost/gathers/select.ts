// The instructions for a gather, a scatter, or a vector of addresses.

import { Gathers, Parameter, Role } from "../../../target/vocabulary.ts";
import { isAllOnesConstant, isUndefOrPoison, isZeroConstant } from "../../graph/constants.ts";
import { comesBefore } from "../../graph/dominators.ts";
import { blockOf, isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, indexBitsOf, lanesOf, withBits } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { entryFor, laneSplitsOf, parameter, WORD_BITS } from "../description.ts";
import { MOST_USES } from "../price/region.ts";
import { registersFor } from "../select/estimates.ts";
import { principalTypeOf } from "../select/patterns.ts";
import { address, emit, emitRole, Operand, register } from "../select/steps.ts";
import { isVirtual, virtualNode } from "../select/virtual.ts";
import { addressesOf, dataOf, hasKnownMask, isIndexedAccess, isLaneOff, isScatter, maskOf } from "./access.ts";
import { MachineAddress, signBitsOfAny } from "./lower.ts";

const MOST_GEPS = 4;

let assumesGathers = false;

/** Selects as for a processor with fast gathers, whatever the description says. */
export function assumeGathers(isAssumed: bool): void {
  assumesGathers = isAssumed;
}

function roleOf(access: Node, hasLongIndex: bool): Role {
  return (isScatter(access) ? Role.ScatterByWords : Role.GatherByWords) + (hasLongIndex as i32);
}

/** How often the access is halved to fit its instruction. -1 if there is none. */
function splitsFor(access: Node, hasLongIndex: bool): i32 {
  const type = principalTypeOf(access);
  for (let splits = 0; splits < laneSplitsOf(type); splits++) {
    if (entryFor(roleOf(access, hasLongIndex), type, splits) !== 0) return splits;
  }
  return -1;
}

/** Whether the code generator accesses one lane at a time. */
export function goesByLanes(access: Node): bool {
  const isAvoided = !isScatter(access) && !assumesGathers && parameter(Parameter.Gathers) !== Gathers.Used;
  return isAvoided || splitsFor(access, false) < 0;
}

function lowerAddresses(user: Node, pointers: Node, depth: i32): MachineAddress {
  const bits = indexBitsOf(typeOf(pointers));
  const lowered = new MachineAddress(blockOf(user), withBits(typeOf(pointers), bits));
  lowered.addPointer(pointers, depth);
  return lowered;
}

/** A pass-through is an input even under a full mask. One that is left out costs a cleared register. */
function selectData(access: Node, pieces: i32, joins: i32): Operand {
  const data = dataOf(access);
  const isCleared = !isScatter(access) && (isUndefOrPoison(data) || isZeroConstant(data));
  if (isCleared) return emit(entryFor(Role.ClearData, typeOf(data)), pieces, 0);
  return joins > 0 ? emit(entryFor(Role.UpperData, typeOf(data)), joins, register(data)) : register(data);
}

function selectLanes(access: Node): Operand {
  const type = principalTypeOf(access);
  let lanes = 0;
  for (let lane = 0; lane < lanesOf(type); lane++) lanes += !isLaneOff(access, lane) as i32;
  if (!hasKnownMask(access)) emit(entryFor(Role.TestLane, type), lanes, register(maskOf(access)));
  const entry = entryFor(isScatter(access) ? Role.ScatterLane : Role.GatherLane, type);
  return emit(entry, lanes, register(addressesOf(access)), selectData(access, 1, 0));
}

function isUsedAfter(value: Node, access: Node): bool {
  if (isConstant(value) || useCount(value) > MOST_USES) return !isConstant(value);
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (user !== access && (blockOf(user) !== blockOf(access) || comesBefore(access, user))) return true;
  }
  return false;
}

function selectMask(access: Node, pieces: i32): Operand {
  let mask = maskOf(access);
  const type = typeOf(mask);
  if (isAllOnesConstant(mask)) return emit(entryFor(Role.FullMask, type), pieces, 0);
  const isCopied = isUsedAfter(mask, access);
  if (opOf(mask) === Op.Argument) mask = virtualNode(blockOf(access), Op.Trunc, type, mask);
  if (isCopied) return emit(entryFor(Role.CopyMask, type), pieces, register(mask));
  return pieces === 1 ? register(mask) : emit(entryFor(Role.UpperMask, type), pieces - 1, register(mask));
}

/** The index as 32-bit lanes, or 0 if the code generator does not see that it fits them. */
function wordIndexOf(machine: MachineAddress): Node {
  const index = machine.index;
  if (widthOf(index) <= WORD_BITS) return index;
  if (signBitsOfAny(index) <= widthOf(index) - WORD_BITS) return 0;
  const isExtension = opOf(index) === Op.SExt || opOf(index) === Op.ZExt;
  if (!isExtension && !isConstant(index) && registersFor(typeOf(index)) !== 2) return 0;
  if (!isExtension) emit(entryFor(Role.NarrowIndex, typeOf(index)), 1, 0);
  const narrow = machine.narrowed(index);
  return narrow !== 0 ? narrow : machine.resized(Op.SExt, index, withBits(typeOf(index), WORD_BITS));
}

function selectAccess(access: Node): Operand {
  if (goesByLanes(access)) return selectLanes(access);
  const type = principalTypeOf(access);
  const machine = lowerAddresses(access, addressesOf(access), MOST_GEPS);
  if (machine.index === 0) machine.index = machine.absorbAll();
  machine.peel();
  const words = wordIndexOf(machine);
  const splits = max(0, splitsFor(access, words === 0));
  const pieces = 1 << splits;
  const mask = selectMask(access, pieces);
  const joins = pieces - registersFor(type);
  const data = selectData(access, pieces, joins);
  const base = machine.base === 0 ? 0 : register(machine.base);
  const index = register(words !== 0 ? words : machine.index);
  const place = address(base, index, 1 << machine.shift, machine.displacement as i32);
  const result = emit(entryFor(roleOf(access, words === 0), type, splits), pieces, place, mask, data);
  return joins > 0 && !isScatter(access) ? emit(entryFor(Role.JoinData, type), joins, result) : result;
}

function fitsHalf(value: Node): bool {
  return signBitsOfAny(value) >= widthOf(value) >> 1;
}

/** Emits the steps of a gather, a scatter or a vector of addresses. 0 leaves the node to the patterns. */
export function selectGather(node: Node): Operand {
  if (parameter(Parameter.Gathers) === 0 || isConstant(node)) return 0;
  const op = opOf(node);
  const type = typeOf(node);
  const first = operand(node, 0);
  if (isIndexedAccess(node)) return indexBitsOf(typeOf(addressesOf(node))) === 0 ? 0 : selectAccess(node);
  if (op === Op.GetElementPtr && indexBitsOf(type) !== 0) return register(lowerAddresses(node, node, 1).absorbAll());
  // No real instruction is either of these casts.
  if (op === Op.BitCast && isVirtual(node)) return emit(entryFor(Role.SplatAddress, type), 1, register(first));
  if (op === Op.Trunc && typeOf(first) === type) return emitRole(Role.ReceiveMask, type, register(first));
  if (op !== Op.Mul || bitsOf(type) !== 64 || !fitsHalf(first) || !fitsHalf(operand(node, 1))) return 0;
  return emitRole(Role.MultiplyHalves, type, register(first), register(operand(node, 1)));
}
