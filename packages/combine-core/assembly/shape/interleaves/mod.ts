// Works on the even and the odd lanes apart. It serves machines that widen lanes in place, as MVE does.
import { movesLanes } from "../../analysis/lanes/origin.ts";
import { opOf } from "../../graph/nodes.ts";
import { isLaneWiseOp, isReductionOp, Node, Op } from "../../ir.ts";
import { pairAccesses } from "./pairs.ts";
import { interleaveLanes, pickWideLanes } from "./wide_lanes.ts";

export function shapeInterleaves(node: Node): bool {
  const op = opOf(node);
  if (op === Op.ShuffleVector) return movesLanes(node) && pairAccesses(node);
  return (isLaneWiseOp(op) || isReductionOp(op)) && (pickWideLanes(node) || interleaveLanes(node));
}
