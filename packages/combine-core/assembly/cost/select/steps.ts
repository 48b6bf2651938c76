// The machine instructions that selection emits. Their sum is the cost, and their text the listing.

import { Cost, EntryField, MachineOperandField, OperandKind, StepField } from "../../../target/table.ts";
import { Role } from "../../../target/vocabulary.ts";
import { List, Node, Type } from "../../ir.ts";
import { Entry, entryField, entryFor, splitsOf } from "../description.ts";

/** An operand of a machine instruction: an offset into `operands`. 0 is "none". */
export type Operand = i32;

export const steps = new List();
export const stepArguments = new List();
export const operands = new List();

/** The node whose steps are being emitted. */
let subject: Node = 0;

export function resetSteps(): void {
  steps.clear();
  stepArguments.clear();
  operands.resize(MachineOperandField.Size);
}

export function setSubject(node: Node): void {
  subject = node;
}

function newOperand(kind: OperandKind, first: i32, second: i32 = 0, third: i32 = 0, fourth: i32 = 0): Operand {
  const at = operands.length;
  operands.allot(at + MachineOperandField.Size);
  operands.set(at + MachineOperandField.Kind, kind);
  operands.set(at + MachineOperandField.A, first);
  operands.set(at + MachineOperandField.B, second);
  operands.set(at + MachineOperandField.C, third);
  operands.set(at + MachineOperandField.D, fourth);
  return at;
}

/** A value in a register. Making the operand is what makes the cover compute the value, or load the constant. */
export function register(value: Node): Operand {
  return newOperand(OperandKind.Register, value);
}

/** A constant that costs nothing beyond the instruction that holds it. */
export function heldConstant(constant: Node): Operand {
  return newOperand(OperandKind.Constant, constant);
}

export function immediate(value: i64): Operand {
  return newOperand(OperandKind.Number, value as i32, (value >> 32) as i32);
}

/** `base + index * scale + displacement`. Either register can be 0. */
export function address(base: Operand, index: Operand, scale: i32, displacement: i32): Operand {
  return newOperand(OperandKind.Address, base, index, scale, displacement);
}

/** Emits an entry `times` times, or with no entry that many guessed instructions. `addArgument` gives it operands. */
export function beginStep(entry: Entry, times: i32): Operand {
  const step = steps.length;
  steps.allot(step + StepField.Size);
  steps.set(step + StepField.Entry, entry as i32);
  steps.set(step + StepField.Node, subject);
  steps.set(step + StepField.Times, times);
  steps.set(step + StepField.FirstArgument, stepArguments.length);
  steps.set(step + StepField.ArgumentCount, 0);
  steps.set(step + StepField.Depth, 0);
  return newOperand(OperandKind.Step, step);
}

export function addArgument(value: Operand): void {
  const count = steps.length - StepField.Size + StepField.ArgumentCount;
  stepArguments.push(value);
  steps.set(count, steps.get(count) + 1);
}

/** Emits a step with up to four operands, and returns its result. */
export function emit(entry: Entry, times: i32, x: Operand, y: Operand = 0, z: Operand = 0, w: Operand = 0): Operand {
  const result = beginStep(entry, times);
  addArgument(x);
  addArgument(y);
  addArgument(z);
  addArgument(w);
  return result;
}

/** Emits the instruction that has a role, once for each piece into which `type` must be split for it. */
export function emitRole(role: Role, type: Type, x: Operand, y: Operand = 0, z: Operand = 0, w: Operand = 0): Operand {
  let splits = 0;
  while (splits < splitsOf(type) && entryFor(role, type, splits) === 0) splits++;
  return emit(entryFor(role, type, splits), 1 << splits, x, y, z, w);
}

export function costOfEntry(entry: Entry): i32 {
  return entry === 0 ? Cost.Instruction : entryField(entry, EntryField.Cost);
}

/** The cost of the steps emitted since `steps.length` was `start`. */
export function costSince(start: i32): i32 {
  let cost = 0;
  for (let step = start; step < steps.length; step += StepField.Size) {
    cost += costOfEntry(steps.get(step + StepField.Entry)) * steps.get(step + StepField.Times);
  }
  return cost;
}

/** The values that a stretch of `operands` wants in registers. */
export function registersRead(start: Operand, end: Operand): Node[] {
  const values: Node[] = [];
  for (let at = start; at < end; at += MachineOperandField.Size) {
    if (operands.get(at) === OperandKind.Register) values.push(operands.get(at + MachineOperandField.A));
  }
  return values;
}

/** Lets selection try one way of computing a node, see its cost and take it back. */
export class Trial {
  private firstStep: i32 = steps.length;
  private firstArgument: i32 = stepArguments.length;
  private firstOperand: i32 = operands.length;

  cost(): i32 {
    return costSince(this.firstStep);
  }

  undo(): void {
    steps.resize(this.firstStep);
    stepArguments.resize(this.firstArgument);
    operands.resize(this.firstOperand);
  }
}
