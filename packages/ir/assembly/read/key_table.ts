import { allocate } from "./memory.ts";

/** An entry is its key's tag and length, the key's bytes in whole vectors, and then its record. */
const LENGTH_OFFSET: usize = 8;
const TEXT_OFFSET: usize = 12;
/** A slot is the address of an entry, and its hash. */
const SLOT_BYTES: usize = 8;
const FIRST_SLOTS: i32 = 1 << 12;
/** Sixteen bytes of ones, and sixteen of zeros. */
const MASKS: usize = memory.data<i64>([-1, -1, 0, 0]);

/** Sixteen bytes, of which all past the first `count` are cleared. */
function vectorAt(start: usize, count: usize): v128 {
  return v128.and(v128.load(start), v128.load(MASKS + 16 - min<usize>(count, 16)));
}

/** A tag with up to 56 bits more than its kind. */
export function tagOf(kind: i32, detail: u64): u64 {
  return (detail << 8) | (kind as u64);
}

/** A hash table from a tag and a run of bytes to a record. Its owner sees to it that there is room at `top`. */
export class KeyTable {
  top: usize = 0;
  count: i32 = 0;
  private slots: usize = allocate((FIRST_SLOTS as usize) * SLOT_BYTES);
  private mask: i32 = FIRST_SLOTS - 1;
  /** Where the last key that was not found belongs. */
  private vacancy: usize = 0;
  private vacantHash: i32 = 0;

  /** The record for the `length` bytes at `text`, or 0. The low byte of `tag` is a `KeyKind`. */
  find(tag: u64, text: usize, length: usize): usize {
    let mixed = tag * 0xd6e8feb86659fd93;
    for (let offset: usize = 0; offset < length; offset += 16) {
      const bytes = vectorAt(text + offset, length - offset);
      const low = (rotl(mixed, 29) ^ (i64x2.extract_lane(bytes, 0) as u64)) * 0x9e3779b97f4a7c15;
      mixed = low + rotl((i64x2.extract_lane(bytes, 1) as u64) * 0xc2b2ae3d27d4eb4f, 31);
    }
    const hash = (((mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15) >> 32) as i32;
    let index = hash;
    while (true) {
      const slot = this.slotAt(index++);
      const entry = load<u32>(slot) as usize;
      if (entry === 0) {
        this.vacancy = slot;
        this.vacantHash = hash;
        return 0;
      }
      if (load<i32>(slot, 4) !== hash || load<u64>(entry) !== tag || load<usize>(entry, LENGTH_OFFSET) !== length)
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
  nextRecord(keyLength: usize): usize {
    return this.top + TEXT_OFFSET + ((keyLength + 15) & ~15);
  }

  /** Enters the key that was last not found, and gives its record, which may hold anything. */
  add(tag: u64, text: usize, length: usize, recordBytes: usize): usize {
    const entry = this.top;
    const record = this.nextRecord(length);
    store<u64>(entry, tag);
    store<usize>(entry, length, LENGTH_OFFSET);
    for (let offset: usize = 0; offset < length; offset += 16)
      v128.store(entry + offset, vectorAt(text + offset, length - offset), TEXT_OFFSET);
    store<u32>(this.vacancy, entry as u32);
    store<i32>(this.vacancy, this.vacantHash, 4);
    this.top = record + recordBytes;
    if (++this.count * 2 > this.mask) this.enlarge();
    return record;
  }

  /** Like `add`, with a record of `fields` zeros. */
  addBlank(tag: u64, text: usize, length: usize, fields: i32): usize {
    const record = this.add(tag, text, length, (fields as usize) * 4);
    for (let field = 0; field < fields; field++) store<i32>(record + (field as usize) * 4, 0);
    return record;
  }

  clear(): void {
    memory.fill(this.slots, 0, ((this.mask + 1) as usize) * SLOT_BYTES);
    this.count = 0;
  }

  private slotAt(index: i32): usize {
    return this.slots + ((index & this.mask) as usize) * SLOT_BYTES;
  }

  private enlarge(): void {
    const old = this.slots;
    const bytes = ((this.mask + 1) as usize) * SLOT_BYTES;
    this.slots = allocate(2 * bytes);
    this.mask = 2 * this.mask + 1;
    for (let from = old; from < old + bytes; from += SLOT_BYTES) {
      if (load<u32>(from) === 0) continue;
      let index = load<i32>(from, 4);
      while (load<u32>(this.slotAt(index)) !== 0) index++;
      store<u64>(this.slotAt(index), load<u64>(from));
    }
  }
}
