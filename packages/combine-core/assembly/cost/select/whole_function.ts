// The cover of a whole function: what it computes into registers, and its listing.

import { ListingField, MachineOperandField, OperandKind } from "../../../target/table.ts";
import { blocks } from "../../graph/blocks.ts";
import { dominatorOrder, isReachable } from "../../graph/dominators.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { isInstruction, isRemovable, nextOf, terminatorOf } from "../../graph/nodes.ts";
import { List, Node } from "../../ir.ts";
import { listLoops } from "../loop_cost.ts";
import { region } from "../price/region.ts";
import { Cover, tiles } from "./cover.ts";
import { forgetLowerings } from "./lower.ts";
import { selectNode } from "./select.ts";
import { costSince, operands, resetSteps, stepArguments, steps } from "./steps.ts";

const demands = new NodeTable(4);
const pending = new List();
const loops = new List();

/** How many tiles wanted the value in a register when `countDemands` last ran. An effect counts as one. */
export function demandFor(value: Node): i32 {
  return demands.get(value);
}

export function addToDemand(constant: Node, step: i32): void {
  demands.set(constant, max(0, demands.get(constant) + step));
}

function demand(value: Node): void {
  if (demands.get(value) === 0 && isInstruction(value)) pending.push(value);
  demands.set(value, demands.get(value) + 1);
}

export function countDemands(): void {
  demands.clear();
  forgetLowerings();
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    for (let node = nextOf(block); node !== nextOf(terminatorOf(block)); node = nextOf(node)) {
      if (!isRemovable(node)) demand(node);
    }
  }
  while (pending.length > 0) {
    resetSteps();
    selectNode(pending.pop());
    for (let at = MachineOperandField.Size; at < operands.length; at += MachineOperandField.Size) {
      if (operands.get(at) === OperandKind.Register) demand(operands.get(at + MachineOperandField.A));
    }
  }
}

/** Covers the function in source order. Returns the address of the fields of `ListingField`. */
export function listInstructions(): usize {
  listLoops(loops);
  countDemands();
  region.clear();
  const cover = new Cover();
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks.get(index);
    if (!isReachable(block)) continue;
    cover.continueIn(block);
    for (let node = nextOf(block); node !== nextOf(terminatorOf(block)); node = nextOf(node)) {
      if (demandFor(node) > 0) cover.add(node);
    }
  }
  const start = memory.data(ListingField.Size << 2, 4);
  store<usize>(start, tiles.start, ListingField.Tiles << 2);
  store<i32>(start, tiles.length, ListingField.TileWords << 2);
  store<usize>(start, steps.start, ListingField.Steps << 2);
  store<usize>(start, stepArguments.start, ListingField.Arguments << 2);
  store<usize>(start, operands.start, ListingField.Operands << 2);
  store<i32>(start, costSince(0), ListingField.Cost << 2);
  store<i32>(start, cover.depth, ListingField.Depth << 2);
  store<usize>(start, loops.start, ListingField.Loops << 2);
  store<i32>(start, loops.length, ListingField.LoopWords << 2);
  return start;
}
