// How opcodes, predicates and flags are spelled.

import { intrinsicOf } from "./intrinsics.ts";
import { isCastOp, isIntrinsicOp, Op } from "./opcodes.ts";
import { Flag } from "./rows.ts";

const words = (text: string): string[] => text.split(" ");

const OP_NAMES: string[] = [
  ...words("none argument block debug int float null undef poison zero vector aggregate global expression"),
  ...words("add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem fneg"),
  ...words("trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr addrspacecast"),
  ...words("bitcast icmp fcmp select freeze getelementptr"),
  ...Array.from({ length: Op.MaskedScatter - Op.UMin + 1 }, (_, index) =>
    index + Op.UMin === Op.FTrunc ? "ftrunc" : intrinsicOf(index + Op.UMin).name,
  ),
  ...words("extractelement insertelement shufflevector extractvalue insertvalue phi"),
  ...words("alloca load store fence cmpxchg atomicrmw va_arg call landingpad catchpad cleanuppad"),
  ...words("ret br switch indirectbr invoke callbr resume catchswitch catchret cleanupret unreachable"),
];

const INTEGER_PREDICATES = words(" eq ugt uge ult ule ne    sgt sge slt sle");
const FLOAT_PREDICATES = words("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true");

/** An instruction's keyword, or an intrinsic's name without `llvm.` (`uadd.sat`). `llvm.trunc` is `ftrunc`. */
export function opName(op: Op): string {
  return OP_NAMES[op];
}

/** The instruction or intrinsic that {@link opName} calls `text`. */
export function opNamed(text: string): Op | undefined {
  const op = OP_NAMES.indexOf(text, Op.Add);
  return op < 0 ? undefined : op;
}

/** `op` is `Op.ICmp` or `Op.FCmp`. */
export function predicateName(op: Op, predicate: number): string {
  return (op === Op.ICmp ? INTEGER_PREDICATES : FLOAT_PREDICATES)[predicate];
}

export function predicateNamed(op: Op, text: string): number | undefined {
  const predicate = (op === Op.ICmp ? INTEGER_PREDICATES : FLOAT_PREDICATES).indexOf(text);
  return predicate < 0 || text === "" ? undefined : predicate;
}

/** Each keyword and the flags that it sets, in the order that LLVM prints them. */
export const FLAG_KEYWORDS: ReadonlyMap<string, number> = new Map([
  ["inbounds", Flag.InBounds | Flag.NoSignedWrap],
  ["nusw", Flag.NoSignedWrap],
  ["nuw", Flag.NoUnsignedWrap],
  ["nsw", Flag.NoSignedWrap],
  ["exact", Flag.Exact],
  ["disjoint", Flag.Disjoint],
  ["nneg", Flag.NonNegative],
  ["samesign", Flag.SameSign],
  ["fast", Flag.FastMath],
  ["reassoc", Flag.AllowReassociation],
  ["nnan", Flag.NoNaNs],
  ["ninf", Flag.NoInfinities],
  ["nsz", Flag.NoSignedZeros],
  ["arcp", Flag.AllowReciprocal],
  ["contract", Flag.AllowContract],
  ["afn", Flag.ApproximateFunctions],
]);

/** The keywords that spell `flags` on `op`. */
export function flagKeywords(op: Op, flags: number): string[] {
  const keywords: string[] = [];
  let left = flags & Flag.Keywords;
  if (left & Flag.InBounds) left |= Flag.NoSignedWrap;
  for (const [keyword, mask] of FLAG_KEYWORDS) {
    if (left === 0) break;
    if ((left & mask) !== mask || (keyword === "nusw" && op !== Op.GetElementPtr)) continue;
    keywords.push(keyword);
    left &= ~mask;
  }
  return keywords;
}

/** The keyword flags that `op` can have. Those of a select, phi or call also need a floating-point result. */
export function allowedFlags(op: Op): number {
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
  if (isCastOp(op)) return op === Op.FPTrunc || op === Op.FPExt ? Flag.FastMath : 0;
  if (isIntrinsicOp(op)) return /^[fFA]/.test(intrinsicOf(op).lanes) ? Flag.FastMath : 0;
  return op >= Op.FAdd && op <= Op.FNeg ? Flag.FastMath : 0;
}
