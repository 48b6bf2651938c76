import { hasAnyFlag, operand, opOf, typeOf } from "../graph/nodes.ts";
import { hasFloatLanes, hasIntegerLanes } from "../graph/types.ts";
import { Flag, isPureOp, Node, Op } from "../ir.ts";
import { isOpaque } from "./cache.ts";
import { hasCases } from "./cases/tree.ts";
import { simplifyArms } from "./combines/arms.ts";
import { simplifyByBounds } from "./combines/bounds.ts";
import { simplifyByOrdering } from "./combines/by_ordering.ts";
import {
  compareArms,
  decideClassTest,
  decideFloatCompare,
  isNextToLimit,
  simplifyIntegerCompare,
} from "./combines/compares.ts";
import { removeTrueAssume, replaceFixedFloat, replaceFixedInteger, replaceFixedOperand } from "./combines/constants.ts";
import { simplifyDemandedBits } from "./combines/demanded_bits.ts";
import { inferFlags } from "./combines/flags.ts";
import { simplifyFreeze } from "./combines/freeze.ts";
import { minimiseLogic } from "./combines/logic.ts";
import { mergeTests } from "./combines/merge_tests.ts";
import { moveTestedBit } from "./combines/move_bit.ts";
import { recognisePermutation } from "./combines/permutations.ts";
import { simplifyPiecewise } from "./combines/piecewise.ts";
import { compareSource } from "./combines/preimage.ts";
import { evaluateInOtherWidth, narrowCompare, narrowSaturation } from "./combines/widths.ts";
import { guardsOf } from "./guards.ts";
import { mayBeConstantPhi } from "./phis.ts";

function isUnknownAt(value: Node, at: Node): bool {
  return isOpaque(value) && guardsOf(value, at).length === 0;
}

/** Most operators, casts and compares take loaded values and constants, for which the rules have done all there is. */
function hasNothingKnown(op: Op, node: Node): bool {
  if (op > Op.ICmp || !isUnknownAt(operand(node, 0), node)) return false;
  if (op > Op.Xor && op !== Op.ICmp) return true;
  const right = operand(node, 1);
  if (opOf(right) === Op.Int) return op !== Op.ICmp || !isNextToLimit(node);
  return opOf(right) === Op.Null || isUnknownAt(right, node);
}

/** An operation from which its operand can be told is constant only if that is. */
function canLoseBits(op: Op, node: Node): bool {
  if (op === Op.ZExt || op === Op.SExt) return false;
  return (op > Op.Sub && op !== Op.Xor) || hasAnyFlag(node, Flag.NoUnsignedWrap);
}

function simplifyCases(node: Node): bool {
  return hasCases(node) && (simplifyPiecewise(node) || simplifyByOrdering(node));
}

function combineInteger(op: Op, node: Node): bool {
  if (hasNothingKnown(op, node)) return false;
  if (op === Op.ICmp) {
    return (
      simplifyIntegerCompare(node) ||
      simplifyDemandedBits(node) ||
      narrowCompare(node) ||
      compareSource(node) ||
      simplifyCases(node) ||
      compareArms(node)
    );
  }
  if (op === Op.FCmp) return decideFloatCompare(node) || compareSource(node);
  if (op === Op.IsFPClass) return decideClassTest(node);
  // The facts of a phi are dear, so most wait for a user that needs them.
  if (op === Op.Phi) return mayBeConstantPhi(node) && replaceFixedInteger(node);
  if (canLoseBits(op, node) && replaceFixedInteger(node)) return true;
  if (op === Op.Select || (op >= Op.And && op <= Op.Xor)) {
    if (simplifyArms(node) || mergeTests(node) || minimiseLogic(node)) return true;
  }
  if (simplifyCases(node)) return true;
  if (simplifyDemandedBits(node)) return true;
  if ((op === Op.Select || op === Op.ZExt) && moveTestedBit(node)) return true;
  if (op >= Op.UMin && op <= Op.SMax && narrowSaturation(node)) return true;
  if (op >= Op.Trunc && op <= Op.SExt && evaluateInOtherWidth(node)) return true;
  return recognisePermutation(node) || simplifyByBounds(node) || inferFlags(node);
}

/** Tried last on every instruction, pinned ones included. True if it made a rewrite. */
export function combineWithFacts(node: Node): bool {
  const op = opOf(node);
  if (op !== Op.Phi && replaceFixedOperand(node)) return true;
  if (op === Op.Assume) return removeTrueAssume(node);
  if (!isPureOp(op) || hasAnyFlag(node, Flag.Pinned)) return false;
  if (op === Op.Freeze) return simplifyFreeze(node);
  if (hasIntegerLanes(typeOf(node))) return combineInteger(op, node);
  if (op === Op.Select && (simplifyArms(node) || simplifyByOrdering(node))) return true;
  if (op === Op.SIToFP || op === Op.UIToFP) return simplifyByBounds(node) || inferFlags(node);
  return hasFloatLanes(typeOf(node)) && replaceFixedFloat(node);
}
