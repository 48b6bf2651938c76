// One row for each opcode. TypeScript and AssemblyScript both compile this file.
import { Op } from "./opcodes.ts";
import { Flag } from "./rows.ts";

/** An opcode is in at most one. Join several with `|` to ask for any of them. */
export enum Family {
  Other = 0,
  /** `Op.Int` and `Op.Float`. */
  Number = 1 << 0,
  /** Constants whose bits only the linker knows. */
  Symbolic = 1 << 1,
  /** `add`, `sub` and `mul`. */
  Arithmetic = 1 << 2,
  /** Remainders too. */
  Division = 1 << 3,
  Shift = 1 << 4,
  Logic = 1 << 5,
  FloatBinary = 1 << 6,
  /** `trunc`, `zext` and `sext`. */
  Resize = 1 << 7,
  /** Between pointers and integers. */
  PointerCast = 1 << 8,
  Compare = 1 << 9,
  MinMax = 1 << 10,
  /** Sums and differences. */
  Saturating = 1 << 11,
  SaturatingShift = 1 << 12,
  BitCount = 1 << 13,
  /** Reversals and funnel shifts. */
  BitOrder = 1 << 14,
  ThreeWay = 1 << 15,
  FixedPoint = 1 << 16,
  FloatMinMax = 1 << 17,
  /** Float intrinsics whose exact result IEEE 754 fixes. */
  Algebraic = 1 << 18,
  Rounding = 1 << 19,
  Transcendental = 1 << 20,
  RoundingToInteger = 1 << 21,
  Overflow = 1 << 22,
  IntegerReduction = 1 << 23,
  FloatReduction = 1 << 24,
  MaskedRead = 1 << 25,
  MaskedWrite = 1 << 26,
  LaneMove = 1 << 27,
  Memory = 1 << 28,
  Pad = 1 << 29,
  IntegerBinary = Arithmetic | Division | Shift | Logic,
  FloatFunction = FloatMinMax | Algebraic | Rounding | Transcendental,
}

/** The properties that cut across families. */
export enum Is {
  Nothing = 0,
  Constant = 1 << 0,
  /** A constant whose splat is the same opcode with a vector type. */
  Uniform = 1 << 1,
  Instruction = 1 << 2,
  Intrinsic = 1 << 3,
  /** The result depends on the operands alone, and computing it has no effect. A division can still be undefined. */
  Pure = 1 << 4,
  /** Lane i of the result depends on lane i of the vector operands alone. A bitcast must also keep the lane count. */
  LaneWise = 1 << 5,
  /** Without flags it has a value for all operands, once a divisor or a shift amount is made safe. */
  Total = 1 << 6,
  /** The first two operands can be exchanged. Those of a compare can too, with `swapPredicate`. */
  Commutative = 1 << 7,
  /** The signed one of two twins. */
  Signed = 1 << 8,
  Cast = 1 << 9,
  /** It returns a struct of two members. */
  Pair = 1 << 10,
  /** Operand 1 says whether one input, zero or the least number, gives poison. */
  MaybePoison = 1 << 11,
  Terminator = 1 << 12,
}

/** An intrinsic that has its own opcode. */
export class Intrinsic {
  /** Without `llvm.` and the type suffixes. */
  name: string = "";
  /**
   * The result's type and then each argument's, one letter each. `T` is the overloaded type and `U` a second one of the
   * same shape; `e` is one lane of T, `m` its mask, `p` a pointer, `P` a vector of pointers as long as T, `n` any scalar
   * integer, `b` and `w` a constant `i1` and `i32`, and `v` void. `O`, `F` and `D` are the pairs `{T, m}`, `{T, U}`, `{T, T}`.
   */
  signature: string = "";
  /** The lanes of T and then of U: `i`nteger, `f`loat, `p`ointer or `a`ny. A capital asks for a vector. */
  lanes: string = "";
  /** The letters of the types in the name's suffix. */
  suffix: string = "";
}

export const opFamilies: Int32Array = new Int32Array(Op.Count);
export const opProperties: Int32Array = new Int32Array(Op.Count);
export const opFlags: Int32Array = new Int32Array(Op.Count);
export const baseOps: Int32Array = new Int32Array(Op.Count);
export const opNames: string[] = new Array<string>(Op.Count);
export const intrinsics: Intrinsic[] = new Array<Intrinsic>(Op.Count);

function define(op: Op, name: string, family: Family, properties: Is, flags: Flag = Flag.None): void {
  opNames[op] = name;
  opFamilies[op] = family;
  opProperties[op] = properties;
  opFlags[op] = flags;
}

/** `types` holds the signature, the lanes and the suffix of an `Intrinsic`. */
function intrinsic(op: Op, name: string, types: string, family: Family, properties: Is, base: Op = Op.None): void {
  const parts = types.split(" ");
  const mayHaveFloats = parts[1].length > 0 && "fFA".includes(parts[1].charAt(0));
  define(op, name, family, properties | Is.Intrinsic, mayHaveFloats ? Flag.FastMath : Flag.None);
  intrinsics[op] = { name, signature: parts[0], lanes: parts[1], suffix: parts[2] };
  baseOps[op] = base;
}

const UNIFORM = Is.Constant | Is.Uniform;
const EFFECT = Is.Instruction;
const TERMINATOR = Is.Instruction | Is.Terminator;
const PURE = Is.Instruction | Is.Pure;
const LANE_WISE = PURE | Is.LaneWise;
const TOTAL = LANE_WISE | Is.Total;
const PAIR = LANE_WISE | Is.Pair;
const COMMUTING_PAIR = PAIR | Is.Commutative;
const WRAP_FLAGS = Flag.NoUnsignedWrap | Flag.NoSignedWrap;

define(Op.None, "none", Family.Other, Is.Nothing);
define(Op.Argument, "argument", Family.Other, Is.Nothing);
define(Op.Block, "block", Family.Other, Is.Nothing);
define(Op.Debug, "debug", Family.Other, Is.Nothing);

define(Op.Int, "int", Family.Number, UNIFORM);
define(Op.Float, "float", Family.Number, UNIFORM);
define(Op.Null, "null", Family.Other, UNIFORM);
define(Op.Undef, "undef", Family.Other, UNIFORM);
define(Op.Poison, "poison", Family.Other, UNIFORM);
define(Op.Zero, "zero", Family.Other, Is.Constant);
define(Op.Vector, "vector", Family.Other, Is.Constant);
define(Op.Aggregate, "aggregate", Family.Other, Is.Constant);
define(Op.Global, "global", Family.Symbolic, Is.Constant);
define(Op.Expression, "expression", Family.Symbolic, Is.Constant);

define(Op.Add, "add", Family.Arithmetic, TOTAL | Is.Commutative, WRAP_FLAGS);
define(Op.Sub, "sub", Family.Arithmetic, TOTAL, WRAP_FLAGS);
define(Op.Mul, "mul", Family.Arithmetic, TOTAL | Is.Commutative, WRAP_FLAGS);
define(Op.UDiv, "udiv", Family.Division, TOTAL, Flag.Exact);
define(Op.SDiv, "sdiv", Family.Division, TOTAL | Is.Signed, Flag.Exact);
define(Op.URem, "urem", Family.Division, TOTAL);
define(Op.SRem, "srem", Family.Division, TOTAL | Is.Signed);
define(Op.Shl, "shl", Family.Shift, TOTAL, WRAP_FLAGS);
define(Op.LShr, "lshr", Family.Shift, TOTAL, Flag.Exact);
define(Op.AShr, "ashr", Family.Shift, TOTAL | Is.Signed, Flag.Exact);
define(Op.And, "and", Family.Logic, TOTAL | Is.Commutative);
define(Op.Or, "or", Family.Logic, TOTAL | Is.Commutative, Flag.Disjoint);
define(Op.Xor, "xor", Family.Logic, TOTAL | Is.Commutative);
define(Op.FAdd, "fadd", Family.FloatBinary, TOTAL | Is.Commutative, Flag.FastMath);
define(Op.FSub, "fsub", Family.FloatBinary, TOTAL, Flag.FastMath);
define(Op.FMul, "fmul", Family.FloatBinary, TOTAL | Is.Commutative, Flag.FastMath);
define(Op.FDiv, "fdiv", Family.FloatBinary, TOTAL, Flag.FastMath);
define(Op.FRem, "frem", Family.FloatBinary, TOTAL, Flag.FastMath);
define(Op.FNeg, "fneg", Family.Other, TOTAL, Flag.FastMath);

define(Op.Trunc, "trunc", Family.Resize, TOTAL | Is.Cast, WRAP_FLAGS);
define(Op.ZExt, "zext", Family.Resize, TOTAL | Is.Cast, Flag.NonNegative);
define(Op.SExt, "sext", Family.Resize, TOTAL | Is.Cast | Is.Signed);
define(Op.FPTrunc, "fptrunc", Family.Other, TOTAL | Is.Cast, Flag.FastMath);
define(Op.FPExt, "fpext", Family.Other, TOTAL | Is.Cast, Flag.FastMath);
define(Op.FPToUI, "fptoui", Family.Other, LANE_WISE | Is.Cast);
define(Op.FPToSI, "fptosi", Family.Other, LANE_WISE | Is.Cast | Is.Signed);
define(Op.UIToFP, "uitofp", Family.Other, TOTAL | Is.Cast, Flag.NonNegative);
define(Op.SIToFP, "sitofp", Family.Other, TOTAL | Is.Cast | Is.Signed);
define(Op.PtrToInt, "ptrtoint", Family.PointerCast, TOTAL | Is.Cast);
define(Op.PtrToAddr, "ptrtoaddr", Family.PointerCast, TOTAL | Is.Cast);
define(Op.IntToPtr, "inttoptr", Family.PointerCast, TOTAL | Is.Cast);
define(Op.AddrSpaceCast, "addrspacecast", Family.Other, TOTAL | Is.Cast);
define(Op.BitCast, "bitcast", Family.Other, TOTAL | Is.Cast);

define(Op.ICmp, "icmp", Family.Compare, TOTAL, Flag.SameSign);
define(Op.FCmp, "fcmp", Family.Compare, TOTAL, Flag.FastMath);
define(Op.Select, "select", Family.Other, TOTAL, Flag.FastMath);
define(Op.Freeze, "freeze", Family.Other, TOTAL);
define(Op.GetElementPtr, "getelementptr", Family.Other, TOTAL, Flag.InBounds | WRAP_FLAGS);

intrinsic(Op.UMin, "umin", "TTT i T", Family.MinMax, TOTAL | Is.Commutative);
intrinsic(Op.UMax, "umax", "TTT i T", Family.MinMax, TOTAL | Is.Commutative);
intrinsic(Op.SMin, "smin", "TTT i T", Family.MinMax, TOTAL | Is.Commutative | Is.Signed);
intrinsic(Op.SMax, "smax", "TTT i T", Family.MinMax, TOTAL | Is.Commutative | Is.Signed);
intrinsic(Op.UAddSat, "uadd.sat", "TTT i T", Family.Saturating, TOTAL | Is.Commutative, Op.Add);
intrinsic(Op.SAddSat, "sadd.sat", "TTT i T", Family.Saturating, TOTAL | Is.Commutative | Is.Signed, Op.Add);
intrinsic(Op.USubSat, "usub.sat", "TTT i T", Family.Saturating, TOTAL, Op.Sub);
intrinsic(Op.SSubSat, "ssub.sat", "TTT i T", Family.Saturating, TOTAL | Is.Signed, Op.Sub);
intrinsic(Op.UShlSat, "ushl.sat", "TTT i T", Family.SaturatingShift, LANE_WISE, Op.Shl);
intrinsic(Op.SShlSat, "sshl.sat", "TTT i T", Family.SaturatingShift, LANE_WISE | Is.Signed, Op.Shl);
intrinsic(Op.Abs, "abs", "TTb i T", Family.Other, LANE_WISE | Is.MaybePoison);
intrinsic(Op.Ctlz, "ctlz", "TTb i T", Family.BitCount, LANE_WISE | Is.MaybePoison);
intrinsic(Op.Cttz, "cttz", "TTb i T", Family.BitCount, LANE_WISE | Is.MaybePoison);
intrinsic(Op.Ctpop, "ctpop", "TT i T", Family.BitCount, TOTAL);
intrinsic(Op.BSwap, "bswap", "TT i T", Family.BitOrder, TOTAL);
intrinsic(Op.BitReverse, "bitreverse", "TT i T", Family.BitOrder, TOTAL);
intrinsic(Op.FShl, "fshl", "TTTT i T", Family.BitOrder, TOTAL);
intrinsic(Op.FShr, "fshr", "TTTT i T", Family.BitOrder, TOTAL);
intrinsic(Op.UCmp, "ucmp", "UTT ii UT", Family.ThreeWay, TOTAL);
intrinsic(Op.SCmp, "scmp", "UTT ii UT", Family.ThreeWay, TOTAL | Is.Signed);
intrinsic(Op.SMulFix, "smul.fix", "TTTw i T", Family.FixedPoint, LANE_WISE | Is.Signed);
intrinsic(Op.UMulFix, "umul.fix", "TTTw i T", Family.FixedPoint, LANE_WISE);
intrinsic(Op.SMulFixSat, "smul.fix.sat", "TTTw i T", Family.FixedPoint, LANE_WISE | Is.Signed);
intrinsic(Op.UMulFixSat, "umul.fix.sat", "TTTw i T", Family.FixedPoint, LANE_WISE);
intrinsic(Op.PtrMask, "ptrmask", "TTU pi TU", Family.Other, LANE_WISE);

intrinsic(Op.FAbs, "fabs", "TT f T", Family.Other, TOTAL);
intrinsic(Op.CopySign, "copysign", "TTT f T", Family.Other, TOTAL);
intrinsic(Op.MinNum, "minnum", "TTT f T", Family.FloatMinMax, TOTAL | Is.Commutative);
intrinsic(Op.MaxNum, "maxnum", "TTT f T", Family.FloatMinMax, TOTAL | Is.Commutative);
intrinsic(Op.Minimum, "minimum", "TTT f T", Family.FloatMinMax, TOTAL | Is.Commutative);
intrinsic(Op.Maximum, "maximum", "TTT f T", Family.FloatMinMax, TOTAL | Is.Commutative);
intrinsic(Op.MinimumNum, "minimumnum", "TTT f T", Family.FloatMinMax, TOTAL);
intrinsic(Op.MaximumNum, "maximumnum", "TTT f T", Family.FloatMinMax, TOTAL);
intrinsic(Op.Sqrt, "sqrt", "TT f T", Family.Algebraic, TOTAL);
intrinsic(Op.Fma, "fma", "TTTT f T", Family.Algebraic, TOTAL | Is.Commutative);
intrinsic(Op.FMulAdd, "fmuladd", "TTTT f T", Family.Algebraic, TOTAL | Is.Commutative);
intrinsic(Op.Floor, "floor", "TT f T", Family.Rounding, TOTAL);
intrinsic(Op.Ceil, "ceil", "TT f T", Family.Rounding, TOTAL);
intrinsic(Op.FTrunc, "trunc", "TT f T", Family.Rounding, TOTAL);
intrinsic(Op.Rint, "rint", "TT f T", Family.Rounding, TOTAL);
intrinsic(Op.NearbyInt, "nearbyint", "TT f T", Family.Rounding, TOTAL);
intrinsic(Op.Round, "round", "TT f T", Family.Rounding, TOTAL);
intrinsic(Op.RoundEven, "roundeven", "TT f T", Family.Rounding, TOTAL);
intrinsic(Op.Canonicalize, "canonicalize", "TT f T", Family.Algebraic, TOTAL);
intrinsic(Op.Sin, "sin", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Cos, "cos", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Tan, "tan", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.ASin, "asin", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.ACos, "acos", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.ATan, "atan", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.ATan2, "atan2", "TTT f T", Family.Transcendental, TOTAL);
intrinsic(Op.SinH, "sinh", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.CosH, "cosh", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.TanH, "tanh", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Exp, "exp", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Exp2, "exp2", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Exp10, "exp10", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Log, "log", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Log2, "log2", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Log10, "log10", "TT f T", Family.Transcendental, TOTAL);
intrinsic(Op.Pow, "pow", "TTT f T", Family.Transcendental, TOTAL);
intrinsic(Op.PowI, "powi", "TTn f Tn", Family.Other, TOTAL);
intrinsic(Op.IsFPClass, "is.fpclass", "mTw f T", Family.Other, TOTAL);
intrinsic(Op.LdExp, "ldexp", "TTU fi TU", Family.Other, TOTAL);
intrinsic(Op.LRint, "lrint", "UT fi UT", Family.RoundingToInteger, LANE_WISE);
intrinsic(Op.LLRint, "llrint", "UT fi UT", Family.RoundingToInteger, LANE_WISE);
intrinsic(Op.LRound, "lround", "UT fi UT", Family.RoundingToInteger, LANE_WISE);
intrinsic(Op.LLRound, "llround", "UT fi UT", Family.RoundingToInteger, LANE_WISE);
intrinsic(Op.FPToUISat, "fptoui.sat", "UT fi UT", Family.Other, LANE_WISE);
intrinsic(Op.FPToSISat, "fptosi.sat", "UT fi UT", Family.Other, LANE_WISE | Is.Signed);

intrinsic(Op.UAddWithOverflow, "uadd.with.overflow", "OTT i T", Family.Overflow, COMMUTING_PAIR, Op.Add);
intrinsic(Op.SAddWithOverflow, "sadd.with.overflow", "OTT i T", Family.Overflow, COMMUTING_PAIR | Is.Signed, Op.Add);
intrinsic(Op.USubWithOverflow, "usub.with.overflow", "OTT i T", Family.Overflow, PAIR, Op.Sub);
intrinsic(Op.SSubWithOverflow, "ssub.with.overflow", "OTT i T", Family.Overflow, PAIR | Is.Signed, Op.Sub);
intrinsic(Op.UMulWithOverflow, "umul.with.overflow", "OTT i T", Family.Overflow, COMMUTING_PAIR, Op.Mul);
intrinsic(Op.SMulWithOverflow, "smul.with.overflow", "OTT i T", Family.Overflow, COMMUTING_PAIR | Is.Signed, Op.Mul);
intrinsic(Op.FrExp, "frexp", "FT fi TU", Family.Other, PAIR);
intrinsic(Op.ModF, "modf", "DT f T", Family.Other, PAIR);
intrinsic(Op.SinCos, "sincos", "DT f T", Family.Other, PAIR);
intrinsic(Op.SinCosPi, "sincospi", "DT f T", Family.Other, PAIR);

intrinsic(Op.ReduceAdd, "vector.reduce.add", "eT I T", Family.IntegerReduction, PURE, Op.Add);
intrinsic(Op.ReduceMul, "vector.reduce.mul", "eT I T", Family.IntegerReduction, PURE, Op.Mul);
intrinsic(Op.ReduceAnd, "vector.reduce.and", "eT I T", Family.IntegerReduction, PURE, Op.And);
intrinsic(Op.ReduceOr, "vector.reduce.or", "eT I T", Family.IntegerReduction, PURE, Op.Or);
intrinsic(Op.ReduceXor, "vector.reduce.xor", "eT I T", Family.IntegerReduction, PURE, Op.Xor);
intrinsic(Op.ReduceUMin, "vector.reduce.umin", "eT I T", Family.IntegerReduction, PURE, Op.UMin);
intrinsic(Op.ReduceUMax, "vector.reduce.umax", "eT I T", Family.IntegerReduction, PURE, Op.UMax);
intrinsic(Op.ReduceSMin, "vector.reduce.smin", "eT I T", Family.IntegerReduction, PURE | Is.Signed, Op.SMin);
intrinsic(Op.ReduceSMax, "vector.reduce.smax", "eT I T", Family.IntegerReduction, PURE | Is.Signed, Op.SMax);
intrinsic(Op.ReduceFAdd, "vector.reduce.fadd", "eeT F T", Family.FloatReduction, PURE, Op.FAdd);
intrinsic(Op.ReduceFMul, "vector.reduce.fmul", "eeT F T", Family.FloatReduction, PURE, Op.FMul);
intrinsic(Op.ReduceFMin, "vector.reduce.fmin", "eT F T", Family.FloatReduction, PURE, Op.MinNum);
intrinsic(Op.ReduceFMax, "vector.reduce.fmax", "eT F T", Family.FloatReduction, PURE, Op.MaxNum);
// These have names and signatures of their own, in target_intrinsics.ts.
intrinsic(Op.TargetIntrinsic, "target.intrinsic", " I ", Family.Other, PURE);
intrinsic(Op.VectorReverse, "vector.reverse", "TT A T", Family.Other, PURE);
intrinsic(Op.Assume, "assume", "vm  ", Family.Other, EFFECT);
intrinsic(Op.MaskedLoad, "masked.load", "TpmT A Tp", Family.MaskedRead, EFFECT);
intrinsic(Op.MaskedGather, "masked.gather", "TPmT A TP", Family.MaskedRead, EFFECT);
intrinsic(Op.MaskedStore, "masked.store", "vTpm A Tp", Family.MaskedWrite, EFFECT);
intrinsic(Op.MaskedScatter, "masked.scatter", "vTPm A TP", Family.MaskedWrite, EFFECT);

define(Op.ExtractElement, "extractelement", Family.LaneMove, PURE);
define(Op.InsertElement, "insertelement", Family.LaneMove, PURE);
define(Op.ShuffleVector, "shufflevector", Family.LaneMove, PURE);
define(Op.ExtractValue, "extractvalue", Family.Other, PURE);
define(Op.InsertValue, "insertvalue", Family.Other, PURE);
define(Op.Phi, "phi", Family.Other, PURE, Flag.FastMath);
define(Op.Alloca, "alloca", Family.Memory, EFFECT);
define(Op.Load, "load", Family.Memory, EFFECT);
define(Op.Store, "store", Family.Memory, EFFECT);
define(Op.Fence, "fence", Family.Memory, EFFECT);
define(Op.CmpXchg, "cmpxchg", Family.Memory, EFFECT);
define(Op.AtomicRmw, "atomicrmw", Family.Memory, EFFECT);
define(Op.VAArg, "va_arg", Family.Memory, EFFECT);
define(Op.Call, "call", Family.Other, EFFECT, Flag.FastMath);
define(Op.LandingPad, "landingpad", Family.Pad, EFFECT);
define(Op.CatchPad, "catchpad", Family.Pad, EFFECT);
define(Op.CleanupPad, "cleanuppad", Family.Pad, EFFECT);

define(Op.Ret, "ret", Family.Other, TERMINATOR);
define(Op.Br, "br", Family.Other, TERMINATOR);
define(Op.Switch, "switch", Family.Other, TERMINATOR);
define(Op.IndirectBr, "indirectbr", Family.Other, TERMINATOR);
define(Op.Invoke, "invoke", Family.Other, TERMINATOR);
define(Op.CallBr, "callbr", Family.Other, TERMINATOR);
define(Op.Resume, "resume", Family.Other, TERMINATOR);
define(Op.CatchSwitch, "catchswitch", Family.Pad, TERMINATOR);
define(Op.CatchRet, "catchret", Family.Other, TERMINATOR);
define(Op.CleanupRet, "cleanupret", Family.Other, TERMINATOR);
define(Op.Unreachable, "unreachable", Family.Other, TERMINATOR);
