// Runs the compiled rule tables. A walk down the decision tree collects the leaves that accept a node; they are then
// tried in order until the core keeps one. Commuted forms cost no table space: the walk takes both operand orders.
import { Key, LeafField, Miss } from "../../../rule_language/table/format.ts";
import { smallConstant } from "../../graph/constants.ts";
import { detailOf, isConstant, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { allocSizeOf, scalarOf } from "../../graph/types.ts";
import { allocate, isCommutativeOp, isCompareOp, List, Node, Op, swapPredicate } from "../../ir.ts";
import { abandon, begin } from "../attempt.ts";
import { passesAtBinding } from "./bindings.ts";
import { hasWiderForm, lanesIfFits, mayBeOperator, operandHolder, operatorKey } from "./keys.ts";
import { reportMiss } from "./near_misses.ts";
import { replaceIfItPays } from "./profit.ts";
import { currentPlace, jumpTo, setSlot, slot, wordAt } from "./program.ts";
import { makeTerm } from "./result.ts";
import { passesSteps } from "./steps.ts";

/** Pairs: the address of a table, and the number under which its first rule commits. */
const tables = new List();

/** A leaf that accepts the node. The slots follow. */
enum Match {
  /** 0 once it has been tried. */
  Leaf,
  Result,
  Lanes,
  SlotCount,
  Slots,
}

const matches = new List();

/** Makes room for one more table of `length` words, which the host then fills. Later tables are tried first. */
export function addRuleTable(length: i32, firstId: i32): usize {
  const table = allocate(length << 2);
  tables.push(table as i32);
  tables.push(firstId);
  return table;
}

/** Tries the rules on an instruction. True if one fired. */
export function applyRules(node: Node): bool {
  for (let index = tables.length - 2; index >= 0; index -= 2) {
    if (applyRuleTable(tables.get(index), tables.get(index + 1), node)) return true;
  }
  return false;
}

/** Tries the rules of one table, whose rule k commits as `firstId + k`. */
export function applyRuleTable(table: usize, firstId: i32, node: Node): bool {
  if (wordAt(table, 0) === 0) return false;
  matches.clear();
  setSlot(0, node);
  followOperator(table, 0, 1, 1);
  return matches.length > 0 && tryMatches(node, firstId);
}

/** `state` tests slot `depth`, and `count` slots are filled. `lanes` is 1 until a constant differs from lane to lane. */
function walk(state: usize, depth: i32, count: i32, lanes: i32): void {
  const edges = wordAt(state, 0);
  let leaf = state + ((2 * edges + 1) << 2);
  for (; wordAt(leaf, LeafField.Length) !== 0; leaf += wordAt(leaf, LeafField.Length) << 2) {
    jumpTo(leaf + (LeafField.Steps << 2));
    if (passesSteps(lanes)) recordMatch(leaf, count, lanes);
  }
  const node = slot(depth);
  const lastKey = isConstant(node) ? Key.Operator : Key.Number;
  for (let edge = 1; edge <= edges; edge++) {
    const key = wordAt(state, edge);
    if (key >= lastKey) break;
    const distinct =
      key >= Key.Number ? lanesIfFits(node, key) : ((key === Key.Any || slot(key - Key.Same) === node) as i32);
    if (distinct !== 0) walk(state + (wordAt(state, edges + edge) << 2), depth + 1, count, max(lanes, distinct));
  }
  if (edges > 0 && mayBeOperator(node) && wordAt(state, edges) >= Key.Operator)
    followOperator(state, depth, count, lanes);
}

/** The state at the end of the edge with this key, or 0. */
function successor(state: usize, key: i32): usize {
  const edges = wordAt(state, 0);
  let edge = 1;
  for (let span = edges; span > 1; span -= span >> 1) {
    const middle = edge + (span >> 1);
    edge = select(middle, edge, wordAt(state, middle) <= key);
  }
  return wordAt(state, edge) === key ? state + (wordAt(state, edges + edge) << 2) : 0;
}

function followOperator(state: usize, depth: i32, count: i32, lanes: i32): void {
  const own = opOf(slot(depth));
  if (own === Op.BitCast || own === Op.GetElementPtr) followWiderForm(state, depth, count, lanes);
  const key = operatorKey(slot(depth));
  if (key === 0) return;
  const holder = operandHolder(slot(depth));
  const op = opOf(holder);
  const next = successor(state, key);
  if (next !== 0) enter(next, holder, 0, depth, count, lanes);
  const swappedKey = isCompareOp(op) ? (key & ~15) | swapPredicate(key & 15) : isCommutativeOp(op) ? key : 0;
  const swapped = swappedKey === key ? next : swappedKey === 0 ? 0 : successor(state, swappedKey);
  if (swapped !== 0) enter(swapped, holder, 1, depth, count, lanes);
}

/** A typed GEP gets the size of its element as one more operand. */
function followWiderForm(state: usize, depth: i32, count: i32, lanes: i32): void {
  const node = slot(depth);
  const next = successor(state, Key.Operator + (opOf(node) << 4) + 1);
  if (next === 0 || !hasWiderForm(node)) return;
  setSlot(count, operand(node, 0));
  if (opOf(node) === Op.GetElementPtr) {
    setSlot(count + 1, operand(node, 1));
    setSlot(count + 2, smallConstant(scalarOf(typeOf(operand(node, 1))), allocSizeOf(detailOf(node))));
  }
  walk(next, depth + 1, count + (opOf(node) === Op.BitCast ? 1 : 3), lanes);
}

/** Appends the operands, starting with operand `first` of the first two. */
function enter(state: usize, holder: Node, first: i32, depth: i32, count: i32, lanes: i32): void {
  const operands = operandCount(holder);
  setSlot(count, operand(holder, first));
  if (operands > 1) setSlot(count + 1, operand(holder, 1 - first));
  if (operands > 2) setSlot(count + 2, operand(holder, 2));
  walk(state, depth + 1, count + operands, lanes);
}

function recordMatch(leaf: usize, count: i32, lanes: i32): void {
  matches.push(leaf as i32);
  matches.push(currentPlace() as i32);
  matches.push(lanes);
  matches.push(count);
  for (let index = 0; index < count; index++) matches.push(slot(index));
}

function priorityOf(leaf: usize): i64 {
  return ((wordAt(leaf, LeafField.Rank) as i64) << 32) | (wordAt(leaf, LeafField.Rule) as i64);
}

/** Where the first of the untried matches starts, or -1. */
function bestMatch(): i32 {
  let best = -1;
  for (let match = 0; match !== matches.length; match += Match.Slots + matches.get(match + Match.SlotCount)) {
    const leaf = matches.get(match + Match.Leaf);
    if (leaf !== 0 && (best < 0 || priorityOf(leaf) < priorityOf(matches.get(best + Match.Leaf)))) best = match;
  }
  return best;
}

function tryMatches(root: Node, firstId: i32): bool {
  for (let match = bestMatch(); match >= 0; match = bestMatch()) {
    const leaf = matches.get(match + Match.Leaf) as usize;
    const id = firstId + wordAt(leaf, LeafField.Rule);
    matches.set(match + Match.Leaf, 0);
    const count = matches.get(match + Match.SlotCount);
    for (let index = 0; index < count; index++) {
      setSlot(index, matches.get(match + Match.Slots + index));
    }
    jumpTo(matches.get(match + Match.Result));
    begin(root);
    const lanes = matches.get(match + Match.Lanes);
    const value = passesSteps(lanes) ? makeTerm(typeOf(root), lanes) : 0;
    const isNested = count > 1 + operandCount(operandHolder(root));
    const hasBinding = currentPlace() < leaf + (wordAt(leaf, LeafField.Length) << 2);
    if (value === 0 || (hasBinding && !passesAtBinding())) {
      abandon();
      reportMiss(value === 0 ? Miss.NotBuilt : Miss.Unchecked, id, 0, 1);
    } else if (replaceIfItPays(id, root, value, wordAt(leaf, LeafField.Keep), isNested)) return true;
  }
  return false;
}
