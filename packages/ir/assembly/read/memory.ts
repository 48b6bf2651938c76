// The memo has fixed places, the last of them for the text and arrays of the function being stamped. Tables that grow
// follow. A function that does not fit moves its arrays after them.
import { Job, Most, Slot } from "../../memo/records.ts";
import { MemberField, NodeField, OperandField, TypeField } from "../../model/rows.ts";
import { Defined } from "../../parse/defined.ts";
import { get, set } from "../access.ts";

export const NODE_BYTES: usize = NodeField.Size * 4;
export const OPERAND_BYTES: usize = OperandField.Size * 4;
const SLOT_BYTES: usize = Slot.Size * 4;
/** Vector loads and stores run this far past what they need. */
export const SLACK: usize = 64;
/** A denser function is left to the parser. */
const LEAST_BYTES_PER_ROW: i32 = 8;
export const RECENT_COUNT: i32 = 256;

const JOB: usize = 1 << 16;
export const ENTITY: usize = JOB + 256;
export const NAME: usize = ENTITY + 256;
export const FUNCTIONS: usize = NAME + Most.HeaderBytes + SLACK;
/** The text that lies under the zeros at `textEnd`. */
const COVERED: usize = FUNCTIONS + Most.LoadedFunctions * Defined.Size * 4;
export const RECENT: usize = COVERED + SLACK;
export const SHORT_TYPES: usize = RECENT + RECENT_COUNT * 4;
export const SLOTS: usize = SHORT_TYPES + 256 * 16;
export const KEY: usize = SLOTS + (Most.Slots + 1) * SLOT_BYTES + 12;
/** The rows that the constants of the template being stamped were given. */
export const CONSTANT_ROWS: usize = KEY + 2 * Most.StatementBytes;
export const TYPES: usize = CONSTANT_ROWS + Most.TemplateFields * 4;
export const MEMBERS: usize = TYPES + Most.Types * TypeField.Size * 4;
export const ARENA: usize = MEMBERS + Most.Members * MemberField.Size * 4;
export const ARENA_END: usize = ARENA + (16 << 20);
export const PACK: usize = ARENA_END;
export const PACK_END: usize = PACK + (10 << 20);
const TABLES: usize = PACK_END + (32 << 20);
/** The host takes addresses of text and rows as signed numbers. */
const LAST_PLACE: u64 = 0x7fffffff;

/** All from here on is unused, and zero. */
let top: usize = TABLES;
let text: usize = PACK_END + SLACK;

/** The most nodes, operands, words, numbers, names or edges. It depends on the function alone. */
export let capacity: i32 = 0;
export let nodes: usize = 0;
export let operands: usize = 0;
export let words: usize = 0;
export let numbered: usize = 0;
export let names: usize = 0;
/** Forward references, and later the edges. */
export let pending: usize = 0;
export let textEnd: usize = 0;
/** What the arrays are placed for. They move rarely, and so stay in the cache. */
let placedLength: i32 = 0;
let placedRows: i32 = 0;
let placedEnd: usize = TABLES;

export function jobAddress(): usize {
  return JOB;
}

export function job(field: Job): i32 {
  return get(JOB, field);
}

export function setJob(field: Job, value: i32): void {
  set(JOB, field, value);
}

export function nodeAt(node: i32): usize {
  return nodes + (node as usize) * NODE_BYTES;
}

export function moveNodes(start: usize): void {
  nodes = start;
}

export function operandAt(operand: i32): usize {
  return operands + (operand as usize) * OPERAND_BYTES;
}

export function slotAt(slot: i32): usize {
  return SLOTS + (slot as usize) * SLOT_BYTES;
}

function rowsFor(length: i32): i32 {
  return length / LEAST_BYTES_PER_ROW + 1024;
}

/** Makes room for `length` bytes of text, and for its rows up to `mostRows` of each kind. False if there is no such memory. */
export function prepare(length: i32, mostRows: i32): bool {
  const rows = min(rowsFor(length), mostRows);
  const fits = length < placedLength && rows <= placedRows;
  if (!fits && !place(max(length + (length >> 2), 1 << 20), max(rows + (rows >> 2), 1 << 15))) return false;
  capacity = rows;
  endTextAt(text + length);
  return true;
}

/** Turns to a part of the text, as if that alone were loaded. */
export function narrowText(start: usize, end: usize): void {
  capacity = rowsFor((end - start) as i32);
  for (let offset: usize = 0; offset < SLACK; offset += 16) v128.store(textEnd + offset, v128.load(COVERED + offset));
  endTextAt(end);
}

function endTextAt(end: usize): void {
  textEnd = end;
  for (let offset: usize = 0; offset < SLACK; offset += 16) {
    v128.store(COVERED + offset, v128.load(end + offset));
    v128.store(end + offset, i32x4.splat(0));
  }
}

/** Makes the memory at least this large. Each growth brings a garbage collection nearer, so it grows by much. */
export function reserve(bytes: usize): bool {
  const missing = ((bytes >> 16) as i32) + 1 - memory.size();
  return missing <= 0 || memory.grow(max(missing, memory.size() >> 1)) >= 0 || memory.grow(missing) >= 0;
}

function reserveUpTo(end: u64): bool {
  if (end > (u32.MAX_VALUE as u64) || !reserve(end as usize)) return false;
  top = max(top, ((end as usize) + SLACK) & ~(SLACK - 1));
  return true;
}

/** Zeros that are never freed. */
export function allocate(bytes: usize): usize {
  const start = top;
  if (!reserveUpTo((start as u64) + (bytes as u64))) unreachable();
  return start;
}

export function tablesEnd(): usize {
  return top;
}

function place(length: i32, rows: i32): bool {
  const count = rows as usize;
  const textBytes = ((length as usize) + 2 * SLACK) & ~(SLACK - 1);
  const bytes = (textBytes as u64) + (count as u64) * (NODE_BYTES + OPERAND_BYTES + 4 + 4 + 8 + 16);
  if (bytes > ((placedEnd - text) as u64)) {
    // With nothing after them, the arrays grow where they are.
    const start = placedEnd === top ? text : top + SLACK;
    if (bytes + start > LAST_PLACE || !reserveUpTo(bytes + start)) return false;
    text = start;
    placedEnd = top;
  }
  placedLength = length;
  placedRows = rows;
  nodes = text + textBytes;
  operands = nodes + count * NODE_BYTES;
  words = operands + count * OPERAND_BYTES;
  numbered = words + count * 4;
  names = numbered + count * 4;
  pending = names + count * 8;
  setJob(Job.Text, text as i32);
  setJob(Job.Entity, ENTITY as i32);
  setJob(Job.Tables, TABLES as i32);
  setJob(Job.Pack, PACK as i32);
  setJob(Job.Functions, FUNCTIONS as i32);
  setJob(Job.Name, NAME as i32);
  setJob(Job.Nodes, nodes as i32);
  setJob(Job.Operands, operands as i32);
  setJob(Job.Words, words as i32);
  setJob(Job.Slots, SLOTS as i32);
  setJob(Job.Types, TYPES as i32);
  setJob(Job.Members, MEMBERS as i32);
  return true;
}
