// A hash table from runs of bytes to records. When it is full, it forgets all and starts again.
import { Most } from "../memo/records.ts";
import { ARENA, ARENA_END, TABLE, TABLE_CAPACITY } from "./memory.ts";
import { mix } from "./text.ts";

/** The first byte of each kind of key. That of a statement's shape is its `Job.Context`, and that of a global is `@`. */
export enum KeyKind {
  Header = 0xfe,
  Variant = 0xff,
}

/** The most that one statement adds to the arena. */
const LARGEST_ADDITION: usize = 4 * Most.TemplateFields + 8 * Most.StatementBytes;

/** An entry is its key's length, the key in whole words, and then its record. */
let arenaTop: usize = ARENA;
let entryCount: i32 = 0;
/** Where the last key that was not found belongs. */
let vacancy: usize = 0;
let vacantHash: i32 = 0;

/** Call it where no record is in use. */
export function makeRoom(): void {
  if (arenaTop + LARGEST_ADDITION <= ARENA_END && entryCount < TABLE_CAPACITY / 2) return;
  memory.fill(TABLE, 0, TABLE_CAPACITY * 8);
  arenaTop = ARENA;
  entryCount = 0;
}

/** The record for the `length` bytes at `key`, or 0. It clears the eight bytes after them. */
export function find(key: usize, length: usize): usize {
  store<u64>(key + length, 0);
  let mixed = length as u64;
  for (let offset: usize = 0; offset < length; offset += 8) mixed = mix(mixed, load<u64>(key + offset));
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
      difference |= load<u64>(key + offset) ^ load<u64>(entry + offset, 4);
    }
    if (difference === 0) return entry + entryBytes(length);
  }
}

function entryBytes(keyLength: usize): usize {
  return 4 + ((keyLength + 7) & ~7);
}

/** Where the record of the next entry will be. It can be written before the entry is added. */
export function nextRecord(keyLength: usize): usize {
  return arenaTop + entryBytes(keyLength);
}

/** Enters the key that was last not found, and gives its record. */
export function add(key: usize, length: usize, recordBytes: usize): usize {
  const record = nextRecord(length);
  store<u32>(arenaTop, length as u32);
  for (let offset: usize = 0; offset < length; offset += 8) store<u64>(arenaTop + offset, load<u64>(key + offset), 4);
  store<u32>(vacancy, arenaTop as u32);
  store<i32>(vacancy, vacantHash, 4);
  arenaTop = record + recordBytes;
  entryCount++;
  return record;
}

/** Copies text into a key. It may write up to fifteen bytes more. */
export function copyText(key: usize, start: usize, length: usize): void {
  for (let offset: usize = 0; offset < length; offset += 16) v128.store(key + offset, v128.load(start + offset));
}
