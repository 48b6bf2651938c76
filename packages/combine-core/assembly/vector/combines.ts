// Sends each instruction to the vector combines that can apply to it.

import { isConstant, operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
import { isFixedVector, isVector, lanesOf } from "../graph/types.ts";
import { isCompareOp, isReductionOp, Node, Op } from "../ir.ts";
import { combineBroadcast, combineExtract, combineInsert, combineReversal } from "./access.ts";
import { mergeAcrossBitcasts } from "./bitcast.ts";
import { trimUndemanded } from "./demand.ts";
import { hoistLanes } from "./hoist.ts";
import { canMoveLanes } from "./lane_wise.ts";
import { canListLanes, isInnerInsert } from "./lanes.ts";
import { combineMasked, foldSelectIntoLoad } from "./masked.ts";
import { mergeLanes } from "./merge.ts";
import { FEW_LANES, movesLanes } from "./origin.ts";
import { reassociateSplats } from "./reassociate.ts";
import { combineReduction, joinReductions, sinkExtracts } from "./reduce.ts";
import { dropNeedlessMove, isScalarized } from "./scalarize/mod.ts";
import { computeUniformOnce, sinkInserts, sinkPermutation } from "./sink.ts";

function combineMover(node: Node): bool {
  if (!movesLanes(node) || isInnerInsert(node)) return false;
  if (opOf(node) !== Op.ExtractElement) {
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
  if (movers > 0 && (computeUniformOnce(node) || sinkPermutation(node) || sinkInserts(node))) return true;
  const hasFewLanes = isFixedVector(typeOf(node)) && lanesOf(typeOf(node)) <= FEW_LANES;
  return (movers > 1 && hasFewLanes && hoistLanes(node)) || reassociateSplats(node);
}

function combineScalar(node: Node): bool {
  const op = opOf(node);
  if (op > Op.FRem && !isCompareOp(op) && (op < Op.UMin || op > Op.SMax)) return false;
  const producer = opOf(operand(node, 0));
  if ((producer !== Op.ExtractElement && !isReductionOp(producer)) || producer !== opOf(operand(node, 1))) return false;
  if (isScalarized) return false;
  return producer === Op.ExtractElement ? sinkExtracts(node) : joinReductions(node);
}

/** Tried on every instruction that is not pinned, after the rules. True if it made a rewrite. */
export function combineVectors(node: Node): bool {
  const op = opOf(node);
  if (op > Op.ShuffleVector) return false;
  const isOnVectors = isVector(typeOf(node)) || isVector(typeOf(operand(node, 0)));
  if (!isOnVectors && !isReductionOp(op)) return combineScalar(node);
  if (isReductionOp(op)) return combineReduction(node);
  if (op >= Op.MaskedLoad && op <= Op.MaskedScatter) return combineMasked(node) || trimUndemanded(node);
  if (op === Op.ExtractElement && combineExtract(node)) return true;
  if (op === Op.InsertElement && combineInsert(node)) return true;
  if (op === Op.VectorReverse && combineReversal(node)) return true;
  if (op === Op.Select && foldSelectIntoLoad(node)) return true;
  if (op === Op.BitCast && (!isScalarized || isConstant(operand(node, 0))) && mergeAcrossBitcasts(node)) return true;
  if (movesLanes(node)) return combineMover(node);
  return canMoveLanes(node) && combineLaneWise(node);
}
