// What a call does, going by whom it calls.
import { Byte } from "../../model/byte.ts";
import { intrinsicOf, isIntrinsicOp, isPureOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag } from "../../model/rows.ts";
import { CalleeKind, GlobalRow } from "../model/module.ts";
import { isDigit } from "../model/names.ts";
import { targetIntrinsicNamed } from "../model/target_intrinsics.ts";
import { AttributeBit } from "./attribute_table.ts";

const RETURNS = AttributeBit.NoUnwind | AttributeBit.WillReturn;
const PURE = RETURNS | AttributeBit.NoRead | AttributeBit.NoWrite;

// LLVM gives intrinsics their attributes itself, so the text often leaves them out. These are families of names.
// biome-ignore format: a table
const PINNED_FAMILIES: StaticArray<string> = [
  "amdgcn", "nvvm", "r600", "dx", "spv", "coro", "experimental.convergence", "experimental.constrained",
  "experimental.gc",
];
// biome-ignore format: a table
const PURE_FAMILIES: StaticArray<string> = [
  "vscale", "expect", "get.active.lane.mask", "sdiv.fix", "udiv.fix", "convert.to.fp16", "convert.from.fp16",
  "fptrunc.round",
];
/** These were once `experimental`. */
// biome-ignore format: a table
const PURE_VECTOR_FAMILIES: StaticArray<string> = [
  "stepvector", "vector.insert", "vector.extract", "vector.splice", "vector.reverse", "vector.reduce",
  "vector.interleave#", "vector.deinterleave#",
];
// biome-ignore format: a table
const RETURNING_FAMILIES: StaticArray<string> = [
  "lifetime.start", "lifetime.end", "masked.compressstore", "experimental.noalias.scope.decl",
];
const DEBUG_NAMES: StaticArray<string> = ["dbg.value", "dbg.declare", "dbg.assign", "dbg.label", "dbg.addr"];
/** How the types in a name's suffix start. */
const MANGLED_TYPES: StaticArray<string> = [".nxv#", ".v#", ".p#", ".i#", ".f#", ".bf#", ".ppcf#"];

/** Whether `pattern`, in which `#` is any digit, stands at `start`. */
function matchesAt(name: string, start: i32, pattern: string): bool {
  if (start + pattern.length > name.length) return false;
  for (let index = 0; index < pattern.length; index++) {
    const byte = name.charCodeAt(start + index);
    if (pattern.charCodeAt(index) === Byte.Hash ? !isDigit(byte) : byte !== pattern.charCodeAt(index)) return false;
  }
  return true;
}

function isInFamily(name: string, family: string): bool {
  return matchesAt(name, 0, family) && (name.length === family.length || name.charCodeAt(family.length) === Byte.Dot);
}

function isInAny(name: string, families: StaticArray<string>): bool {
  for (let index = 0; index < families.length; index++) if (isInFamily(name, families[index])) return true;
  return false;
}

export function withoutSuffix(name: string): string {
  for (let dot = name.indexOf("."); dot >= 0; dot = name.indexOf(".", dot + 1)) {
    for (let index = 0; index < MANGLED_TYPES.length; index++) {
      if (matchesAt(name, dot, MANGLED_TYPES[index])) return name.substring(0, dot);
    }
  }
  return name;
}

/** The opcode for a name such as `umin.i32`, with or without its suffix. Else `Op.Call`. */
function intrinsicNamed(name: string): Op {
  if (DEBUG_NAMES.includes(name)) return Op.Debug;
  if (targetIntrinsicNamed(name) >= 0) return Op.TargetIntrinsic;
  const stem = withoutSuffix(name);
  for (let op = Op.None; op < Op.Count; op++) {
    if (isIntrinsicOp(op) && op !== Op.TargetIntrinsic && intrinsicOf(op).name === stem) return op;
  }
  return Op.Call;
}

function impliedBits(name: string): i32 {
  if (isInAny(name, PINNED_FAMILIES)) return AttributeBit.Pinning;
  const settled = name.startsWith("experimental.") ? name.substring("experimental.".length) : name;
  if (isInAny(name, PURE_FAMILIES) || isInAny(settled, PURE_VECTOR_FAMILIES)) return PURE;
  if (isInFamily(name, "masked.expandload")) return RETURNS | AttributeBit.NoWrite;
  return isInAny(name, RETURNING_FAMILIES) ? RETURNS : 0;
}

/** Gives `callee` what LLVM knows of the intrinsic whose name, with `llvm.`, is `fullName`. */
export function describeIntrinsic(callee: GlobalRow, fullName: string): void {
  const name = fullName.substring("llvm.".length);
  callee.callOp = intrinsicNamed(name);
  callee.functionBits = isPureOp(callee.callOp) ? PURE : impliedBits(name);
  callee.targetIntrinsic = targetIntrinsicNamed(name);
  callee.resultBits = 0;
  callee.calleeKind = calleeKindNamed(name);
}

function calleeKindNamed(name: string): CalleeKind {
  if (isInFamily(name, "lifetime.start") || isInFamily(name, "lifetime.end")) return CalleeKind.LifetimeMarker;
  if (matchesAt(name, 0, "memcpy.p#")) return CalleeKind.MemoryCopy;
  if (matchesAt(name, 0, "memmove.p#")) return CalleeKind.MemoryMove;
  return matchesAt(name, 0, "memset.p#") ? CalleeKind.MemorySet : CalleeKind.Other;
}

/** The effect flags of a call whose site and callee together have the attributes `bits`. */
export function callEffects(bits: i32): i32 {
  return (
    (bits & AttributeBit.NoRead ? 0 : Flag.ReadsMemory) |
    (bits & AttributeBit.NoWrite ? 0 : Flag.WritesMemory) |
    ((bits & (RETURNS | AttributeBit.NoReturn)) === RETURNS ? 0 : Flag.MayNotContinue) |
    (bits & AttributeBit.Pinning ? Flag.Pinned : 0)
  );
}

/** The effect flags of an intrinsic that has its own opcode. */
export function intrinsicEffects(op: Op): i32 {
  if (op === Op.MaskedLoad || op === Op.MaskedGather) return Flag.ReadsMemory;
  if (op === Op.MaskedStore || op === Op.MaskedScatter) return Flag.WritesMemory;
  return op === Op.Assume ? Flag.MayNotContinue : 0;
}
