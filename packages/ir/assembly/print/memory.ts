// The functions being printed: copies of their text and of their pack, tables with an entry for each node, and last the output.

import { Op } from "../../model/opcodes.ts";
import { NodeField, OperandField, Packed } from "../../model/rows.ts";
import { PatternFormat, Place } from "../../print/places.ts";
import { get, set } from "../access.ts";
import { outOfMemory } from "./host.ts";

/** Loads and stores run this far past what they need. */
export const SLACK: usize = 64;
export const PLACES: usize = 1 << 12;
export const SPELLED_FLAGS: usize = 1 << 13;
export const PATTERNS: usize = 1 << 15;
/** A pattern's key takes less than 64 bytes. */
export const TEXT: usize = PATTERNS + PatternFormat.Slots * (64 + PatternFormat.MostBytes);
/** In pages. Each growth brings a garbage collection nearer. */
const LEAST_GROWTH = 128;

export let pack: usize = 0;
export let packEnd: usize = 0;
export let nodeCount: i32 = 0;
let nodes: usize = 0;
let operands: usize = 0;
/** 0 if a node's name stays, n + 1 for a new number n, and -(n + 1) for the fresh name `%tn`. */
export let chosen: usize = 0;
/** Lists of nodes. */
export let unnamed: usize = 0;
export let listed: usize = 0;
export let output: usize = 0;
/** From an offset in the source to its address. */
let textShift: i32 = 0;

export function reserveUpTo(end: usize): void {
  const missing = (((end + SLACK) >> 16) as i32) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing + max(memory.size() >> 3, LEAST_GROWTH)) < 0) outOfMemory();
}

/** Makes room for the source from `start` to `end`, and a pack of `length` fields. Gives the address of the `Place` fields. */
export function prepare(start: i32, end: i32, length: i32): usize {
  const tableBytes = ((length / NodeField.Size) as usize) * 4;
  const textEnd = TEXT + ((end - start) as usize);
  textShift = (TEXT as i32) - start;
  pack = (textEnd + 2 * SLACK) & ~(SLACK - 1);
  chosen = packEnd = pack + (length as usize) * 4;
  unnamed = chosen + tableBytes;
  listed = unnamed + tableBytes;
  output = listed + tableBytes;
  reserveUpTo(output);
  memory.fill(textEnd, 0, SLACK);
  set(PLACES, Place.Text, TEXT as i32);
  set(PLACES, Place.Pack, pack as i32);
  set(PLACES, Place.Chosen, chosen as i32);
  set(PLACES, Place.Output, output as i32);
  return PLACES;
}

/** Turns to the function of the pack whose fields are at `header`. */
export function enter(header: usize): void {
  nodeCount = get(header, Packed.NodeCount);
  nodes = header + Packed.Size * 4;
  operands = nodes + (nodeCount as usize) * NodeField.Size * 4;
  memory.fill(chosen, 0, (nodeCount as usize) * 4);
  set(PLACES, Place.Current, ((header - pack) >> 2) as i32);
}

export function addressOf(offset: i32): usize {
  return (offset + textShift) as usize;
}

export function field(node: i32, name: NodeField): i32 {
  return get(nodes + (node as usize) * NodeField.Size * 4, name);
}

export function opOf(node: i32): Op {
  return field(node, NodeField.Op);
}

export function isNew(node: i32): bool {
  return field(node, NodeField.TextEnd) === 0;
}

export function startOf(node: i32): usize {
  return addressOf(field(node, NodeField.TextStart));
}

export function endOf(node: i32): usize {
  return addressOf(field(node, NodeField.TextEnd));
}

export function operandField(operand: i32, name: OperandField): i32 {
  return get(operands + (operand as usize) * OperandField.Size * 4, name);
}
