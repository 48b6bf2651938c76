// The `scalarize` pass. It keeps no map of pieces: the lane origins of a vector that was put together name them.

import { movesLanes } from "../../../analysis/lanes/origin.ts";
import { isLaneWise } from "../../../analysis/lanes/splat.ts";
import { canListLanes, originsOf } from "../../../analysis/lanes/trace.ts";
import { hasAnyFlag, isConstant, operand, operandCount, opOf, typeOf } from "../../../graph/nodes.ts";
import { isFixedVector } from "../../../graph/types.ts";
import { Flag, Node, Op, returnsPair } from "../../../ir.ts";
import { scalarizer } from "../../../rewrite/scalarizer.ts";
import { mergeWithEqual, removeIfDead } from "../../basics.ts";
import { combineExtract, combineInsert } from "../access.ts";
import { Assembly } from "../assembly.ts";
import { replaceByAssembly } from "../merge.ts";
import { splitAccess } from "./memory.ts";
import { splitBitcast, splitOperation, splitPair, splitPhi, splitShuffle, splitVariableIndex } from "./split.ts";

/** Replaces a node that moves lanes if they all are in place in some existing value. */
export function dropNeedlessMove(node: Node): bool {
  if (!movesLanes(node) || !canListLanes(node)) return false;
  const assembly = new Assembly(typeOf(node), originsOf(node));
  return assembly.cost === 0 && replaceByAssembly(node, assembly);
}

function visitAccess(node: Node): bool {
  if (!isFixedVector(typeOf(operand(node, 0)))) return false;
  const isExtract = opOf(node) === Op.ExtractElement;
  if (isExtract ? combineExtract(node) || mergeWithEqual(node) : combineInsert(node) || dropNeedlessMove(node))
    return true;
  return scalarizer.splitsVariableIndices && !isConstant(operand(node, isExtract ? 1 : 2)) && splitVariableIndex(node);
}

function hasFixedVector(node: Node): bool {
  return isFixedVector(typeOf(node)) || (operandCount(node) > 0 && isFixedVector(typeOf(operand(node, 0))));
}

export function splitIntoLanes(node: Node): bool {
  const op = opOf(node);
  if (!hasFixedVector(node) || hasAnyFlag(node, Flag.Pinned)) return false;
  if (removeIfDead(node)) return true;
  if (op === Op.ExtractElement || op === Op.InsertElement) return visitAccess(node);
  if (movesLanes(node) && (dropNeedlessMove(node) || splitShuffle(node))) return true;
  if (op === Op.ShuffleVector) return mergeWithEqual(node);
  if (op === Op.Phi) return splitPhi(node);
  if (op === Op.Load || op === Op.Store) return scalarizer.splitsAccesses && splitAccess(node);
  if (returnsPair(op)) return splitPair(node);
  return isLaneWise(node) ? splitOperation(node) : op === Op.BitCast && splitBitcast(node);
}
