// Reading nodes.

import {
  Flag,
  isConstantOp,
  isInstructionOp,
  isPadOp,
  isTerminatorOp,
  Node,
  NodeField,
  Op,
  OperandField,
  State,
  Type,
  TypeKind,
  Use,
} from "../ir.ts";
import { current } from "./function.ts";
import { field, setField, useField } from "./rows.ts";
import { bitsOf, kindOf, scalarOf } from "./types.ts";

export function opOf(node: Node): Op {
  return field(node, NodeField.Op);
}

export function typeOf(node: Node): Type {
  return field(node, NodeField.Type);
}

/** The width of one lane. */
export function widthOf(node: Node): i32 {
  return bitsOf(typeOf(node));
}

export function laneKindOf(node: Node): TypeKind {
  return kindOf(scalarOf(typeOf(node)));
}

export function flagsOf(node: Node): i32 {
  return field(node, NodeField.Flags);
}

export function hasAnyFlag(node: Node, flags: i32): bool {
  return (flagsOf(node) & flags) !== 0;
}

export function hasAllFlags(node: Node, flags: i32): bool {
  return (flagsOf(node) & flags) === flags;
}

/** Field A: a compare's predicate, a GEP's element type, a block's position. */
export function detailOf(node: Node): i32 {
  return field(node, NodeField.A);
}

export function alignmentOf(access: Node): i32 {
  return field(access, NodeField.B);
}

export function operandCount(node: Node): i32 {
  return field(node, NodeField.OperandCount);
}

export function useAt(node: Node, index: i32): Use {
  assert((index as u32) < (operandCount(node) as u32));
  return field(node, NodeField.FirstOperand) + index;
}

export function operand(node: Node, index: i32): Node {
  return useField(useAt(node, index), OperandField.Value);
}

/** A copy of the operands, in the scratch arena. */
export function operandsOf(node: Node): Node[] {
  const operands = new Array<Node>(operandCount(node));
  for (let index = 0; index < operands.length; index++) operands[index] = operand(node, index);
  return operands;
}

export function blockOf(node: Node): Node {
  return field(node, NodeField.Block);
}

export function terminatorOf(block: Node): Node {
  return field(block, NodeField.B);
}

/** After a block comes its first instruction; after a terminator, the next block or 0. */
export function nextOf(node: Node): Node {
  return field(node, NodeField.Next);
}

export function previousOf(node: Node): Node {
  return field(node, NodeField.Previous);
}

export function isConstant(node: Node): bool {
  return isConstantOp(opOf(node));
}

export function isInstruction(node: Node): bool {
  return isInstructionOp(opOf(node));
}

/** A number that is cast to its own type, which hides it from the code generator in other blocks. */
export function isHeldConstant(node: Node): bool {
  return opOf(node) === Op.BitCast && opOf(operand(node, 0)) === Op.Int && typeOf(node) === typeOf(operand(node, 0));
}

export function isDead(node: Node): bool {
  return (field(node, NodeField.State) & State.Dead) !== 0;
}

export function addState(node: Node, state: State): void {
  setField(node, NodeField.State, field(node, NodeField.State) | state);
}

/** Whether the node is an instruction that can go once nothing uses it. */
export function isRemovable(node: Node): bool {
  const op = opOf(node);
  if (!isInstructionOp(op) || isTerminatorOp(op) || op === Op.Assume) return false;
  return !hasAnyFlag(node, Flag.WritesMemory | Flag.MayNotContinue | Flag.Pinned);
}

/** The first instruction of a block before which others can go. 0 if there is none, as with `catchswitch`. */
export function firstInsertionPoint(block: Node): Node {
  let node = nextOf(block);
  while (opOf(node) === Op.Phi) node = nextOf(node);
  if (opOf(node) === Op.CatchSwitch) return 0;
  return isPadOp(opOf(node)) ? nextOf(node) : node;
}

/** The first place at which an instruction or argument can be used in its own block, or 0 if there is none. */
export function insertionPointAfter(value: Node): Node {
  if (!isInstruction(value)) return firstInsertionPoint(current.entry);
  if (opOf(value) === Op.Phi) return firstInsertionPoint(blockOf(value));
  return isTerminatorOp(opOf(value)) ? 0 : nextOf(value);
}
