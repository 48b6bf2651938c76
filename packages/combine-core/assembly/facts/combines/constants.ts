// Values that the facts fix.
import { floatConstant, intConstant, isAllOnesConstant } from "../../graph/constants.ts";
import { hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";

import { Flag, Node, Op, Type } from "../../ir.ts";
import { fromUnsigned } from "../../numbers/integer.ts";
import { begin, commit, proposeOperand, remove, replaceWith } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { factsOf } from "../cache.ts";
import { factsAt } from "../conditions.ts";
import { Facts, FloatClass, highMask } from "../facts.ts";
import { infinityOf } from "../floats.ts";
import { hasFixableOperand, isFixed } from "../guards.ts";

const KNOWN_VALUE = defineCombine("known-value", "Replaces a value that can be only one constant");
const GUARDED_OPERAND = defineCombine("guarded-operand", "Replaces an operand that a branch or an assume has fixed");
const TRUE_ASSUME = defineCombine("true-assume", "Deletes an assume of something that is known already");

/** The integer that the facts fix, or 0. */
export function constantOf(facts: Facts, type: Type): Node {
  return facts.isConstant ? intConstant(type, fromUnsigned(facts.ones, facts.width)) : 0;
}

export function replaceFixedInteger(node: Node): bool {
  return replaceWith(KNOWN_VALUE, node, constantOf(factsOf(node), typeOf(node)));
}

export function replaceFixedFloat(node: Node): bool {
  const classes = factsOf(node).classes as i32;
  if (popcnt(classes) !== 1 || (classes & (FloatClass.Zero | FloatClass.Infinity)) === 0) return false;
  if (widthOf(node) > 64) return false;
  const sign = (classes & FloatClass.SignSet) !== 0 ? highMask(1, widthOf(node)) : 0;
  const magnitude = (classes & FloatClass.Zero) !== 0 ? 0 : infinityOf(node);
  return replaceWith(KNOWN_VALUE, node, floatConstant(typeOf(node), sign | magnitude));
}

// @inline
export function replaceFixedOperand(node: Node): bool {
  return hasFixableOperand(node) && replaceFixableOperand(node);
}

function replaceFixableOperand(node: Node): bool {
  // A phi uses its operands elsewhere, and inline assembly and the like may need theirs in registers.
  if (opOf(node) === Op.Phi || (opOf(node) < Op.Ret && hasAnyFlag(node, Flag.Pinned))) return false;
  if (opOf(node) > Op.Switch) return false;
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    if (!isFixed(value)) continue;
    const constant = constantOf(factsAt(value, node), typeOf(value));
    if (constant === 0) continue;
    begin(node);
    proposeOperand(node, index, constant);
    return commit(GUARDED_OPERAND);
  }
  return false;
}

export function removeTrueAssume(node: Node): bool {
  return !hasAnyFlag(node, Flag.Pinned) && isAllOnesConstant(operand(node, 0)) && remove(TRUE_ASSUME, node);
}
