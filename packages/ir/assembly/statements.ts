// Walks a body's labels and statements. Whatever is unusual or wrong ends the walk, and the parser takes the function.
import { Job, Template } from "../memo/records.ts";
import { Byte } from "../model/byte.ts";
import { isPadOp, isTerminatorOp, Op } from "../model/opcodes.ts";
import { NodeField } from "../model/rows.ts";
import { hasSoundEdges } from "./edges.ts";
import { makeRoom } from "./key_table.ts";
import { defineName, defineNumber, nextNumber, resetLocals } from "./locals.ts";
import { byteAt, capacity, get, job, nodeAt, set, setJob, textEnd } from "./memory.ts";
import { readShape } from "./shape.ts";
import { appendNode, nodeCount, operandCount, resetRows, resolveForwardReferences, stamp } from "./stamp.ts";
import { findTemplate } from "./templates.ts";
import { isDigit, readName, readNumber, skipBlanks, value } from "./text.ts";

/** ` = ` as a little-endian word. */
const EQUALS: u32 = 0x203d20;

/** The open block, which is 0 after a terminator, and the last node on the list. */
let block: i32 = 0;
let last: i32 = 0;
let blockCount: i32 = 0;

/** `start` is the address after the `{`. The parameters have rows already, for text `parameterShift` bytes back. */
export function stampBody(start: usize, parameterShift: i32): bool {
  resetRows();
  resetLocals();
  setJob(Job.WordCount, 1);
  setJob(Job.Spelling, 0);
  block = last = blockCount = 0;
  const entry = nodeCount;
  if (!defineParameters(parameterShift)) return false;
  let position = addBlock(start, skipBlanks(start));
  while (position !== 0) {
    position = skipBlanks(position);
    if (position >= textEnd - 1) break;
    position = block === 0 ? addBlock(start, position) : addStatement(position);
  }
  setJob(Job.NodeCount, nodeCount);
  setJob(Job.OperandCount, operandCount);
  return position === textEnd - 1 && block === 0 && resolveForwardReferences() && hasSoundEdges(entry);
}

function defineParameters(shift: i32): bool {
  for (let node = 1; node < nodeCount; node++) {
    const row = nodeAt(node);
    const name = get(row, NodeField.Name);
    if (name === 0) continue;
    set(row, NodeField.TextStart, get(row, NodeField.TextStart) + shift);
    set(row, NodeField.TextEnd, get(row, NodeField.TextEnd) + shift);
    if (name > 0 && !defineNumber(node, name - 1)) return false;
    if (name > 0) continue;
    const start = (shift - name - job(Job.TextShift)) as usize;
    const end = readName(start);
    if (end === 0 || !defineName(node, start, end, value)) return false;
  }
  return true;
}

function place(node: i32, start: usize, end: usize): void {
  const row = nodeAt(node);
  set(row, NodeField.Anchor, node);
  set(row, NodeField.TextStart, (start as i32) + job(Job.TextShift));
  set(row, NodeField.TextEnd, (end as i32) + job(Job.TextShift));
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
  const numbered = isDigit(byteAt(start + 1));
  let nameEnd: usize = 0;
  if (hasName) {
    nameEnd = numbered ? readNumber(start + 1) : readName(start + 1);
    if (nameEnd === 0 || (load<u32>(nameEnd) & 0xffffff) !== EQUALS) return 0;
  }
  const key = value;
  const opcode = hasName ? nameEnd + 3 : start;
  makeRoom();
  const end = readShape(opcode, job(Job.Context), job(Job.MetadataCount));
  const template = end === 0 ? 0 : findTemplate(opcode, end);
  if (template === 0 || hasName !== (get(template, Template.Type) !== 0)) return 0;
  const op = get(template, Template.Op);
  if (op === Op.Ret && get(template, Template.ReturnType) !== job(Job.ReturnType)) return 0;
  const node = stamp(template);
  if (node === 0) return 0;
  if (hasName && !(numbered ? defineNumber(node, key) : defineName(node, start + 1, nameEnd, key))) return 0;
  place(node, start, end);
  setJob(Job.Dialect, max(job(Job.Dialect), get(template, Template.Dialect)));
  setJob(Job.Spelling, job(Job.Spelling) | get(template, Template.Spelling));
  if (op === Op.Debug) return end;
  if ((op === Op.Phi || isPadOp(op)) && last !== block && get(nodeAt(last), NodeField.Op) !== Op.Phi) return 0;
  set(nodeAt(node), NodeField.Block, block);
  link(node);
  if (isTerminatorOp(op)) {
    set(nodeAt(block), NodeField.B, node);
    block = 0;
  }
  return end;
}
