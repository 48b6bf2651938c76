// Walks a body's labels and statements. Whatever is unusual or wrong ends the walk, and the parser takes the function.

import { Job, Template } from "../../memo/records.ts";
import { Byte } from "../../model/byte.ts";
import { isPadOp, isTerminatorOp, Op } from "../../model/opcodes.ts";
import { NodeField } from "../../model/rows.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { cursor, moveTo } from "./cursor.ts";
import { hasSoundEdges } from "./edges.ts";
import { blocksStart, enterFunction, parametersStart } from "./functions.ts";
import { makeRoom } from "./learned.ts";
import { defineName, defineNumber, nextNumber, resetLocals } from "./locals.ts";
import { capacity, job, nodeAt, setJob, textEnd } from "./memory.ts";
import { stampParameters } from "./parameters.ts";
import { appendNode, nodeCount, operandCount, place, resetRows, resolveForwardReferences } from "./rows.ts";
import { readShape } from "./shape.ts";
import { takeShortcut } from "./shortcuts.ts";
import { stamp } from "./stamp.ts";
import { findTemplate } from "./templates.ts";
import { readLocalName, readName, readNumber, skipBlanks, value } from "./text.ts";

/** The open block, which is 0 after a terminator, and the last node on the list. */
let block: i32 = 0;
let last: i32 = 0;
let blockCount: i32 = 0;

/** Stamps the first function at `Job.Functions`. Gives the entry block, or 0. */
export function stampBody(): i32 {
  enterFunction(0);
  return stampEntered();
}

export function stampEntered(): i32 {
  const start = blocksStart;
  resetRows();
  resetLocals();
  makeRoom();
  setJob(Job.WordCount, 1);
  setJob(Job.Spelling, 0);
  block = last = blockCount = 0;
  if (byteAt(parametersStart) !== Byte.OpenParen || !stampParameters(parametersStart)) return 0;
  const entry = nodeCount;
  let position = addBlock(start, skipBlanks(start));
  while (position !== 0) {
    position = nextLine(position);
    if (position >= textEnd - 1) break;
    position = block === 0 ? addBlock(start, position) : addStatement(position);
  }
  setJob(Job.NodeCount, nodeCount);
  setJob(Job.OperandCount, operandCount);
  return position === textEnd - 1 && block === 0 && resolveForwardReferences() && hasSoundEdges(entry) ? entry : 0;
}

/** Like `skipBlanks`, and quicker for the usual indentation. */
function nextLine(start: usize): usize {
  const first = byteAt(start + 3);
  return hasText(start, ascii("\n  ")) && first > Byte.Space && first !== Byte.Semicolon
    ? start + 3
    : skipBlanks(start);
}

function link(node: i32): void {
  if (last !== 0) set(nodeAt(last), NodeField.Next, node);
  set(nodeAt(node), NodeField.Previous, last);
  last = node;
}

/** These two give the end of what they read, or 0. Only the first block can do without a label. */
function addBlock(bodyStart: usize, start: usize): usize {
  if (nodeCount >= capacity) return 0;
  const numbered = isDigit(byteAt(start));
  const end = numbered ? readNumber(start) : readName(start);
  block = appendNode(Op.Block, job(Job.LabelType), 0, blockCount++, 0);
  link(block);
  if (end === 0 || byteAt(end) !== Byte.Colon) {
    place(block, bodyStart, bodyStart);
    return blockCount === 1 && defineNumber(block, nextNumber) ? bodyStart : 0;
  }
  place(block, start, end + 1);
  return (numbered ? defineNumber(block, value) : defineName(block, start, end, value)) ? end + 1 : 0;
}

function addStatement(start: usize): usize {
  const hasName = byteAt(start) === Byte.Percent;
  const nameEnd = hasName ? readLocalName(start) : 0;
  if (hasName && (nameEnd === 0 || !hasText(nameEnd, ascii(" = ")))) return 0;
  const key = value;
  const opcode = hasName ? nameEnd + 3 : start;
  let node = takeShortcut(opcode);
  if (node === 0) node = stampStatement(opcode);
  const row = nodeAt(node);
  if (node === 0 || hasName !== (get(row, NodeField.Type) !== 0)) return 0;
  if (hasName && !(isDigit(byteAt(start + 1)) ? defineNumber(node, key) : defineName(node, start + 1, nameEnd, key)))
    return 0;
  place(node, start, cursor);
  const op = get(row, NodeField.Op);
  if (op === Op.Debug) return cursor;
  if ((op === Op.Phi || isPadOp(op)) && last !== block && get(nodeAt(last), NodeField.Op) !== Op.Phi) return 0;
  set(row, NodeField.Block, block);
  link(node);
  if (isTerminatorOp(op)) {
    set(nodeAt(block), NodeField.B, node);
    block = 0;
  }
  return cursor;
}

/** Like a shortcut, for any statement that has a template. */
function stampStatement(start: usize): i32 {
  makeRoom();
  moveTo(readShape(start, job(Job.MetadataCount)));
  const template = cursor === 0 ? 0 : findTemplate(start, cursor);
  if (template === 0) return 0;
  if (get(template, Template.Op) === Op.Ret && get(template, Template.ReturnType) !== job(Job.ReturnType)) return 0;
  setJob(Job.Dialect, max(job(Job.Dialect), get(template, Template.Dialect)));
  setJob(Job.Spelling, job(Job.Spelling) | get(template, Template.Spelling));
  return stamp(template);
}
