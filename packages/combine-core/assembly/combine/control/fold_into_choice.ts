// An operation on a phi or a select is done on each of its inputs, where that leaves fewer instructions.
import { poisonOf } from "../../graph/constants.ts";
import { blockDominates, isAvailableAt, isReachable } from "../../graph/dominators.ts";
import {
  blockOf,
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
} from "../../graph/nodes.ts";
import { Note, note } from "../../graph/rows.ts";
import { isVector } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, isCommutativeOp, isDivisionOp, Node, Op } from "../../ir.ts";
import { abandon, begin, moveTo, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildFrom, buildLike, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const FOLD_INTO_PHI = defineCombine("phi-fold", "Folds an operation into the inputs of a phi");
const FOLD_INTO_SELECT = defineCombine("select-fold", "Folds an operation into the constant arms of a select");
const PHI_SYMMETRY = defineCombine(
  "phi-symmetry",
  "Skips two phis that only exchange the operands of a commutative operation",
);

function isNew(value: Node): bool {
  return note(value, Note.Tentative) !== 0;
}

function isPhiOf(value: Node, block: Node): bool {
  return opOf(value) === Op.Phi && blockOf(value) === block;
}

/** Whether two phis list the same edges in the same order, as front ends write them. */
function areAligned(first: Node, second: Node): bool {
  if (!isPhiOf(second, blockOf(first))) return false;
  for (let at = 1; at < operandCount(first); at += 2) if (operand(first, at) !== operand(second, at)) return false;
  return true;
}

function skipExchange(node: Node, phi: Node): bool {
  if (!isCommutativeOp(opOf(node)) || phi !== operand(node, 0)) return false;
  const other = operand(node, 1);
  if (!areAligned(phi, other)) return false;
  const operands = operandsOf(node);
  operands[0] = operand(phi, 0);
  operands[1] = operand(other, 0);
  for (let at = 0; at < operandCount(phi); at += 2) {
    const isSame = operand(phi, at) === operands[0] && operand(other, at) === operands[1];
    if (!isSame && (operand(phi, at) !== operands[1] || operand(other, at) !== operands[0])) return false;
  }
  const top = nextOf(blockOf(phi));
  if (!isAvailableAt(operands[0], top) || !isAvailableAt(operands[1], top)) return false;
  begin(node);
  return replaceIfSmaller(PHI_SYMMETRY, node, buildLike(node, operands, flagsOf(node)));
}

/** `node` as it would be if control came along the phi's edge `at`. */
function buildOnEdge(node: Node, phi: Node, at: i32): Node {
  const operands = operandsOf(node);
  for (let index = 0; index < operands.length; index++) {
    if (isPhiOf(operands[index], blockOf(phi))) operands[index] = operand(operands[index], at);
  }
  return buildLike(node, operands, flagsOf(node));
}

/** Whether an instruction at the end of `from` runs exactly when `node` would after it, and not more often in a loop. */
function canHoistInto(from: Node, node: Node, block: Node): bool {
  const isStraight = opOf(terminatorOf(from)) === Op.Br && operandCount(terminatorOf(from)) === 1;
  return isStraight && blockOf(node) === block && !blockDominates(block, from) && !isDivisionOp(opOf(node));
}

function foldIntoPhi(node: Node, phi: Node): bool {
  const block = blockOf(phi);
  const inputs = operandsOf(phi);
  let constants = 0;
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    if (!isPhiOf(value, block)) {
      if (!isAvailableAt(value, nextOf(block))) return false;
      continue;
    }
    if (!areAligned(phi, value)) return false;
    for (let at = 0; at < inputs.length; at += 2) constants += isConstant(operand(value, at)) as i32;
  }
  // Only inputs that fold away pay, and there must be one on nearly every edge.
  if (constants === 0 || constants < (inputs.length >> 1) - 1) return false;
  begin(node);
  for (let at = 0; at < inputs.length; at += 2) {
    const from = inputs[at + 1];
    if (!isReachable(from)) {
      inputs[at] = poisonOf(typeOf(node));
      continue;
    }
    moveTo(terminatorOf(from));
    inputs[at] = buildOnEdge(node, phi, at);
    if (inputs[at] === node || (isNew(inputs[at]) && !canHoistInto(from, node, block))) return abandon();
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

/** For a lane-wise operation or an `extractvalue`. */
export function foldIntoChoice(node: Node): bool {
  for (let index = 0; index < min(2, operandCount(node)); index++) {
    const value = operand(node, index);
    if (!isInstruction(value) || useCount(value) !== 1 || hasAnyFlag(value, Flag.Pinned)) continue;
    if (opOf(value) === Op.Phi && (skipExchange(node, value) || foldIntoPhi(node, value))) return true;
    if (opOf(value) === Op.Select && foldIntoSelect(node, value)) return true;
  }
  return false;
}
