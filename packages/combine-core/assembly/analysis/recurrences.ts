// Which values stay the same in a loop, and which are carried from one turn to the next.

import { Marks } from "../graph/marks.ts";
import { blockOf, isInstruction, operand, operandCount, opOf } from "../graph/nodes.ts";
import { isDivisionOp, isPureOp, Node, Op } from "../ir.ts";
import { isBlockInLoop, isHeader, isInLoop, Loop, loopOf, NO_LOOP } from "./loops.ts";

/** How many operations deep an invariant computation inside its loop is recognised. */
const DEEPEST = 4;
const MOST_VISITED = 48;

/** Whether the value is the same in each turn, and could be computed before the loop. */
export function isInvariant(value: Node, loop: Loop, depth: i32 = 0): bool {
  if (!isInstruction(value) || !isInLoop(value, loop)) return true;
  const op = opOf(value);
  if (depth === DEEPEST || !isPureOp(op) || op === Op.Phi || isDivisionOp(op)) return false;
  for (let index = 0; index < operandCount(value); index++) {
    if (!isInvariant(operand(value, index), loop, depth + 1)) return false;
  }
  return true;
}

export function isHeaderPhi(node: Node): bool {
  return opOf(node) === Op.Phi && isHeader(blockOf(node));
}

/** What a header's phi gets from its loop's last turn, or 0 if that depends on the way back. */
export function carriedValueOf(phi: Node): Node {
  let carried: Node = 0;
  for (let index = 0; index < operandCount(phi); index += 2) {
    if (!isBlockInLoop(operand(phi, index + 1), loopOf(phi))) continue;
    if (carried !== 0 && carried !== operand(phi, index)) return 0;
    carried = operand(phi, index);
  }
  return carried;
}

/** The first operand of an add or a GEP whose other operands are invariant in the loop, or 0. */
export function steppedBy(step: Node, loop: Loop): Node {
  if (opOf(step) !== Op.Add && opOf(step) !== Op.GetElementPtr) return 0;
  for (let index = 1; index < operandCount(step); index++) if (!isInvariant(operand(step, index), loop)) return 0;
  return operand(step, 0);
}

/** Whether the node is a header's phi that moves by the same step in each turn. */
export function isInductionVariable(node: Node): bool {
  return isHeaderPhi(node) && steppedBy(carriedValueOf(node), loopOf(node)) === node;
}

const visited = new Marks();

/** Whether the next turn of its loop must wait for the instruction to compute it again. The search is bounded. */
export function isOnRecurrence(instruction: Node): bool {
  const loop = loopOf(instruction);
  if (loop === NO_LOOP) return false;
  visited.clear();
  visited.add(instruction);
  for (let at = 0; at < visited.nodes.length && visited.nodes.length < MOST_VISITED; at++) {
    const node = visited.nodes.get(at);
    for (let index = 0; index < min(MOST_VISITED, operandCount(node)); index++) {
      const input = operand(node, index);
      if (input === instruction) return true;
      if (isInstruction(input) && isInLoop(input, loop)) visited.add(input);
    }
  }
  return false;
}
