// A cover: the tiles that compute some nodes and, within a region, all that those need.
import { EntryField, MachineOperandField, OperandKind, StepField, TileField } from "../../../target/table.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { isConstant, opOf } from "../../graph/nodes.ts";
import { Node, Op } from "../../ir.ts";
import { List } from "../../memory/list.ts";
import { entryField } from "../description.ts";
import { forgetLowerings } from "./lower.ts";
import { selectNode } from "./select.ts";
import { costSince, Operand, operands, resetSteps, stepArguments, steps } from "./steps.ts";
import { isVirtual } from "./virtual.ts";

/** Bounds the recursion. Regions are far shallower, except around the largest attempts. */
const MOST_NESTING = 1024;

/** Operands come before their users. */
export const tiles = new List();
/** Each constant that a tile wants in a register, once for each such use. */
export const wantedConstants = new List();
/** The cost of the tiles of instructions. Those of constants are left to the caller, who knows what is shared. */
export let instructionCost: i32 = 0;
/** Cycles on the longest path. */
export let coverDepth: i32 = 0;

/** For each node: the cover that has it, its depth and cost there, and the region that it is in. */
const marks = new NodeTable(16);
let currentCover: i32 = 0;
let currentRegion: i32 = 1;
let currentBlock: Node = 0;

export function beginRegion(): void {
  currentRegion++;
}

export function isInRegion(node: Node): bool {
  return load<i32>(marks.at(node), 12) === currentRegion;
}

export function addToRegion(node: Node): void {
  store<i32>(marks.at(node), currentRegion, 12);
}

export function beginCover(): void {
  resetSteps();
  forgetLowerings();
  tiles.clear();
  wantedConstants.clear();
  instructionCost = 0;
  coverDepth = 0;
  currentCover++;
}

/** Goes on in another block, which loads its own constants and has its own longest path. */
export function continueCoverIn(block: Node): void {
  currentCover++;
  currentBlock = block;
}

function isCovered(node: Node): bool {
  return marks.get(node) === currentCover;
}

/** The cost of a covered node's own tile. */
export function tileCostOf(node: Node): i32 {
  return load<i32>(marks.at(node), 8);
}

function depthOf(value: Operand): i32 {
  if (value === 0) return 0;
  const first = operands.get(value + MachineOperandField.A);
  switch (operands.get(value)) {
    case OperandKind.Register:
      return isCovered(first) && !isConstant(first) ? load<i32>(marks.at(first), 4) : 0;
    case OperandKind.Step:
      return steps.get(first + StepField.Depth);
    case OperandKind.Address:
      return max(depthOf(first), depthOf(operands.get(value + MachineOperandField.B)));
    default:
      return 0;
  }
}

function measureDepth(step: i32): void {
  const first = steps.get(step + StepField.FirstArgument);
  let depth = 0;
  for (let index = steps.get(step + StepField.ArgumentCount) - 1; index >= 0; index--) {
    depth = max(depth, depthOf(stepArguments.get(first + index)));
  }
  const entry = steps.get(step + StepField.Entry);
  depth += entry === 0 ? min(1, steps.get(step + StepField.Times)) : entryField(entry, EntryField.Latency);
  steps.set(step + StepField.Depth, depth);
  coverDepth = max(coverDepth, depth);
}

/** Adds the tile of a node, and those of the constants, virtual nodes and nodes of the region that it needs. */
export function cover(node: Node, nesting: i32 = 0): void {
  if (isCovered(node)) return;
  marks.set(node, currentCover);
  store<i32>(marks.at(node), 0, 4);
  const firstStep = steps.length;
  const firstOperand = operands.length;
  const result = selectNode(node);
  const endStep = steps.length;
  const endOperand = operands.length;
  const cost = costSince(firstStep);
  store<i32>(marks.at(node), cost, 8);
  if (!isConstant(node)) instructionCost += cost;
  for (let at = firstOperand; at < endOperand && nesting < MOST_NESTING; at += MachineOperandField.Size) {
    if (operands.get(at) !== OperandKind.Register) continue;
    const value = operands.get(at + MachineOperandField.A);
    if (isConstant(value)) wantedConstants.push(value);
    if (isConstant(value) || isVirtual(value) || isInRegion(value)) cover(value, nesting + 1);
  }
  for (let step = firstStep; step < endStep; step += StepField.Size) measureDepth(step);
  const depth = opOf(node) === Op.Phi ? 0 : depthOf(result);
  store<i32>(marks.at(node), depth, 4);
  const tile = tiles.length;
  tiles.resize(tile + TileField.Size);
  tiles.set(tile + TileField.Node, node);
  tiles.set(tile + TileField.Block, currentBlock);
  tiles.set(tile + TileField.FirstStep, firstStep);
  tiles.set(tile + TileField.EndStep, endStep);
  tiles.set(tile + TileField.Result, result);
}
