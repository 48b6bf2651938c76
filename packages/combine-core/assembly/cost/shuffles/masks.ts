// Masks of one register, whose lanes are a power of two.
// An entry is `source * lanes + lane`, for any number of sources, or negative for a hole.
import { Element, EntryField, Item } from "../../../target/table.ts";
import { Role } from "../../../target/vocabulary.ts";
import { MASK_POISON, maskLane } from "../../analysis/lanes/origin.ts";
import { typeOf } from "../../graph/nodes.ts";
import { lanesOf } from "../../graph/types.ts";
import { Node } from "../../ir.ts";
import { Entry, entriesFor, entryAt, entryField } from "../description.ts";

export type Mask = i32[];

/** Where the items of `(shufflevector x, y, [...])` lie in an entry. */
const FIRST_VALUE = EntryField.Pattern + 7;
const SECOND_VALUE = FIRST_VALUE + 4;
const MASK = SECOND_VALUE + 4;

export function holes(length: i32): Mask {
  return new Array<i32>(length).fill(MASK_POISON);
}

/** `start`, `start + step` and so on. */
export function progression(length: i32, start: i32, step: i32): Mask {
  const mask = holes(length);
  for (let lane = 0; lane < length; lane++) mask[lane] = start + lane * step;
  return mask;
}

export function maskOf(shuffle: Node): Mask {
  const mask = holes(lanesOf(typeOf(shuffle)));
  for (let lane = 0; lane < mask.length; lane++) mask[lane] = maskLane(shuffle, lane);
  return mask;
}

/** The sources that a mask reads, as a set of bits. */
export function sourcesOf(mask: Mask): u32 {
  let sources: u32 = 0;
  const shift = ctz(mask.length);
  for (let lane = 0; lane < mask.length; lane++) sources |= ((mask[lane] >= 0) as u32) << (mask[lane] >> shift);
  return sources;
}

/** The entry that `factor` lanes from `start` have as one wider lane. A hole if they all are; -2 if they part. */
export function wideEntry(mask: Mask, start: i32, factor: i32): i32 {
  let entry = MASK_POISON;
  for (let part = 0; part < factor; part++) {
    const from = mask[start + part];
    if (from < 0) continue;
    if (from % factor !== part || (entry >= 0 && entry !== from / factor)) return -2;
    entry = from / factor;
  }
  return entry;
}

/** The same shuffle in as few lanes as it can have, but at least `fewest`. */
export function widened(mask: Mask, fewest: i32): Mask {
  if (mask.length <= fewest) return mask;
  const wide = holes(mask.length >> 1);
  for (let lane = 0; lane < wide.length; lane++) {
    wide[lane] = wideEntry(mask, lane << 1, 2);
    if (wide[lane] < MASK_POISON) return mask;
  }
  return widened(wide, fewest);
}

export function takesLanes(entry: Entry, lanes: i32, bits: i32): bool {
  const typeClass = (ctz(lanes) << 3) + Element.I8 + ctz(bits >> 3);
  return ((load<u64>(entry + (EntryField.Types << 2)) >> (typeClass as u64)) & 1) !== 0;
}

/** Like `entryFor`, for a type that the module need not have. */
export function entryForLanes(role: Role, lanes: i32, bits: i32): Entry {
  let at = entriesFor(role);
  while (entryAt(at) !== 0 && !takesLanes(entryAt(at), lanes, bits)) at++;
  return entryAt(at);
}

/** The length of the mask of a shuffle pattern that has nothing else to match. 0 for any other. */
export function fixedLength(entry: Entry): i32 {
  const isPlain =
    entryField(entry, EntryField.Pattern) === Item.Operation &&
    entryField(entry, FIRST_VALUE - 1) === 3 &&
    entryField(entry, FIRST_VALUE) === Item.Value &&
    entryField(entry, SECOND_VALUE) === Item.Value &&
    entryField(entry, MASK) === Item.Mask;
  return isPlain ? entryField(entry, MASK + 1) : 0;
}

export function fixedLane(entry: Entry, lane: i32): i32 {
  return entryField(entry, MASK + 2 + lane);
}
