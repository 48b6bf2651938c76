// Questions to the table of opcodes. TypeScript and AssemblyScript both compile this file.
import {
  baseOps,
  Family,
  Intrinsic,
  Is,
  intrinsics,
  opFamilies,
  opFlags,
  opNames,
  opProperties,
} from "./opcode_table.ts";
import { Op } from "./opcodes.ts";
import { Flag } from "./rows.ts";

export function inFamily(op: Op, families: Family): boolean {
  return (opFamilies[op] & families) !== 0;
}

export function hasProperty(op: Op, property: Is): boolean {
  return (opProperties[op] & property) !== 0;
}

export function opsIn(families: Family): Op[] {
  const ops: Op[] = [];
  for (let op = Op.None; op < Op.Count; op++) if (inFamily(op, families)) ops.push(op);
  return ops;
}

/** An instruction's keyword, or an intrinsic's name without `llvm.` (`uadd.sat`). `llvm.trunc` is `ftrunc`. */
export function opName(op: Op): string {
  return op === Op.FTrunc ? "ftrunc" : opNames[op];
}

/** `op` must satisfy `isIntrinsicOp`. */
export function intrinsicOf(op: Op): Intrinsic {
  return intrinsics[op];
}

/** The keyword flags that `op` can have. Those of a select, phi or call also need a floating-point result. */
export function allowedFlags(op: Op): Flag {
  return opFlags[op];
}

/** The plain operation that `op` saturates, checks for overflow or reduces with. `Op.None` for any other. */
export function baseOpOf(op: Op): Op {
  return baseOps[op];
}

/** Which argument of a masked intrinsic is the address. Before LLVM 22, the alignment follows it. */
export enum MaskedAddress {
  OfLoad,
  OfStore,
}

export function maskedAddressIndex(op: Op): MaskedAddress {
  return inFamily(op, Family.MaskedRead) ? MaskedAddress.OfLoad : MaskedAddress.OfStore;
}

export function returnsPair(op: Op): boolean {
  return hasProperty(op, Is.Pair);
}

export function isConstantOp(op: Op): boolean {
  return hasProperty(op, Is.Constant);
}

export function isInstructionOp(op: Op): boolean {
  return hasProperty(op, Is.Instruction);
}

export function isIntrinsicOp(op: Op): boolean {
  return hasProperty(op, Is.Intrinsic);
}

export function isPureOp(op: Op): boolean {
  return hasProperty(op, Is.Pure);
}

export function isLaneWiseOp(op: Op): boolean {
  return hasProperty(op, Is.LaneWise);
}

export function isCommutativeOp(op: Op): boolean {
  return hasProperty(op, Is.Commutative);
}

export function isSignedOp(op: Op): boolean {
  return hasProperty(op, Is.Signed);
}

export function isCastOp(op: Op): boolean {
  return hasProperty(op, Is.Cast);
}

export function isTerminatorOp(op: Op): boolean {
  return hasProperty(op, Is.Terminator);
}

export function isIntegerBinaryOp(op: Op): boolean {
  return inFamily(op, Family.IntegerBinary);
}

export function isDivisionOp(op: Op): boolean {
  return inFamily(op, Family.Division);
}

export function isShiftOp(op: Op): boolean {
  return inFamily(op, Family.Shift);
}

export function isLogicOp(op: Op): boolean {
  return inFamily(op, Family.Logic);
}

export function isFloatBinaryOp(op: Op): boolean {
  return inFamily(op, Family.FloatBinary);
}

export function isResizeOp(op: Op): boolean {
  return inFamily(op, Family.Resize);
}

export function isCompareOp(op: Op): boolean {
  return inFamily(op, Family.Compare);
}

export function isMinMaxOp(op: Op): boolean {
  return inFamily(op, Family.MinMax);
}

export function isPadOp(op: Op): boolean {
  return inFamily(op, Family.Pad);
}

export function isReductionOp(op: Op): boolean {
  return inFamily(op, Family.IntegerReduction | Family.FloatReduction);
}

export function isMaskedOp(op: Op): boolean {
  return inFamily(op, Family.MaskedRead | Family.MaskedWrite);
}
