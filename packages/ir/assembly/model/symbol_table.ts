import { Byte } from "../../model/byte.ts";
import { HashIndex, mixHash } from "../memory/hash_index.ts";
import { List } from "../memory/list.ts";
import { Table } from "../memory/table.ts";
import { TextBuffer } from "../memory/text_buffer.ts";
import { unquote, writeUnquoted } from "./names.ts";
import { addressOf, byteAt } from "./source.ts";

/** The key is a span of the source or, where `end` is 0, the number `start`. */
@unmanaged
class Entry {
  start: i32;
  end: i32;
  value: i32;
}

const unquoted = new TextBuffer();

/** Maps spans of the source, and numbers, to non-zero values. `"a"` and `a` are one name. An absent key gives 0. */
@unmanaged
export class SymbolTable {
  private readonly entries: Table<Entry> = new Table<Entry>();
  private readonly index: HashIndex = new HashIndex();
  /** By number. Those past a large gap are hashed like names. */
  private readonly dense: List = new List();
  private numberCount: i32 = 0;

  /** Call it before the first use too. */
  clear(): void {
    this.entries.clear();
    this.index.empty();
    this.dense.clear();
    this.numberCount = 0;
  }

  get(start: i32, end: i32): i32 {
    return this.find(start, end, hashName(start, end));
  }

  /** Gives the value that the name had already and keeps, or else 0. */
  add(start: i32, end: i32, value: i32): i32 {
    const hash = hashName(start, end);
    const known = this.find(start, end, hash);
    if (known === 0) this.append(start, end, hash, value);
    return known;
  }

  /** Looks up a name that is not in the source, and has no quotes. */
  getText(name: string): i32 {
    unquoted.clear();
    unquoted.add(name);
    const hash = hashBytes(unquoted.start, unquoted.length);
    for (let slot = this.index.first(hash); slot.value !== 0; slot = this.index.after(slot)) {
      const entry = this.entries.at(slot.value - 1);
      if (slot.hash === hash && entry.end !== 0 && unquote(entry.start, entry.end) === name) return entry.value;
    }
    return 0;
  }

  getNumber(number: i32): i32 {
    const value = number < this.dense.length ? this.dense.get(number) : 0;
    return value !== 0 || this.entries.length === 0 ? value : this.find(number, 0, mixHash(0, number));
  }

  /** The number must be absent. */
  addNumber(number: i32, value: i32): void {
    const dense = this.dense;
    this.numberCount++;
    if (number === dense.length) dense.push(value);
    else if (number >> 3 > this.numberCount + 64) this.append(number, 0, mixHash(0, number), value);
    else {
      while (dense.length <= number) dense.push(0);
      dense.set(number, value);
    }
  }

  private find(start: i32, end: i32, hash: i32): i32 {
    for (let slot = this.index.first(hash); slot.value !== 0; slot = this.index.after(slot)) {
      if (slot.hash !== hash) continue;
      const entry = this.entries.at(slot.value - 1);
      if (hasKey(entry, start, end)) return entry.value;
    }
    return 0;
  }

  private append(start: i32, end: i32, hash: i32, value: i32): void {
    const entry = this.entries.push();
    entry.start = start;
    entry.end = end;
    entry.value = value;
    this.index.add(hash, this.entries.length);
  }
}

function hasKey(entry: Entry, start: i32, end: i32): bool {
  if (end === 0 || entry.end === 0) return entry.start === start && entry.end === end;
  if (entry.end - entry.start === end - start && isSameBytes(addressOf(entry.start), addressOf(start), end - start))
    return true;
  return unquote(entry.start, entry.end) === unquote(start, end);
}

/** From one to eight bytes. */
export function loadHead(bytes: usize, length: i32): u64 {
  return load<u64>(bytes) & (u64.MAX_VALUE >> (64 - 8 * min(length, 8)));
}

export function isSameBytes(first: usize, second: usize, length: i32): bool {
  for (let at = 0; at < length; at += 8) {
    if (loadHead(first + at, length - at) !== loadHead(second + at, length - at)) return false;
  }
  return true;
}

function hashBytes(bytes: usize, length: i32): i32 {
  let hash = length;
  for (let at = 0; at < length; at += 8) hash = mixHash(hash, loadHead(bytes + at, length - at));
  return hash;
}

function hashName(start: i32, end: i32): i32 {
  if (byteAt(start) !== Byte.Quote) return hashBytes(addressOf(start), end - start);
  unquoted.clear();
  writeUnquoted(unquoted, addressOf(start), end - start);
  return hashBytes(unquoted.start, unquoted.length);
}
