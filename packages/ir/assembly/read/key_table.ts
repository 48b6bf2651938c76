// A hash table from a tag and a run of bytes to a record. When it is full, it forgets all and starts again.
import { Most } from "../../memo/records.ts";
import { ARENA, ARENA_END, TABLE, TABLE_CAPACITY } from "./memory.ts";

/** The most that one statement adds to the arena. */
const LARGEST_ADDITION: usize = 4 * Most.TemplateFields + 8 * Most.StatementBytes;

/** An entry is its key's tag and length, the key's bytes in whole vectors, and then its record. */
const LENGTH_OFFSET: usize = 8;
const TEXT_OFFSET: usize = 12;
/** Sixteen bytes of ones, and sixteen of zeros. */
const MASKS: usize = memory.data<i64>([-1, -1, 0, 0]);

let arenaTop: usize = ARENA;
let entryCount: i32 = 0;
/** Where the last key that was not found belongs. */
let vacancy: usize = 0;
let vacantHash: i32 = 0;

export function hasRoom(): bool {
  return arenaTop + LARGEST_ADDITION <= ARENA_END && entryCount < TABLE_CAPACITY / 2;
}

/** Call it where no record is in use. */
export function makeRoom(): void {
  if (hasRoom()) return;
  memory.fill(TABLE, 0, TABLE_CAPACITY * 8);
  arenaTop = ARENA;
  entryCount = 0;
}

/** Sixteen bytes, of which all past the first `count` are cleared. */
function vectorAt(start: usize, count: usize): v128 {
  return v128.and(v128.load(start), v128.load(MASKS + 16 - min<usize>(count, 16)));
}

/** The record for the `length` bytes at `text`, or 0. The low byte of `tag` is a `KeyKind`. */
export function find(tag: u64, text: usize, length: usize): usize {
  let mixed = tag * 0xd6e8feb86659fd93;
  for (let offset: usize = 0; offset < length; offset += 16) {
    const bytes = vectorAt(text + offset, length - offset);
    const low = (rotl(mixed, 29) ^ (i64x2.extract_lane(bytes, 0) as u64)) * 0x9e3779b97f4a7c15;
    mixed = low + rotl((i64x2.extract_lane(bytes, 1) as u64) * 0xc2b2ae3d27d4eb4f, 31);
  }
  const hash = (((mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15) >> 32) as i32;
  let index = hash;
  while (true) {
    const place = TABLE + ((index++ & (TABLE_CAPACITY - 1)) as usize) * 8;
    const entry = load<u32>(place) as usize;
    if (entry === 0) {
      vacancy = place;
      vacantHash = hash;
      return 0;
    }
    if (load<i32>(place, 4) !== hash || load<u64>(entry) !== tag || load<usize>(entry, LENGTH_OFFSET) !== length)
      continue;
    let offset: usize = 0;
    for (; offset < length; offset += 16) {
      if (v128.any_true(v128.xor(vectorAt(text + offset, length - offset), v128.load(entry + offset, TEXT_OFFSET))))
        break;
    }
    if (offset >= length) return entry + offset + TEXT_OFFSET;
  }
}

/** Where the record of the next entry will be. It can be written before the entry is added. */
export function nextRecord(keyLength: usize): usize {
  return arenaTop + TEXT_OFFSET + ((keyLength + 15) & ~15);
}

/** Enters the key that was last not found, and gives its record, which may hold anything. */
export function add(tag: u64, text: usize, length: usize, recordBytes: usize): usize {
  const record = nextRecord(length);
  store<u64>(arenaTop, tag);
  store<usize>(arenaTop, length, LENGTH_OFFSET);
  for (let offset: usize = 0; offset < length; offset += 16)
    v128.store(arenaTop + offset, vectorAt(text + offset, length - offset), TEXT_OFFSET);
  store<u32>(vacancy, arenaTop as u32);
  store<i32>(vacancy, vacantHash, 4);
  arenaTop = record + recordBytes;
  entryCount++;
  return record;
}

/** Like `add`, with a record of `fields` zeros. */
export function addBlank(tag: u64, text: usize, length: usize, fields: i32): usize {
  const record = add(tag, text, length, (fields as usize) * 4);
  for (let field = 0; field < fields; field++) store<i32>(record + (field as usize) * 4, 0);
  return record;
}

/** A tag with up to 56 bits more than its kind. */
export function tagOf(kind: i32, detail: u64): u64 {
  return (detail << 8) | (kind as u64);
}
