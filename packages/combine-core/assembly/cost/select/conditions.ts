// A branch on `and` or `or`, where the code generator branches on each test in turn.

import { Parameter } from "../../../target/vocabulary.ts";
import { isAllOnesConstant, isZeroConstant } from "../../graph/constants.ts";
import { blockOf, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { useCount } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { parameter } from "../description.ts";
import { Operand, register } from "./steps.ts";
import { virtualNode } from "./virtual.ts";

const DEEPEST = 8;

function isJunction(condition: Node, block: Node): bool {
  if (blockOf(condition) !== block || useCount(condition) !== 1) return false;
  const op = opOf(condition);
  if (op !== Op.Select) return op === Op.And || op === Op.Or;
  return isAllOnesConstant(operand(condition, 1)) || isZeroConstant(operand(condition, 2));
}

function branchOn(condition: Node, branch: Node, depth: i32): Operand {
  const block = blockOf(branch);
  if (depth === DEEPEST || !isJunction(condition, block)) {
    return register(virtualNode(block, Op.Br, typeOf(branch), condition, operand(branch, 1)));
  }
  const isLogicalOr = opOf(condition) === Op.Select && isAllOnesConstant(operand(condition, 1));
  branchOn(operand(condition, 0), branch, depth + 1);
  return branchOn(operand(condition, isLogicalOr ? 2 : 1), branch, depth + 1);
}

/** 0 if the node is no such branch. */
export function selectSplitBranch(node: Node): Operand {
  if (opOf(node) !== Op.Br || operandCount(node) !== 3 || parameter(Parameter.SplitsConditions) === 0) return 0;
  return isJunction(operand(node, 0), blockOf(node)) ? branchOn(operand(node, 0), node, 0) : 0;
}
