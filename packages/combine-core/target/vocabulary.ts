// What a description can tell the parts of the core that are code. TypeScript and AssemblyScript both compile this file.

/** Numbers that describe a machine. One that a description leaves out is 0. */
export enum Parameter {
  /** The width of an integer register. */
  RegisterBits,
  /** The width of a vector register; 0 if vectors are split into scalars. */
  VectorBits,
  /** How many integer registers a loop can use, and how many of those a call leaves alone. With 0, none run short. */
  Registers,
  SavedRegisters,
  VectorRegisters,
  /** The largest n for which `(x << n) + y` is one instruction. */
  LargestAddShift,
  /** The constant multiplies that the code generator turns into shifts and adds: a set of {@link Multiply}. */
  Multiplies,
  /** A set of {@link Strategy}, which is made from the target's `strategies`. */
  Strategies,
  /** 1 adds `ShiftAdds` to the strategies of a target that lists none. */
  SearchesSums,
  /** 1 if the code generator turns `(x << n + k) + (y << n)` into `((x << k) + y) << n`. */
  FactorsShifts,
  /** 1 if a shift or shift-add can zero-extend its 32-bit operand for free. */
  ShiftsWords,
  /** If not 0, a constant that no pattern loads is built by shifts, and adds of signed immediates this wide. */
  ImmediateBits,
  /** A constant that would take more of those is loaded from memory. */
  MostConstantSteps,

  /** 1 if a constant that is cast to its own type in another block stays in a register, and is no longer seen. */
  HoldsConstants,

  /** 1 if a sum of two pairs of registers is an add and an add with carry. */
  AddsWithCarry,
  /** 1 if integer code may pass through a register for doubles. */
  ConvertsToDouble,

  // Branches.
  /** The scalar choices that become a branch around the false arm: a set of {@link Branching}. */
  SelectsByBranch,
  /** 1 if a branch on `and` or `or` becomes a branch for each test. */
  SplitsConditions,

  // Scalar addresses.
  /** 1 if an access that is not aligned to its size is split into pieces that are. */
  SplitsUnaligned,
  LeastDisplacement,
  GreatestDisplacement,
  /** The sum of the factors by which an index register can be scaled, such as 1 + 2 + 4 + 8. */
  IndexScales,
  /** 1 if an address can have an index and a displacement at once. */
  IndexWithDisplacement,

  // Gathers and scatters.
  /** A {@link Gathers}. If it is not 0, gathers and scatters are priced by the roles below, and shaped. */
  Gathers,

  // Shuffles.
  /** 1 if a vector shorter than a register has its lanes spread out over it. Otherwise they stay at the low end. */
  SpreadsLanes,
  /** 1 if the code generator finds the widest lanes in which a shuffle can be done. */
  WidensShuffles,

  Size,
}

/** Ways to shape code. A rewrite of any of them is kept only if it is cheaper. */
export enum Strategy {
  /** Regroups sums of scaled terms, for machines with a shift-add. */
  ShiftAdds = 1 << 0,
  /** Finds the remainder of a small value by a subtraction. */
  Remainders = 1 << 1,
  /** Gives gathers and scatters a base, an index and a scale, as x86 has them. */
  Gathers = 1 << 2,
  /** Works on the scalars of which a vector is made. */
  Splats = 1 << 3,
  /** Takes a field of a wide product from its high and low halves. */
  HighProducts = 1 << 4,
  /** Computes only the wanted lanes of wide operations, or the even and the odd ones apart, as suits MVE. */
  Interleaves = 1 << 5,
  /** Does a shuffle in several steps, for machines with no general permute. */
  ShuffleSteps = 1 << 6,
  /** Lays out the vector code of each block anew, in the instructions of AVX2 and AVX-512, or of MVE. */
  X86Layouts = 1 << 7,
  MveLayouts = 1 << 8,

  // Scalars, and the loops around them.
  /** Tests both ends of a clamp from 0 at once. */
  Clamps = 1 << 20,
  /** Finds the carries of a chain of adds in the upper half of one sum of twice the width. */
  Carries = 1 << 21,
  /** Computes several rotates of a value at twice or half their width. */
  Rotates = 1 << 22,
  /** Compares, mixes, copies and fills memory in aligned pieces. */
  Unaligned = 1 << 23,
  /** Keeps narrow phis and selects in whole registers, so that they are not extended in each turn. */
  WideValues = 1 << 24,
  /** Keeps multipliers and bounds in registers. It needs `HoldsConstants`. */
  HeldConstants = 1 << 25,
  /** Orders the arms of selects, and turns nested ones into branches. It needs `SelectsByBranch`. */
  Selects = 1 << 26,
  /** Saves the copies that phis need, above all by stepping a pointer after the last use of its old value. */
  Copies = 1 << 27,
  /** Counts zeros by the exponent of a double, under `ConvertsToDouble`, and reverses bytes in steps. */
  Bits = 1 << 28,
}

/** Families of factors. `s` stands for a number 2^n + 1 by which one instruction multiplies. */
export enum Multiply {
  /** 2^n + 1, 2^n - 1 and their negations. */
  NextToPower = 1 << 0,
  /** s * 2^n. */
  OneShiftAdd = 1 << 1,
  /** s * s and s * 2^k + 1, each also times 2^n; s * 2^n + 1, 2^n + 2^k, 2^n + s and 2^n - s. */
  TwoShiftAdds = 1 << 2,
  /** 2^n + 2^m and 2^n - 2^m. */
  TwoPowers = 1 << 3,
}

export enum Branching {
  /** Selects of integers and pointers, and minima and maxima unless the role `Minimum` has an instruction. */
  Integers = 1 << 0,
  Floats = 1 << 1,
}

/** Whether the code generator uses the gather instructions that a description has. */
export enum Gathers {
  Used = 1,
  /** It loads lane by lane. */
  Avoided,
  /** That depends on the processor. Costs are those of `Avoided`, and no rewrite may lose under `Used`. */
  Unknown,
}

/** Instructions that code asks for by their purpose, where no pattern could say when they apply. */
export enum Role {
  /** Moves one lane between a vector and a scalar register. */
  MoveLane,
  /** Extends `x` to fill its register, for an operand written `^x`: a word by its sign, and a narrower one by zeros. */
  Extend,
  /** The same for one narrower than a word, where a signed operation reads it. */
  SignExtend,
  /** The lesser of `x` and `y`, where that takes no branch. */
  Minimum,
  /** Under `SplitsUnaligned`: adds one more piece to the loaded `x`, or stores one more. */
  LoadPiece,
  StorePiece,
  /** Under `SplitsUnaligned`: the call that copies `z` bytes from `y` to `x`, where that takes over 8 aligned stores. */
  CopyBytes,
  /** The same for the call that sets `z` bytes at `x` to `y`. */
  FillBytes,
  /** The steps that build a constant: `x + y`, `x << y`, and the load of `x` from memory. */
  AddImmediate,
  ShiftImmediate,
  LoadConstant,

  // Gathers and scatters.
  /** Of the data type: access the address `x` under the mask `y`. `z` is the pass-through, or what is stored. */
  GatherByWords,
  GatherByLongs,
  ScatterByWords,
  ScatterByLongs,
  /** Where there is no such instruction: the access to one lane of the addresses `x`, and the test of its mask bit. */
  GatherLane,
  ScatterLane,
  TestLane,
  /** A gather consumes its mask, so each needs a full one of its own, or a copy of `x`. */
  FullMask,
  CopyMask,
  /** Of the mask type: brings a mask that was passed as an argument, `x`, into the form that accesses take. */
  ReceiveMask,
  /** The upper part of a mask, or of the data, for an access that takes several instructions. */
  UpperMask,
  UpperData,
  JoinData,
  /** A pass-through that is zero, or does not matter. */
  ClearData,
  /** Copies the scalar `x` to each lane of an address. */
  SplatAddress,
  /** Charged where the code generator must itself find that a product fits 32 bits. */
  NarrowIndex,
  /** `x * y`, where each fits half a lane. */
  MultiplyHalves,

  // Shuffles, by the kind of mask. Their types are integer vectors that fill a register. A block is 128 bits.
  /** Lane 0 of `x` goes to all; lane `y` does. */
  BroadcastFirst,
  BroadcastLane,
  /** Each lane stays in place, and comes from `x` or `y`. */
  Blend,
  /** Lanes of `x` stay in their block; anything else. */
  PermuteInBlocks,
  Permute,
  /** Lanes of `x` and `y` stay in their block; anything else. */
  ShuffleInBlocks,
  Shuffle,
  /** Where none of those fits: repeated for each block from which a block of the result takes lanes. */
  TakeFromBlock,
  /** One lane of `x` is replaced by one of `y`. */
  ReplaceLane,
  /** Where no such role fits, a shuffle copies `x`, or word `y` of the result comes from `x`. */
  CopyVector,
  MoveWord,
  /** Lane `y` of `x` is read, and `x` is written to lane `y`. */
  ReadLane,
  WriteLane,
  /** The steps into which a dear shuffle can be split, besides patterns that are only a mask. */
  SelectLanes,
  ShiftLanes,
  /** Loads from `x` the even and the odd lanes of two registers, or stores `x` and `y` so at `z`. */
  LoadPairs,
  StorePairs,

  Size,
}
