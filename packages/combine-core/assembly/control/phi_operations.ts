// Moves an operation across a phi or a select, in whichever direction leaves fewer instructions.
import { isAvailableAt } from "../graph/dominators.ts";
import {
  blockOf,
  detailOf,
  flagsOf,
  hasAnyFlag,
  isConstant,
  isInstruction,
  nextOf,
  operand,
  operandCount,
  operandsOf,
  opOf,
  terminatorOf,
  typeOf,
} from "../graph/nodes.ts";
import { Note, note } from "../graph/rows.ts";
import { isVector } from "../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../graph/uses.ts";
import { Flag, isDivisionOp, isLaneWiseOp, Node, Op } from "../ir.ts";
import { abandon, begin, moveTo, replaceIfSmaller } from "../rewrite/attempt.ts";
import { buildFrom, buildLike, buildSelect } from "../rewrite/build.ts";
import { defineCombine } from "../rewrite/catalog.ts";

const SINK_THROUGH_PHI = defineCombine("phi-sink", "Does once after a phi what each of its inputs does");
const FOLD_INTO_PHI = defineCombine("phi-fold", "Folds an operation into the constants of a phi");
const FOLD_INTO_SELECT = defineCombine("select-fold", "Folds an operation into the constant arms of a select");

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

function isNew(value: Node): bool {
  return note(value, Note.Tentative) !== 0;
}

/** `node` with each of its operands that is a phi of `block` replaced by what it takes from `from`; 0 if unclear. */
function buildOnEdge(node: Node, block: Node, at: i32, from: Node): Node {
  const operands = operandsOf(node);
  for (let index = 0; index < operands.length; index++) {
    const value = operands[index];
    if (opOf(value) !== Op.Phi || blockOf(value) !== block) continue;
    if (operand(value, at + 1) !== from) return 0;
    operands[index] = operand(value, at);
  }
  return buildLike(node, operands, flagsOf(node));
}

function foldIntoPhi(node: Node, phi: Node): bool {
  const block = blockOf(phi);
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    const isOwnPhi = opOf(value) === Op.Phi && blockOf(value) === block;
    if (!isOwnPhi && !isAvailableAt(value, nextOf(block))) return false;
  }
  const inputs = operandsOf(phi);
  let constants = 0;
  for (let at = 0; at < inputs.length; at += 2) constants += isConstant(inputs[at]) as i32;
  // Only inputs that fold away pay, and a lone phi needs a constant on every edge for that.
  const isJoined = operandCount(node) > 1 && opOf(operand(node, 0)) === Op.Phi && opOf(operand(node, 1)) === Op.Phi;
  if (constants === 0 || (constants * 2 < inputs.length && !isJoined && opOf(node) !== Op.Select)) return false;
  begin(node);
  for (let at = 0; at < inputs.length; at += 2) {
    moveTo(terminatorOf(inputs[at + 1]));
    inputs[at] = buildOnEdge(node, block, at, inputs[at + 1]);
    if (inputs[at] === 0 || inputs[at] === node || isNew(inputs[at])) return abandon();
  }
  moveTo(phi);
  return replaceIfSmaller(FOLD_INTO_PHI, node, buildFrom(Op.Phi, typeOf(node), inputs));
}

/** `node` with each of its operands that selects on `condition` replaced by one arm. */
function buildOnArm(node: Node, condition: Node, arm: i32): Node {
  const operands = operandsOf(node);
  for (let index = 0; index < operands.length; index++) {
    const value = operands[index];
    if (opOf(value) === Op.Select && operand(value, 0) === condition) operands[index] = operand(value, arm);
  }
  return buildLike(node, operands, flagsOf(node));
}

function foldIntoSelect(node: Node, select: Node): bool {
  const condition = operand(select, 0);
  if (!isConstant(operand(select, 1)) && !isConstant(operand(select, 2))) return false;
  if (opOf(node) === Op.Select || (opOf(node) === Op.BitCast && isVector(typeOf(condition)))) return false;
  if (isVector(typeOf(condition)) && !isVector(typeOf(node))) return false;
  begin(node);
  const whenTrue = buildOnArm(node, condition, 1);
  const whenFalse = buildOnArm(node, condition, 2);
  // Dividing for the arm that is not taken could be undefined.
  if (isDivisionOp(opOf(node)) && (isNew(whenTrue) || isNew(whenFalse))) return abandon();
  return replaceIfSmaller(
    FOLD_INTO_SELECT,
    node,
    whenTrue === whenFalse ? whenTrue : buildSelect(condition, whenTrue, whenFalse),
  );
}

/** For a lane-wise operation. */
export function foldIntoChoice(node: Node): bool {
  if (opOf(node) === Op.Freeze || opOf(node) === Op.GetElementPtr) return false;
  for (let index = 0; index < min(2, operandCount(node)); index++) {
    const value = operand(node, index);
    if (!isInstruction(value) || useCount(value) !== 1 || hasAnyFlag(value, Flag.Pinned)) continue;
    if (opOf(value) === Op.Phi && foldIntoPhi(node, value)) return true;
    if (opOf(value) === Op.Select && foldIntoSelect(node, value)) return true;
  }
  return false;
}
