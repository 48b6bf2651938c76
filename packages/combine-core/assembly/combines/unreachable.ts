// Unreachable blocks can hold cyclic definitions. Once no phi reads from them, no other combine can meet one.
import { blocks } from "../graph/blocks.ts";
import { poisonOf } from "../graph/constants.ts";
import { isReachable } from "../graph/dominators.ts";
import { isDead, isRemovable, nextOf, operand, operandCount, opOf, terminatorOf, typeOf } from "../graph/nodes.ts";
import { useCount } from "../graph/uses.ts";
import { Node, Op } from "../ir.ts";
import { begin, commit, proposeOperand, remove, replaceWith } from "../rewrite/attempt.ts";
import { defineCombine } from "../rewrite/catalog.ts";

const UNREACHABLE = defineCombine("unreachable-code", "Replaces the values of unreachable blocks by poison");

function cutUnreachableInputs(phi: Node): void {
  begin(phi);
  for (let index = 0; index < operandCount(phi); index += 2) {
    if (isReachable(operand(phi, index + 1)) || opOf(operand(phi, index)) === Op.Poison) continue;
    proposeOperand(phi, index, poisonOf(typeOf(phi)));
  }
  commit(UNREACHABLE);
}

export function clearUnreachableCode(): void {
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks.get(index);
    for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
      if (isDead(node)) continue;
      if (isReachable(block)) {
        if (opOf(node) !== Op.Phi) break;
        cutUnreachableInputs(node);
      } else if (isRemovable(node)) {
        if (useCount(node) === 0) remove(UNREACHABLE, node);
        else replaceWith(UNREACHABLE, node, poisonOf(typeOf(node)));
      }
    }
  }
}
