// The code generator expands a multiply by a constant into shifts and adds, shifts before it compares with a power of
// two, and loads the bound of a minimum in each turn. With the constant in a register, out of its sight, it does not.

import { Cost } from "../../../target/table.ts";
import { entryOf, loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { isInductionVariable, isOnRecurrence } from "../../analysis/recurrences.ts";
import { isBranchingExtreme } from "../../cost/placement.ts";
import { MOST_USES } from "../../cost/price/region.ts";
import { detailOf, hasAnyFlag, isHeldConstant, operand, opOf, previousOf, terminatorOf } from "../../graph/nodes.ts";
import { isNumber, isNumberOf, signedNumberOf } from "../../graph/small_numbers.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, Node, Op, Predicate } from "../../ir.ts";
import { abandon, begin, commit, proposeOperand, rateAttempt } from "../../rewrite/attempt.ts";
import { buildHeldConstant } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { isScalarInteger } from "../scalar/build.ts";

const HOLD = defineCombine("hold-constant", "Keeps a multiplier or a bound in a register all through a loop");

/** Those of a block stand at its end. */
function findHeld(constant: Node, block: Node): Node {
  for (let node = previousOf(terminatorOf(block)); isHeldConstant(node); node = previousOf(node)) {
    if (operand(node, 0) === constant) return node;
  }
  return 0;
}

/** Where the code generator would hoist the constant anyway, all that a price can show is noise. */
function hold(user: Node): bool {
  const constant = operand(user, 1);
  const loop = loopOf(user);
  if (loop === NO_LOOP || !isScalarInteger(constant) || !isNumber(constant) || hasAnyFlag(user, Flag.Pinned))
    return false;
  const entry = entryOf(loop);
  if (entry === 0 || opOf(terminatorOf(entry)) !== Op.Br) return false;
  begin(terminatorOf(entry));
  const held = findHeld(constant, entry);
  proposeOperand(user, 1, held !== 0 ? held : buildHeldConstant(constant));
  return rateAttempt(Cost.Instruction >> 2) > 0 ? commit(HOLD) : abandon();
}

/** The code generator turns a multiple of a counter into another counter. A recurrence would wait for the multiplier. */
export function holdMultiplier(node: Node): void {
  if (opOf(node) === Op.Mul && !isInductionVariable(operand(node, 0)) && !isOnRecurrence(node)) hold(node);
}

/** Whether the value is shifted down by the logarithm of its bound in any case, so that the test can use that. */
function sharesShift(test: Node): bool {
  const value = operand(test, 0);
  if (!isNumber(operand(test, 1)) || useCount(value) > MOST_USES) return false;
  const amount = ctz(signedNumberOf(operand(test, 1)) + (detailOf(test) === Predicate.Ugt ? 1 : 0)) as i32;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    if (opOf(userOf(use)) === Op.LShr && isNumberOf(operand(userOf(use), 1), amount)) return true;
  }
  return false;
}

export function holdBound(node: Node): void {
  const isRangeTest = opOf(node) === Op.ICmp && (detailOf(node) === Predicate.Ult || detailOf(node) === Predicate.Ugt);
  if (isRangeTest ? !sharesShift(node) : isBranchingExtreme(node)) hold(node);
}
