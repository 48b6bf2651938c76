import { isNot } from "../../analysis/facts/patterns.ts";
import { zeroOf } from "../../graph/constants.ts";
import { hasAnyFlag, isConstant, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { Flag, Node, Op } from "../../ir.ts";
import { abandon, begin, commit, commitWithin, proposeOperand } from "../../rewrite/attempt.ts";
import { buildBinary } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { noteConstantBranch } from "./dead_edges.ts";

const BRANCH_NOT = defineCombine("branch-not", "Exchanges a branch's targets instead of inverting its condition");
const BRANCH_SAME = defineCombine("branch-same-target", "Drops the condition of a branch whose targets are one block");
const SWITCH_OFFSET = defineCombine("switch-offset", "Moves a constant from a switch's condition into its cases");

function simplifyBranch(branch: Node): bool {
  const condition = operand(branch, 0);
  if (operand(branch, 1) === operand(branch, 2)) {
    begin(branch);
    proposeOperand(branch, 0, zeroOf(typeOf(condition)));
    return commit(BRANCH_SAME);
  }
  // Branch weights would have to be exchanged too.
  if (!isNot(condition) || hasAnyFlag(branch, Flag.Annotated)) return false;
  begin(branch);
  proposeOperand(branch, 0, operand(condition, 0));
  proposeOperand(branch, 1, operand(branch, 2));
  proposeOperand(branch, 2, operand(branch, 1));
  return commit(BRANCH_NOT);
}

function simplifySwitch(node: Node): bool {
  const condition = operand(node, 0);
  const op = opOf(condition);
  if (op !== Op.Add && op !== Op.Xor && op !== Op.Sub) return false;
  const input = operand(condition, op === Op.Sub ? 1 : 0);
  const constant = operand(condition, op === Op.Sub ? 0 : 1);
  if (opOf(constant) !== Op.Int) return false;
  begin(node);
  proposeOperand(node, 0, input);
  for (let index = 2; index < operandCount(node); index += 2) {
    const old = operand(node, index);
    const moved =
      op === Op.Sub ? buildBinary(op, constant, old) : buildBinary(op === Op.Add ? Op.Sub : op, old, constant);
    if (opOf(moved) !== Op.Int) return abandon();
    if (moved !== old) proposeOperand(node, index, moved);
  }
  return commitWithin(SWITCH_OFFSET, -1);
}

/** For a `br` or a `switch`. */
export function combineBranch(node: Node): bool {
  const condition = operand(node, 0);
  if (opOf(condition) === Op.Int) noteConstantBranch();
  if (isConstant(condition) || operandCount(node) === 1) return false;
  return opOf(node) === Op.Br ? simplifyBranch(node) : simplifySwitch(node);
}
