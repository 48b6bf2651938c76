// Sends each instruction to the vector combines that can apply to it.

import { isConstant, operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
import { isVector, lanesOf } from "../graph/types.ts";
import { isCompareOp, isReductionOp, Node, Op } from "../ir.ts";
import { combineBroadcast, combineExtract, combineInsert, combineReversal } from "./access.ts";
import { foldBitcast, mergeAcrossBitcasts } from "./bitcast.ts";
import { trimUndemanded } from "./demand.ts";
import { hoistLanes } from "./hoist.ts";
import { foldIntoLoad, foldIntoStore } from "./lane_memory.ts";
import { canMoveLanes } from "./lane_wise.ts";
import { canListLanes, isInnerInsert } from "./lanes.ts";
import { carryOneLane } from "./loop_lane.ts";
import { combineMasked, foldSelectIntoLoad } from "./masked.ts";
import { mergeLanes } from "./merge.ts";
import { FEW_LANES, hasFewLanes, movesLanes } from "./origin.ts";
import { comparePacked, reversePacked } from "./packed.ts";
import { reassociateSplats } from "./reassociate.ts";
import { combineReduction, foldIntoStart, joinReductions, sinkExtracts } from "./reduce.ts";
import { dropNeedlessMove, isScalarized } from "./scalarize/mod.ts";
import { computeUniformOnce, sinkInserts, sinkPermutation } from "./sink.ts";
import { hoistVariableExtract, hoistVariableInsert } from "./variable_index.ts";

/** Counts the visits of vector instructions, whose combines depend on distant users of their operands. */
export let vectorVisits: i32 = 0;

function combineMover(node: Node): bool {
  if (opOf(node) === Op.ExtractElement) {
    if (carryOneLane(node) || foldIntoLoad(node)) return true;
  } else {
    if (isInnerInsert(node)) return false;
    if (!canListLanes(node)) return opOf(node) === Op.ShuffleVector && combineBroadcast(node);
    if (isScalarized) return dropNeedlessMove(node);
    if (mergeLanes(node)) return true;
    if (lanesOf(typeOf(node)) > FEW_LANES) return false;
  }
  return hoistLanes(node) || (!isScalarized && mergeAcrossBitcasts(node)) || trimUndemanded(node);
}

function combineLaneWise(node: Node): bool {
  let movers = 0;
  for (let index = 0; index < operandCount(node); index++) {
    const op = opOf(operand(node, index));
    if (op === Op.ShuffleVector || op === Op.InsertElement || op === Op.VectorReverse) movers++;
  }
  if (movers > 0 && (sinkInserts(node) || computeUniformOnce(node) || sinkPermutation(node))) return true;
  return (movers > 1 && hasFewLanes(typeOf(node)) && hoistLanes(node)) || reassociateSplats(node);
}

function combineBitcast(node: Node): bool {
  if (isConstant(operand(node, 0))) return foldBitcast(node);
  return !isScalarized && (foldIntoLoad(node) || mergeAcrossBitcasts(node) || reversePacked(node));
}

function combineVector(node: Node): bool {
  vectorVisits++;
  const op = opOf(node);
  if (op >= Op.MaskedLoad && op <= Op.MaskedScatter) return combineMasked(node) || trimUndemanded(node);
  if (op === Op.ExtractElement && combineExtract(node)) return true;
  if (op === Op.InsertElement && combineInsert(node)) return true;
  if (op === Op.VectorReverse && combineReversal(node)) return true;
  if (op === Op.Select && foldSelectIntoLoad(node)) return true;
  if (movesLanes(node)) return combineMover(node);
  if (op === Op.ExtractElement) return hoistVariableExtract(node);
  if (op === Op.InsertElement) return hoistVariableInsert(node);
  return canMoveLanes(node) && combineLaneWise(node);
}

/** For an operation on scalars, which may come from vectors. */
function combineScalar(node: Node): bool {
  const op = opOf(node);
  const source = operand(node, 0);
  const producer = opOf(source);
  if (op === Op.FAdd) return foldIntoStart(node) || (producer === Op.ExtractElement && sinkExtracts(node));
  if (op === Op.Trunc) {
    return producer === Op.LShr && opOf(operand(source, 0)) === Op.ExtractElement && mergeAcrossBitcasts(node);
  }
  if (producer === Op.BitCast) return op === Op.ICmp && comparePacked(node);
  if (op > Op.FRem && !isCompareOp(op) && (op < Op.UMin || op > Op.SMax)) return false;
  return producer === Op.ExtractElement ? sinkExtracts(node) : isReductionOp(producer) && joinReductions(node);
}

/** Tried on every instruction that is not pinned, after the rules. True if it made a rewrite. */
export function combineVectors(node: Node): bool {
  const op = opOf(node);
  if (op > Op.ShuffleVector) return op === Op.Store && !isScalarized && foldIntoStore(node);
  if (isReductionOp(op)) return combineReduction(node);
  if (op === Op.BitCast && combineBitcast(node)) return true;
  if (isVector(typeOf(node)) || isVector(typeOf(operand(node, 0)))) return combineVector(node);
  return !isScalarized && combineScalar(node);
}
