// Finds the template of the statement that was last read. Its shape leads to a list of the slots whose text matters,
// such as a struct's name or index, and the shape with that text leads to the template.
import { Most, Slot } from "../memo/records.ts";
import { Byte } from "../model/byte.ts";
import { learn } from "./host.ts";
import { ARENA, ARENA_END, get, KEY, set, slotAt, TABLE, TABLE_CAPACITY } from "./memory.ts";
import { keyEnd, slotCount } from "./shape.ts";
import { mix } from "./text.ts";

/** The most that one statement adds to the arena. */
const LARGEST_ADDITION: usize = 4 * Most.TemplateFields + 4 * Most.StatementBytes;
/** Starts the key of a variant. No context has this value. */
const VARIANT: u8 = 0xff;

/** An entry is its key's length, the key in whole words, and then its value. */
let arenaTop: usize = ARENA;
let entryCount: i32 = 0;
/** Where the last key that was not found belongs. */
let vacancy: usize = 0;
let vacantHash: i32 = 0;

/** The template, or 0. */
export function findTemplate(start: usize, end: usize): usize {
  if (arenaTop + LARGEST_ADDITION > ARENA_END || entryCount > TABLE_CAPACITY / 2) forgetAll();
  const shape = find(keyEnd - KEY);
  if (shape === 0) return learnShape(start, end);
  if (get(shape, 0) === 0) return shape + 4;
  const length = writeVariantKey(shape);
  const template = find(length);
  return template !== 0 ? template : learnVariant(shape, length, start, end);
}

function forgetAll(): void {
  memory.fill(TABLE, 0, TABLE_CAPACITY * 8);
  arenaTop = ARENA;
  entryCount = 0;
}

/** Looks up the first `length` bytes at KEY. */
function find(length: usize): usize {
  store<u64>(KEY + length, 0);
  let mixed = length as u64;
  for (let offset: usize = 0; offset < length; offset += 8) mixed = mix(mixed, load<u64>(KEY + offset));
  const hash = mixed as i32;
  let index = hash;
  while (true) {
    const place = TABLE + ((index++ & (TABLE_CAPACITY - 1)) as usize) * 8;
    const entry = load<u32>(place) as usize;
    if (entry === 0) {
      vacancy = place;
      vacantHash = hash;
      return 0;
    }
    if (load<i32>(place, 4) !== hash || (load<u32>(entry) as usize) !== length) continue;
    let difference: u64 = 0;
    for (let offset: usize = 0; offset < length; offset += 8) {
      difference |= load<u64>(KEY + offset) ^ load<u64>(entry + offset, 4);
    }
    if (difference === 0) return entry + entryBytes(length);
  }
}

function entryBytes(keyLength: usize): usize {
  return 4 + ((keyLength + 7) & ~7);
}

/** Enters the key that was not found, whose value of `valueBytes` is in its place already. */
function commit(length: usize, valueBytes: usize): void {
  store<u32>(arenaTop, length as u32);
  memory.copy(arenaTop + 4, KEY, entryBytes(length) - 4);
  store<u32>(vacancy, arenaTop as u32);
  store<i32>(vacancy, vacantHash, 4);
  arenaTop += entryBytes(length) + valueBytes;
  entryCount++;
}

/** A shape's value is the number of its fixed slots, and then either those slots or, with none, the template. */
function learnShape(start: usize, end: usize): usize {
  const length = keyEnd - KEY;
  const shape = arenaTop + entryBytes(length);
  // Leaves room for the list and for the key of the first variant.
  const draft = shape + 4 * (slotCount as usize) + (end - start) + (slotCount as usize) + 64;
  const bytes = learn(start, end, slotCount, (draft + 3) & ~3) as usize;
  if (bytes === 0) return 0;
  let fixed = 0;
  for (let slot = 1; slot < slotCount; slot++) if (get(slotAt(slot), Slot.IsFree) === 0) set(shape, ++fixed, slot);
  set(shape, 0, fixed);
  let template = shape + 4;
  if (fixed === 0) commit(length, 4 + bytes);
  else {
    commit(length, 4 + 4 * (fixed as usize));
    const variantLength = writeVariantKey(shape);
    find(variantLength);
    template = arenaTop + entryBytes(variantLength);
    commit(variantLength, bytes);
  }
  memory.copy(template, (draft + 3) & ~3, bytes);
  return template;
}

function learnVariant(shape: usize, length: usize, start: usize, end: usize): usize {
  const template = arenaTop + entryBytes(length);
  const bytes = learn(start, end, slotCount, template) as usize;
  if (bytes === 0) return 0;
  // Each slot that the key leaves out must be free in this variant too.
  for (let index = 1; index <= get(shape, 0); index++) set(slotAt(get(shape, index)), Slot.IsFree, 1);
  for (let slot = 1; slot < slotCount; slot++) if (get(slotAt(slot), Slot.IsFree) === 0) return 0;
  commit(length, bytes);
  return template;
}

/** Gives the key's length. */
function writeVariantKey(shape: usize): usize {
  store<u8>(KEY, VARIANT);
  store<u32>(KEY, shape as u32, 1);
  let key = KEY + 5;
  for (let index = 1; index <= get(shape, 0); index++) {
    const slot = slotAt(get(shape, index));
    const start = get(slot, Slot.Start) as usize;
    const length = (get(slot, Slot.End) as usize) - start;
    for (let offset: usize = 0; offset < length; offset += 16) v128.store(key + offset, v128.load(start + offset));
    store<u8>(key + length, Byte.Space);
    key += length + 1;
  }
  return key - KEY;
}
