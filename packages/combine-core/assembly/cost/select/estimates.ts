// What selection falls back on where a description has no pattern.

import { Parameter } from "../../../target/vocabulary.ts";
import { isConstant, operand, operandCount, opOf } from "../../graph/nodes.ts";
import { lanesOf } from "../../graph/types.ts";
import { isInstructionOp, isIntrinsicOp, isLaneWiseOp, isReductionOp, Node, Op, Type } from "../../ir.ts";
import { entryAt, laneBitsOf, laneSplitsOf, parameter, patternsFor } from "../description.ts";
import { principalTypeOf } from "./patterns.ts";
import { addArgument, beginStep, heldConstant, Operand, register } from "./steps.ts";

/** Keeps the costs of absurdly wide types from overflowing. */
export const MOST_SPLITS = 10;

/** How many vector registers, or on a target without them how many lanes, hold a value. */
export function registersFor(type: Type): i32 {
  const lanes = min(lanesOf(type), 1 << MOST_SPLITS);
  const bits = parameter(Parameter.VectorBits);
  return bits === 0 ? lanes : min(lanes, max(1, (lanes * min(laneBitsOf(type), bits) + bits - 1) / bits));
}

export function guessedCount(node: Node): i32 {
  const op = opOf(node);
  if (op === Op.Phi || op === Op.Alloca || op === Op.Assume || op === Op.Unreachable) return 0;
  const type = principalTypeOf(node);
  if (op === Op.ExtractElement || op === Op.InsertElement) return 1;
  if (isReductionOp(op) && parameter(Parameter.VectorBits) !== 0) return registersFor(type) + 2 * laneSplitsOf(type);
  return registersFor(type);
}

/** Covers a node for which the description has nothing, with `count` instructions. */
export function selectByGuess(node: Node, count: i32): Operand {
  const op = opOf(node);
  const holdsConstants =
    (isInstructionOp(op) && !isLaneWiseOp(op) && !isIntrinsicOp(op)) || entryAt(patternsFor(Op.Int)) === 0;
  const result = beginStep(0, count);
  for (let index = 0; index < (isConstant(node) ? 0 : operandCount(node)); index++) {
    const value = operand(node, index);
    const op = opOf(value);
    const isHeld = op === Op.Block || op === Op.Global || (isConstant(value) && holdsConstants);
    addArgument(isHeld ? heldConstant(value) : register(value));
  }
  return result;
}
