// The description of the current function's target. target/table.ts has its layout.

import { Element, EntryField } from "../../target/table.ts";
import { Parameter, Role } from "../../target/vocabulary.ts";
import { bitsOf, hasFloatLanes, hasIntegerLanes, hasPointerLanes, kindOf, lanesOf } from "../graph/types.ts";
import { allocate, Op, Type, TypeKind } from "../ir.ts";

/** The address of one of the description's instructions. 0 is "none". */
export type Entry = usize;

let table: usize = 0;

let lacksVectorPatterns = false;

export function setDescription(address: usize): void {
  table = address;
  lacksVectorPatterns = hasTarget() && parameter(Parameter.VectorBits) !== 0 && !hasVectorPatterns();
}

/** Whether the machine has vector registers, and the description no instruction for them. */
export function hasUnpricedVectors(): bool {
  return lacksVectorPatterns;
}

function hasVectorPatterns(): bool {
  for (let op = 0; op < Op.Count; op++) {
    for (let at = patternsFor(op); entryAt(at) !== 0; at++) {
      // The first eight classes are the scalars.
      if (load<u64>(entryAt(at) + (EntryField.Types << 2)) >> 8 !== 0) return true;
    }
  }
  return false;
}

/** Differs between targets, for caches that outlive a function. */
export function descriptionId(): i32 {
  return table as i32;
}

export function hasTarget(): bool {
  return table !== 0;
}

function wordAt(offset: i32): i32 {
  return load<i32>(table + (offset << 2));
}

export function parameter(name: Parameter): i32 {
  return wordAt(name);
}

export function entryField(entry: Entry, name: EntryField): i32 {
  return load<i32>(entry + (name << 2));
}

/** Walk a list with `for (let at = list; entryAt(at) !== 0; at++)`. */
export function patternsFor(op: Op): i32 {
  return wordAt(Parameter.Size + Role.Size + op);
}

export function entriesFor(role: Role): i32 {
  return wordAt(Parameter.Size + role);
}

export function entryAt(at: i32): Entry {
  return wordAt(at) === 0 ? 0 : table + (wordAt(at) << 2);
}

function ceilingLog2(count: i32): i32 {
  return count <= 1 ? 0 : 32 - clz(count - 1);
}

/** The width of one lane. A pointer of unknown size fills a register. */
export function laneBitsOf(type: Type): i32 {
  return bitsOf(type) === 0 && hasPointerLanes(type) ? parameter(Parameter.RegisterBits) : bitsOf(type);
}

/** How often a type's lanes can be halved. */
export function laneSplitsOf(type: Type): i32 {
  return ceilingLog2(lanesOf(type));
}

/** How often a type can be halved: first its lanes, then an integer that is wider than a register. */
export function splitsOf(type: Type): i32 {
  const excess = ceilingLog2(bitsOf(type)) - ceilingLog2(parameter(Parameter.RegisterBits));
  return laneSplitsOf(type) + (hasIntegerLanes(type) ? max(0, excess) : 0);
}

/** The class of a type that is halved `splits` times, with lanes and widths rounded up. -1 if it has none. */
function classOf(type: Type, splits: i32): i32 {
  const laneSplits = laneSplitsOf(type);
  const lanes = max(0, laneSplits - splits);
  if (lanes > 7 || kindOf(type) === TypeKind.ScalableVector) return -1;
  let width = ceilingLog2(laneBitsOf(type));
  if (hasFloatLanes(type)) return width > 6 ? -1 : (lanes << 3) + Element.F16 + width - 4;
  if (!hasIntegerLanes(type) && !hasPointerLanes(type)) return -1;
  if (splits > laneSplits) width -= min(splits, splitsOf(type)) - laneSplits;
  return width > 6 ? -1 : (lanes << 3) + (width === 0 ? Element.I1 : Element.I8 + max(0, width - 3));
}

/** The set that holds only the class of `type`, once that is halved `splits` times. */
export function typeSetOf(type: Type, splits: i32): u64 {
  const typeClass = classOf(type, splits);
  return typeClass < 0 ? 0 : (1 as u64) << (typeClass as u64);
}

/** Whether the set of types at `address` has `type`, once that is halved `splits` times. */
export function isInTypeSet(address: usize, type: Type, splits: i32): bool {
  const set = load<u64>(address);
  return set === 0 || (set & typeSetOf(type, splits)) !== 0;
}

function takesType(entry: Entry, type: Type, splits: i32 = 0): bool {
  return isInTypeSet(entry + (EntryField.Types << 2), type, splits);
}

/** The first instruction that has a role for a type, or 0. */
export function entryFor(role: Role, type: Type, splits: i32 = 0): Entry {
  for (let at = entriesFor(role); entryAt(at) !== 0; at++) {
    if (takesType(entryAt(at), type, splits)) return entryAt(at);
  }
  return 0;
}

export const WORD_BITS: i32 = 32;

/** Room for `length` words that last as long as the instance. */
export function allocateTable(length: i32): usize {
  return allocate(length << 2);
}
