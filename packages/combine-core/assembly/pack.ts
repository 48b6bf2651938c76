// Runs the `combine` pass on each function of a pack, and packs those that change.

import { PackStop } from "../runtime/status.ts";
import { nodeCount, nodeRows, operandRowCount, operandRows, reserveRows, words } from "./graph/rows.ts";
import { NodeField, OperandField, Packed, Trait } from "./ir.ts";
import { List } from "./memory/list.ts";
import { beginPass, loadFunction } from "./passes/begin.ts";
import { combine } from "./passes/order.ts";
import { fuel } from "./rewrite/fuel.ts";

const pack = new List();
export const changedPack = new List();
export let packPlace: i32 = 0;
let nextPlace: i32 = 0;

/** Makes room for a pack, which the host then copies in. */
export function reservePack(length: i32): usize {
  pack.allot(length);
  changedPack.clear();
  nextPlace = 0;
  return pack.start;
}

/** It stops after a function that the host has to warn of, and goes on from there when called again. */
export function combinePack(mostRewrites: i32): PackStop {
  while (nextPlace < pack.length) {
    packPlace = nextPlace;
    nextPlace += fieldOf(Packed.Length);
    unpack();
    if ((fieldOf(Packed.Traits) & Trait.Untouchable) !== 0) continue;
    beginPass(mostRewrites);
    if (!combine()) return PackStop.NeverRests;
    if (fuel.burnt > 0) repack();
    if (fuel.hasRunOut) return PackStop.RanOutOfFuel;
  }
  return PackStop.Done;
}

function fieldOf(field: Packed): i32 {
  return pack.get(packPlace + field);
}

/** Gives the end of what it has read. */
function take(from: usize, to: usize, length: i32): usize {
  memory.copy(to, from, length << 2);
  return from + (length << 2);
}

function unpack(): void {
  reserveRows(fieldOf(Packed.NodeCount), fieldOf(Packed.OperandCount), fieldOf(Packed.WordCount));
  const operands = take(pack.start + ((packPlace + Packed.Size) << 2), nodeRows, nodeCount * NodeField.Size);
  take(take(operands, operandRows, operandRowCount * OperandField.Size), words.start, words.length);
  loadFunction(fieldOf(Packed.Entry), fieldOf(Packed.Traits), fieldOf(Packed.Dialect));
}

function append(from: usize, length: i32): void {
  const end = changedPack.length;
  changedPack.allot(end + length);
  take(from, changedPack.start + (end << 2), length);
}

function repack(): void {
  const at = changedPack.length;
  append(pack.start + (packPlace << 2), Packed.Size);
  append(nodeRows, nodeCount * NodeField.Size);
  append(operandRows, operandRowCount * OperandField.Size);
  append(words.start, words.length);
  changedPack.set(at + Packed.Length, changedPack.length - at);
  changedPack.set(at + Packed.NodeCount, nodeCount);
  changedPack.set(at + Packed.OperandCount, operandRowCount);
  changedPack.set(at + Packed.WordCount, words.length);
}
