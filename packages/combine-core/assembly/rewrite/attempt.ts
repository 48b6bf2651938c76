// Every change to a function is an attempt:
//
//     begin(root);
//     const sum = buildBinary(Op.Add, x, y);          // tentative nodes; see build.ts
//     return replaceIfNoLarger(MY_COMBINE, root, sum);
//
// For more than one change, or another price, call `propose...`, then `weigh`, then `commit` or `abandon`.

import { gainAt, IMPOSSIBLE, priceProposal } from "../cost/price/price.ts";
import {
  bypassNode,
  erase,
  eraseReleased,
  insertBefore,
  moveBefore,
  replaceUses,
  setFlags,
  setOperand,
  swapOperands,
} from "../graph/edit.ts";
import { writableFlags } from "../graph/function.ts";
import {
  blockOf,
  firstInsertionPoint,
  flagsOf,
  isConstant,
  isDead,
  isInstruction,
  nextOf,
  operand,
  operandCount,
  opOf,
  typeOf,
  useAt,
} from "../graph/nodes.ts";
import { added, Change, changes, dying, subjectOf, weigh, withdrawProposal } from "../graph/proposal.ts";
import { field, Note, note, setField, setNote } from "../graph/rows.ts";
import { replaceByBranch } from "../graph/split.ts";
import { hasConstants } from "../graph/types.ts";
import { linkUse, useCount } from "../graph/uses.ts";
import { afterRewrite, beforeRewrite } from "../host.ts";
import { Flag, isPureOp, List, Node, NodeField, Op } from "../ir.ts";
import { countHit } from "./catalog.ts";
import { fuel } from "./fuel.ts";
import { burdensLoop, movesFreezeIntoLoop } from "./motion.ts";
import { isSameComputation } from "./numbering.ts";
import { hasWideProduct } from "./wide_products.ts";

/** Whether to keep the open attempt of rewrite `id`. */
export type Judge = (id: i32) => bool;

/** The instruction before which nodes are being built. */
let position: Node = 0;

const traced = new List();
let isSpoiled = false;
let isTracing = false;
let judge: Judge | null = null;
let ignoresSize = false;

/** Gives `next` a veto on every attempt. If it `judgesSize`, the instruction count no longer has one. */
export function setJudge(next: Judge | null, judgesSize: bool): void {
  judge = next;
  ignoresSize = judgesSize;
}

export function setTracing(isOn: bool): void {
  isTracing = isOn;
}

/** Starts an attempt whose nodes go before `root`, or after the phis if it is one. */
export function begin(root: Node): void {
  assert(added.length === 0 && changes.length === 0, "the last attempt was neither committed nor abandoned");
  isSpoiled = false;
  position = root;
}

export function buildPosition(): Node {
  return position;
}

/** Builds the next nodes before another instruction. */
export function moveTo(instruction: Node): void {
  position = instruction;
}

/** What shaping would gain by the attempt, which stays open. To choose among candidates, rate and abandon each. */
export function rateAttempt(leastSaving: i32 = 1): i32 {
  return isSpoiled || changes.length === 0 ? IMPOSSIBLE : gainAt(priceProposal(), leastSaving);
}

/** Makes the attempt fail, for a builder that cannot do what it was asked. */
export function spoil(): void {
  isSpoiled = true;
}

/** Takes a complete new row into the attempt. A phi goes to the top of the position's block. */
export function adopt(node: Node): Node {
  const block = blockOf(position);
  let place = position;
  if (opOf(node) === Op.Phi && opOf(place) !== Op.Phi) place = 0;
  else if (opOf(node) !== Op.Phi && opOf(place) === Op.Phi) {
    place = firstInsertionPoint(block);
    if (place === 0) spoil();
  }
  setField(node, NodeField.Block, block);
  setField(node, NodeField.Next, place);
  setNote(node, Note.Order, note(place === 0 ? nextOf(block) : place, Note.Order));
  setNote(node, Note.Tentative, 1);
  for (let index = 0; index < operandCount(node); index++) linkUse(useAt(node, index));
  added.push(node);
  return node;
}

function record(change: Change, target: i32, value: i32): void {
  changes.push(change);
  changes.push(target);
  changes.push(value);
}

/** Deletes `old`, whatever its effects, and gives its uses to `value`, which must not depend on it. 0 if it has none. */
export function propose(old: Node, value: Node): void {
  if (value === old || (value === 0 ? useCount(old) > 0 : typeOf(value) !== typeOf(old))) spoil();
  if (isConstant(value) && !hasConstants(typeOf(old))) spoil();
  record(Change.Replace, old, value);
}

/** Changes one operand in place. Unless the new value refines the old, the user's flags must go too. */
export function proposeOperand(user: Node, index: i32, value: Node): void {
  if (value === operand(user, index) || typeOf(value) !== typeOf(operand(user, index))) spoil();
  record(Change.Operand, useAt(user, index), value);
}

/** Sets a node's keyword flags in place. Leaving out `Flag.Annotated` drops its attributes and metadata. */
export function proposeFlags(node: Node, flags: i32): void {
  // A flag that the node already has is one that the dialect can spell.
  const spelled = writableFlags(opOf(node), flags) | (flags & flagsOf(node) & (Flag.Keywords | Flag.Annotated));
  if (spelled !== (flagsOf(node) & (Flag.Keywords | Flag.Annotated))) record(Change.Flags, node, spelled);
}

/** Exchanges the first two operands of a commutative node or a compare. */
export function proposeSwap(node: Node): void {
  record(Change.Swap, node, 0);
}

/** Moves a pure instruction down to just before `before`, which its users must not precede. A move has no price. */
export function proposeMove(node: Node, before: Node): void {
  record(Change.Move, node, before);
}

/** A whole proposal: turns a select into a branch, behind which `arm` is computed. Those instructions end in an arm. */
export function proposeBranch(select: Node, arm: Node[], chance: i32): void {
  record(Change.Branch, select, chance);
  for (let index = 0; index < arm.length; index++) proposeMove(arm[index], select);
}

/** Ends the attempt with no change. Always false, so that a combine can `return abandon()`. */
export function abandon(): bool {
  withdrawProposal();
  return false;
}

/** Lists `nodes` and the nodes that change in place, for the trace. */
function collectTraced(nodes: List): void {
  traced.clear();
  for (let index = 0; index < nodes.length; index++) traced.push(nodes.get(index));
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) !== Change.Replace) traced.push(subjectOf(at));
  }
}

function handOnName(old: Node, value: Node): void {
  if (note(value, Note.Tentative) === 0 || field(value, NodeField.Name) !== 0) return;
  setField(value, NodeField.Name, field(old, NodeField.Name));
}

function apply(): void {
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) === Change.Replace) handOnName(changes.get(at + 1), changes.get(at + 2));
  }
  for (let index = 0; index < added.length; index++) {
    const node = added.get(index);
    setNote(node, Note.Tentative, 0);
    insertBefore(node, nextOf(node) !== 0 ? nextOf(node) : nextOf(blockOf(node)));
  }
  for (let at = 0; at < changes.length; at += 3) {
    const target = changes.get(at + 1);
    const value = changes.get(at + 2);
    if (changes.get(at) === Change.Operand) setOperand(target, value);
    else if (changes.get(at) === Change.Flags) setFlags(target, value);
    else if (changes.get(at) === Change.Swap) swapOperands(target);
    else if (changes.get(at) === Change.Move) moveBefore(target, value);
    else if (changes.get(at) === Change.Replace && value !== 0) replaceUses(target, value);
  }
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) === Change.Replace) erase(changes.get(at + 1));
  }
  if (changes.get(0) === Change.Branch) applyBranch();
  eraseReleased();
}

/** From then on it is a replacement like any other, also for the trace. */
function applyBranch(): void {
  replaceByBranch(subjectOf(0), subjectOf(3), changes.get(2), added);
  changes.set(0, Change.Replace);
  changes.set(2, added.get(added.length - 1));
}

/** Makes the proposed changes under the name of rewrite `id`. False if there are none, or they cannot be made. */
export function commit(id: i32): bool {
  return commitUnless(judge, id);
}

/** For a change that correctness needs, whatever it costs. */
export function commitUnjudged(id: i32): bool {
  return commitUnless(null, id);
}

function commitUnless(veto: ((id: i32) => bool) | null, id: i32): bool {
  if (isSpoiled || changes.length === 0) return abandon();
  if (isTracing || added.length > 0) weigh();
  if (movesFreezeIntoLoop(added, dying) || hasWideProduct(added)) return abandon();
  if ((veto !== null && !veto(id)) || !fuel.burn(id)) return abandon();
  countHit(id);
  if (isTracing) {
    collectTraced(dying);
    beforeRewrite(traced);
  }
  apply();
  if (isTracing) {
    collectTraced(added);
    const replacement = changes.get(0) === Change.Replace ? changes.get(2) : subjectOf(0);
    afterRewrite(id, subjectOf(0), replacement, traced);
  }
  added.clear();
  changes.clear();
  return true;
}

/** Commits if the function gains at most `growth` instructions: 0 for "no larger", -1 for "smaller". No loop may pay for it. */
export function commitWithin(id: i32, growth: i32): bool {
  weigh();
  const fits = ignoresSize || added.length - dying.length <= growth;
  return fits && !burdensLoop(added, dying, ignoresSize) ? commit(id) : abandon();
}

/** Replaces `root` if that adds no more instructions than die. Rebuilding the same node only adds its new flags. */
export function replaceIfNoLarger(id: i32, root: Node, value: Node): bool {
  if (note(value, Note.Tentative) !== 0 && isPureOp(opOf(root)) && isSameComputation(root, value)) {
    proposeFlags(root, flagsOf(root) | flagsOf(value));
    return commit(id);
  }
  propose(root, value);
  return commitWithin(id, 0);
}

export function replaceIfSmaller(id: i32, root: Node, value: Node): bool {
  propose(root, value);
  return commitWithin(id, -1);
}

/** A whole attempt: replaces `root` by a value that exists already. False if `value` is 0. */
export function replaceWith(id: i32, root: Node, value: Node): bool {
  if (value === 0) return false;
  assert(!isInstruction(value) || !isDead(value));
  begin(root);
  propose(root, value);
  return commit(id);
}

/** A whole attempt, between sweeps: replaces a node by its first operand. Any others must be constants. */
export function replaceByOperand(id: i32, node: Node): void {
  if (isTracing || useCount(node) === 0) replaceWith(id, node, operand(node, 0));
  else if (fuel.burn(id)) {
    countHit(id);
    bypassNode(node);
  }
}

/** A whole attempt: deletes an instruction that has no uses, whatever its effects. */
export function remove(id: i32, node: Node): bool {
  begin(node);
  propose(node, 0);
  return commit(id);
}
