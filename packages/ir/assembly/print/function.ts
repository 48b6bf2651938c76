// Prints the current function as an edit of its source. It walks the source rows in order, with a cursor on the list
// that finds the inserted nodes between them.

import { isInstructionOp } from "../../model/opcode_queries.ts";
import { Op } from "../../model/opcodes.ts";
import { State } from "../../model/rows.ts";
import { releaseScratch, scratchMark } from "../memory/arena.ts";
import { current } from "../model/function.ts";
import { globals } from "../model/module.ts";
import { Node, nodes, opOf } from "../model/rows.ts";
import { copyTo } from "./editor.ts";
import { editInstruction, writeElsewhere } from "./edits.ts";
import { forgetAttachments } from "./kept_text.ts";
import { editLabel, insertLabel, listRenamedBlocks } from "./labels.ts";
import { closeInsertion, openInsertion, remove } from "./lines.ts";
import { chooseNames, forgetNames } from "./local_names.ts";
import { isInserted, isNew } from "./placement.ts";
import { removeUseListOrdersAt } from "./use_list_orders.ts";

/** Copies the source up to the function's end, with the changes that its rows hold. */
export function editFunction(): void {
  const renames = chooseNames();
  if (renames) listRenamedBlocks();
  const mark = scratchMark();
  let cursor = current.entry;
  for (let node = current.entry; cursor !== 0 && node < nodes.length; node++) {
    const op = opOf(node);
    if (isNew(node)) continue;
    if (op === Op.Block) {
      if (renames) editLabel(node);
    } else if (isInstructionOp(op) || op === Op.Debug) {
      if (cursor !== node || isInserted(node)) cursor = insertBefore(node, cursor);
      const row = nodes.at(node);
      if (isAbsent(node)) remove(row.textStart, row.textEnd);
      else if (row.state !== 0 || renames || op === Op.Debug) editInstruction(node);
      forgetAttachments();
      releaseScratch(mark);
    }
    if (cursor === node && !isInserted(node)) cursor = nodes.at(node).next;
  }
  if (cursor !== 0) abort("the source rows on the list are out of order");
  forgetNames();
  const global = globals.at(current.global);
  if (global.mayOrderUses) removeUseListOrdersAt(global.bodyStart);
  copyTo(global.end);
}

/** Its text goes from its place in the source. */
function isAbsent(node: Node): bool {
  return (nodes.at(node).state & State.Dead) !== 0 || isInserted(node);
}

/** Prints the nodes from `first` on that belong before the source row `place`, and gives the next on the list. */
function insertBefore(place: Node, first: Node): Node {
  const isListed = opOf(place) !== Op.Debug && !isAbsent(place);
  const start = nodes.at(place).textStart;
  let node = first;
  for (; node !== 0 && isInserted(node); node = nodes.at(node).next) {
    // A phi cannot wait for its anchor: no debug record may come before it.
    if (!isListed && nodes.at(node).anchor > place && opOf(node) !== Op.Phi) break;
    if (opOf(node) === Op.Block) insertLabel(node, start);
    else {
      openInsertion(start);
      writeElsewhere(node);
    }
    closeInsertion(start);
  }
  return node;
}
