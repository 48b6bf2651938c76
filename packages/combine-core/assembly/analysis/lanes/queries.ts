// Answers for the host. Unlike the combiner, it may wait for a walk over the whole function.

import { internSourceConstant } from "../../graph/constants.ts";
import { isConstant, typeOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { Node, resetScratch } from "../../ir.ts";
import { sourceLane, sourceOf } from "./origin.ts";
import { isSplat, splatScalar } from "./splat.ts";
import { originOf } from "./trace.ts";

function prepare(value: Node): Node {
  resetScratch();
  return isConstant(value) ? internSourceConstant(value) : value;
}

export function askIsSplat(value: Node, lane: i32): bool {
  return isSplat(prepare(value), lane, i32.MAX_VALUE);
}

export function askSplatScalar(value: Node): Node {
  return isVector(typeOf(value)) ? splatScalar(prepare(value), true) : 0;
}

export function askOriginSource(value: Node, lane: i32): Node {
  return sourceOf(originOf(prepare(value), lane));
}

export function askOriginLane(value: Node, lane: i32): i32 {
  return sourceLane(originOf(prepare(value), lane));
}
