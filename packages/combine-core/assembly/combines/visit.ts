import { combineAlgebra } from "../algebra/mod.ts";
import { combineBranch } from "../control/branches.ts";
import { foldIntoChoice } from "../control/fold_into_choice.ts";
import { removePhi } from "../control/phis.ts";
import { sinkThroughPhi } from "../control/sink_through_phi.ts";
import { replaceFixedOperand } from "../facts/combines/constants.ts";
import { combineWithFacts } from "../facts/combines.ts";
import { hasAnyFlag, isConstant, operand, operandCount, opOf, typeOf } from "../graph/nodes.ts";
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
import { mergeWithEqual, removeIfDead, simplifyConstants } from "./basics.ts";
import { dropNeedlessCast } from "./no_ops.ts";

function combineByOpcode(node: Node): bool {
  switch (opOf(node)) {
    case Op.GetElementPtr:
      return combineGep(node);
    case Op.BitCast:
      return dropNeedlessCast(node);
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
    case Op.Alloca:
      return removeUnreadSlot(node);
    default:
      return false;
  }
}

function combinePure(node: Node): bool {
  return simplifyConstants(node) || mergeWithEqual(node) || applyRules(node);
}

function combineOperation(node: Node): bool {
  const op = opOf(node);
  if (hasAnyFlag(node, Flag.Pinned)) return !isPureOp(op) && combineWithFacts(node);
  if (removeIfDead(node) || (isPureOp(op) && combinePure(node)) || combineByOpcode(node)) return true;
  return (
    (isLaneWiseOp(op) && foldIntoChoice(node)) || combineAlgebra(node) || combineVectors(node) || combineWithFacts(node)
  );
}

function combineAddress(gep: Node): bool {
  if (isVector(typeOf(gep))) return combineOperation(gep);
  if (removeIfDead(gep) || mergeWithEqual(gep) || (operandCount(gep) === 2 && applyRules(gep))) return true;
  return combineGep(gep) || replaceFixedOperand(gep);
}

function combinePhi(phi: Node): bool {
  return removeIfDead(phi) || mergeWithEqual(phi) || removePhi(phi) || sinkThroughPhi(phi) || combineWithFacts(phi);
}

/** Makes the first rewrite that applies to an instruction, cheapest first. Three in four take one of the short ways. */
export function canonicalise(node: Node): bool {
  switch (opOf(node)) {
    case Op.Br:
    case Op.Switch:
      return operandCount(node) > 1 && (combineBranch(node) || replaceFixedOperand(node));
    case Op.Call:
      if (hasAnyFlag(node, Flag.Pinned)) return false;
      if (hasAnyFlag(node, Flag.WritesMemory)) return removeEmptyCopy(node) || replaceFixedOperand(node);
      return removeIfDead(node) || reuseCall(node) || removeEmptyCopy(node) || replaceFixedOperand(node);
    case Op.Load:
      return !hasAnyFlag(node, Flag.Pinned) && (removeIfDead(node) || combineLoad(node) || replaceFixedOperand(node));
    case Op.Store:
      return (
        !hasAnyFlag(node, Flag.Pinned) && (combineStore(node) || combineVectors(node) || replaceFixedOperand(node))
      );
    case Op.GetElementPtr:
      return combineAddress(node);
    case Op.Phi:
      return combinePhi(node);
    default:
      return combineOperation(node);
  }
}

/** Does for a settled instruction what later ones rely on. False if it needs a whole visit, as it looks at its users. */
export function passSettled(node: Node): bool {
  const op = opOf(node);
  if (op === Op.Phi || op === Op.Alloca || op === Op.InsertValue || op === Op.Freeze || isVector(typeOf(node)))
    return false;
  if (op === Op.Br || op === Op.Switch) return !isConstant(operand(node, 0));
  if (hasAnyFlag(node, Flag.Pinned)) return true;
  if (op === Op.Call) return hasAnyFlag(node, Flag.WritesMemory);
  return !isPureOp(op) || findEqualOrRecord(node) === 0;
}
