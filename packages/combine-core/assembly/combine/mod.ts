// Every rewrite that knows no target, in the order in which they are tried on an instruction: cheapest first.

import {
  Family,
  isCastOp,
  isCompareOp,
  isInstructionOp,
  isIntegerBinaryOp,
  isLaneWiseOp,
  isPureOp,
  isReductionOp,
  isTerminatorOp,
  Op,
  opsIn,
} from "../ir.ts";
import { applyRules } from "../rewrite/match/matcher.ts";
import { combineExtractValue, combineInsertValue } from "./aggregates.ts";
import { narrowFloatCompare } from "./algebra/float_compares.ts";
import { mergeFloatTests, simplifyClassTest } from "./algebra/float_tests.ts";
import { narrowFloatArithmetic } from "./algebra/float_widths.ts";
import { absorbNot } from "./algebra/inversion.ts";
import { absorbNegation } from "./algebra/negation.ts";
import { simplifyReturnedFloat } from "./algebra/returned_classes.ts";
import { fillLogicalArm, sinkSelect } from "./algebra/selects.ts";
import { collectTerms } from "./algebra/terms.ts";
import { computeOnIntegers } from "./algebra/whole_floats.ts";
import { mergeWithEqual, removeIfDead, simplifyConstants } from "./basics.ts";
import { dropSign, foldKnownCall, simplifyPower } from "./calls/mod.ts";
import { combineBranch } from "./control/branches.ts";
import { foldIntoChoice } from "./control/fold_into_choice.ts";
import { removePhi, selectByEdge } from "./control/phis.ts";
import { joinRecurrences } from "./control/recurrences.ts";
import { sinkThroughPhi } from "./control/sink_through_phi.ts";
import { combinePointerDifference, combinePointerToInteger } from "./memory/addresses_as_integers.ts";
import { combinePointerCompare } from "./memory/compares.ts";
import { combineGep } from "./memory/geps.ts";
import { combineLoad, reuseCall, skipNullArm } from "./memory/loads.ts";
import { combinePointerMask } from "./memory/masks.ts";
import { stepFromNeighbour } from "./memory/neighbours.ts";
import { combineStore, removeEmptyCopy, removeUnreadSlot } from "./memory/stores.ts";
import { dropNeedlessCast } from "./no_ops.ts";
import { simplifyArms } from "./scalar/arms.ts";
import { simplifyByBounds } from "./scalar/bounds.ts";
import { simplifyByOrdering } from "./scalar/by_ordering.ts";
import { simplifyCases } from "./scalar/cases/mod.ts";
import { compareSums } from "./scalar/compare_sums.ts";
import { compareArms, decideClassTest, decideFloatCompare, simplifyIntegerCompare } from "./scalar/compares.ts";
import {
  removeTrueAssume,
  replaceConstantPhi,
  replaceFixedFloat,
  replaceFixedInteger,
  replaceFixedOperand,
} from "./scalar/constants.ts";
import { hasDemand, simplifyDemandedBits } from "./scalar/demanded_bits.ts";
import { inferFlags } from "./scalar/flags.ts";
import { simplifyFreeze } from "./scalar/freeze.ts";
import { minimiseLogic } from "./scalar/logic.ts";
import { mergeNestedTests, mergeTests } from "./scalar/merge_tests.ts";
import { moveTestedBit } from "./scalar/move_bit.ts";
import { simplifyLoneMember, simplifyPair } from "./scalar/overflow.ts";
import { recognisePermutation } from "./scalar/permutations.ts";
import { compareSource } from "./scalar/preimage.ts";
import { simplifyOnTwoBooleans } from "./scalar/two_booleans.ts";
import { hasNothingKnown } from "./scalar/unknown_operands.ts";
import { evaluateInOtherWidth, narrowCompare, narrowSaturation } from "./scalar/widths.ts";
import { opsWhere, Results, tryOn, tryOnPinnedCalls } from "./table.ts";
import { combineExtract, combineInsert, combineReversal } from "./vector/access.ts";
import { combineBitcast, combineLaneMove, combineLaneWise, narrowExtract } from "./vector/combines.ts";
import { trimUndemanded } from "./vector/demand.ts";
import { foldIntoStore } from "./vector/lane_memory.ts";
import { combineMasked, foldSelectIntoLoad } from "./vector/masked.ts";
import { combineReduction } from "./vector/reduce.ts";

export { runCombines as canonicalise } from "./table.ts";

const OPERATIONS = opsWhere((op) => isInstructionOp(op) && !isTerminatorOp(op));
const PURE = opsWhere(isPureOp);
const LANE_WISE = opsWhere((op) => isLaneWiseOp(op) && op !== Op.GetElementPtr && op !== Op.Freeze);
const BINARY = opsWhere(isIntegerBinaryOp);
const CASTS = opsWhere(isCastOp);
const REDUCTIONS = opsWhere(isReductionOp);
const MASKED: Op[] = [Op.MaskedLoad, Op.MaskedGather, Op.MaskedStore, Op.MaskedScatter];
const LANE_MOVES: Op[] = [Op.ExtractElement, Op.InsertElement, Op.ShuffleVector, Op.VectorReverse];
const LOGIC: Op[] = [Op.And, Op.Or, Op.Xor];
const MIN_MAX: Op[] = [Op.UMin, Op.UMax, Op.SMin, Op.SMax];
const RESIZES: Op[] = [Op.Trunc, Op.ZExt, Op.SExt];
const CHOICES = LOGIC.concat([Op.Select]);
/** What the facts of the result can be asked for. Those of a phi are dear, so most wait for a user that needs them. */
const VALUES = PURE.filter((op) => !isCompareOp(op) && op !== Op.IsFPClass && op !== Op.Freeze && op !== Op.Phi);

tryOn(OPERATIONS, removeIfDead);
tryOn(LANE_WISE, simplifyConstants);
tryOn(PURE, mergeWithEqual);
tryOn(
  PURE.filter((op) => op !== Op.Phi),
  applyRules,
);

// Control.
tryOn([Op.Br, Op.Switch], combineBranch);
tryOn([Op.Phi], removePhi);
tryOn([Op.Phi], sinkThroughPhi);
tryOn([Op.Select], selectByEdge);
tryOn(LOGIC.concat([Op.Add, Op.Mul]), joinRecurrences);

// Calls.
tryOn([Op.Call], foldKnownCall);
tryOnPinnedCalls(foldKnownCall);
tryOn([Op.Pow, Op.PowI], simplifyPower);
tryOn([Op.Sin, Op.Cos, Op.Tan, Op.ASin, Op.ATan, Op.SinH, Op.CosH, Op.TanH], dropSign);

// Memory, addresses and aggregates.
tryOn([Op.Load], combineLoad);
tryOn([Op.Store], combineStore);
tryOn([Op.Load, Op.Store], skipNullArm);
tryOn([Op.Call], reuseCall);
tryOn([Op.Call], removeEmptyCopy);
tryOn([Op.Alloca], removeUnreadSlot);
tryOn([Op.GetElementPtr], combineGep);
tryOn([Op.GetElementPtr], stepFromNeighbour);
tryOn([Op.PtrMask], combinePointerMask);
tryOn([Op.BitCast], dropNeedlessCast);
tryOn([Op.ICmp], combinePointerCompare);
tryOn([Op.Sub], combinePointerDifference);
tryOn([Op.PtrToInt], combinePointerToInteger);
tryOn([Op.ExtractValue], combineExtractValue);
tryOn([Op.InsertValue], combineInsertValue);

// Algebra that no fixed pattern can say.
tryOn(LANE_WISE.concat([Op.ExtractValue]), foldIntoChoice);
tryOn([Op.Add, Op.Sub, Op.Mul], collectTerms);
tryOn([Op.Add, Op.Sub, Op.Mul], absorbNegation);
tryOn(CHOICES, mergeFloatTests, Results.Integers);
tryOn(CHOICES.concat(MIN_MAX).concat([Op.Sub, Op.ICmp]), absorbNot);
tryOn(LOGIC, collectTerms);
tryOn([Op.Select], sinkSelect);
tryOn([Op.Select], fillLogicalArm, Results.Integers);
tryOn([Op.FCmp], narrowFloatCompare);
tryOn([Op.FCmp, Op.IsFPClass], simplifyClassTest);
tryOn([Op.FPTrunc], narrowFloatArithmetic);
tryOn([Op.FAdd, Op.FSub, Op.FMul], computeOnIntegers);
tryOn([Op.Ret], simplifyReturnedFloat);

// Vectors.
tryOn(REDUCTIONS, combineReduction);
tryOn(MASKED, combineMasked);
tryOn(MASKED, trimUndemanded);
tryOn([Op.Store], foldIntoStore);
tryOn([Op.BitCast], combineBitcast);
tryOn([Op.ExtractElement], combineExtract);
tryOn([Op.InsertElement], combineInsert);
tryOn([Op.VectorReverse], combineReversal);
tryOn([Op.Select], foldSelectIntoLoad);
tryOn(LANE_MOVES.concat([Op.Select]), combineLaneMove);
tryOn(LANE_WISE.concat([Op.GetElementPtr]), combineLaneWise);
tryOn([Op.Trunc], narrowExtract);

// What the facts allow.
tryOn(OPERATIONS.filter((op) => op !== Op.Phi).concat([Op.Ret, Op.Br, Op.Switch]), replaceFixedOperand);
tryOn([Op.Assume], removeTrueAssume);
tryOn([Op.Freeze], simplifyFreeze);
// This one only cuts the list short.
tryOn(BINARY.concat(CASTS).concat([Op.ICmp]), hasNothingKnown, Results.Integers);
tryOn([Op.ICmp], compareSums);
tryOn([Op.ICmp], simplifyIntegerCompare);
tryOn([Op.FCmp], decideFloatCompare);
tryOn([Op.IsFPClass], decideClassTest);
tryOn([Op.Phi], replaceConstantPhi, Results.Integers);
tryOn(VALUES, replaceFixedInteger, Results.Integers);
tryOn([Op.ICmp], simplifyDemandedBits);
tryOn([Op.ICmp], narrowCompare);
tryOn([Op.ICmp, Op.FCmp], compareSource);
tryOn(CHOICES, simplifyArms);
tryOn(CHOICES, mergeTests, Results.Integers);
tryOn([Op.Select], mergeNestedTests);
tryOn(CHOICES, minimiseLogic, Results.Integers);
tryOn(VALUES.concat([Op.ICmp]), simplifyCases, Results.Integers);
tryOn([Op.Select], simplifyByOrdering, Results.Others);
tryOn(BINARY.concat([Op.ICmp]), simplifyOnTwoBooleans);
tryOn([Op.ICmp], compareArms);
tryOn(VALUES.filter((op) => hasDemand(op)).concat([Op.UMin, Op.UMax]), simplifyDemandedBits, Results.Integers);
tryOn([Op.Select, Op.ZExt], moveTestedBit, Results.Integers);
tryOn(MIN_MAX, narrowSaturation);
tryOn(RESIZES, evaluateInOtherWidth);
tryOn([Op.Or, Op.BSwap, Op.BitReverse, Op.FShl, Op.FShr], recognisePermutation);
tryOn(VALUES, simplifyByBounds, Results.Integers);
tryOn([Op.SIToFP], simplifyByBounds);
tryOn([Op.ExtractValue], simplifyLoneMember, Results.Integers);
tryOn(opsIn(Family.Overflow), simplifyPair);
tryOn(BINARY.concat(RESIZES).concat([Op.UIToFP, Op.Ctlz, Op.Cttz]), inferFlags);
tryOn(VALUES.filter((op) => op !== Op.SIToFP && op !== Op.UIToFP).concat([Op.Phi]), replaceFixedFloat, Results.Others);
