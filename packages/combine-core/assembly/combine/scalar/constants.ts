// Values that the facts fix.

import { factsOf } from "../../analysis/facts/cache.ts";
import { factsAt } from "../../analysis/facts/conditions.ts";
import { Facts, FloatClass, highMask } from "../../analysis/facts/facts.ts";
import { infinityOf } from "../../analysis/facts/floats.ts";
import { hasFixableOperand, isFixed } from "../../analysis/facts/guards.ts";
import { mayBeConstantPhi } from "../../analysis/facts/phis.ts";
import { floatConstant, intConstant, isAllOnesConstant } from "../../graph/constants.ts";
import { hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasFloatLanes } from "../../graph/types.ts";
import { Flag, Node, Op, Type } from "../../ir.ts";
import { fromUnsigned } from "../../numbers/integer.ts";
import { begin, commit, proposeOperand, remove, replaceWith } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const KNOWN_VALUE = defineCombine("known-value", "Replaces a value that can be only one constant");
const GUARDED_OPERAND = defineCombine("guarded-operand", "Replaces an operand that a branch or an assume has fixed");
const TRUE_ASSUME = defineCombine("true-assume", "Deletes an assume of something that is known already");

/** The integer that the facts fix, or 0. */
export function constantOf(facts: Facts, type: Type): Node {
  return facts.isConstant ? intConstant(type, fromUnsigned(facts.ones, facts.width)) : 0;
}

/** An operation from which its operand can be told is constant only if that is. */
function canLoseBits(node: Node): bool {
  const op = opOf(node);
  if (op === Op.ZExt || op === Op.SExt) return false;
  return (op !== Op.Add && op !== Op.Sub && op !== Op.Xor) || hasAnyFlag(node, Flag.NoUnsignedWrap);
}

export function replaceFixedInteger(node: Node): bool {
  return canLoseBits(node) && replaceWith(KNOWN_VALUE, node, constantOf(factsOf(node), typeOf(node)));
}

export function replaceConstantPhi(phi: Node): bool {
  return mayBeConstantPhi(phi) && replaceFixedInteger(phi);
}

/** The constant, of the type of `model`, if `classes` is one zero or one infinity. Else 0. */
export function soleFloatIn(classes: FloatClass, model: Node): Node {
  if (popcnt(classes) !== 1 || (classes & (FloatClass.Zero | FloatClass.Infinity)) === 0 || widthOf(model) > 64)
    return 0;
  const sign = (classes & FloatClass.SignSet) !== 0 ? highMask(1, widthOf(model)) : 0;
  return floatConstant(typeOf(model), sign | ((classes & FloatClass.Zero) !== 0 ? 0 : infinityOf(model)));
}

export function replaceFixedFloat(node: Node): bool {
  return hasFloatLanes(typeOf(node)) && replaceWith(KNOWN_VALUE, node, soleFloatIn(factsOf(node).classes, node));
}

export function replaceFixedOperand(node: Node): bool {
  if (!hasFixableOperand(node)) return false;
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
  return isAllOnesConstant(operand(node, 0)) && remove(TRUE_ASSUME, node);
}
