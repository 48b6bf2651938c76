// Which rewrites are made where there is no price. Each test judges the attempt being committed, whatever made it.
import { foldConstant } from "../fold/fold.ts";
import { isRemovable, operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
import { isVector } from "../graph/types.ts";
import { userOf } from "../graph/uses.ts";
import { isIntegerBinaryOp, isPureOp, Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { added, Change, changes, dying } from "../rewrite/attempt.ts";
import { buildBinary } from "../rewrite/build.ts";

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

/** Whether `value` is what an instruction on constants, or one with a neutral operand, spells out. */
function plainlyEquals(node: Node, value: Node): bool {
  const op = opOf(node);
  if (isIntegerBinaryOp(op) && value === operand(node, 0)) return buildBinary(op, value, operand(node, 1)) === value;
  return isPureOp(op) && op !== Op.Phi && foldConstant(node) === value;
}

/**
 * The test where bytes count: the attempt only deletes what the code generator drops as it reads it. Any other deletion
 * can cost bytes. A needless mask may be part of a bit-field insert, and a shared value has to be kept somewhere.
 */
export function leavesMachineCode(): bool {
  if (changes.length !== 3 || changes.get(0) !== Change.Replace) return false;
  const node = changes.get(1);
  return changes.get(2) === 0 ? isRemovable(node) : plainlyEquals(node, changes.get(2));
}
