// Works on the even and the odd lanes apart. It serves machines that widen lanes in place, as MVE does.
import { opOf } from "../../graph/nodes.ts";
import { isLaneWiseOp, isReductionOp, Node } from "../../ir.ts";
import { interleaveLanes, pickWideLanes } from "./wide_lanes.ts";

export function shapeInterleaves(node: Node): bool {
  const op = opOf(node);
  return (isLaneWiseOp(op) || isReductionOp(op)) && (pickWideLanes(node) || interleaveLanes(node));
}
