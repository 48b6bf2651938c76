import { CalleeKind, globals } from "../../../ir/assembly/model/module.ts";
import { Flag, Node, Op } from "../ir.ts";
import { detailOf, hasAnyFlag, operand, opOf } from "./nodes.ts";

export { CalleeKind };

/** `CalleeKind.Other` for a node that is no call. */
export function calleeKindOf(node: Node): CalleeKind {
  const callsIntrinsic = opOf(node) === Op.Call && hasAnyFlag(operand(node, 0), Flag.Intrinsic);
  return callsIntrinsic ? globals.at(detailOf(operand(node, 0))).calleeKind : CalleeKind.Other;
}

/** Whether the node is a call of `llvm.memcpy` or `llvm.memmove`. */
export function copiesMemory(node: Node): bool {
  return calleeKindOf(node) === CalleeKind.MemoryCopy || calleeKindOf(node) === CalleeKind.MemoryMove;
}
