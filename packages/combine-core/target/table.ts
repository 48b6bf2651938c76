// The words into which a description is compiled, and those in which the core lists instructions.
// TypeScript and AssemblyScript both compile this file.
//
// A table holds the parameters, then a list's offset for each role and for each opcode. A list holds offsets of
// entries and ends with 0. The patterns of all constants are in the list of `Op.Int`.

export enum Cost {
  /** Costs are whole numbers in sixteenths of an instruction. */
  Instruction = 16,
}

export enum Bytes {
  /** Stands for the most bytes of an instruction whose length is not known. No rewrite saves so many. */
  Unknown = 1 << 10,
}

export enum EntryField {
  /** The position in the description's `instructions`. */
  Index,
  Cost,
  Latency,
  /** The range of its length, once it is encoded. */
  LeastBytes,
  MostBytes,
  NeedsOneUse,
  /** How many operands the pattern binds. */
  Slots,
  /** A set of type classes, in two words; 0 for any type. A class is 8 * log2(lanes) + {@link Element}. */
  Types,
  /** What the pattern asks of the root's first operands, as an {@link OperandKey}, and which bits of that count. */
  OperandKey = 9,
  OperandMask,
  /** The pattern's items follow, in prefix order. */
  Pattern,
}

/** The opcodes of an instruction's first operands in one word, by which most patterns are refused. Numbers are `Op.Int`. */
export enum OperandKey {
  Operands = 3,
  BitsEach = 10,
}

export enum Element {
  I1,
  I8,
  I16,
  I32,
  I64,
  F16,
  F32,
  F64,
}

/** Each item is its kind, then the words named here. */
export enum Item {
  /** Types (two words), opcode, set of predicates, flags, operand count; then the operands. */
  Operation,
  /** Types (two words), slot. */
  Value,
  /** The same, for a value that must be extended to fill its register. */
  Extended,
  /** The same, for a value that is not a constant. */
  Variable,
  /** Slot. */
  Address,
  /** Slot. */
  Constant,
  /** Slot or -1, offset from the slot's number, {@link Encoding}, shift, least and greatest (two words each). */
  Immediate,
  /** The scalar follows. */
  Splat,
  /** Length, then the lanes; -1 matches any. */
  Mask,
}

export enum Encoding {
  AnyShift = 1 << 0,
  Inverted = 1 << 1,
  LowMask = 1 << 2,
}

/** One use of an entry. */
export enum StepField {
  /** The entry's address, or 0 where the description has nothing for the node. */
  Entry,
  Node,
  Times,
  FirstArgument,
  ArgumentCount,
  /** Cycles until its result is ready. */
  Depth,
  Size,
}

export enum OperandKind {
  /** A: a node whose value must be in a register. */
  Register,
  /** A: a constant node that the instruction holds. */
  Constant,
  /** A and B: the halves of a number. */
  Number,
  /** A: an earlier step. */
  Step,
  /** A and B: the operands of base and index, or 0. C: the scale. D: the displacement. */
  Address,
}

export enum MachineOperandField {
  Kind,
  A,
  B,
  C,
  D,
  Size,
}

/** The steps that compute one node. */
export enum TileField {
  Node,
  /** The block in which it is listed. */
  Block,
  FirstStep,
  EndStep,
  /** The operand that stands for the node from here on. */
  Result,
  Size,
}

/** Where the lists of a function's cover are. */
export enum ListingField {
  Tiles,
  TileWords,
  Steps,
  Arguments,
  Operands,
  Cost,
  Depth,
  /** Records of {@link LoopField}. */
  Loops,
  LoopWords,
  Size,
}

export enum LoopField {
  Header,
  /** Of one turn, reloads included. */
  Cost,
  /** The most that are live at once. */
  Registers,
  VectorRegisters,
  /** How many of either the target lacks. */
  Missing,
  Size,
}
