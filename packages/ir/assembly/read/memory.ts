// The memo has fixed places. The arrays of the function being stamped follow, sized by the host.
import { Job, Most, Slot } from "../../memo/records.ts";
import { MemberField, NodeField, OperandField, TypeField } from "../../model/rows.ts";
import { get, set } from "../access.ts";

export const NODE_BYTES: usize = NodeField.Size * 4;
export const OPERAND_BYTES: usize = OperandField.Size * 4;
const SLOT_BYTES: usize = Slot.Size * 4;
/** Vector loads and stores run this far past what they need. */
export const SLACK: usize = 64;
export const RECENT_COUNT: i32 = 256;
export const TABLE_CAPACITY: i32 = 1 << 18;

const JOB: usize = 1 << 16;
export const RECENT: usize = JOB + 256;
export const SHORT_TYPES: usize = RECENT + RECENT_COUNT * 4;
export const SLOTS: usize = SHORT_TYPES + 256 * 16;
export const KEY: usize = SLOTS + (Most.Slots + 1) * SLOT_BYTES + 12;
/** The rows that the constants of the template being stamped were given. */
export const CONSTANT_ROWS: usize = KEY + 2 * Most.StatementBytes;
export const TYPES: usize = CONSTANT_ROWS + Most.TemplateFields * 4;
export const MEMBERS: usize = TYPES + Most.Types * TypeField.Size * 4;
export const TABLE: usize = MEMBERS + Most.Members * MemberField.Size * 4;
export const ARENA: usize = TABLE + TABLE_CAPACITY * 8;
export const ARENA_END: usize = ARENA + (16 << 20);
const TEXT: usize = ARENA_END + SLACK;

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

export function operandAt(operand: i32): usize {
  return operands + (operand as usize) * OPERAND_BYTES;
}

export function slotAt(slot: i32): usize {
  return SLOTS + (slot as usize) * SLOT_BYTES;
}

/** Makes room for `length` bytes of text and `rows` rows of each kind. False if there is no such memory. */
export function prepare(length: i32, rows: i32): bool {
  const fits = length < placedLength && rows <= placedRows;
  if (!fits && !place(max(length + (length >> 2), 1 << 20), max(rows + (rows >> 2), 1 << 15))) return false;
  capacity = rows;
  textEnd = TEXT + length;
  memory.fill(textEnd, 0, SLACK);
  return true;
}

function place(length: i32, rows: i32): bool {
  const count = rows as usize;
  const first = (TEXT + length + 2 * SLACK) & ~(SLACK - 1);
  const pages = ((first + count * (NODE_BYTES + OPERAND_BYTES + 4 + 4 + 8 + 16)) >> 16) as i32;
  if (pages >= memory.size() && memory.grow(pages + 1 - memory.size()) < 0) return false;
  placedLength = length;
  placedRows = rows;
  nodes = first;
  operands = nodes + count * NODE_BYTES;
  words = operands + count * OPERAND_BYTES;
  numbered = words + count * 4;
  names = numbered + count * 4;
  pending = names + count * 8;
  setJob(Job.Text, TEXT as i32);
  setJob(Job.Nodes, nodes as i32);
  setJob(Job.Operands, operands as i32);
  setJob(Job.Words, words as i32);
  setJob(Job.Slots, SLOTS as i32);
  setJob(Job.Types, TYPES as i32);
  setJob(Job.Members, MEMBERS as i32);
  return true;
}
