// What the memo's two halves write for each other, all in 32-bit fields. TypeScript and AssemblyScript compile this file.

/** The function being stamped. Addresses are in WASM memory; an address plus `TextShift` is an offset in the source. */
export enum Job {
  // Set by `prepare`.
  Text,
  Nodes,
  Operands,
  Words,
  Slots,
  // Set by the host.
  TextShift,
  /** Statements are only equal if this is: it stands for what the function's attributes change in their rows. */
  Context,
  ReturnType,
  LabelType,
  /** Every `!n` below this is defined. */
  MetadataCount,
  // Set by the host for the parameters, and then for the whole function by `stampBody`.
  NodeCount,
  Dialect,
  // Set by `stampBody`.
  OperandCount,
  WordCount,
  Spelling,
  Size,
}

/** A variable, function or metadata node that the outline offers. All its places are addresses. */
export enum Entity {
  /** An `EntityKind`, or a later number for each shape of header. */
  Kind,
  Start,
  End,
  /** Where the entity after it starts. */
  Next,
  NameStart,
  NameEnd,
  /** The hash of the name, or the number of the node. */
  Key,
  /** Where the body or the node starts, or 0. */
  Inner,
  Size,
}

export enum EntityKind {
  Metadata,
  FirstShape,
}

/** What the host says about the name of a global. */
export enum KnownGlobal {
  Index,
  /** Two globals of one class can stand for each other in a template. 0 for an undefined name. */
  Class,
  Size,
}

/** A part of a statement that is left out of its shape. Slot 0 only marks the statement's start, as its `End`. */
export enum Slot {
  Start,
  End,
  Kind,
  /** The number, the hash of the local's name, or the global's index. */
  Value,
  /** Set by the host when it learns a statement: 1 if the template holds for any text in the slot. */
  IsFree,
  Size,
}

export enum SlotKind {
  LocalNumber,
  LocalName,
  Integer,
  Metadata,
  Global,
}

/** A template starts with these fields. Its constants follow, and then its operands. */
export enum Template {
  Op,
  Type,
  Flags,
  A,
  B,
  /** Constants are counted from 1, so that 0 is none. */
  Range,
  Dialect,
  Spelling,
  /** What a `ret` needs the function to return. */
  ReturnType,
  ConstantCount,
  OperandCount,
  Size,
}

/** A constant of a template. `Length` more fields follow it. */
export enum Constant {
  Kind,
  Op,
  Type,
  Flags,
  A,
  B,
  Length,
  Size,
}

export enum ConstantKind {
  /** An equal row will do. */
  Shared,
  /** It needs a new row, and the further fields are its operands. */
  Composite,
  /** The further fields are its words. */
  Wide,
  /** B is a constant of the template, and the further fields are where the text starts and ends. */
  Expression,
}

/** An operand of a template. */
export enum Use {
  Kind,
  /** Its own slot; for a constant, the last slot before it. */
  Slot,
  /** The type of a local, integer or global, or the number of a constant. */
  Subject,
  /** For a constant, the bytes from that slot's end to its start. An integer's mask, or a global's flags. */
  Detail,
  /** The length of a constant's text. */
  Length,
  Size,
}

export enum UseKind {
  Local,
  Integer,
  Global,
  Constant,
}

/** A function that goes past one of these is left to the parser. */
export enum Most {
  Parameters = 1000,
  StatementBytes = 1 << 18,
  Slots = 1 << 14,
  TemplateFields = 1 << 18,
}
