// Writes the label of a new block. Renumbers an old one, and the blocks in the `; preds =` comment after it, which keeps its column.
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { List } from "../memory/list.ts";
import { current } from "../model/function.ts";
import { bareNameEnd, isDigit } from "../model/names.ts";
import { Node, nodes, opOf } from "../model/rows.ts";
import { byteAt, hasTextAt } from "../model/source.ts";
import { cut, output } from "./editor.ts";
import { blanksEnd, openInsertion } from "./lines.ts";
import { isRenamed, writeName } from "./local_names.ts";
import { isNew } from "./placement.ts";

const MOST_DIGITS = 9;

/** In the order of their old numbers. */
const renamedBlocks = new List();

export function listRenamedBlocks(): void {
  renamedBlocks.clear();
  for (let node = current.entry; node !== 0; node = nodes.at(node).next) {
    if (opOf(node) === Op.Block && isRenamed(node) && !isNew(node)) renamedBlocks.push(node);
  }
}

/** Before the statement at `start`, in the first column if that begins a line. `closeInsertion` follows. */
export function insertLabel(block: Node, start: i32): void {
  openInsertion(start, false);
  writeName(block);
  output.addByte(Byte.Colon);
}

export function editLabel(block: Node): void {
  const start = nodes.at(block).textStart;
  const end = nodes.at(block).textEnd;
  if (start === end) return;
  const comment = blanksEnd(end);
  const listsPredecessors = hasTextAt(comment, "; preds = ");
  if (isRenamed(block)) {
    const isAligned = listsPredecessors && comment - end > 1 && byteAt(end) === Byte.Space;
    cut(start, isAligned ? comment : end);
    const column = output.length + comment - start;
    writeName(block);
    output.add(isAligned ? ": " : ":");
    while (isAligned && output.length < column) output.addByte(Byte.Space);
  }
  if (listsPredecessors) editPredecessors(comment);
}

function editPredecessors(comment: i32): void {
  for (let offset = comment; byteAt(offset) >= Byte.Space; offset++) {
    if (byteAt(offset) !== Byte.Percent || !isDigit(byteAt(offset + 1))) continue;
    const end = bareNameEnd(offset + 1);
    const block = findRenamedBlock(offset + 1, end);
    if (block === 0) continue;
    cut(offset + 1, end);
    writeName(block);
  }
}

/** The renamed block whose number stood from `start` to `end`, or 0. */
function findRenamedBlock(start: i32, end: i32): Node {
  let number = 0;
  for (let digit = start; digit < end; digit++) {
    if (!isDigit(byteAt(digit)) || digit === start + MOST_DIGITS) return 0;
    number = number * 10 + byteAt(digit) - Byte.Zero;
  }
  for (let low = 0, high = renamedBlocks.length; low < high; ) {
    const middle = (low + high) >> 1;
    const found = nodes.at(renamedBlocks.get(middle)).name - 1;
    if (found === number) return renamedBlocks.get(middle);
    if (found < number) low = middle + 1;
    else high = middle;
  }
  return 0;
}
