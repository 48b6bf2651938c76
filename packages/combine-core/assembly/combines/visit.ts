import { combineAlgebra } from "../algebra/mod.ts";
import { combineBranch } from "../control/branches.ts";
import { foldIntoChoice } from "../control/fold_into_choice.ts";
import { removePhi } from "../control/phis.ts";
import { sinkThroughPhi } from "../control/sink_through_phi.ts";
import { combineWithFacts } from "../facts/combines.ts";
import { hasAnyFlag, isConstant, operand, opOf, typeOf } from "../graph/nodes.ts";
import { isVector } from "../graph/types.ts";
import { Flag, isLaneWiseOp, isPureOp, Node, Op } from "../ir.ts";
import { applyRules } from "../match/matcher.ts";
import { combinePointerDifference, combinePointerToInteger } from "../pointers/addresses_as_integers.ts";
import { combinePointerCompare } from "../pointers/compares.ts";
import { combineGep } from "../pointers/geps.ts";
import { combineLoad, reuseCall } from "../pointers/loads.ts";
import { combineStore, removeEmptyCopy, removeUnreadSlot } from "../pointers/stores.ts";
import { findEqualOrRecord } from "../rewrite/numbering.ts";
import { combineVectors } from "../vector/mod.ts";
import { combineExtractValue, combineInsertValue } from "./aggregates.ts";
import { mergeWithEqual, moveConstantRight, removeIfDead, replaceIfConstant } from "./basics.ts";

function combineByOpcode(node: Node): bool {
  switch (opOf(node)) {
    case Op.GetElementPtr:
      return combineGep(node);
    case Op.ICmp:
      return combinePointerCompare(node);
    case Op.Sub:
      return combinePointerDifference(node);
    case Op.PtrToInt:
      return combinePointerToInteger(node);
    case Op.ExtractValue:
      return combineExtractValue(node) || foldIntoChoice(node);
    case Op.InsertValue:
      return combineInsertValue(node);
    case Op.Phi:
      return removePhi(node) || sinkThroughPhi(node);
    case Op.Alloca:
      return removeUnreadSlot(node);
    case Op.Load:
      return combineLoad(node);
    case Op.Store:
      return combineStore(node);
    case Op.Call:
      return reuseCall(node) || removeEmptyCopy(node);
    default:
      return false;
  }
}

function combinePure(node: Node): bool {
  return replaceIfConstant(node) || moveConstantRight(node) || mergeWithEqual(node) || applyRules(node);
}

/** Makes the first rewrite that applies to an instruction, cheapest first. */
export function canonicalise(node: Node): bool {
  const op = opOf(node);
  if (op === Op.Br || op === Op.Switch) return combineBranch(node) || combineWithFacts(node);
  if (hasAnyFlag(node, Flag.Pinned)) return !isPureOp(op) && combineWithFacts(node);
  if (removeIfDead(node) || (isPureOp(op) && combinePure(node)) || combineByOpcode(node)) return true;
  return (
    (isLaneWiseOp(op) && foldIntoChoice(node)) || combineAlgebra(node) || combineVectors(node) || combineWithFacts(node)
  );
}

/** Does for a settled instruction what later ones rely on. False if it needs a whole visit, as it looks at its users. */
export function passSettled(node: Node): bool {
  const op = opOf(node);
  if (op === Op.Phi || op === Op.Alloca || op === Op.InsertValue || op === Op.Freeze || isVector(typeOf(node)))
    return false;
  if (op === Op.Br || op === Op.Switch) return !isConstant(operand(node, 0));
  if (hasAnyFlag(node, Flag.Pinned)) return true;
  if (op === Op.Call) return hasAnyFlag(node, Flag.WritesMemory);
  if (isPureOp(op)) findEqualOrRecord(node);
  return true;
}
