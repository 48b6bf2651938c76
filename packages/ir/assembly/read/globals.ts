// The module's globals by name, and the shapes of their headers. The parser looks its names up here too.
import { Description, KeyKind, KnownGlobal, Most } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { byteAt, get, isDigit, set } from "../access.ts";
import { describeGlobal, lookUpGlobal } from "./host.ts";
import { KeyTable } from "./key_table.ts";
import { forgetAll, learned } from "./learned.ts";
import { allocate, NAME, tablesEnd } from "./memory.ts";
import { nameEnd } from "./text.ts";

const CHUNK_BYTES: usize = 1 << 20;
const LARGEST_ENTRY: usize = 4 * Most.HeaderBytes;
/** A global that the parser has read has a description of its own, after its record. */
const FIELDS_IF_PARSED: i32 = KnownGlobal.Size + Description.Size;

const table = new KeyTable();
let chunkEnd: usize = 0;

/** For a new instance, into which the host has copied the tables of another, up to `end`. */
export function adoptTables(end: usize): void {
  allocate(end - tablesEnd());
  forgetAll();
}

function add(kind: KeyKind, key: usize, length: usize, fields: i32): usize {
  if (table.top + LARGEST_ENTRY > chunkEnd) {
    table.top = allocate(CHUNK_BYTES);
    chunkEnd = table.top + CHUNK_BYTES;
  }
  return table.addBlank(kind, key, length, fields);
}

/** The `Description` of the headers with this shape, which is blank at first. */
export function descriptionOfShape(key: usize, length: usize): usize {
  const description = table.find(KeyKind.Header, key, length);
  return description !== 0 ? description : add(KeyKind.Header, key, length, Description.Size);
}

function quotesOf(name: usize): usize {
  return (byteAt(name) === Byte.Quote) as usize;
}

/** These two take a name without escapes, and give its `KnownGlobal` record or 0. */
export function recordOfName(start: usize, end: usize): usize {
  return table.find(KeyKind.Global, start + quotesOf(start), end - start - 2 * quotesOf(start));
}

export function addName(start: usize, end: usize): usize {
  if (recordOfName(start, end) !== 0) return 0;
  return add(KeyKind.Global, start + quotesOf(start), end - start - 2 * quotesOf(start), KnownGlobal.Size);
}

/** These two take the `length` bytes that the host has written to `Job.Name`. This gives the index plus one, or 0. */
export function findParsedName(length: usize): i32 {
  const record = table.find(KeyKind.Global, NAME, length);
  return record === 0 ? 0 : get(record, KnownGlobal.Index) + 1;
}

/** False if the name is taken. */
export function addParsedName(length: usize, index: i32): bool {
  if (findParsedName(length) !== 0) return false;
  set(add(KeyKind.Global, NAME, length, FIELDS_IF_PARSED), KnownGlobal.Index, index);
  return true;
}

/**
 * The complete record for the `@name` from `start` to `end`, which may be a number or have escapes.
 * 0 if there is no such global, or no room for the name.
 */
export function findGlobal(start: usize, end: usize): usize {
  if (end - start > (Most.StatementBytes as usize)) return 0;
  const first = byteAt(start + 1);
  const isPlain = first === Byte.Quote ? nameEnd(start + 1) !== 0 : !isDigit(first);
  let record = isPlain ? recordOfName(start + 1, end) : 0;
  if (record === 0) record = learned.find(KeyKind.Global, start, end - start);
  if (record === 0) record = learned.addBlank(KeyKind.Global, start, end - start, FIELDS_IF_PARSED);
  if (get(record, KnownGlobal.Description) === 0) {
    if (!lookUpGlobal(start, record)) return 0;
    set(record, KnownGlobal.Description, (record as i32) + KnownGlobal.Size * 4);
  }
  if (get(descriptionOf(record), Description.Class) === 0)
    describeGlobal(get(record, KnownGlobal.Index), descriptionOf(record));
  return record;
}

export function descriptionOf(global: usize): usize {
  return get(global, KnownGlobal.Description) as usize;
}
