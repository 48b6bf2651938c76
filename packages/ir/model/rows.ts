// The record layout. TypeScript and AssemblyScript both compile this file, so it holds only enums.

/** The 32-bit fields of a node row. Row 0 is never used, so 0 means "no node". */
export enum NodeField {
  Op,
  /** The result's row in the type table. */
  Type,
  /** A set of {@link Flag}. */
  Flags,
  /** A set of {@link State}. */
  State,
  /** The first of the node's consecutive operand rows, which are in text order. */
  FirstOperand,
  OperandCount,
  /** `A` and `B` hold what is particular to an opcode; see `Op`. */
  A,
  B,
  /** The `Op.Block` row that holds an instruction. 0 for everything else. */
  Block,
  /** One list runs through the function: each block, then its instructions. Debug records are not on it. */
  Previous,
  Next,
  /** From `range(...)` or a one-pair `!range`: an `Op.Int` row with the lower bound, followed by a row with the upper. */
  Range,
  /** The source row at whose place a node is printed, and whose `!dbg` it has. A source row is its own anchor. */
  Anchor,
  /** 0 for none, n + 1 for `%n`, negative for a named value. Copying the field hands the name on. */
  Name,
  /** Byte offsets of the node's source text. Both are 0 for a node that has none. */
  TextStart,
  TextEnd,
  Size,
}

/** The 32-bit fields of an operand row. Row 0 is never used. */
export enum OperandField {
  Value,
  User,
  /** Byte offsets of the value's text, without its type. */
  TextStart,
  TextEnd,
  /** 1 once the text no longer spells the value. */
  Changed,
  /** The value's use list. Only the combiner maintains it. */
  NextUse,
  PreviousUse,
  Size,
}

/** How a node differs from its source text. */
export enum State {
  /** Deleted, and off the list. */
  Dead = 1 << 0,
  /** Some operand is `Changed`: the text stays, with new operands spliced in. */
  Spliced = 1 << 1,
  /** The flags, predicate or operand order changed: the node is printed from its fields. */
  Reprinted = 1 << 2,
  /** What made the node `Flag.Annotated` is dropped. Its `!dbg` stays. */
  Stripped = 1 << 3,
  /** A new node that is one piece of its anchor, and takes the metadata that holds for each piece. */
  Piece = 1 << 4,
  /** Like `Reprinted`, where only the keyword flags changed, so that the rest of the text can stay. */
  Reflagged = 1 << 5,
  /** Dead, but a debug record needs its value. Its operands stay up to date, as those of a record do. */
  Salvaged = 1 << 6,
}

export enum Flag {
  None = 0,
  NoUnsignedWrap = 1 << 0,
  /** `nsw`; on a GEP, `nusw`, which `inbounds` also sets. */
  NoSignedWrap = 1 << 1,
  Exact = 1 << 2,
  Disjoint = 1 << 3,
  NonNegative = 1 << 4,
  SameSign = 1 << 5,
  InBounds = 1 << 6,
  NoNaNs = 1 << 7,
  NoInfinities = 1 << 8,
  NoSignedZeros = 1 << 9,
  AllowReciprocal = 1 << 10,
  AllowContract = 1 << 11,
  ApproximateFunctions = 1 << 12,
  AllowReassociation = 1 << 13,
  FastMath = 0x7f << 7,
  /** All that is written as a keyword after the opcode. Dropping any of these is sound. */
  Keywords = (1 << 14) - 1,

  Volatile = 1 << 14,
  Atomic = 1 << 15,
  ReadsMemory = 1 << 16,
  WritesMemory = 1 << 17,
  /** May unwind, trap on purpose or never return. */
  MayNotContinue = 1 << 18,
  /**
   * Never removed, merged, moved or replaced: terminators, pads, fences, volatile and atomic accesses, token values,
   * inline assembly, `inalloca` and `swifterror` slots, and calls that are convergent, `musttail`, `strictfp`,
   * `nomerge` or carry bundles.
   */
  Pinned = 1 << 19,

  /** Has call-site attributes or metadata that promise something: anything but `!dbg` and `!DIAssignID`. */
  Annotated = 1 << 20,
  /** An argument, call or load that is promised to be neither undef nor poison. */
  NoUndef = 1 << 21,
  /** An argument, call, load or global that is promised to be poison or not null. */
  NonNull = 1 << 22,
  /** An argument or call result that is `signext`. */
  SignExtended = 1 << 23,
  /** A global whose name starts with `llvm.`. */
  Intrinsic = 1 << 24,
  /** A variable that no other global's name can reach, but an alias. */
  OwnVariable = 1 << 25,
  /** A constant global whose initializer can be read. */
  KnownContents = 1 << 26,
}

export enum TypeKind {
  Void,
  Integer,
  Half,
  BFloat,
  Float,
  Double,
  X86Fp80,
  Fp128,
  PpcFp128,
  Pointer,
  Vector,
  ScalableVector,
  Array,
  Struct,
  Function,
  Label,
  Metadata,
  Token,
  /** `x86_mmx`, `x86_amx`, `target(...)` and opaque structs. */
  Opaque,
}

/** The 32-bit fields of a type row. Types are interned: equal rows have equal numbers. Row 0 is `void`. */
export enum TypeField {
  Kind,
  /** The type of one lane of a vector; for any other type, the type itself. */
  Scalar,
  /** The width of one lane: an integer's or a float's bits, or a pointer's if the data layout is known. Else 0. */
  Bits,
  /** Lanes of a vector (the least, if scalable), members of a struct, parameters, or elements of an array (-1 past 2^31). */
  Count,
  /** A vector's or array's element, a function's result, or a typed pointer's pointee (0 for `ptr`). */
  Element,
  /** The first member row of a struct or function. */
  FirstMember,
  AddressSpace,
  /** The width of GEP arithmetic on a pointer or a vector of them. 0 if the data layout is unknown. */
  IndexBits,
  /** Bytes from one array element to the next. -1 if unsized, scalable, past 2^31, or the data layout is unknown. */
  AllocSize,
  /** The ABI alignment in bytes. 0 if unknown. */
  Alignment,
  /** 1 for a function that takes further arguments. */
  IsVariadic,
  IsPacked,
  /** The two halves of an array's length. */
  ArrayLength,
  ArrayLengthHigh,
  /** 1 for a `%name`, opaque or not. */
  IsNamed,
  /** 1 if values of the type can lie in memory, even if their size is unknown here. */
  IsSized,
  /** How deeply the type's spelling nests. */
  Depth,
  /** Where the engine keeps the text of a named or target type. */
  TextStart,
  TextLength,
  Hash,
  Size,
}

/** The 32-bit fields of a member row. */
export enum MemberField {
  Type,
  /** Bytes from the start of the struct. -1 if unknown. */
  Offset,
  Size,
}

/** What a function's attributes and its module say about the meaning of its instructions. */
export enum Trait {
  KnownLayout = 1 << 0,
  BigEndian = 1 << 1,
  TypedPointers = 1 << 2,
  StrictFloat = 1 << 3,
  /** Some denormal mode is not IEEE. */
  FlushesDenormals = 1 << 4,
  NullIsValid = 1 << 5,
  /** The data layout has non-integral pointers. */
  NonIntegralPointers = 1 << 6,
  /** `optnone` or `naked`, or the function cannot be printed once changed. */
  Untouchable = 1 << 7,
  /** `optsize` or `minsize`. */
  OptimizedForSize = 1 << 8,
  /** The module's triple names an architecture. */
  KnownMachine = 1 << 9,
}

// biome-ignore-start lint/suspicious/noDuplicateEnumValues: a release brings several features
/** The first LLVM release that reads each piece of syntax. */
export enum Since {
  Oldest = 14,
  OpaquePointers = 15,
  Disjoint = 18,
  NonNegative = 18,
  Splat = 18,
  NumberGaps = 18,
  TruncFlags = 19,
  GepFlags = 19,
  FloatNonNegative = 19,
  ThreeWayCompare = 19,
  VectorReverse = 19,
  DebugRecords = 19,
  SameSign = 20,
  CastFastMath = 20,
  MaskedAlignAttribute = 22,
  Newest = 22,
}
// biome-ignore-end lint/suspicious/noDuplicateEnumValues: end of the releases
