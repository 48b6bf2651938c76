// New instructions repeat but for their operands. The host spells a pattern for the first of each kind, with holes to fill.
import { Byte } from "../../model/byte.ts";
import { isConstantOp, isIntrinsicOp, Op } from "../../model/opcodes.ts";
import { NodeField, OperandField } from "../../model/rows.ts";
import { PatternFormat, Place } from "../../print/places.ts";
import { byteAt, get, set } from "../access.ts";
import { append, appendText, extend } from "./editor.ts";
import { appendInstruction, declareCallee, learnPattern } from "./host.ts";
import { endOf, field, operandField, opOf, PATTERNS, PLACES, startOf } from "./memory.ts";
import { appendName, hasName } from "./names.ts";

/** An entry of `PATTERNS`. The fields before `Length` are its key. */
enum Pattern {
  Module,
  Op,
  Flags,
  Type,
  A,
  B,
  /** Negative for an integer constant. */
  OperandTypes,
  /** 0 for a kind that has no pattern. */
  Length = OperandTypes + 4,
  Text,
}

const MOST_OPERANDS: i32 = Pattern.Length - Pattern.OperandTypes;
const ENTRY_BYTES: usize = Pattern.Text * 4 + PatternFormat.MostBytes;
const KEY: usize = memory.data(Pattern.Length * 4);

export function printNewInstruction(node: i32): void {
  const slot = writeKey(node) && !hasAttachments(field(node, NodeField.Anchor)) ? findPattern(node) : -1;
  if (slot < 0) appendInstruction(node);
  else fillIn(slot, node);
}

function hasAttachments(node: i32): bool {
  for (let position = startOf(node); position < endOf(node); position++)
    if (byteAt(position) === Byte.Exclaim) return true;
  return false;
}

function operand(node: i32, index: i32): i32 {
  return operandField(field(node, NodeField.FirstOperand) + index, OperandField.Value);
}

/** False unless the instruction has a name and a few operands, each a local or an integer. */
function writeKey(node: i32): bool {
  const count = field(node, NodeField.OperandCount);
  if (count > MOST_OPERANDS || field(node, NodeField.Type) === 0 || !hasName(node)) return false;
  set(KEY, Pattern.Module, get(PLACES, Place.Module));
  set(KEY, Pattern.Op, opOf(node));
  set(KEY, Pattern.Flags, field(node, NodeField.Flags));
  set(KEY, Pattern.Type, field(node, NodeField.Type));
  set(KEY, Pattern.A, field(node, NodeField.A));
  set(KEY, Pattern.B, field(node, NodeField.B));
  for (let index = 0; index < MOST_OPERANDS; index++) set(KEY, Pattern.OperandTypes + index, 0);
  for (let index = 0; index < count; index++) {
    const value = operand(node, index);
    const isInteger = opOf(value) === Op.Int;
    if (!isInteger && (isConstantOp(opOf(value)) || !hasName(value))) return false;
    set(KEY, Pattern.OperandTypes + index, isInteger ? -field(value, NodeField.Type) : field(value, NodeField.Type));
  }
  return true;
}

function entryAt(slot: i32): usize {
  return PATTERNS + (slot as usize) * ENTRY_BYTES;
}

/** The slot for the key, from which it pushes any other. -1 if there is no pattern. */
function findPattern(node: i32): i32 {
  let hash: u32 = 0;
  for (let index = 0; index < Pattern.Length; index++) hash = (rotl(hash, 13) ^ get(KEY, index)) * 0x9e3779b1;
  const slot = ((hash >> 16) % PatternFormat.Slots) as i32;
  const entry = entryAt(slot);
  if (memory.compare(entry, KEY, Pattern.Length * 4) !== 0) {
    set(entry, Pattern.Length, learnPattern(node, slot, entry + Pattern.Text * 4));
    memory.copy(entry, KEY, Pattern.Length * 4);
  }
  return get(entry, Pattern.Length) === 0 ? -1 : slot;
}

function fillIn(slot: i32, node: i32): void {
  let position = entryAt(slot) + Pattern.Text * 4;
  const end = position + (get(entryAt(slot), Pattern.Length) as usize);
  appendName(node);
  for (let index = 0; position < end; index++) {
    const start = position;
    while (position < end && byteAt(position) !== PatternFormat.Hole) position++;
    append(start, position);
    if (position === end) break;
    const value = operand(node, index);
    if (opOf(value) === Op.Int) appendInteger(value, byteAt(position + 1));
    else appendName(value);
    position += 2;
  }
  if (isIntrinsicOp(opOf(node))) declareCallee(slot);
}

function appendInteger(node: i32, bits: i32): void {
  const word = ((field(node, NodeField.B) as i64) << 32) | (field(node, NodeField.A) as u32 as i64);
  const spare = (64 - bits) as i64;
  const value = (word << spare) >> spare;
  if (bits === 1) appendText(value === 0 ? ascii("false") : ascii("true"));
  else {
    if (value < 0) appendText(ascii("-"));
    appendDigits(abs(value) as u64);
  }
}

function appendDigits(number: u64): void {
  if (number >= 10) appendDigits(number / 10);
  store<u8>(extend(1), Byte.Zero + ((number % 10) as i32));
}
