// The commonest edits of an instruction: its name, its flags, and operands that are now other locals.
import { Byte } from "../../model/byte.ts";
import { isCastOp, isConstantOp, isIntegerBinaryOp, Op } from "../../model/opcodes.ts";
import { Flag, NodeField, OperandField, State } from "../../model/rows.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { append, appendText, cut, outputEnd, separateFrom } from "./editor.ts";
import { appendFlags, editInstruction } from "./host.ts";
import { addressOf, field, operandField, opOf, SPELLED_FLAGS, startOf } from "./memory.ts";
import { appendName, hasName, isRenamed, nameEnd } from "./names.ts";

/** Only a debug record can outlive its value. */
function isGone(value: i32): bool {
  return value === 0 || (field(value, NodeField.State) & State.Dead) !== 0;
}

function isOutOfDate(operand: i32): bool {
  const value = operandField(operand, OperandField.Value);
  return operandField(operand, OperandField.Changed) !== 0 || isRenamed(value) || isGone(value);
}

export function printInstruction(node: i32): void {
  const state = field(node, NodeField.State);
  const first = field(node, NodeField.FirstOperand);
  const end = first + field(node, NodeField.OperandCount);
  let isPlain =
    (state & (State.Reprinted | State.Stripped)) === 0 && ((state & State.Reflagged) === 0 || findFlags(node));
  for (let operand = first; operand < end; operand++) {
    const op = opOf(operandField(operand, OperandField.Value));
    if (operandField(operand, OperandField.Changed) !== 0 && isConstantOp(op) && op !== Op.Poison) isPlain = false;
  }
  if (!isPlain) {
    editInstruction(node);
    return;
  }
  const start = startOf(node);
  if (isRenamed(node) && byteAt(start) === Byte.Percent) {
    let nameStop = nameEnd(start + 1);
    // A number ends at its last digit.
    if (isDigit(byteAt(start + 1))) for (nameStop = start + 1; isDigit(byteAt(nameStop)); ) nameStop++;
    cut(start, nameStop);
    appendName(node);
  }
  if ((state & State.Reflagged) !== 0) printFlags(node);
  for (let operand = first; operand < end; operand++) if (isOutOfDate(operand)) printOperand(operand);
}

function printOperand(operand: i32): void {
  const value = operandField(operand, OperandField.Value);
  const start = addressOf(operandField(operand, OperandField.TextStart));
  const end = addressOf(operandField(operand, OperandField.TextEnd));
  cut(start, end);
  if (isGone(value) || !hasName(value)) {
    separateFrom(Byte.LowerP);
    appendText(ascii("poison"));
  } else appendName(value);
}

/** Where the flags of the instruction are, each with the space before it. */
let flagsStart: usize = 0;
let flagsEnd: usize = 0;

function wordEnd(start: usize): usize {
  let end = start;
  while (byteAt(end) >= Byte.LowerA && byteAt(end) <= Byte.LowerZ) end++;
  return end;
}

/** False unless the text goes `%name = opcode flags... iN`, with a predicate after the flags of a compare. */
function findFlags(node: i32): bool {
  const op = opOf(node);
  const start = startOf(node);
  if ((!isIntegerBinaryOp(op) && !isCastOp(op) && op !== Op.ICmp) || byteAt(start) !== Byte.Percent) return false;
  const equals = nameEnd(start + 1);
  if (!hasText(equals, ascii(" = ")) || wordEnd(equals + 3) === equals + 3) return false;
  flagsStart = flagsEnd = wordEnd(equals + 3);
  for (
    let space = flagsStart;
    byteAt(space) === Byte.Space && wordEnd(space + 1) > space + 1;
    space = wordEnd(space + 1)
  ) {
    if (op !== Op.ICmp) flagsEnd = space;
    if (byteAt(space + 1) === Byte.LowerI && isDigit(byteAt(space + 2))) return true;
    if (hasText(space, ascii(" ptr")) || hasText(space, ascii(" to "))) return false;
    flagsEnd = space;
  }
  return false;
}

/** An entry of `SPELLED_FLAGS`, for one set of the flags that integer operations have. */
enum Spelled {
  IsKnown,
  Length,
  Text,
}

function printFlags(node: i32): void {
  const entry = SPELLED_FLAGS + ((field(node, NodeField.Flags) & (Flag.InBounds - 1)) as usize) * 64;
  const text = entry + Spelled.Text * 4;
  cut(flagsStart, flagsEnd);
  const start = outputEnd;
  if (get(entry, Spelled.IsKnown) !== 0) append(text, text + get(entry, Spelled.Length));
  else {
    appendFlags(node);
    memory.copy(text, start, outputEnd - start);
    set(entry, Spelled.Length, (outputEnd - start) as i32);
    set(entry, Spelled.IsKnown, 1);
  }
}
