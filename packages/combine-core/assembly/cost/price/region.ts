// The instructions whose tiles an attempt can change: those that it touches, and their near neighbours.
import { Marks } from "../../graph/marks.ts";
import { isDead, isInstruction, operand, operandCount, opOf } from "../../graph/nodes.ts";
import { added, Change, changes, dying, subjectOf } from "../../graph/proposal.ts";
import { firstUse, hasUseList, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";

/** A value with more uses is taken to stay in a register, so that pricing takes bounded time. */
export const MOST_USES = 12;
const MOST_OPERANDS = 8;
/** How far patterns reach, from a root to its leaves. */
const REACH = 2;

export const region = new Marks();

export function isInRegion(node: Node): bool {
  return region.find(node) >= 0;
}

/** Phis, and others with many operands, stay outside: they want all of those in registers anyway. */
function include(node: Node): void {
  if (!isInstruction(node) || isDead(node) || isInRegion(node)) return;
  if (opOf(node) === Op.Phi || operandCount(node) > MOST_OPERANDS) return;
  region.add(node);
}

function includeUsers(value: Node): void {
  if (!hasUseList(value) || useCount(value) > MOST_USES) return;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) include(userOf(use));
}

function includeOperands(node: Node): void {
  for (let index = 0; index < operandCount(node); index++) include(operand(node, index));
}

/** Applies `step` to the members from `start` on, then to those that this adds, `rounds` times in all. */
function spread(start: i32, rounds: i32, step: (node: Node) => void): void {
  for (let round = 0, at = start; round < rounds; round++) {
    for (const end = region.nodes.length; at < end; at++) step(region.nodes.get(at));
  }
}

function includeSiblings(node: Node): void {
  for (let index = 0; index < operandCount(node); index++) includeUsers(operand(node, index));
}

/** Finds the region of an attempt that has been weighed. */
export function findRegion(): void {
  region.clear();
  for (let at = 0; at < changes.length; at += 3) {
    include(subjectOf(at));
  }
  spread(0, REACH, includeUsers);
  const firstChanged = region.nodes.length;
  for (let index = 0; index < dying.length; index++) include(dying.get(index));
  for (let index = 0; index < added.length; index++) include(added.get(index));
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) <= Change.Operand) include(changes.get(at + 2));
  }
  const endChanged = region.nodes.length;
  spread(0, REACH, includeOperands);
  // Other users of the same inputs decide whether those stay in registers, and can share virtual nodes.
  for (let at = firstChanged; at < endChanged; at++) includeSiblings(region.nodes.get(at));
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) === Change.Replace && isInRegion(changes.get(at + 1))) includeSiblings(changes.get(at + 1));
  }
}
