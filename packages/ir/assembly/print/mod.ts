// Walks the source rows in order, with a cursor on the list that finds the new nodes between them.
import { Op } from "../../model/opcodes.ts";
import { NodeField, Packed, State } from "../../model/rows.ts";
import { get } from "../access.ts";
import { closeInsertion, cut, extend, openInsertion, outputEnd, remove, separateFrom, startAt } from "./editor.ts";
import { printInstruction } from "./instructions.ts";
import { listRenamedBlocks, printLabel } from "./labels.ts";
import { addressOf, endOf, enter, field, isNew, nodeCount, opOf, output, pack, packEnd, startOf } from "./memory.ts";
import { anyRenamed, chooseNames } from "./names.ts";
import { printNewInstruction } from "./patterns.ts";

export { prepare } from "./memory.ts";
export { extend, separateFrom };

/** The first node on the list that is not printed yet. */
let cursor: i32 = 0;

/** Prints from the offset `start` to the pack's last change. False if the source rows on a list are out of order. */
export function print(start: i32): bool {
  startAt(addressOf(start));
  for (let header = pack; header < packEnd; header += (get(header, Packed.Length) as usize) * 4) {
    enter(header);
    if (!printBody(get(header, Packed.Entry), get(header, Packed.KeepsNumbers) !== 0)) return false;
  }
  return true;
}

function printBody(entry: i32, keepsNumbers: bool): bool {
  chooseNames(entry, keepsNumbers);
  if (anyRenamed) listRenamedBlocks(entry);
  cursor = entry;
  for (let node = entry; cursor !== 0 && node < nodeCount; node++) {
    const op = opOf(node);
    if ((op > Op.Debug && op < Op.Add) || isNew(node)) continue;
    if (op === Op.Block) {
      if (anyRenamed) printLabel(node);
    } else {
      if (cursor !== node) printNewNodes(node);
      const state = field(node, NodeField.State);
      if ((state & State.Dead) !== 0) remove(startOf(node), endOf(node));
      else if (state !== 0 || anyRenamed || op === Op.Debug) printInstruction(node);
    }
    if (cursor === node) cursor = field(node, NodeField.Next);
  }
  return cursor === 0;
}

/** Prints the new nodes that belong before the source row `place`. */
function printNewNodes(place: i32): void {
  const isLive = opOf(place) !== Op.Debug && (field(place, NodeField.State) & State.Dead) === 0;
  for (; cursor !== 0 && isNew(cursor); cursor = field(cursor, NodeField.Next)) {
    // A phi cannot wait for its anchor: no debug record may come before it.
    if (!isLive && field(cursor, NodeField.Anchor) > place && opOf(cursor) !== Op.Phi) break;
    openInsertion(startOf(place));
    printNewInstruction(cursor);
    closeInsertion(startOf(place));
  }
}

/** Drops the source between two offsets. */
export function drop(start: i32, end: i32): void {
  cut(addressOf(start), addressOf(end));
}

/** Copies the source up to the offset `end`, and gives the output's length. */
export function finish(end: i32): usize {
  drop(end, end);
  return outputEnd - output;
}
