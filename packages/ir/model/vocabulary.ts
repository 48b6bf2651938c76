// How opcodes, predicates and flags are spelled. TypeScript and AssemblyScript both compile this file.

import { intrinsicOf } from "./intrinsics.ts";
import { isCastOp, isIntrinsicOp, Op } from "./opcodes.ts";
import { Flag } from "./rows.ts";

// biome-ignore format: a table
const NAMES_BEFORE_INTRINSICS: string[] = [
  "none", "argument", "block", "debug", "int", "float", "null", "undef", "poison", "zero", "vector", "aggregate",
  "global", "expression",
  "add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor",
  "fadd", "fsub", "fmul", "fdiv", "frem", "fneg",
  "trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp", "ptrtoint", "ptrtoaddr",
  "inttoptr", "addrspacecast", "bitcast", "icmp", "fcmp", "select", "freeze", "getelementptr",
];

// biome-ignore format: a table
const NAMES_AFTER_INTRINSICS: string[] = [
  "extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue", "phi",
  "alloca", "load", "store", "fence", "cmpxchg", "atomicrmw", "va_arg", "call", "landingpad", "catchpad", "cleanuppad",
  "ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "catchswitch", "catchret", "cleanupret",
  "unreachable",
];

/** By predicate. */
// biome-ignore format: a table
export const INTEGER_PREDICATES: string[] = [
  "", "eq", "ugt", "uge", "ult", "ule", "ne", "", "", "", "sgt", "sge", "slt", "sle",
];

// biome-ignore format: a table
export const FLOAT_PREDICATES: string[] = [
  "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
];

export class FlagKeyword {
  text: string = "";
  flags: Flag = Flag.None;
}

/** In the order that LLVM prints them. */
export const FLAG_SPELLINGS: FlagKeyword[] = [
  { text: "inbounds", flags: Flag.InBounds | Flag.NoSignedWrap },
  { text: "nusw", flags: Flag.NoSignedWrap },
  { text: "nuw", flags: Flag.NoUnsignedWrap },
  { text: "nsw", flags: Flag.NoSignedWrap },
  { text: "exact", flags: Flag.Exact },
  { text: "disjoint", flags: Flag.Disjoint },
  { text: "nneg", flags: Flag.NonNegative },
  { text: "samesign", flags: Flag.SameSign },
  { text: "fast", flags: Flag.FastMath },
  { text: "reassoc", flags: Flag.AllowReassociation },
  { text: "nnan", flags: Flag.NoNaNs },
  { text: "ninf", flags: Flag.NoInfinities },
  { text: "nsz", flags: Flag.NoSignedZeros },
  { text: "arcp", flags: Flag.AllowReciprocal },
  { text: "contract", flags: Flag.AllowContract },
  { text: "afn", flags: Flag.ApproximateFunctions },
];

/** An instruction's keyword, or an intrinsic's name without `llvm.` (`uadd.sat`). `llvm.trunc` is `ftrunc`. */
export function opName(op: Op): string {
  if (isIntrinsicOp(op)) return op === Op.FTrunc ? "ftrunc" : intrinsicOf(op).name;
  return op < Op.UMin ? NAMES_BEFORE_INTRINSICS[op] : NAMES_AFTER_INTRINSICS[op - Op.ExtractElement];
}

/** `op` is `Op.ICmp` or `Op.FCmp`. */
export function predicateName<P extends number>(op: Op, predicate: P): string {
  return (op === Op.ICmp ? INTEGER_PREDICATES : FLOAT_PREDICATES)[predicate];
}

/** The keywords that spell `flags` on `op`. */
export function flagKeywords(op: Op, flags: Flag): string[] {
  const keywords: string[] = [];
  let left = flags & Flag.Keywords;
  if (left & Flag.InBounds) left |= Flag.NoSignedWrap;
  for (let index = 0; left !== 0 && index < FLAG_SPELLINGS.length; index++) {
    const keyword = FLAG_SPELLINGS[index];
    if ((left & keyword.flags) !== keyword.flags || (op !== Op.GetElementPtr && keyword.text === "nusw")) continue;
    keywords.push(keyword.text);
    left &= ~keyword.flags;
  }
  return keywords;
}

/** The keyword flags that `op` can have. Those of a select, phi or call also need a floating-point result. */
export function allowedFlags(op: Op): Flag {
  switch (op) {
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
    case Op.Shl:
    case Op.Trunc:
      return Flag.NoUnsignedWrap | Flag.NoSignedWrap;
    case Op.UDiv:
    case Op.SDiv:
    case Op.LShr:
    case Op.AShr:
      return Flag.Exact;
    case Op.Or:
      return Flag.Disjoint;
    case Op.ZExt:
    case Op.UIToFP:
      return Flag.NonNegative;
    case Op.ICmp:
      return Flag.SameSign;
    case Op.GetElementPtr:
      return Flag.InBounds | Flag.NoSignedWrap | Flag.NoUnsignedWrap;
    case Op.FCmp:
    case Op.Select:
    case Op.Phi:
    case Op.Call:
      return Flag.FastMath;
  }
  if (isCastOp(op)) return op === Op.FPTrunc || op === Op.FPExt ? Flag.FastMath : Flag.None;
  if (isIntrinsicOp(op)) return mayHaveFloatLanes(intrinsicOf(op).lanes) ? Flag.FastMath : Flag.None;
  return op >= Op.FAdd && op <= Op.FNeg ? Flag.FastMath : Flag.None;
}

function mayHaveFloatLanes(lanes: string): boolean {
  return lanes.startsWith("f") || lanes.startsWith("F") || lanes.startsWith("A");
}
