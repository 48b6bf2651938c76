// An index from each value to the branches, switches and assumes that say something about it.

import { predecessor, predecessorCount } from "../../graph/blocks.ts";
import { blockDominates, dominatorOrder, immediateDominator } from "../../graph/dominators.ts";
import { sweepStarted } from "../../graph/events.ts";
import { NodeTable } from "../../graph/node_table.ts";
import {
  blockOf,
  detailOf,
  isConstant,
  isDead,
  nextOf,
  operand,
  operandCount,
  opOf,
  terminatorOf,
} from "../../graph/nodes.ts";
import { Note, note } from "../../graph/rows.ts";
import { hasUseList, useCount } from "../../graph/uses.ts";
import { isCompareOp, isTerminatorOp, List, Node, Op, Predicate } from "../../ir.ts";
import { isGuessing } from "./cache.ts";
import { invertibleOperands, isNot, secondConjunct } from "./patterns.ts";

/** A condition's known outcome in part of the function, as listed for one value. 0 is "no guard". */
export type Guard = i32;

enum Field {
  Condition,
  /** 0 or 1 for a boolean; for a switch, minus the row of the case's constant. */
  Outcome,
  /** It holds in the blocks that this one dominates, after the place `Order`. */
  Block,
  Order,
  /** The value's next guard, which is farther up the dominator tree. */
  Outer,
  Size,
}

const DEEPEST_CONDITION = 4;
/** A query looks at no more of a value's guards than this. */
const MOST_GUARDS = 12;

const guards = new List();
/** For a value, its latest guard; see also `isFixed`. For a switch's target, which operand is its case. */
const latest = new NodeTable(8);
const IS_FIXED_OFFSET = 4;
// The index is filled in the order of the sweep, as far as the queries need.
let nextBlock = 0;
let nextInstruction: Node = 0;
let endOfBlock = 0;
/** The place after which the guards being listed hold. */
let startOfGuards = 0;

sweepStarted.subscribe(() => {
  guards.reset(Field.Size);
  latest.clear();
  nextBlock = 0;
  nextInstruction = 0;
  endOfBlock = 0;
});

/** Whether some guard makes a value a constant; for a block, whether such a guard is in force in it. */
export function isFixed(node: Node): bool {
  return load<bool>(latest.at(node), IS_FIXED_OFFSET);
}

function markFixed(node: Node): void {
  store<bool>(latest.at(node), true, IS_FIXED_OFFSET);
}

function isEqualityWithConstant(condition: Node, truth: bool): bool {
  if (opOf(condition) !== Op.ICmp || opOf(operand(condition, 1)) !== Op.Int) return false;
  return detailOf(condition) === (truth ? Predicate.Eq : Predicate.Ne);
}

function list(value: Node, condition: Node, outcome: i32, block: Node): void {
  // No other instruction could ask about a value with one use, and constants have none.
  if (useCount(value) <= 1) return;
  if (value === condition || outcome < 0 || isEqualityWithConstant(condition, outcome === 1)) {
    markFixed(value);
    markFixed(block);
  }
  let outer = latest.get(value);
  while (outer !== 0 && !blockDominates(guards.get(outer + Field.Block), block))
    outer = guards.get(outer + Field.Outer);
  latest.set(value, guards.length);
  guards.push(condition);
  guards.push(outcome);
  guards.push(block);
  guards.push(startOfGuards);
  guards.push(outer);
}

function listWithSource(value: Node, condition: Node, outcome: i32, block: Node): void {
  if (isConstant(value)) return;
  list(value, condition, outcome, block);
  for (let index = 0; index < invertibleOperands(value); index++)
    list(operand(value, index), condition, outcome, block);
}

function listCondition(condition: Node, truth: bool, block: Node, depth: i32): void {
  const op = opOf(condition);
  list(condition, condition, truth as i32, block);
  if (isCompareOp(op) || op === Op.IsFPClass || op === Op.Trunc) {
    listWithSource(operand(condition, 0), condition, truth as i32, block);
    if (isCompareOp(op)) listWithSource(operand(condition, 1), condition, truth as i32, block);
  } else if (depth < DEEPEST_CONDITION) {
    const second = secondConjunct(condition, truth);
    if (isNot(condition)) listCondition(operand(condition, 0), !truth, block, depth + 1);
    else if (second !== 0) {
      listCondition(operand(condition, 0), truth, block, depth + 1);
      listCondition(second, truth, block, depth + 1);
    }
  }
}

/** The block from which the only edge into `block` comes, apart from those of its own loop. 0 if there is none. */
function onlyWayIn(block: Node): Node {
  if (predecessorCount(block) === 1) return predecessor(block, 0);
  let found: Node = 0;
  for (let index = 0; index < predecessorCount(block); index++) {
    if (blockDominates(block, predecessor(block, index))) continue;
    if (found !== 0) return 0;
    found = predecessor(block, index);
  }
  return found;
}

function indexEdgeInto(block: Node): void {
  const from = onlyWayIn(block);
  if (from === 0) return;
  const branch = terminatorOf(from);
  if (opOf(branch) === Op.Br && operandCount(branch) === 3) {
    listCondition(operand(branch, 0), operand(branch, 1) === block, block, 0);
  } else if (opOf(branch) === Op.Switch && operand(branch, 1) !== block) {
    listWithSource(operand(branch, 0), operand(branch, 0), -operand(branch, latest.get(block)), block);
  }
}

function noteCases(branch: Node): void {
  for (let index = 2; index < operandCount(branch); index += 2) {
    latest.set(operand(branch, index + 1), index);
  }
}

function indexAssumesBefore(order: i32): void {
  for (; nextInstruction !== 0; nextInstruction = isTerminatorOp(opOf(nextInstruction)) ? 0 : nextOf(nextInstruction)) {
    const node = nextInstruction;
    if (note(node, Note.Order) >= order) return;
    if (opOf(node) === Op.Assume && !isDead(node)) {
      startOfGuards = note(node, Note.Order);
      listCondition(operand(node, 0), true, blockOf(node), 0);
    }
  }
}

/** Indexes all that comes before the place `order`. */
function indexUpTo(order: i32): void {
  if (nextInstruction !== 0) indexAssumesBefore(order);
  while (order > endOfBlock && nextBlock < dominatorOrder.length) {
    const block = dominatorOrder.get(nextBlock++);
    const terminator = terminatorOf(block);
    const dominator = immediateDominator(block);
    if (dominator !== 0 && isFixed(dominator)) markFixed(block);
    startOfGuards = endOfBlock;
    indexEdgeInto(block);
    if (opOf(terminator) === Op.Switch) noteCases(terminator);
    endOfBlock = note(terminator, Note.Order);
    if (note(block, Note.HasAssume) === 0) continue;
    nextInstruction = nextOf(block);
    indexAssumesBefore(order);
  }
}

function isInForce(guard: Guard, at: Node): bool {
  if (guards.get(guard + Field.Order) >= note(at, Note.Order) || isDead(conditionOf(guard))) return false;
  return blockDominates(guards.get(guard + Field.Block), blockOf(at));
}

function indexFor(at: Node): void {
  // A guess looks ahead of the sweep, at conditions that are yet to be simplified.
  if ((note(at, Note.Order) > endOfBlock || nextInstruction !== 0) && !isGuessing()) indexUpTo(note(at, Note.Order));
}

/** Whether a guard is in force that fixes some value, and a guard somewhere fixes one of the node's operands. */
export function hasFixableOperand(node: Node): bool {
  indexFor(node);
  if (!isFixed(blockOf(node))) return false;
  let fixed = 0;
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    fixed |= (isFixed(value) as i32) & ((opOf(value) !== Op.Block) as i32);
  }
  return fixed !== 0;
}

const NO_GUARDS: Guard[] = [];

/** The guards of a value that are in force just before the instruction `at`, innermost first. */
export function guardsOf(value: Node, at: Node): Guard[] {
  if (at === 0 || !hasUseList(value)) return NO_GUARDS;
  indexFor(at);
  return latest.get(value) === 0 ? NO_GUARDS : listGuardsInForce(value, at);
}

function listGuardsInForce(value: Node, at: Node): Guard[] {
  let found = NO_GUARDS;
  let guard = latest.get(value);
  for (let step = 0; guard !== 0 && step < MOST_GUARDS; step++) {
    if (isInForce(guard, at)) {
      if (found === NO_GUARDS) found = [guard];
      else found.push(guard);
    }
    guard = guards.get(guard + Field.Outer);
  }
  return found;
}

export function conditionOf(guard: Guard): Node {
  return guards.get(guard + Field.Condition);
}

export function truthOf(guard: Guard): bool {
  return guards.get(guard + Field.Outcome) === 1;
}

/** The constant that the condition of a switch equals. 0 if the guard is a boolean. */
export function caseOf(guard: Guard): Node {
  return max(0, -guards.get(guard + Field.Outcome));
}
