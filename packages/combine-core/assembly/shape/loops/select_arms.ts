// Where a select is a branch, its true arm is copied to the result before the test, and its false arm only when chosen.
// The first copy is free if the arm can give up its register, and above all if it is the loop's own copy of the result.
import { isNotUndef } from "../../analysis/facts/definedness.ts";
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { isHeaderPhi } from "../../analysis/recurrences.ts";
import { isBranchingExtreme, isBranchingSelect } from "../../cost/placement.ts";
import { MOST_USES } from "../../cost/price/region.ts";
import { comesBefore } from "../../graph/dominators.ts";
import { blockOf, detailOf, flagsOf, hasAnyFlag, isConstant, operand, opOf } from "../../graph/nodes.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, invertFloatPredicate, invertPredicate, isCompareOp, isEquality, Node, Op, Predicate } from "../../ir.ts";
import { begin, commitUnjudged, moveTo, propose, proposeSwap } from "../../rewrite/attempt.ts";
import { buildCompare, buildSelect } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { insertInOrder } from "../scalar/trees.ts";

const ORDER_ARMS = defineCombine("order-arms", "Puts into the true arm of a select the value that needs no copy");
const LONGEST_WAY = 4;

/** Whether a result reaches a phi by way of other choices alone. */
function flowsInto(value: Node, phi: Node, length: i32 = 0): bool {
  if (length === LONGEST_WAY || useCount(value) > MOST_USES) return false;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    const isChoice = opOf(user) === Op.Phi || opOf(user) === Op.Select || isBranchingExtreme(user);
    if (user === phi || (isChoice && flowsInto(user, phi, length + 1))) return true;
  }
  return false;
}

function diesAt(value: Node, choice: Node): bool {
  if (blockOf(value) !== blockOf(choice) || useCount(value) > MOST_USES) return false;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (user === choice) continue;
    if (blockOf(user) !== blockOf(choice) || opOf(user) === Op.Phi || !comesBefore(user, choice)) return false;
  }
  return true;
}

/** The copies that an arm saves by being the true one. */
function copiesSaved(choice: Node, arm: Node): i32 {
  if (isHeaderPhi(arm) && flowsInto(choice, arm)) return 2;
  return diesAt(arm, choice) ? 1 : 0;
}

/** The operand of a minimum or maximum that it gives where `compare` holds, or -1 if that does not decide it. */
function chosenBy(compare: Node, extreme: Node): i32 {
  const op = opOf(extreme);
  const predicate = detailOf(compare);
  if (opOf(compare) !== Op.ICmp || isEquality(predicate)) return -1;
  if (((predicate & Predicate.Signed) !== 0) !== (op === Op.SMin || op === Op.SMax)) return -1;
  const left = operand(extreme, 0) === operand(compare, 0) ? 0 : 1;
  if (operand(extreme, left) !== operand(compare, 0) || operand(extreme, 1 - left) !== operand(compare, 1)) return -1;
  // The select reads its operands again.
  if (!isNotUndef(operand(extreme, 0)) || !isNotUndef(operand(extreme, 1))) return -1;
  return ((predicate & Predicate.Ult) !== 0) === (op === Op.SMin || op === Op.UMin) ? left : 1 - left;
}

function armOf(choice: Node, compare: Node, truth: bool): Node {
  if (opOf(choice) === Op.Select) return operand(choice, truth ? 1 : 2);
  return operand(choice, truth ? chosenBy(compare, choice) : 1 - chosenBy(compare, choice));
}

/** The selects of a block on a compare, and the minima and maxima that it decides. All can share one branch. */
function choicesOn(compare: Node, block: Node): Node[] {
  const choices: Node[] = [];
  for (let use = firstUse(compare); use !== 0; use = nextUse(use)) {
    if (blockOf(userOf(use)) === block && isBranchingSelect(userOf(use))) insertInOrder(choices, userOf(use));
  }
  const left = operand(compare, 0);
  for (let use = useCount(left) > MOST_USES ? 0 : firstUse(left); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (blockOf(user) !== block || !isBranchingExtreme(user) || hasAnyFlag(user, Flag.Pinned)) continue;
    if (chosenBy(compare, user) >= 0 && !choices.includes(user)) insertInOrder(choices, user);
  }
  return choices;
}

function invertSelects(select: Node): bool {
  const compare = operand(select, 0);
  if (!isCompareOp(opOf(compare)) || useCount(compare) > MOST_USES) return false;
  const choices = choicesOn(compare, blockOf(select));
  let saved = 0;
  for (let index = 0; index < choices.length; index++) {
    const choice = choices[index];
    saved += copiesSaved(choice, armOf(choice, compare, false)) - copiesSaved(choice, armOf(choice, compare, true));
  }
  if (saved <= 0) return false;
  begin(choices[0]);
  const predicate =
    opOf(compare) === Op.ICmp ? invertPredicate(detailOf(compare)) : invertFloatPredicate(detailOf(compare));
  const inverse = buildCompare(predicate, operand(compare, 0), operand(compare, 1), flagsOf(compare) & Flag.FastMath);
  for (let index = 0; index < choices.length; index++) {
    const choice = choices[index];
    moveTo(choice);
    propose(choice, buildSelect(inverse, armOf(choice, compare, false), armOf(choice, compare, true), flagsOf(choice)));
  }
  return commitUnjudged(ORDER_ARMS);
}

/** Its first operand is the true arm. */
function swapExtreme(extreme: Node): bool {
  if (isConstant(operand(extreme, 1)) || hasAnyFlag(extreme, Flag.Annotated)) return false;
  if (copiesSaved(extreme, operand(extreme, 1)) <= copiesSaved(extreme, operand(extreme, 0))) return false;
  begin(extreme);
  proposeSwap(extreme);
  return commitUnjudged(ORDER_ARMS);
}

/** It adds no work, so it has no price. */
export function orderArms(node: Node): void {
  if (hasAnyFlag(node, Flag.Pinned) || loopOf(node) === NO_LOOP) return;
  if (isBranchingExtreme(node)) swapExtreme(node);
  else if (isBranchingSelect(node)) invertSelects(node);
}
