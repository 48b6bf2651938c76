import { GlobalKind } from "../../runtime/global_kind.ts";
import { describeGlobal } from "../host.ts";
import { Flag, Node, Op } from "../ir.ts";
import { List } from "../memory/list.ts";
import { detailOf, hasAnyFlag, operand, opOf } from "./nodes.ts";

const kinds = new List();

export function resetGlobals(): void {
  kinds.clear();
}

/** `GlobalKind.Other` for a node that is no global. */
export function globalKindOf(node: Node): GlobalKind {
  if (opOf(node) !== Op.Global) return GlobalKind.Other;
  const index = detailOf(node);
  if (index >= kinds.length) kinds.resize(index + 1);
  if (kinds.get(index) === GlobalKind.NotAsked) kinds.set(index, describeGlobal(index));
  return kinds.get(index);
}

/** `GlobalKind.Other` for a node that is no call. */
export function calleeKindOf(node: Node): GlobalKind {
  const callsIntrinsic = opOf(node) === Op.Call && hasAnyFlag(operand(node, 0), Flag.Intrinsic);
  return callsIntrinsic ? globalKindOf(operand(node, 0)) : GlobalKind.Other;
}
