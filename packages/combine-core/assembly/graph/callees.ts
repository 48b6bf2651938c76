import { CalleeKind } from "../../runtime/callee_kind.ts";
import { describeIntrinsic } from "../host.ts";
import { Flag, Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { detailOf, hasAnyFlag, operand, opOf } from "./nodes.ts";

/** By the index of a global. */
const kinds = new List();

export function resetCallees(): void {
  kinds.clear();
}

function intrinsicKindOf(global: i32): CalleeKind {
  if (global >= kinds.length) kinds.resize(global + 1);
  if (kinds.get(global) === CalleeKind.NotAsked) kinds.set(global, describeIntrinsic(global));
  return kinds.get(global);
}

/** `CalleeKind.Other` for a node that is no call. */
export function calleeKindOf(node: Node): CalleeKind {
  const callsIntrinsic = opOf(node) === Op.Call && hasAnyFlag(operand(node, 0), Flag.Intrinsic);
  return callsIntrinsic ? intrinsicKindOf(detailOf(operand(node, 0))) : CalleeKind.Other;
}
