// The order of the vector combines that depend on what an instruction does with lanes, not on its opcode.

import { FEW_LANES, hasFewLanes, movesLanes } from "../../analysis/lanes/origin.ts";
import { canListLanes, isInnerInsert } from "../../analysis/lanes/trace.ts";
import { isConstant, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { isVector, lanesOf } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { scalarizer } from "../../rewrite/scalarizer.ts";
import { combineBroadcast } from "./access.ts";
import { foldBitcast, mergeAcrossBitcasts } from "./bitcast.ts";
import { trimUndemanded } from "./demand.ts";
import { hoistLanes } from "./hoist.ts";
import { foldIntoLoad } from "./lane_memory.ts";
import { canMoveLanes } from "./lane_wise.ts";
import { carryOneLane } from "./loop_lane.ts";
import { mergeLanes } from "./merge.ts";
import { reassociateSplats } from "./reassociate.ts";
import { dropNeedlessMove } from "./scalarize/mod.ts";
import { computeUniformOnce, sinkInserts, sinkPermutation } from "./sink.ts";
import { hoistVariableExtract, hoistVariableInsert } from "./variable_index.ts";

function combineMover(node: Node): bool {
  if (opOf(node) === Op.ExtractElement) {
    if (carryOneLane(node) || foldIntoLoad(node)) return true;
  } else {
    if (isInnerInsert(node)) return false;
    if (!canListLanes(node)) return opOf(node) === Op.ShuffleVector && combineBroadcast(node);
    if (scalarizer.hasRun) return dropNeedlessMove(node);
    if (mergeLanes(node)) return true;
    if (lanesOf(typeOf(node)) > FEW_LANES) return false;
  }
  return hoistLanes(node) || (!scalarizer.hasRun && mergeAcrossBitcasts(node)) || trimUndemanded(node);
}

export function combineLaneWise(node: Node): bool {
  if (!isVector(typeOf(node)) || movesLanes(node) || !canMoveLanes(node)) return false;
  let movers = 0;
  for (let index = 0; index < operandCount(node); index++) {
    const op = opOf(operand(node, index));
    if (op === Op.ShuffleVector || op === Op.InsertElement || op === Op.VectorReverse) movers++;
  }
  if (movers > 0 && (sinkInserts(node) || computeUniformOnce(node) || sinkPermutation(node))) return true;
  return (movers > 1 && hasFewLanes(typeOf(node)) && hoistLanes(node)) || reassociateSplats(node);
}

export function combineBitcast(node: Node): bool {
  if (isConstant(operand(node, 0))) return foldBitcast(node);
  return !scalarizer.hasRun && (foldIntoLoad(node) || mergeAcrossBitcasts(node));
}

export function combineLaneMove(node: Node): bool {
  if (movesLanes(node)) return combineMover(node);
  if (opOf(node) === Op.ExtractElement) return hoistVariableExtract(node);
  return opOf(node) === Op.InsertElement && hoistVariableInsert(node);
}

/** For a `trunc` that takes the high part of a lane. */
export function narrowExtract(node: Node): bool {
  const shift = operand(node, 0);
  const takesPart = opOf(shift) === Op.LShr && opOf(operand(shift, 0)) === Op.ExtractElement;
  return takesPart && !scalarizer.hasRun && mergeAcrossBitcasts(node);
}
