// A cover: the tiles that compute some nodes and, within a region, all that those need.

import { EntryField, MachineOperandField, OperandKind, StepField, TileField } from "../../../target/table.ts";
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { isInvariant } from "../../analysis/recurrences.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { blockOf, isConstant, isInstruction, opOf } from "../../graph/nodes.ts";
import { List, Node, Op } from "../../ir.ts";
import { entryField } from "../description.ts";
import { runsOf } from "../placement.ts";
import { isInRegion } from "../price/region.ts";
import { forgetLowerings } from "./lower.ts";
import { selectNode } from "./select.ts";
import { costSince, Operand, operands, resetSteps, stepArguments, steps } from "./steps.ts";
import { isVirtual } from "./virtual.ts";

/** Bounds the recursion. Regions are far shallower, except around the largest attempts. */
const MOST_NESTING = 1024;

/** Those of the latest cover. Operands come before their users. */
export const tiles = new List();

class Tile {
  /** The cover that has the node. */
  stamp: i32 = 0;
  /** Cycles until its value is ready. */
  depth: i32 = 0;
  cost: i32 = 0;
}

const tileRows = new NodeTable(offsetof<Tile>());
let lastStamp: i32 = 0;

function tileOf(node: Node): Tile {
  return changetype<Tile>(tileRows.at(node));
}

/** The cost of a node's own tile, in the last cover that had it. */
export function tileCostOf(node: Node): i32 {
  return tileOf(node).cost;
}

/** Making one ends the steps and tiles of the last. */
export class Cover {
  /** Of the tiles of instructions. Those of constants are left to the caller, who knows what is shared. */
  cost: i32 = 0;
  /** Cycles on the longest path. */
  depth: i32 = 0;
  /** Like `cost`, with each tile weighted by how often it runs. */
  weightedCost: f64 = 0;
  /** Each constant that a tile wants in a register, once for each such use, and the block of that use. */
  readonly constants: Node[] = [];
  readonly constantBlocks: Node[] = [];
  /** The other values that stay in a register all through a loop, for a tile inside it. */
  readonly invariants: Node[] = [];
  private stamp: i32 = ++lastStamp;
  private block: Node = 0;

  constructor() {
    resetSteps();
    forgetLowerings();
    tiles.clear();
  }

  /** Goes on in another block, which loads its own constants and has its own longest path. */
  continueIn(block: Node): void {
    this.stamp = ++lastStamp;
    this.block = block;
  }

  /** Adds the tile of a node, and those of the constants, virtual nodes and nodes of the region that it needs. */
  add(node: Node, nesting: i32 = 0): void {
    if (this.has(node)) return;
    tileOf(node).stamp = this.stamp;
    tileOf(node).depth = 0;
    const firstStep = steps.length;
    const firstOperand = operands.length;
    const result = selectNode(node);
    const endStep = steps.length;
    const cost = costSince(firstStep);
    tileOf(node).cost = cost;
    if (isInstruction(node) && cost !== 0) {
      this.cost += cost;
      this.weightedCost += cost * runsOf(node, blockOf(node));
    }
    if (nesting < MOST_NESTING) this.addInputs(node, firstOperand, operands.length, nesting + 1);
    for (let step = firstStep; step < endStep; step += StepField.Size) this.measureDepth(step);
    const depth = opOf(node) === Op.Phi ? 0 : this.depthOf(result);
    tileOf(node).depth = depth;
    const tile = tiles.length;
    tiles.resize(tile + TileField.Size);
    tiles.set(tile + TileField.Node, node);
    tiles.set(tile + TileField.Block, this.block);
    tiles.set(tile + TileField.FirstStep, firstStep);
    tiles.set(tile + TileField.EndStep, endStep);
    tiles.set(tile + TileField.Result, result);
  }

  private has(node: Node): bool {
    return tileOf(node).stamp === this.stamp;
  }

  private addInputs(reader: Node, firstOperand: Operand, endOperand: Operand, nesting: i32): void {
    for (let at = firstOperand; at < endOperand; at += MachineOperandField.Size) {
      if (operands.get(at) !== OperandKind.Register) continue;
      const value = operands.get(at + MachineOperandField.A);
      if (isInstruction(reader)) this.noteInput(value, reader);
      if (isConstant(value) || isVirtual(value) || isInRegion(value)) this.add(value, nesting);
    }
  }

  private noteInput(value: Node, reader: Node): void {
    if (isConstant(value)) {
      this.constants.push(value);
      this.constantBlocks.push(blockOf(reader));
      return;
    }
    const loop = loopOf(reader);
    if (loop === NO_LOOP || !isInvariant(value, loop) || isInvariant(reader, loop)) return;
    if (!this.invariants.includes(value)) this.invariants.push(value);
  }

  private depthOf(value: Operand): i32 {
    if (value === 0) return 0;
    const first = operands.get(value + MachineOperandField.A);
    switch (operands.get(value)) {
      case OperandKind.Register:
        return this.has(first) && !isConstant(first) ? tileOf(first).depth : 0;
      case OperandKind.Step:
        return steps.get(first + StepField.Depth);
      case OperandKind.Address:
        return max(this.depthOf(first), this.depthOf(operands.get(value + MachineOperandField.B)));
      default:
        return 0;
    }
  }

  private measureDepth(step: i32): void {
    const first = steps.get(step + StepField.FirstArgument);
    let depth = 0;
    for (let index = steps.get(step + StepField.ArgumentCount) - 1; index >= 0; index--) {
      depth = max(depth, this.depthOf(stepArguments.get(first + index)));
    }
    const entry = steps.get(step + StepField.Entry);
    depth += entry === 0 ? min(1, steps.get(step + StepField.Times)) : entryField(entry, EntryField.Latency);
    steps.set(step + StepField.Depth, depth);
    this.depth = max(this.depth, depth);
  }
}
