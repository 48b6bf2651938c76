// Opcodes and predicates. TypeScript and AssemblyScript both compile this file. opcode_table.ts says what each opcode is like.

export enum Op {
  None,
  /** A: its position. */
  Argument,
  /** A: its position. B: its terminator. */
  Block,
  /** A debug record or a call of `llvm.dbg.*`. Its operands are the local values that it names. */
  Debug,

  // Constants. With a vector type, `Int`, `Float` and `Null` are splats, however the text spells them.
  /** Up to 64 bits, A and B are the low and high half, zero-extended. Wider, A is where its 32-bit words start. */
  Int,
  /** The bits in the type's own format, stored like those of `Int`. */
  Float,
  Null,
  Undef,
  Poison,
  /** `zeroinitializer` of anything but integers, floats, pointers and their vectors. */
  Zero,
  /** Operands: the lanes, which are not all one `Int`, `Float`, `Null`, `Undef` or `Poison`. */
  Vector,
  /** Operands: the members of a struct or array. */
  Aggregate,
  /** A: its index among the module's globals. */
  Global,
  /**
   * Any other constant: an expression, `blockaddress`, inline assembly, metadata, `none`.
   * A: a number that only equal texts share. B: a row outside any block that computes it, or 0.
   * A GEP that the combiner made has empty text, and a GEP's operands, flags and field A.
   */
  Expression,

  Add,
  Sub,
  Mul,
  UDiv,
  SDiv,
  URem,
  SRem,
  Shl,
  LShr,
  AShr,
  And,
  Or,
  Xor,
  FAdd,
  FSub,
  FMul,
  FDiv,
  FRem,
  FNeg,

  Trunc,
  ZExt,
  SExt,
  FPTrunc,
  FPExt,
  FPToUI,
  FPToSI,
  UIToFP,
  SIToFP,
  PtrToInt,
  PtrToAddr,
  IntToPtr,
  AddrSpaceCast,
  BitCast,

  /** A: the `Predicate`. */
  ICmp,
  /** A: the `FloatPredicate`. */
  FCmp,
  Select,
  Freeze,
  /** A: the source element type. */
  GetElementPtr,

  // Lane-wise intrinsics. The operands of an intrinsic are its arguments, with no callee.
  UMin,
  UMax,
  SMin,
  SMax,
  UAddSat,
  SAddSat,
  USubSat,
  SSubSat,
  UShlSat,
  SShlSat,
  /** Operand 1 of these three is a scalar `i1` constant, also for vectors. */
  Abs,
  Ctlz,
  Cttz,
  Ctpop,
  BSwap,
  BitReverse,
  FShl,
  FShr,
  UCmp,
  SCmp,
  /** Operand 2 of these four is the scalar scale. */
  SMulFix,
  UMulFix,
  SMulFixSat,
  UMulFixSat,
  PtrMask,
  FAbs,
  CopySign,
  MinNum,
  MaxNum,
  Minimum,
  Maximum,
  MinimumNum,
  MaximumNum,
  Sqrt,
  Fma,
  FMulAdd,
  Floor,
  Ceil,
  FTrunc,
  Rint,
  NearbyInt,
  Round,
  RoundEven,
  Canonicalize,
  Sin,
  Cos,
  Tan,
  ASin,
  ACos,
  ATan,
  ATan2,
  SinH,
  CosH,
  TanH,
  Exp,
  Exp2,
  Exp10,
  Log,
  Log2,
  Log10,
  Pow,
  /** Operand 1 of these two is scalar, also for vectors. */
  PowI,
  IsFPClass,
  LdExp,
  LRint,
  LLRint,
  LRound,
  LLRound,
  FPToUISat,
  FPToSISat,
  // These return a struct of two members.
  UAddWithOverflow,
  SAddWithOverflow,
  USubWithOverflow,
  SSubWithOverflow,
  UMulWithOverflow,
  SMulWithOverflow,
  FrExp,
  ModF,
  SinCos,
  SinCosPi,

  ReduceAdd,
  ReduceMul,
  ReduceAnd,
  ReduceOr,
  ReduceXor,
  ReduceUMin,
  ReduceUMax,
  ReduceSMin,
  ReduceSMax,
  ReduceFAdd,
  ReduceFMul,
  ReduceFMin,
  ReduceFMax,
  /** A: its row in `TARGET_INTRINSICS`. */
  TargetIntrinsic,
  VectorReverse,
  Assume,
  // In either signature, B is the alignment, which is no operand.
  /** Operands of these two: address, mask, pass-through. */
  MaskedLoad,
  MaskedGather,
  /** Operands of these two: value, address, mask. */
  MaskedStore,
  MaskedScatter,

  ExtractElement,
  InsertElement,
  /** Operand 2 is the mask, a constant vector of `i32`. */
  ShuffleVector,
  /** The indices of these two are trailing `i32` operands. */
  ExtractValue,
  InsertValue,
  /** Operands: value, block, value, block... */
  Phi,

  /** A: the allocated type. B: the alignment, 0 if not written. Operand, if any: the count. */
  Alloca,
  /** B of these two: the alignment, 0 if not written. */
  Load,
  Store,
  Fence,
  CmpXchg,
  AtomicRmw,
  VAArg,
  /** Operands: callee, arguments, bundle operands. A: the number of arguments. */
  Call,
  LandingPad,
  CatchPad,
  CleanupPad,

  // Terminators. Their successors are their `Block` operands.
  Ret,
  /** A: the `Chance` that its branch weights give to the first successor, or 0 if it has none. */
  Br,
  /** Operands: condition, default, then constant and block for each case. */
  Switch,
  IndirectBr,
  /** These two are laid out like `Call`, with their successors last. */
  Invoke,
  CallBr,
  Resume,
  CatchSwitch,
  CatchRet,
  CleanupRet,
  Unreachable,
  Count,
}

/** A chance is a number from 1 up to this. */
export enum Chance {
  Certain = 1 << 16,
}

/** An integer compare is the set of orderings for which it holds, so compares combine by bitwise logic. */
export enum Predicate {
  Eq = 1,
  Ugt = 2,
  Uge = 3,
  Ult = 4,
  Ule = 5,
  Ne = 6,
  /** Not a predicate: the bit that the four signed ones add. */
  Signed = 8,
  Sgt = 10,
  Sge = 11,
  Slt = 12,
  Sle = 13,
}

/** The same encoding, with 8 for "unordered". */
export enum FloatPredicate {
  False,
  Oeq,
  Ogt,
  Oge,
  Olt,
  Ole,
  One,
  Ord,
  Uno,
  Ueq,
  Ugt,
  Uge,
  Ult,
  Ule,
  Une,
  True,
}

/** The predicate, integer or float, that gives the same result with the operands exchanged. */
export function swapPredicate<P extends number>(predicate: P): P {
  return ((predicate & 9) | ((predicate & 2) << 1) | ((predicate & 4) >> 1)) as P;
}

export function isEquality(predicate: Predicate): boolean {
  return predicate === Predicate.Eq || predicate === Predicate.Ne;
}

export function invertPredicate(predicate: Predicate): Predicate {
  return predicate ^ 7;
}

export function invertFloatPredicate(predicate: FloatPredicate): FloatPredicate {
  return predicate ^ 15;
}
