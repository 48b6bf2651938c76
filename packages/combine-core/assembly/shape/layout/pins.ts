// The price of one instruction at a time cannot see what the steps of a layout are worth together, so no other pass may
// touch them. Those of an earlier run are known by the freezes with which a layout steers llc.
import { dominatorOrder } from "../../graph/dominators.ts";
import { Marks } from "../../graph/marks.ts";
import {
  blockOf,
  flagsOf,
  hasAnyFlag,
  nextOf,
  operand,
  opOf,
  terminatorOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { added, weigh } from "../../graph/proposal.ts";
import { setField } from "../../graph/rows.ts";
import { isFixedVector } from "../../graph/types.ts";
import { firstUse, nextUse, userOf } from "../../graph/uses.ts";
import { Flag, Node, NodeField, Op } from "../../ir.ts";

export function pin(node: Node): void {
  setField(node, NodeField.Flags, flagsOf(node) | Flag.Pinned);
}

function pinIfVectorWork(node: Node): void {
  if (isFixedVector(typeOf(node)) || hasAnyFlag(node, Flag.WritesMemory)) pin(node);
}

export function pinProposedLayout(): void {
  weigh();
  for (let index = 0; index < added.length; index++) pinIfVectorWork(added.get(index));
}

const laidOut = new Marks();

/** A frozen address is the end of an array, in a loop that counts to 0. LLVM itself freezes masks. */
function noteFreeze(freeze: Node): void {
  if (opOf(operand(freeze, 0)) === Op.GetElementPtr) pin(freeze);
  if (!isFixedVector(typeOf(freeze)) || widthOf(freeze) === 1) return;
  pin(freeze);
  for (let use = firstUse(freeze); use !== 0; use = nextUse(use)) laidOut.add(blockOf(userOf(use)));
}

export function pinEarlierLayouts(): void {
  laidOut.clear();
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
      if (opOf(node) === Op.Freeze) noteFreeze(node);
    }
  }
  for (let index = 0; index < laidOut.nodes.length; index++) {
    const block = laidOut.nodes.get(index);
    for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
      if (opOf(node) !== Op.Phi) pinIfVectorWork(node);
    }
  }
}
