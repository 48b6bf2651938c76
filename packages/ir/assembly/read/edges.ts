// Whether the edges of a stamped function are sound. If not, the parser reads it again and says what is wrong.

import { isPadOp, Op } from "../../model/opcodes.ts";
import { NodeField, OperandField } from "../../model/rows.ts";
import { get, set } from "../access.ts";
import { nodeAt, numbered, operandAt, pending } from "./memory.ts";

/** An edge into a block that has phis. */
enum Edge {
  From,
  /** The next edge into the same block, or 0. */
  Next,
  Size,
}

function field(node: i32, index: NodeField): i32 {
  return get(nodeAt(node), index);
}

function operand(node: i32, index: i32): i32 {
  return get(operandAt(field(node, NodeField.FirstOperand) + index), OperandField.Value);
}

function edgeAt(edge: i32): usize {
  return pending + (edge as usize) * Edge.Size * 4;
}

/** Borrows the `Range` of each block for its first edge, and the array of numbers for a count by block position. */
export function hasSoundEdges(entry: i32): bool {
  let edgeCount = 0;
  for (let block = entry; block !== 0; block = field(field(block, NodeField.B), NodeField.Next)) {
    const terminator = field(block, NodeField.B);
    const op = field(terminator, NodeField.Op);
    const count = field(terminator, NodeField.OperandCount);
    set(numbered, field(block, NodeField.A), 0);
    for (let index = 0; index < count; index++) {
      const target = operand(terminator, index);
      if (field(target, NodeField.Op) !== Op.Block) continue;
      const unwinds = op === Op.CatchSwitch || op === Op.CleanupRet || (op === Op.Invoke && index === count - 1);
      if (target === entry || op === Op.Resume || isPad(target) !== unwinds) return false;
      if (field(field(target, NodeField.Next), NodeField.Op) !== Op.Phi) continue;
      set(edgeAt(++edgeCount), Edge.From, field(block, NodeField.A));
      set(edgeAt(edgeCount), Edge.Next, field(target, NodeField.Range));
      set(nodeAt(target), NodeField.Range, edgeCount);
    }
  }
  for (let block = entry; block !== 0; block = field(field(block, NodeField.B), NodeField.Next)) {
    for (
      let phi = field(block, NodeField.Next);
      field(phi, NodeField.Op) === Op.Phi;
      phi = field(phi, NodeField.Next)
    ) {
      if (!namesEachEdge(phi, field(block, NodeField.Range))) return false;
    }
    set(nodeAt(block), NodeField.Range, 0);
  }
  return !isPad(entry);
}

function isPad(block: i32): bool {
  let first = field(block, NodeField.Next);
  while (field(first, NodeField.Op) === Op.Phi) first = field(first, NodeField.Next);
  return isPadOp(field(first, NodeField.Op));
}

function namesEachEdge(phi: i32, firstEdge: i32): bool {
  let count = 0;
  for (let edge = firstEdge; edge !== 0; edge = get(edgeAt(edge), Edge.Next), count += 2) {
    const from = get(edgeAt(edge), Edge.From);
    set(numbered, from, get(numbered, from) + 1);
  }
  if (count !== field(phi, NodeField.OperandCount)) return false;
  for (let index = 1; index < count; index += 2) {
    const from = field(operand(phi, index), NodeField.A);
    if (get(numbered, from) === 0) return false;
    set(numbered, from, get(numbered, from) - 1);
  }
  return true;
}
