// Which rewrites are made where there is no price. Each test judges the attempt being committed, whatever made it.
import { operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
import { isVector } from "../graph/types.ts";
import { userOf } from "../graph/uses.ts";
import { Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { added, Change, changes, dying } from "../rewrite/attempt.ts";

function touchesVector(node: Node): bool {
  for (let index = 0; index < operandCount(node); index++) if (isVector(typeOf(operand(node, index)))) return true;
  return isVector(typeOf(node));
}

/**
 * Whether the attempt makes a vector instruction, or gives one other work. Such an instruction takes anything from no
 * machine instruction to dozens, by its types, its constants and its neighbours, so no count says that it pays.
 */
export function makesVectorWork(): bool {
  for (let index = 0; index < added.length; index++) if (touchesVector(added.get(index))) return true;
  for (let at = 0; at < changes.length; at += 3) {
    if (changes.get(at) !== Change.Operand || opOf(changes.get(at + 2)) === Op.Poison) continue;
    if (touchesVector(userOf(changes.get(at + 1)))) return true;
  }
  return false;
}

/** These only rename a register on most machines, so deleting one pays for nothing. */
function mayBeFree(op: Op): bool {
  return op === Op.Trunc || op === Op.Freeze || op === Op.BitCast || (op >= Op.PtrToInt && op <= Op.IntToPtr);
}

function workIn(nodes: List): i32 {
  let work = 0;
  for (let index = 0; index < nodes.length; index++) work += !mayBeFree(opOf(nodes.get(index))) as i32;
  return work;
}

/** The test for a machine that has no description. */
export function addsNoWork(): bool {
  return !makesVectorWork() && (added.length === 0 || workIn(added) <= workIn(dying));
}
