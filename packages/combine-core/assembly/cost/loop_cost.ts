// What one turn of a loop costs, and how many registers it needs. Inner loops count for themselves.

import { Cost, LoopField, MachineOperandField } from "../../target/table.ts";
import { Parameter } from "../../target/vocabulary.ts";
import { frequencyOf } from "../analysis/frequency.ts";
import { headerOf, isHeader, Loop, lastBlockOf, loopOf, loopOfBlock, previousBlockInLoop } from "../analysis/loops.ts";
import { isHeaderPhi, isInvariant } from "../analysis/recurrences.ts";
import { blocks } from "../graph/blocks.ts";
import { sweepStarted } from "../graph/events.ts";
import { Marks } from "../graph/marks.ts";
import { NodeTable } from "../graph/node_table.ts";
import {
  blockOf,
  hasAnyFlag,
  isConstant,
  isRemovable,
  operand,
  opOf,
  previousOf,
  terminatorOf,
  typeOf,
} from "../graph/nodes.ts";
import { added } from "../graph/proposal.ts";
import { bitsOf, hasIntegerLanes, hasPointerLanes, isVector } from "../graph/types.ts";
import { firstUse, nextUse, userOf } from "../graph/uses.ts";
import { Flag, List, Node, Op } from "../ir.ts";
import { parameter, splitsOf } from "./description.ts";
import { runsOf } from "./placement.ts";
import { setLinked } from "./price/preview.ts";
import { MOST_SPLITS, registersFor } from "./select/estimates.ts";
import { forgetLowerings } from "./select/lower.ts";
import { selectNode } from "./select/select.ts";
import { costSince, operands, registersRead, resetSteps } from "./select/steps.ts";
import { isVirtual } from "./select/virtual.ts";

export enum RegisterFile {
  Integers,
  Vectors,
  /** Scalar floats, which seldom run short. */
  Uncounted,
}

export function fileOf(value: Node): RegisterFile {
  const type = typeOf(value);
  if (isVector(type) && parameter(Parameter.VectorBits) !== 0) {
    return bitsOf(type) === 1 ? RegisterFile.Uncounted : RegisterFile.Vectors;
  }
  return hasIntegerLanes(type) || hasPointerLanes(type) ? RegisterFile.Integers : RegisterFile.Uncounted;
}

/** How many registers of `file` the value takes. */
export function registersOf(value: Node, file: RegisterFile): i32 {
  if (fileOf(value) !== file || opOf(value) === Op.Alloca) return 0;
  return file === RegisterFile.Vectors ? registersFor(typeOf(value)) : 1 << min(splitsOf(typeOf(value)), MOST_SPLITS);
}

export class LoopCost {
  /** The generation in which it was measured. */
  stamp: i32 = 0;
  /** Of the instructions that are not hoisted, in units of `Cost`. */
  instructions: f32 = 0;
  /** The most registers that are live at once. */
  integers: i32 = 0;
  vectors: i32 = 0;
  hasCall: i32 = 0;

  /** How many more values would find a register. Negative if some do not, and large if the target does not say. */
  spare(file: RegisterFile): i32 {
    const isInteger = file === RegisterFile.Integers;
    const all = parameter(isInteger ? Parameter.Registers : Parameter.VectorRegisters);
    if (all === 0) return i16.MAX_VALUE;
    if (!isInteger) return all - this.vectors;
    return (this.hasCall !== 0 ? parameter(Parameter.SavedRegisters) : all) - this.integers;
  }

  /** For a loop that needs `more` registers than it does now. Each value without one is reloaded once a turn. */
  spills(file: RegisterFile, more: i32 = 0): i32 {
    return max(0, more - this.spare(file)) * Cost.Instruction;
  }

  /** In units of `Cost`. */
  get perTurn(): i32 {
    return (nearest(this.instructions) as i32) + this.spills(RegisterFile.Integers) + this.spills(RegisterFile.Vectors);
  }
}

/** By header. */
const costs = new NodeTable(offsetof<LoopCost>());
let generation: i32 = 0;
sweepStarted.subscribe(() => {
  generation++;
});

const wanted = new Marks();

/** Selects a loop's instructions from last to first, as if its blocks were one, and follows what is live. */
class Walk {
  private integers: i32 = 0;
  private vectors: i32 = 0;
  /** Constants and invariant values, which are live all through the loop. */
  private invariants: Node[] = [];

  constructor(
    private loop: Loop,
    private cost: LoopCost,
  ) {}

  run(): void {
    wanted.clear();
    forgetLowerings();
    for (let block = lastBlockOf(this.loop); block !== 0; block = previousBlockInLoop(block)) {
      for (let node = terminatorOf(block); node !== block; node = previousOf(node)) {
        if (this.outlivesTurn(node)) this.want(node);
      }
    }
    for (let block = lastBlockOf(this.loop); block !== 0; block = previousBlockInLoop(block)) {
      for (let node = terminatorOf(block); node !== block; node = previousOf(node)) this.visit(node);
    }
    for (let index = 0; index < this.invariants.length; index++) this.hold(this.invariants[index]);
  }

  private outlivesTurn(node: Node): bool {
    for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
      if (loopOf(userOf(use)) !== this.loop || isHeaderPhi(userOf(use))) return true;
    }
    return false;
  }

  private visit(node: Node): void {
    const isWanted = wanted.find(node) >= 0;
    if (isInvariant(node, this.loop) || isHeaderPhi(node) || (!isWanted && isRemovable(node))) return;
    if (isWanted) this.count(node, -1);
    if (opOf(node) === Op.Call && !hasAnyFlag(operand(node, 0), Flag.Intrinsic)) this.cost.hasCall = 1;
    this.select(node);
  }

  private select(node: Node): void {
    const block = blockOf(node);
    resetSteps();
    selectNode(node);
    this.cost.instructions += ((costSince(0) * runsOf(node, block)) / frequencyOf(headerOf(this.loop))) as f32;
    const inputs = registersRead(MachineOperandField.Size, operands.length);
    for (let index = 0; index < inputs.length; index++) this.want(inputs[index]);
  }

  private want(value: Node): void {
    if (!wanted.add(value)) return;
    if (isInvariant(value, this.loop)) this.invariants.push(value);
    else if (isVirtual(value)) this.select(value);
    else this.count(value, 1);
  }

  private count(value: Node, sign: i32): void {
    this.integers += sign * registersOf(value, RegisterFile.Integers);
    this.vectors += sign * registersOf(value, RegisterFile.Vectors);
    this.cost.integers = max(this.cost.integers, this.integers);
    this.cost.vectors = max(this.cost.vectors, this.vectors);
  }

  private hold(value: Node): void {
    if (isConstant(value)) {
      resetSteps();
      selectNode(value);
      if (costSince(0) === 0) return;
    }
    this.cost.integers += registersOf(value, RegisterFile.Integers);
    this.cost.vectors += registersOf(value, RegisterFile.Vectors);
  }
}

/** As the loop was when this sweep first asked. Measuring ends the steps of the last cover. */
export function costOfLoop(loop: Loop): LoopCost {
  if (costs.get(headerOf(loop)) !== generation) {
    const cost = new LoopCost();
    cost.stamp = generation;
    setLinked(added, false);
    new Walk(loop, cost).run();
    setLinked(added, true);
    memory.copy(costs.at(headerOf(loop)), changetype<usize>(cost), offsetof<LoopCost>());
  }
  return changetype<LoopCost>(costs.at(headerOf(loop)));
}

/** Fills a list with a record of `LoopField` for each loop, in the order of the source. */
export function listLoops(records: List): void {
  records.clear();
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks.get(index);
    if (!isHeader(block)) continue;
    const cost = costOfLoop(loopOfBlock(block));
    const record = records.length;
    records.resize(record + LoopField.Size);
    records.set(record + LoopField.Header, block);
    records.set(record + LoopField.Cost, cost.perTurn);
    records.set(record + LoopField.Registers, cost.integers);
    records.set(record + LoopField.VectorRegisters, cost.vectors);
    const missing = max(0, -cost.spare(RegisterFile.Integers)) + max(0, -cost.spare(RegisterFile.Vectors));
    records.set(record + LoopField.Missing, missing);
  }
}
