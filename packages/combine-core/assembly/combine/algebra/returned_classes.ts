// A function whose result is `nofpclass` returns poison in place of those classes, so what computes them may give anything.

import { resultAttribute } from "../../analysis/attributes.ts";
import { factsOf } from "../../analysis/facts/cache.ts";
import { factsUnder } from "../../analysis/facts/conditions.ts";
import { FloatClass } from "../../analysis/facts/facts.ts";
import { classesOutside, negated, withEitherSign } from "../../analysis/facts/float_classes.ts";
import { keywordsOf } from "../../analysis/facts/patterns.ts";
import { isSignOperation } from "../../analysis/folding/floats.ts";
import { poisonOf } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { hasAnyFlag, isConstant, laneKindOf, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { hasFloatLanes } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, Node, Op, TypeKind } from "../../ir.ts";
import { begin, commitWithin, proposeOperand } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { rebuild } from "../scalar/builders.ts";
import { soleFloatIn } from "../scalar/constants.ts";

const RETURNED_CLASSES = defineCombine(
  "returned-classes",
  "Drops what computes only classes of floats that a function never returns",
);

const DEEPEST = 4;

/** The classes of an operand's magnitude that matter, if `wanted` are those of a sign operation's result. */
function wantedBefore(op: Op, wanted: FloatClass): FloatClass {
  if (op === Op.FNeg) return negated(wanted);
  return withEitherSign(op === Op.FAbs ? wanted & FloatClass.SignClear : wanted);
}

function armClasses(select: Node, truth: bool): FloatClass {
  const arm = operand(select, truth ? 1 : 2);
  return factsUnder(factsOf(arm), arm, operand(select, 0), truth).classes;
}

/** A value that equals `value` wherever that is in one of the `wanted` classes. */
function simplifiedFor(value: Node, wanted: FloatClass, depth: i32): Node {
  const possible = factsOf(value).classes & wanted;
  if (possible === 0) return poisonOf(typeOf(value));
  if (isConstant(value)) return value;
  const constant = soleFloatIn(possible, value);
  if (constant !== 0) return constant;
  // With `nsz` a result that matters can come from a zero that does not.
  if (depth === DEEPEST || hasAnyFlag(value, Flag.NoSignedZeros)) return value;
  const op = opOf(value);
  if (op === Op.Select) {
    if ((armClasses(value, true) & wanted) === 0) return operand(value, 2);
    if ((armClasses(value, false) & wanted) === 0) return operand(value, 1);
  }
  const isSign = isSignOperation(op);
  if (useCount(value) !== 1 || (op !== Op.Select && !isSign)) return value;
  const end = isSign ? 1 : 3;
  for (let index = isSign ? 0 : 1; index < end; index++) {
    const input = operand(value, index);
    const simpler = simplifiedFor(input, isSign ? wantedBefore(op, wanted) : wanted, depth + 1);
    if (simpler !== input) return rebuild(value, index, simpler, keywordsOf(value));
  }
  return value;
}

export function simplifyReturnedFloat(ret: Node): bool {
  if (operandCount(ret) === 0 || !hasFloatLanes(typeOf(operand(ret, 0))) || !hasPlainFloats()) return false;
  const value = operand(ret, 0);
  // The result of a `musttail` call must be returned as it is.
  const wanted = hasAnyFlag(value, Flag.Pinned) ? FloatClass.All : classesOutside(resultAttribute("nofpclass"));
  if (wanted === FloatClass.All || laneKindOf(value) === TypeKind.PpcFp128) return false;
  begin(ret);
  proposeOperand(ret, 0, simplifiedFor(value, wanted, 0));
  return commitWithin(RETURNED_CLASSES, 0);
}
