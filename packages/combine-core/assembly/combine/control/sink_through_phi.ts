// An operation that every input of a phi does is done once, after it.
import { isAvailableAt } from "../../graph/dominators.ts";
import {
  blockOf,
  detailOf,
  flagsOf,
  isConstant,
  nextOf,
  operand,
  operandCount,
  operandsOf,
  opOf,
  typeOf,
} from "../../graph/nodes.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, isLaneWiseOp, Node, Op } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildFrom, buildLike } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const SINK_THROUGH_PHI = defineCombine("phi-sink", "Does once after a phi what each of its inputs does");

/** How often one input of a phi may repeat. Each time, its uses are walked. */
const MOST_EDGES = 8;

function isOnlyUsedBy(value: Node, user: Node): bool {
  if (useCount(value) > MOST_EDGES) return false;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) if (userOf(use) !== user) return false;
  return true;
}

function isSameOperation(first: Node, second: Node): bool {
  if (opOf(first) !== opOf(second) || detailOf(first) !== detailOf(second)) return false;
  if (operandCount(first) !== operandCount(second)) return false;
  for (let index = 0; index < operandCount(first); index++) {
    if (typeOf(operand(first, index)) !== typeOf(operand(second, index))) return false;
  }
  return true;
}

/** Marks that two or more operands differ among a phi's inputs, or that they cannot be merged at all. */
const UNMERGEABLE = -2;

/** Which operand differs among the phi's inputs: -1 if none does. */
function findVaryingOperand(phi: Node): i32 {
  const first = operand(phi, 0);
  let varying = -1;
  for (let at = 0; at < operandCount(phi); at += 2) {
    const input = operand(phi, at);
    if (!isSameOperation(first, input) || !isOnlyUsedBy(input, phi)) return UNMERGEABLE;
    for (let index = 0; index < operandCount(first); index++) {
      if (operand(input, index) === operand(first, index)) continue;
      // A constant is cheaper in place than in a register, and some operands must be constants.
      const isFixed = isConstant(operand(input, index)) || isConstant(operand(first, index));
      if (isFixed || (varying >= 0 && varying !== index)) return UNMERGEABLE;
      varying = index;
    }
  }
  return varying;
}

export function sinkThroughPhi(phi: Node): bool {
  const first = operand(phi, 0);
  if (!isLaneWiseOp(opOf(first)) && opOf(first) !== Op.ExtractValue && opOf(first) !== Op.InsertValue) return false;
  const varying = findVaryingOperand(phi);
  if (varying === UNMERGEABLE) return false;
  const operands = operandsOf(first);
  for (let index = 0; index < operands.length; index++) {
    if (index !== varying && !isAvailableAt(operands[index], nextOf(blockOf(phi)))) return false;
  }
  const inputs = operandsOf(phi);
  let flags: i32 = Flag.Keywords;
  for (let at = 0; at < inputs.length; at += 2) {
    // The address of a stack slot folds into its users; through a phi it would need a register.
    if (varying >= 0 && opOf(operand(inputs[at], varying)) === Op.Alloca) return false;
    flags &= flagsOf(inputs[at]);
    if (varying >= 0) inputs[at] = operand(inputs[at], varying);
  }
  begin(phi);
  if (varying >= 0) operands[varying] = buildFrom(Op.Phi, typeOf(operands[varying]), inputs);
  return replaceIfSmaller(SINK_THROUGH_PHI, phi, buildLike(first, operands, flags));
}
