// Operations that the bounds of their operands turn into simpler ones.
import { operandFacts } from "../../analysis/facts/conditions.ts";
import { guardsOf } from "../../analysis/facts/guards.ts";
import { Verdict, verdictOf } from "../../analysis/facts/implication.ts";
import { haveNoCommonBits, isKnown, provenWrapFlags } from "../../analysis/facts/mod.ts";
import { checkedFlag, checkedOperation, keywordsOf } from "../../analysis/facts/patterns.ts";
import { Choices, orderingsAt } from "../../analysis/facts/relations.ts";
import { orderingsOf } from "../../analysis/facts/transfer/orderings.ts";
import { brokenWrapFlags } from "../../analysis/facts/transfer/overflow.ts";
import { isZeroConstant, poisonOf, smallConstant, zeroOf } from "../../graph/constants.ts";
import { dialectHas } from "../../graph/function.ts";
import { isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import {
  baseOpOf,
  Family,
  Flag,
  inFamily,
  isDivisionOp,
  isIntegerBinaryOp,
  isLogicOp,
  isMinMaxOp,
  isShiftOp,
  isSignedOp,
  Node,
  Op,
  Predicate,
  Since,
} from "../../ir.ts";
import { begin, commit, proposeOperand, replaceIfNoLarger, replaceWith } from "../../rewrite/attempt.ts";
import { build, buildBinary } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const UNSIGNED = defineCombine("make-unsigned", "Makes a signed operation on non-negative values unsigned");
const DISJOINT = defineCombine("make-disjoint", "Makes an add or xor of values with no common bits an or");
const ORDERED = defineCombine(
  "ordered-operands",
  "Simplifies a min, max, abs or division whose operands' order is known",
);
const NO_OVERFLOW = defineCombine(
  "known-overflow",
  "Drops the check or saturation where it is known if a result wraps",
);
const SHIFT_AMOUNT = defineCombine("known-shift-amount", "Drops a shift whose amount is zero or too large");

/** Replaces a cast or a binary operator by another with the same operands. */
function changeOp(id: i32, node: Node, op: Op, flags: i32): bool {
  begin(node);
  const right = isIntegerBinaryOp(op) ? operand(node, 1) : 0;
  return replaceIfNoLarger(id, node, build(op, typeOf(node), operand(node, 0), right, 0, flags));
}

function operandsHold(node: Node, predicate: Predicate): bool {
  const possible = orderingsAt(operand(node, 0), operand(node, 1), node, Choices.Some);
  return verdictOf(possible, orderingsOf(predicate)) === Verdict.True;
}

function simplifyMinMax(op: Op, node: Node): bool {
  const signedness = isSignedOp(op) ? Predicate.Signed : 0;
  const lesser = op === Op.UMin || op === Op.SMin ? 0 : 1;
  if (operandsHold(node, Predicate.Ule | signedness)) return replaceWith(ORDERED, node, operand(node, lesser));
  return operandsHold(node, Predicate.Uge | signedness) && replaceWith(ORDERED, node, operand(node, 1 - lesser));
}

function simplifyAbsolute(node: Node): bool {
  const facts = operandFacts(node, 0);
  if (facts.isNonNegative) return replaceWith(ORDERED, node, operand(node, 0));
  if (facts.signedMax > 0) return false;
  begin(node);
  const flags = isZeroConstant(operand(node, 1)) ? 0 : Flag.NoSignedWrap;
  return replaceIfNoLarger(ORDERED, node, buildBinary(Op.Sub, zeroOf(typeOf(node)), operand(node, 0), flags));
}

function simplifyDivision(op: Op, node: Node): bool {
  if (op !== Op.SDiv && op !== Op.SRem) return false;
  const a = operandFacts(node, 0);
  const b = operandFacts(node, 1);
  if (a.isNonNegative && b.isNonNegative) {
    return changeOp(UNSIGNED, node, op === Op.SDiv ? Op.UDiv : Op.URem, keywordsOf(node));
  }
  if (a.isWide || !(b.isNonNegative || b.isNegative)) return false;
  const leastDivisor = abs(b.isNegative ? b.signedMax : b.signedMin) as u64;
  if (max(abs(a.signedMin) as u64, abs(a.signedMax) as u64) >= leastDivisor) return false;
  return replaceWith(ORDERED, node, op === Op.SDiv ? zeroOf(typeOf(node)) : operand(node, 0));
}

function simplifyShift(op: Op, node: Node): bool {
  const amount = operandFacts(node, 1);
  const width = widthOf(node);
  if (amount.unsignedMin >= (width as u64)) return replaceWith(SHIFT_AMOUNT, node, poisonOf(typeOf(node)));
  if (amount.trailingZeros >= 32 - clz(width - 1)) return replaceWith(SHIFT_AMOUNT, node, operand(node, 0));
  return op === Op.AShr && operandFacts(node, 0).isNonNegative && changeOp(UNSIGNED, node, Op.LShr, keywordsOf(node));
}

function simplifySaturating(op: Op, node: Node): bool {
  const plain = baseOpOf(op);
  const flag = checkedFlag(op);
  if (op === Op.USubSat && operandsHold(node, Predicate.Ule)) return replaceWith(ORDERED, node, zeroOf(typeOf(node)));
  const proven = provenWrapFlags(plain, operand(node, 0), operand(node, 1), node);
  return (proven & flag) !== 0 && changeOp(NO_OVERFLOW, node, plain, proven);
}

/** Each member of a `with.overflow` result is replaced by itself, and the intrinsic dies with the last. */
function simplifyChecked(member: Node): bool {
  const pair = operand(member, 0);
  const op = checkedOperation(opOf(pair));
  if (op === Op.None) return false;
  const flag = checkedFlag(opOf(pair));
  const proven = provenWrapFlags(op, operand(pair, 0), operand(pair, 1), pair);
  const overflows = (brokenWrapFlags(op, operandFacts(pair, 0), operandFacts(pair, 1)) & flag) !== 0;
  if ((proven & flag) === 0 && !overflows) return false;
  if (!isZeroConstant(operand(member, 1))) {
    return replaceWith(NO_OVERFLOW, member, smallConstant(typeOf(member), overflows as i64));
  }
  begin(member);
  return replaceIfNoLarger(NO_OVERFLOW, member, buildBinary(op, operand(pair, 0), operand(pair, 1), proven));
}

/** Rules know what an operator does with one value twice. */
function unifyEqualOperands(node: Node): bool {
  const left = operand(node, 0);
  const right = operand(node, 1);
  if (left === right || isConstant(right) || guardsOf(left, node).length === 0) return false;
  if (!isKnown(Predicate.Eq, left, right, node)) return false;
  begin(node);
  proposeOperand(node, 1, left);
  return commit(ORDERED);
}

export function simplifyByBounds(node: Node): bool {
  const op = opOf(node);
  const hasRuleForTwins = op === Op.Sub || isDivisionOp(op) || isLogicOp(op);
  if (hasRuleForTwins && unifyEqualOperands(node)) return true;
  if (op === Op.Add || op === Op.Xor) {
    // A vector's constant addend may be part of an address, which targets find more easily in a sum.
    if (isVector(typeOf(node)) && isConstant(operand(node, 1))) return false;
    return haveNoCommonBits(operand(node, 0), operand(node, 1), node) && changeOp(DISJOINT, node, Op.Or, Flag.Disjoint);
  }
  if (isDivisionOp(op)) return simplifyDivision(op, node);
  if (isShiftOp(op)) return simplifyShift(op, node);
  if (isMinMaxOp(op)) return simplifyMinMax(op, node);
  if (inFamily(op, Family.Saturating | Family.SaturatingShift)) return simplifySaturating(op, node);
  if (op === Op.Abs) return simplifyAbsolute(node);
  if (op === Op.ExtractValue) return simplifyChecked(node);
  // Without `nneg`, a target could not get back to the signed conversion, which is often the only one it has.
  if (op !== Op.SExt && (op !== Op.SIToFP || !dialectHas(Since.FloatNonNegative))) return false;
  return (
    operandFacts(node, 0).isNonNegative &&
    changeOp(UNSIGNED, node, op === Op.SExt ? Op.ZExt : Op.UIToFP, Flag.NonNegative)
  );
}
