// A value that is clamped to 0..K is mostly in range, which one unsigned test shows. Its sign then tells the two ends apart.

import { Parameter } from "../../../target/vocabulary.ts";
import { parameter } from "../../cost/description.ts";
import { intOf, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { firstUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, Node, Op, Predicate } from "../../ir.ts";
import { lowMask } from "../../numbers/integer.ts";
import { begin, commit, propose } from "../../rewrite/attempt.ts";
import { buildCast, buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildUndefFree } from "../shift_adds/build.ts";
import { buildExtension, buildWithNumber, isScalarInteger, registerType } from "./build.ts";

const CLAMP_ONCE = defineCombine("clamp-by-one-test", "Tests both ends of a clamp from zero at once");

function isFloor(node: Node): bool {
  return opOf(node) === Op.SMax && isZeroConstant(operand(node, 1));
}

function isCeiling(node: Node, op: Op): bool {
  return opOf(node) === op && isNumber(operand(node, 1)) && signedNumberOf(operand(node, 1)) > 0;
}

/** The `smin` or `umin` of a clamp that ends in `root`, or 0. */
function ceilingOf(root: Node): Node {
  const inner = operand(root, 0);
  if (isFloor(root)) return isCeiling(inner, Op.SMin) ? inner : 0;
  return isFloor(inner) && (isCeiling(root, Op.SMin) || isCeiling(root, Op.UMin)) ? root : 0;
}

/** The code generator moves a freeze up through a sign extension, which then costs an instruction. A shift stops it. */
function buildInRegister(value: Node): Node {
  if (opOf(value) !== Op.AShr || !isNumber(operand(value, 1))) return buildExtension(Op.SExt, value, registerType());
  const source = buildExtension(Op.SExt, operand(value, 0), registerType());
  return buildWithNumber(Op.AShr, source, intOf(operand(value, 1)) as i64);
}

/** Whether the only user of a clamp keeps just the bits of its ceiling. */
function isCutTo(clamp: Node, ceiling: i64): bool {
  const user = useCount(clamp) === 1 ? userOf(firstUse(clamp)) : 0;
  return opOf(user) === Op.Trunc && (ceiling as u64) === lowMask(widthOf(user));
}

/** For a minimum or maximum. */
export function shapeClamp(root: Node): bool {
  const limit = isScalarInteger(root) && widthOf(root) <= parameter(Parameter.RegisterBits) ? ceilingOf(root) : 0;
  if (limit === 0) return false;
  const ceiling = signedNumberOf(operand(limit, 1));
  const replaced = isCutTo(root, ceiling) ? userOf(firstUse(root)) : root;
  begin(root);
  const value = buildUndefFree(buildInRegister(operand(operand(root, 0), 0)));
  const isInRange = buildCompare(Predicate.Ult, value, smallConstant(typeOf(value), ceiling + 1));
  const end = buildWithNumber(Op.Xor, buildWithNumber(Op.AShr, value, widthOf(value) - 1), -1);
  const clamped = buildSelect(isInRange, value, replaced === root ? buildWithNumber(Op.And, end, ceiling) : end);
  const flags = replaced === root ? Flag.NoSignedWrap | Flag.NoUnsignedWrap : 0;
  propose(replaced, buildCast(Op.Trunc, clamped, typeOf(replaced), flags));
  return commit(CLAMP_ONCE);
}
