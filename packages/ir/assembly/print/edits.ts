// Brings the text of a source instruction or debug record up to date, and changes no more of it than it must.
import { Byte } from "../../model/byte.ts";
import { isConstantOp, isIntrinsicOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { Flag, State } from "../../model/rows.ts";
import { Node, nodes, OperandRow, operand, operandCount, operandRow, opOf } from "../model/rows.ts";
import { byteAt } from "../model/source.ts";
import { AttributeSpan, readCallText, Span, tokenEnd } from "../read/instruction_text.ts";
import { salvageFieldOf } from "./debug_records.ts";
import { copyTo, cut, endWord, moveTo, output } from "./editor.ts";
import { findIntegerFlags, writeFlags } from "./flags.ts";
import { canWriteFromFields, writeInstruction } from "./instructions.ts";
import { droppedAttributes, keepsAttachment, sourceAttachments } from "./kept_text.ts";
import { isRenamed } from "./local_names.ts";
import { isNew } from "./placement.ts";
import { writeValue } from "./values.ts";

/** Writes an instruction where the output is, whatever its place in the source. */
export function writeElsewhere(node: Node): void {
  if (isNew(node)) writeInstruction(node);
  else {
    const position = moveTo(nodes.at(node).textStart);
    editInstruction(node);
    copyTo(nodes.at(node).textEnd);
    moveTo(position);
  }
}

export function editInstruction(node: Node): void {
  const row = nodes.at(node);
  const onlyFlagsDiffer = (row.state & (State.Reflagged | State.Reprinted | State.Stripped)) === State.Reflagged;
  const flags = onlyFlagsDiffer && !hasNewConstant(node) ? findIntegerFlags(node) : null;
  const isRespelled = (row.state & (State.Reprinted | State.Reflagged)) !== 0 && flags === null;
  const isStripped = (row.state & State.Stripped) !== 0;
  if ((isRespelled || (isStripped && isIntrinsicOp(row.op))) && canWriteFromFields(node)) {
    cut(row.textStart, row.textEnd);
    endWord();
    writeInstruction(node);
    return;
  }
  if (isRenamed(node) && byteAt(row.textStart) === Byte.Percent) {
    cut(row.textStart, tokenEnd(row.textStart));
    writeValue(node);
  }
  if (flags !== null) replaceFlags(node, flags);
  const isCall = row.op === Op.Call || row.op === Op.Invoke || row.op === Op.CallBr;
  if (isCall && (isRespelled || isStripped)) editCall(node, isRespelled);
  else if (row.op === Op.Debug) editDebugRecord(node);
  else for (let index = 0; index < row.operandCount; index++) editOperand(operandRow(node, index), isRespelled);
  if (isStripped) dropAttachments(node);
}

function hasNewConstant(node: Node): bool {
  for (let index = 0; index < operandCount(node); index++) {
    const op = opOf(operand(node, index));
    if (operandRow(node, index).changed !== 0 && isConstantOp(op) && op !== Op.Poison) return true;
  }
  return false;
}

function replaceFlags(node: Node, flags: Span): void {
  cut(flags.start, flags.end);
  writeFlags(node);
}

function editOperand(use: OperandRow, isRespelled: bool): void {
  const value = use.value;
  // Only a debug record can outlive its value.
  const isGone = value === 0 || (nodes.at(value).state & State.Dead) !== 0;
  if (!isRespelled && !isGone && use.changed === 0 && !isRenamed(value)) return;
  cut(use.textStart, use.textEnd);
  if (isGone || isConstantOp(opOf(value))) endWord();
  if (isGone) output.add("poison");
  else writeValue(value);
}

function editDebugRecord(record: Node): void {
  for (let index = 0, salvagedEnd = 0; index < operandCount(record); index++) {
    const use = operandRow(record, index);
    if (use.textStart >= salvagedEnd) salvagedEnd = salvageFieldOf(record, index);
    if (use.textStart >= salvagedEnd) editOperand(use, false);
  }
}

/** Each list of attributes comes before its operand. */
function editCall(call: Node, isRespelled: bool): void {
  const text = readCallText(call);
  replaceFlags(call, text.flags);
  dropAttributes(call, text.result, false);
  for (let index = 0, parameter = 0; index < operandCount(call); index++) {
    const use = operandRow(call, index);
    for (; parameter < text.parameters.length && startsBefore(text.parameters[parameter], use); parameter++) {
      dropAttributes(call, text.parameters[parameter], callsIntrinsic(call));
    }
    editOperand(use, isRespelled);
  }
}

function startsBefore(attributes: AttributeSpan[], use: OperandRow): bool {
  return attributes.length === 0 || attributes[0].start < use.textStart;
}

function callsIntrinsic(call: Node): bool {
  const callee = nodes.at(operand(call, 0));
  const isUndeclared = callee.op === Op.Expression && byteAt(callee.textStart) === Byte.At;
  return isUndeclared || (callee.flags & Flag.Intrinsic) !== 0;
}

function dropAttributes(call: Node, attributes: AttributeSpan[], needsAlign: bool): void {
  const dropped = droppedAttributes(call, attributes, needsAlign);
  for (let index = 0; index < attributes.length; index++) {
    if ((attributes[index].bits & dropped) !== 0) cut(attributes[index].previousEnd, attributes[index].end);
  }
}

function dropAttachments(node: Node): void {
  const attachments = sourceAttachments(node);
  for (let index = 0; index < attachments.length; index++) {
    if (!keepsAttachment(node, attachments[index])) cut(attachments[index].previousEnd, attachments[index].end);
  }
}
