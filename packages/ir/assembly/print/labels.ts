// Renumbers a label, and the blocks in the `; preds =` comment after it, which keeps its column.
import { Byte } from "../../model/byte.ts";
import { Op } from "../../model/opcodes.ts";
import { NodeField } from "../../model/rows.ts";
import { byteAt, get, hasText, isDigit, set } from "../access.ts";
import { appendNumber, appendText, blanksEnd, cut, outputEnd } from "./editor.ts";
import { chosen, endOf, field, listed, opOf, startOf } from "./memory.ts";
import { isRenamed, nameEnd, nameOf } from "./names.ts";

let renamedCount: i32 = 0;

/** Lists them in the order of their old numbers. */
export function listRenamedBlocks(entry: i32): void {
  renamedCount = 0;
  for (let node = entry; node !== 0; node = field(node, NodeField.Next)) {
    if (opOf(node) === Op.Block && isRenamed(node)) set(listed, renamedCount++, node);
  }
}

/** The renamed block whose number stood from `start` to `end`, or 0. */
function findRenamedBlock(start: usize, end: usize): i32 {
  let number = 0;
  for (let digit = start; digit < end; digit++) {
    if (!isDigit(byteAt(digit)) || digit === start + 9) return 0;
    number = number * 10 + byteAt(digit) - Byte.Zero;
  }
  let low = 0;
  for (let high = renamedCount; low < high; ) {
    const middle = (low + high) >> 1;
    if (nameOf(get(listed, middle)) <= number) low = middle + 1;
    else high = middle;
  }
  return low < renamedCount && nameOf(get(listed, low)) === number + 1 ? get(listed, low) : 0;
}

export function printLabel(block: i32): void {
  const start = startOf(block);
  const end = endOf(block);
  if (start === end) return;
  const comment = blanksEnd(end);
  const listsPredecessors = hasText(comment, ascii("; preds ")) && hasText(comment + 8, ascii("= "));
  if (isRenamed(block)) {
    const isAligned = listsPredecessors && comment - end > 1 && byteAt(end) === Byte.Space;
    cut(start, isAligned ? comment : end);
    const column = outputEnd + comment - start;
    appendNumber(get(chosen, block) - 1);
    appendText(isAligned ? ascii(": ") : ascii(":"));
    while (isAligned && outputEnd < column) appendText(ascii(" "));
  }
  for (let position = comment; listsPredecessors && byteAt(position) >= Byte.Space; position++) {
    if (byteAt(position) !== Byte.Percent || !isDigit(byteAt(position + 1))) continue;
    const predecessor = findRenamedBlock(position + 1, nameEnd(position + 1));
    if (predecessor === 0) continue;
    cut(position + 1, nameEnd(position + 1));
    appendNumber(get(chosen, predecessor) - 1);
  }
}
