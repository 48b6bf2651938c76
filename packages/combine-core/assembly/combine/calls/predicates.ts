// The predicates of Arm's vector extensions: those that are constants, and operations in which no lane is active.

import { calleeNameOf } from "../../analysis/attributes.ts";
import { isZeroConstant, smallConstant, zeroOf } from "../../graph/constants.ts";
import { typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes, kindOf, lanesOf } from "../../graph/types.ts";
import { Node, TypeKind } from "../../ir.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { firstLanes } from "./intrinsics.ts";
import { argument, countArgument, onCall } from "./known.ts";

const PREDICATE = defineCombine(
  "vector-predicate",
  "Folds a constant MVE or SVE predicate, or an operation under an empty one",
);

const SVE = "llvm.aarch64.sve.";
/** The pattern of `ptrue` and `cnt` that takes every lane. */
const ALL_LANES = 31;

/** These keep the inactive lanes of their first vector. */
const MERGING =
  "add sub subr mul smulh umulh mla mls mad msb sdiv udiv sdivr udivr sabd uabd smin smax umin umax and orr eor bic " +
  "lsl lsr asr shadd uhadd shsub uhsub shsubr uhsubr sqadd uqadd sqsub uqsub sqshl uqshl sqrshl uqrshl srshl urshl " +
  "fadd fsub fsubr fmul fmulx fdiv fdivr fabd fmin fmax fminnm fmaxnm fmla fmls fmad fmsb fnmla fnmls fnmad fnmsb";
/** These give zero in inactive lanes, or reduce from zero. */
const ZEROING =
  "cmp* fcmp* facge facgt match nmatch and.z bic.z eor.z nand.z nor.z orn.z orr.z brka.z brkb.z brkn.z brkpa.z brkpb.z " +
  "rdffr.z pnext cntp compact saddv uaddv orv eorv umaxv addqv orqv eorqv umaxqv ld1 ldnt1 ld1.gather*";

function isInactive(call: Node, index: i32): bool {
  const predicate = argument(call, index);
  return kindOf(typeOf(predicate)) === TypeKind.ScalableVector && widthOf(predicate) === 1 && isZeroConstant(predicate);
}

function foldTailPredicate(call: Node): Node {
  // Before LLVM 14, two 64-bit lanes had a predicate of four.
  if (calleeNameOf(call).endsWith("64") && lanesOf(typeOf(call)) !== 2) return 0;
  return countArgument(call, 0) < 0 ? 0 : firstLanes(typeOf(call), countArgument(call, 0));
}

function foldAllLanes(call: Node): Node {
  return countArgument(call, 0) === ALL_LANES && hasIntegerLanes(typeOf(call)) ? smallConstant(typeOf(call), -1) : 0;
}

/** Patterns 1 to 8 ask for so many lanes, and 9 for sixteen. Every machine has those that fit 16 bytes. */
function foldLaneCount(call: Node): Node {
  const pattern = countArgument(call, 0);
  const lanes = pattern === 9 ? 16 : pattern;
  const laneBytes = 1 << "bhwd".indexOf(calleeNameOf(call).slice(-1));
  return pattern >= 1 && pattern <= 9 && lanes * laneBytes <= 16 ? smallConstant(typeOf(call), lanes) : 0;
}

export function knowPredicateCalls(): void {
  onCall(PREDICATE, "llvm.arm.mve.", "vctp*", "?i", foldTailPredicate);
  onCall(PREDICATE, SVE, "ptrue", "?i", foldAllLanes);
  onCall(PREDICATE, SVE, "cntb cnth cntw cntd", "ii", foldLaneCount);
  onCall(PREDICATE, SVE, MERGING, "???*", (call: Node) => (isInactive(call, 0) ? argument(call, 1) : 0));
  onCall(PREDICATE, SVE, ZEROING, "??*", (call: Node) =>
    isInactive(call, 0) && widthOf(call) > 0 ? zeroOf(typeOf(call)) : 0,
  );
  onCall(PREDICATE, SVE, "prf*", "??*", (call: Node) => (isInactive(call, 0) ? call : 0));
  onCall(PREDICATE, SVE, "st1 stnt1 st1.scatter*", "???*", (call: Node) => (isInactive(call, 1) ? call : 0));
}
