import { allocateScratch } from "./arena.ts";
import { Table } from "./table.ts";

const FIRST_SLOTS = 32;

@unmanaged
export class Slot {
  hash: i32;
  /** 0 in an empty slot. */
  value: i32;
}

/**
 * Finds non-zero numbers by hash. What they stand for, and when two are equal, is the caller's business:
 * `for (let slot = index.first(hash); slot.value !== 0; slot = index.after(slot))`. Call `empty` before the first use.
 */
@unmanaged
export class HashIndex extends Table<Slot> {
  private count: i32 = 0;

  empty(): void {
    if (this.count > 0 || this.length === 0) this.reset(FIRST_SLOTS);
    this.count = 0;
  }

  first(hash: i32): Slot {
    return this.at(hash & (this.length - 1));
  }

  after(slot: Slot): Slot {
    return this.first((((changetype<usize>(slot) - this.start) / offsetof<Slot>()) as i32) + 1);
  }

  add(hash: i32, value: i32): void {
    if (++this.count * 2 > this.length) this.spread();
    this.put(hash, value);
  }

  private put(hash: i32, value: i32): void {
    let slot = this.first(hash);
    while (slot.value !== 0) slot = this.after(slot);
    slot.hash = hash;
    slot.value = value;
  }

  private spread(): void {
    const bytes = (this.length as usize) * offsetof<Slot>();
    const old = allocateScratch(bytes);
    memory.copy(old, this.start, bytes);
    this.reset(this.length * 4);
    for (let offset: usize = 0; offset < bytes; offset += offsetof<Slot>()) {
      const slot = changetype<Slot>(old + offset);
      if (slot.value !== 0) this.put(slot.hash, slot.value);
    }
  }
}

export function mixHash(hash: i32, value: u64): i32 {
  const mixed = (value ^ (value >> 32) ^ ((hash as u64) << 29)) * 0x9e3779b97f4a7c15;
  return (mixed >> 32) as i32;
}
