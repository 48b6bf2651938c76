// The layout of a rule table. TypeScript and AssemblyScript both compile this file, so it holds only enums.
//
// The table is a tree of states. Matched nodes are numbered breadth-first in _slots_: the root is slot 0, and an edge
// that matches an instruction appends its operands. A state at depth n tests slot n.
//
//     state: edge count, keys in ascending order, distance from the state to each edge's state, leaves, 0
//     leaf:  length, rank, rule, `Keep`, steps, Step.Build, steps that fill extra slots, Step.Build, term,
//              perhaps a binding
//     binding: the variant's number in the table, count, the lane type of each of its type variables,
//              count, a shape for each of its shapes, count, the slot of each mask and constant index
//
// A _shape_ is a slot that has it, or -1 for a scalar. _Extra slots_ follow those of the left side. They hold what facts
// are asked about, and a constant of each type that only the right side has.

/** What an edge asks of its slot. */
export enum Key {
  Any,
  /** Plus a slot: the same node as in that one. */
  Same,
  /** An integer or a float, or a vector of them that may have undef and poison lanes. */
  Number = 100,
  Zero,
  One,
  AllOnes,
  Null,
  Undef,
  Poison,
  /** Plus 16 times the opcode, plus the predicate or `Operator.member`. */
  Operator = 128,
}

export enum LeafField {
  Length,
  /** Of the leaves that accept a node, those of the lowest rank are tried first, and of them the earliest rule. */
  Rank,
  Rule,
  Keep,
  Steps,
}

/** When a rule's result is kept. */
export enum Keep {
  NoLarger,
  Always,
  Cheaper,
}

/** Why a rule whose instructions are all there has not fired. */
export enum Miss {
  /** The outcome of its steps, which may all have passed. */
  Steps,
  NotBuilt,
  Unchecked,
  Unchanged,
  Larger,
  Costlier,
  BurdensLoop,
  NoTarget,
  NoPrice,
  Price,
}

/** A lane type is written as `4 * n + TypeSource`. */
export enum TypeSource {
  /** That of slot n. */
  Slot,
  /** The integer of n bits. */
  Integer,
  /** The integer as wide as a lane of slot n. */
  IntegerLikeSlot,
  /** The float whose `TypeKind` is n. */
  Float,
}

export enum LaneClassBit {
  Integer = 1,
  Float = 2,
  Pointer = 4,
  Other = 8,
}

/** The tests of a leaf, each with the words that follow it. */
export enum Step {
  /** Ends the tests. */
  Build,
  /** slot, flags */
  HasFlags,
  /** slot, a set of `LaneClassBit` */
  HasClass,
  /** slot, lane type */
  HasType,
  /** slot, slot */
  SameShape,
  /** slot */
  IsScalar,
  /** slot: its arithmetic is that of IEEE 754. */
  IsPlainFloat,
  /** slot */
  HasNoUndefLane,
  /** slot, expression */
  Equals,
  /** expression */
  Holds,
  /** slot */
  IsVector,
  /** slot: it is no scalable vector. */
  IsFixed,
  /** slot: it is a mask of few lanes, none of them undef. */
  IsMask,
  /** slot: it is an insert or extract whose index is a constant that names a lane. */
  HasLaneIndex,
  /** No matched constant differs from lane to lane. */
  IsUniform,
  /** The module has a data layout. */
  HasLayout,
  /** The function has not been scalarized. */
  MayMakeVectors,
  /** the LLVM release that the right side needs */
  HasRelease,
  /** extra slot, lanes */
  NewLength,
  /** lane type, shape, then the `Derived` part of a type of that size, its given parts, and an extra slot */
  SameSize,
  /** Starts an attempt for `Ask`, which ends with the steps. */
  Begin,
  /** extra slot, lane type, shape, term */
  Ask,
  /** count of slots, variant: runs the steps that follow, tells the host how far they got, and fails. */
  Report,
}

export enum Derived {
  /** lane type, shape */
  Nothing,
  /** shape */
  Integers,
  /** lane type. One lane is a scalar. */
  Lanes,
  /** lane type */
  VectorLanes,
}

/** Expressions, in prefix order. Each takes its type from its user. */
export enum Code {
  /** value */
  Integer,
  /** least width, count, then as many words, the signed highest first */
  LongInteger,
  /** the low and high word of a double */
  Float,
  SignedMinimum,
  /** slot */
  Constant,
  /** lane type */
  Width,
  /** opcode, left, right */
  Binary,
  /** predicate, lane type, left, right */
  Compare,
  /** opcode of a `with.overflow` intrinsic, lane type, left, right */
  Overflows,
  /** opcode of `ctlz`, `cttz` or `ctpop`, operand */
  Count,
  /** opcode, predicate, count, then a lane type and an expression for each operand */
  Fold,
  /** lane type, operand */
  ZeroExtend,
  SignExtend,
  /** condition, then a length and an expression for each arm */
  Choice,
  /** slot, flag */
  HasFlag,
  /** `FactCode`, slot, slot, immediate */
  Fact,
  Lane,
  /** shape */
  LaneCount,
  /** slot */
  LaneIndex,
  /** slot, an `i32` expression for the lane */
  MaskEntry,
  /** shape, operand */
  Every,
  /** lane type, operand */
  IsUndefined,
  Undefined,
  /** slot */
  NoRepeats,
  BigEndian,
}

/** The right side, in prefix order. A term has the type of its user, unless it starts with `Retype`. */
export enum Make {
  /** slot */
  Slot,
  /** expression */
  Constant,
  Poison,
  Undef,
  Null,
  /** lane type, the slot whose shape it has or -1 for a scalar, term */
  Retype,
  /** 16 times the opcode plus the predicate or member, flags, `MoreFlags`, count, operands */
  Operation,
  /** For the last operand of a shuffle: expression */
  Mask,
  /** After the size of a typed GEP: the slot of a GEP whose element it has */
  MatchedElement,
  /** In that place: lane type */
  NamedElement,
}

export enum MoreFlags {
  End,
  /** flags, count, slots: those of the flags that all the slots have */
  Carried,
  /** flag, expression */
  Conditional,
}

/** The names of facts.ts. */
export enum FactCode {
  Zeros,
  Ones,
  SignBits,
  UnsignedMin,
  UnsignedMax,
  SignedMin,
  SignedMax,
  Nonneg,
  Negative,
  Nonzero,
  IsPow2,
  IsPow2OrZero,
  NoCommonBits,
  Known,
  Implies,
  NeverBoth,
  AlwaysEither,
  NeverNan,
  NeverInfinite,
  NeverZero,
  NeverNegativeZero,
  NeverBelowZero,
  SignClear,
  NotPoison,
  NotUndef,
  ImpliesPoison,
  IsConstant,
  IsVector,
  IsSplat,
  OneUse,
  Same,
  SameBlock,
}
