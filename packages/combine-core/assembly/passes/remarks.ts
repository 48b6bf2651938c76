// Tells the host of each loop that the passes have made cheaper.

import { metadataStarts } from "../../../ir/assembly/model/module.ts";
import { attachmentsOf } from "../../../ir/assembly/read/instruction_text.ts";
import { LoopField } from "../../target/table.ts";
import { isBlockInLoop, loopOfBlock } from "../analysis/loops.ts";
import { hasTarget } from "../cost/description.ts";
import { listLoops } from "../cost/loop_cost.ts";
import { predecessor, predecessorCount } from "../graph/blocks.ts";
import { nextOf, opOf, terminatorOf } from "../graph/nodes.ts";
import { field } from "../graph/rows.ts";
import { loopImproved } from "../host.ts";
import { List, Node, NodeField, Op, resetScratch } from "../ir.ts";
import { prepareSweep } from "../rewrite/sweep.ts";

const before = new List();
const after = new List();
let isWanted = false;

export function wantRemarks(): void {
  isWanted = true;
}

/** Where the metadata node `!number` starts in the source, or 0. */
export function metadataStart(number: i32): i32 {
  return metadataStarts.getNumber(number);
}

export function measureLoopsBefore(): void {
  if (!isWanted || !hasTarget()) return;
  prepareSweep();
  listLoops(before);
}

/** Where the source names the metadata of one kind that an instruction has, or 0. */
function attachmentAt(node: Node, kind: string): i32 {
  if (field(node, NodeField.TextEnd) === 0) return 0;
  const attachments = attachmentsOf(node);
  for (let index = 0; index < attachments.length; index++) {
    if (attachments[index].kind === kind) return attachments[index].nodeStart;
  }
  return 0;
}

function loopMetadataOf(header: Node): i32 {
  for (let index = 0; index < predecessorCount(header); index++) {
    const from = predecessor(header, index);
    const start = isBlockInLoop(from, loopOfBlock(header)) ? attachmentAt(terminatorOf(from), "llvm.loop") : 0;
    if (start !== 0) return start;
  }
  return 0;
}

/** A phi's location is that of a variable, or none. */
function firstLocationIn(block: Node): i32 {
  for (let node = nextOf(block); node !== nextOf(terminatorOf(block)); node = nextOf(node)) {
    const start = opOf(node) === Op.Phi ? 0 : attachmentAt(node, "dbg");
    if (start !== 0) return start;
  }
  return 0;
}

/** No pass makes or removes a loop, or changes the order of their headers. */
export function remarkOnLoops(): void {
  if (!isWanted || !hasTarget()) return;
  prepareSweep();
  listLoops(after);
  assert(after.length === before.length);
  for (let record = 0; record < after.length; record += LoopField.Size) {
    const header = after.get(record + LoopField.Header);
    const costBefore = before.get(record + LoopField.Cost);
    const costAfter = after.get(record + LoopField.Cost);
    resetScratch();
    if (costAfter < costBefore) loopImproved(costBefore, costAfter, loopMetadataOf(header), firstLocationIn(header));
  }
}
