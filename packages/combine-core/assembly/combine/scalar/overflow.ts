// The `with.overflow` intrinsics, where only one member is used or an operand settles both.
import { checkedOperation, isNarrowConstant, numberOf } from "../../analysis/facts/patterns.ts";
import { Range } from "../../analysis/facts/range.ts";
import { aggregateConstant, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { hasAnyFlag, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { memberType } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, isSignedOp, Node, Op, Predicate } from "../../ir.ts";
import { lowMask, signExtend64 } from "../../numbers/integer.ts";
import { overflowsSigned, overflowsUnsigned } from "../../numbers/operations.ts";
import { begin, replaceIfNoLarger, replaceWith } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildCompare } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildRangeTest } from "./builders.ts";

const LONE_MEMBER = defineCombine(
  "lone-member",
  "Computes only the result or only the overflow, if the other is unused",
);
const CHECKED_OPERANDS = defineCombine("checked-operands", "Simplifies a with.overflow intrinsic by its operands");

/** Null if it is all values. */
function between(subject: Node, first: u64, last: u64): Range | null {
  const mask = lowMask(widthOf(subject));
  const size = (last - first + 1) & mask;
  return size === 0 ? null : new Range(subject, first & mask, size);
}

function safeUnsigned(op: Op, subject: Node, constant: u64): Range | null {
  const most = lowMask(widthOf(subject));
  if (op === Op.Sub) return between(subject, constant, most);
  return between(subject, 0, op === Op.Add ? most - constant : most / max(constant, 1));
}

function safeSigned(op: Op, subject: Node, constant: i64): Range | null {
  const most = (lowMask(widthOf(subject)) >> 1) as i64;
  const least = ~most;
  if (constant === 0) return null;
  if (op === Op.Mul) {
    if (constant === -1) return between(subject, least + 1, most);
    return between(subject, (constant > 0 ? least : most) / constant, (constant > 0 ? most : least) / constant);
  }
  const step = op === Op.Add ? constant : -constant;
  return constant > 0 === (op === Op.Add) ? between(subject, least, most - step) : between(subject, least - step, most);
}

function buildOverflow(pair: Node): Node {
  const left = operand(pair, 0);
  const right = operand(pair, 1);
  if (opOf(pair) === Op.USubWithOverflow) return buildCompare(Predicate.Ult, left, right);
  if (!isNarrowConstant(right)) return 0;
  const op = checkedOperation(opOf(pair));
  const safe = isSignedOp(opOf(pair))
    ? safeSigned(op, left, signExtend64(numberOf(right), widthOf(right)))
    : safeUnsigned(op, left, numberOf(right));
  return safe === null ? 0 : buildRangeTest(safe, false);
}

export function simplifyLoneMember(member: Node): bool {
  const pair = operand(member, 0);
  const op = checkedOperation(opOf(pair));
  if (op === Op.None || useCount(pair) !== 1) return false;
  begin(member);
  const isResult = isZeroConstant(operand(member, 1));
  const value = isResult ? buildBinary(op, operand(pair, 0), operand(pair, 1)) : buildOverflow(pair);
  return value !== 0 && replaceIfNoLarger(LONE_MEMBER, member, value);
}

/** A constant that was added without wrapping joins the checked one. */
function joinConstants(pair: Node): bool {
  const sum = operand(pair, 0);
  const isSigned = isSignedOp(opOf(pair));
  if (opOf(sum) !== Op.Add || !hasAnyFlag(sum, isSigned ? Flag.NoSignedWrap : Flag.NoUnsignedWrap)) return false;
  if (!isNarrowConstant(operand(sum, 1)) || !isNarrowConstant(operand(pair, 1))) return false;
  const first = numberOf(operand(sum, 1));
  const second = numberOf(operand(pair, 1));
  const width = widthOf(sum);
  if (isSigned ? overflowsSigned(Op.Add, first, second, width) : overflowsUnsigned(Op.Add, first, second, width))
    return false;
  begin(pair);
  const joined = build(opOf(pair), typeOf(pair), operand(sum, 0), smallConstant(typeOf(sum), first + second));
  return replaceIfNoLarger(CHECKED_OPERANDS, pair, joined);
}

export function simplifyPair(pair: Node): bool {
  const op = checkedOperation(opOf(pair));
  const left = operand(pair, 0);
  const right = operand(pair, 1);
  // An undef can be the inverse of the other summand, equal to the other operand of a difference, or a zero factor.
  const hasUndef = opOf(left) === Op.Undef || opOf(right) === Op.Undef;
  if (!hasUndef && !(op === Op.Sub ? left === right : op === Op.Mul && isZeroConstant(right))) {
    return op === Op.Add && joinConstants(pair);
  }
  const members = [smallConstant(typeOf(left), op === Op.Add ? -1 : 0), smallConstant(memberType(typeOf(pair), 1), 0)];
  return replaceWith(CHECKED_OPERANDS, pair, aggregateConstant(typeOf(pair), members));
}
