// Shows the graph without a proposal, or with it, and then puts everything back.

import { instructionChanged } from "../../graph/events.ts";
import { detailOf, flagsOf, operand, operandCount, opOf, useAt } from "../../graph/nodes.ts";
import { Change, changes } from "../../graph/proposal.ts";
import { setField, setUseField } from "../../graph/rows.ts";
import { firstUse, linkUse, unlinkUse, useCount, userOf, valueAt } from "../../graph/uses.ts";
import { Flag, isCompareOp, List, Node, NodeField, OperandField, swapPredicate, Use } from "../../ir.ts";
import { MOST_USES } from "./region.ts";

/** Pairs of a use and its real value. */
const movedUses = new List();
/** Triples of a node, a field and its real content. */
const setFields = new List();
/** Replacements whose uses were too many to move. */
export const heldValues = new List();

/** Takes away, or gives back, the uses that some instructions hold. */
export function setLinked(nodes: List, isLinked: bool): void {
  for (let at = 0; at < nodes.length; at++) {
    for (let index = 0; index < operandCount(nodes.get(at)); index++) {
      if (isLinked) linkUse(useAt(nodes.get(at), index));
      else unlinkUse(useAt(nodes.get(at), index));
    }
  }
}

function point(use: Use, value: Node): void {
  unlinkUse(use);
  setUseField(use, OperandField.Value, value);
  linkUse(use);
  instructionChanged.announce(userOf(use));
}

function moveUse(use: Use, value: Node): void {
  movedUses.push(use);
  movedUses.push(valueAt(use));
  point(use, value);
}

function changeField(node: Node, name: NodeField, old: i32, content: i32): void {
  setFields.push(node);
  setFields.push(name);
  setFields.push(old);
  setField(node, name, content);
  instructionChanged.announce(node);
}

export function beginPreview(): void {
  heldValues.clear();
  for (let at = 0; at < changes.length; at += 3) {
    const target = changes.get(at + 1);
    const value = changes.get(at + 2);
    assert(changes.get(at) <= Change.Swap);
    if (changes.get(at) === Change.Operand) moveUse(target, value);
    else if (changes.get(at) === Change.Flags) {
      const flags = flagsOf(target);
      changeField(target, NodeField.Flags, flags, (flags & ~Flag.Keywords) | (value & Flag.Keywords));
    } else if (changes.get(at) === Change.Swap) {
      const first = operand(target, 0);
      moveUse(useAt(target, 0), operand(target, 1));
      moveUse(useAt(target, 1), first);
      if (isCompareOp(opOf(target)))
        changeField(target, NodeField.A, detailOf(target), swapPredicate(detailOf(target)));
    } else if (useCount(target) > MOST_USES) heldValues.push(value);
    else while (firstUse(target) !== 0) moveUse(firstUse(target), value);
  }
}

export function endPreview(): void {
  while (movedUses.length > 0) {
    const value = movedUses.pop();
    point(movedUses.pop(), value);
  }
  while (setFields.length > 0) {
    const content = setFields.pop();
    const name = setFields.pop();
    const node = setFields.pop();
    setField(node, name, content);
    instructionChanged.announce(node);
  }
}
