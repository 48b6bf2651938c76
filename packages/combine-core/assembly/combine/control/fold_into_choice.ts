// An operation on a phi or a select is done on each of its inputs, where that leaves fewer instructions.

import { isAbsorbing } from "../../analysis/facts/substitution.ts";
import { isAllOnesConstant, isZeroConstant, poisonOf, smallConstant } from "../../graph/constants.ts";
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
  widthOf,
} from "../../graph/nodes.ts";
import { Note, note } from "../../graph/rows.ts";
import { isVector } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, isCommutativeOp, isDivisionOp, Node, Op } from "../../ir.ts";
import { abandon, begin, moveTo, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { buildFrom, buildLike, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { constantUnder } from "../scalar/arms.ts";

const FOLD_INTO_PHI = defineCombine("phi-fold", "Folds an operation into the inputs of a phi");
const FOLD_INTO_SELECT = defineCombine("select-fold", "Folds an operation into the arms of a select");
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

/** `node` on other operands. It needs no instruction if one of them absorbs the other, or is what `node` would undo. */
function buildOn(node: Node, operands: Node[]): Node {
  const op = opOf(node);
  for (let index = 0; index < 2 && operands.length === 2; index++) {
    const value = operands[index];
    if (isAbsorbing(op, value)) return value;
    const isInvolution = op === Op.Xor ? index === 0 : op === Op.Sub && index === 1;
    if (isInvolution && opOf(value) === op && operand(value, 1 - index) === operands[1 - index]) {
      return operand(value, index);
    }
  }
  return buildLike(node, operands, flagsOf(node));
}

/** `node` as it would be if control came along the phi's edge `at`. */
function buildOnEdge(node: Node, phi: Node, at: i32): Node {
  const operands = operandsOf(node);
  for (let index = 0; index < operands.length; index++) {
    if (isPhiOf(operands[index], blockOf(phi))) operands[index] = operand(operands[index], at);
  }
  return buildOn(node, operands);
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

/** The condition of a select, or the boolean under an extension, which chooses between two constants. Else 0. */
function chooserOf(value: Node): Node {
  const op = opOf(value);
  const isChoice = op === Op.Select || ((op === Op.ZExt || op === Op.SExt) && widthOf(operand(value, 0)) === 1);
  return isChoice ? operand(value, 0) : 0;
}

/** What `value` is where `condition` is `truth`. */
function valueOnArm(value: Node, condition: Node, truth: bool): Node {
  if (chooserOf(value) !== condition) return constantUnder(value, condition, truth);
  if (opOf(value) === Op.Select) return operand(value, truth ? 1 : 2);
  return smallConstant(typeOf(value), opOf(value) === Op.ZExt ? (truth as i64) : -(truth as i64));
}

function buildOnArm(node: Node, condition: Node, truth: bool): Node {
  const operands = operandsOf(node);
  for (let index = 0; index < operands.length; index++) operands[index] = valueOnArm(operands[index], condition, truth);
  return buildOn(node, operands);
}

function choosesConstants(value: Node): bool {
  return opOf(value) === Op.Select && isConstant(operand(value, 1)) && isConstant(operand(value, 2));
}

/** Whether an arm of the choice in operand `index` is a constant, or its condition tells something of the other operand. */
function mayFoldOnArm(node: Node, index: i32): bool {
  const choice = operand(node, index);
  if (opOf(choice) === Op.Select && (isConstant(operand(choice, 1)) || isConstant(operand(choice, 2)))) return true;
  if (operandCount(node) !== 2) return false;
  const condition = operand(choice, 0);
  const other = operand(node, 1 - index);
  return chooserOf(other) === condition || (opOf(condition) === Op.ICmp && operand(condition, 0) === other);
}

function foldIntoSelect(node: Node, condition: Node): bool {
  if (opOf(node) === Op.Select || (opOf(node) === Op.BitCast && isVector(typeOf(condition)))) return false;
  if (isVector(typeOf(condition)) && !isVector(typeOf(node))) return false;
  begin(node);
  const whenTrue = buildOnArm(node, condition, true);
  const whenFalse = buildOnArm(node, condition, false);
  // Dividing for the arm that is not taken could be undefined.
  if (isDivisionOp(opOf(node)) && (isNew(whenTrue) || isNew(whenFalse))) return abandon();
  const isCondition = typeOf(node) === typeOf(condition) && isAllOnesConstant(whenTrue) && isZeroConstant(whenFalse);
  const value =
    whenTrue === whenFalse ? whenTrue : isCondition ? condition : buildSelect(condition, whenTrue, whenFalse);
  return replaceIfSmaller(FOLD_INTO_SELECT, node, value);
}

/** For a lane-wise operation or an `extractvalue`. */
export function foldIntoChoice(node: Node): bool {
  for (let index = 0; index < min(2, operandCount(node)); index++) {
    const value = operand(node, index);
    if (!isInstruction(value) || hasAnyFlag(value, Flag.Pinned)) continue;
    if (useCount(value) !== 1 && !choosesConstants(value)) continue;
    if (opOf(value) === Op.Phi && (skipExchange(node, value) || foldIntoPhi(node, value))) return true;
    if (chooserOf(value) !== 0 && mayFoldOnArm(node, index) && foldIntoSelect(node, chooserOf(value))) return true;
  }
  return false;
}
