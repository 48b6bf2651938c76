import { Byte } from "../model/byte.ts";
import { hashBytes } from "../model/hash.ts";
import { unquoteBytes } from "../model/identifiers.ts";

enum Slot {
  Hash,
  Start,
  End,
  Value,
  Size,
}

const FIRST_CAPACITY = 64;

/** Maps spans of the source, and numbers, to non-zero integers. `"a"` and `a` are one name. Absent keys give 0. */
export class SymbolTable {
  private readonly source: Uint8Array;
  private slots: Int32Array = new Int32Array(FIRST_CAPACITY * Slot.Size);
  private count = 0;
  readonly numbered = new Map<number, number>();

  constructor(source: Uint8Array) {
    this.source = source;
  }

  /** `hash` is that of the name without its quotes. */
  get(start: number, end: number, hash: number): number {
    return this.slots[this.find(this.source, start, end, hash) + Slot.Value];
  }

  /** Looks up a name that is not in the source. */
  getBytes(name: Uint8Array): number {
    return this.slots[this.find(name, 0, name.length, hashBytes(name, 0, name.length)) + Slot.Value];
  }

  /** False if the name is there already. */
  add(start: number, end: number, hash: number, value: number): boolean {
    const slots = this.slots;
    const slot = this.find(this.source, start, end, hash);
    if (slots[slot + Slot.Value] !== 0) return false;
    slots[slot + Slot.Hash] = hash;
    slots[slot + Slot.Start] = start;
    slots[slot + Slot.End] = end;
    slots[slot + Slot.Value] = value;
    if (++this.count * 2 * Slot.Size > slots.length) this.enlarge();
    return true;
  }

  clear(): void {
    if (this.numbered.size > 0) this.numbered.clear();
    if (this.count === 0) return;
    const oversized = this.slots.length > Math.max(FIRST_CAPACITY, this.count) * 16 * Slot.Size;
    this.slots = oversized ? new Int32Array(FIRST_CAPACITY * Slot.Size) : this.slots.fill(0);
    this.count = 0;
  }

  private find(bytes: Uint8Array, start: number, end: number, hash: number): number {
    const slots = this.slots;
    const mask = slots.length - 1;
    for (let slot = firstSlot(hash) & mask; ; slot = (slot + Slot.Size) & mask) {
      if (slots[slot + Slot.Value] === 0) return slot;
      if (slots[slot + Slot.Hash] === hash && this.holds(slot, bytes, start, end)) return slot;
    }
  }

  private holds(slot: number, bytes: Uint8Array, start: number, end: number): boolean {
    const source = this.source;
    const known = this.slots[slot + Slot.Start];
    const knownEnd = this.slots[slot + Slot.End];
    if (knownEnd - known === end - start && sameBytes(source, known, bytes, start, end - start)) return true;
    if (source[known] !== Byte.Quote && bytes[start] !== Byte.Quote) return false;
    const left = unquoteBytes(source, known, knownEnd);
    const right = bytes === source ? unquoteBytes(bytes, start, end) : bytes;
    return left.length === right.length && sameBytes(left, 0, right, 0, left.length);
  }

  private enlarge(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += Slot.Size) {
      if (old[from + Slot.Value] === 0) continue;
      let slot = firstSlot(old[from + Slot.Hash]) & mask;
      while (slots[slot + Slot.Value] !== 0) slot = (slot + Slot.Size) & mask;
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}

function firstSlot(hash: number): number {
  return Math.imul(hash ^ (hash >> 15), Slot.Size);
}

function sameBytes(
  left: Uint8Array,
  leftStart: number,
  right: Uint8Array,
  rightStart: number,
  length: number,
): boolean {
  for (let index = 0; index < length; index++) if (left[leftStart + index] !== right[rightStart + index]) return false;
  return true;
}
