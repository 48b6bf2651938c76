import { hasAnyFlag, opOf, typeOf } from "../graph/nodes.ts";
import { hasFloatLanes, hasIntegerLanes } from "../graph/types.ts";
import { Flag, isPureOp, Node, Op } from "../ir.ts";
import { hasCases } from "./cases/tree.ts";
import { simplifyArms } from "./combines/arms.ts";
import { simplifyByBounds } from "./combines/bounds.ts";
import { simplifyByOrdering } from "./combines/by_ordering.ts";
import { compareArms, decideClassTest, decideFloatCompare, simplifyIntegerCompare } from "./combines/compares.ts";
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
import { mayBeConstantPhi } from "./phis.ts";

function simplifyCases(node: Node): bool {
  return hasCases(node) && (simplifyPiecewise(node) || simplifyByOrdering(node));
}

function combineInteger(op: Op, node: Node): bool {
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
  if (replaceFixedInteger(node)) return true;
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
  if (replaceFixedOperand(node)) return true;
  if (op === Op.Assume) return removeTrueAssume(node);
  if (!isPureOp(op) || hasAnyFlag(node, Flag.Pinned)) return false;
  if (op === Op.Freeze) return simplifyFreeze(node);
  if (hasIntegerLanes(typeOf(node))) return combineInteger(op, node);
  if (op === Op.Select && (simplifyArms(node) || simplifyByOrdering(node))) return true;
  if (op === Op.SIToFP || op === Op.UIToFP) return simplifyByBounds(node) || inferFlags(node);
  return hasFloatLanes(typeOf(node)) && replaceFixedFloat(node);
}
