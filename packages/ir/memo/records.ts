// What the memo's two halves write for each other, all in 32-bit fields. TypeScript and AssemblyScript compile this file.

/** The function being stamped. Addresses are in WASM memory; an address plus `TextShift` is an offset in the source. */
export enum Job {
  // Set by `prepare`.
  Text,
  Nodes,
  Operands,
  Words,
  Slots,
  Types,
  Members,
  // Set by the host.
  TextShift,
  Context,
  ReturnType,
  LabelType,
  BooleanType,
  /** `ptr`, or 0 to take no shortcuts. */
  PointerType,
  /** Every `!n` below this is defined. */
  MetadataCount,
  /** The host sets that of the module, and `stampBody` raises it. */
  Dialect,
  /** Set by `outline`: where the last line or entity that it looked at starts. */
  LastStart,
  // Set by `stampBody`.
  NodeCount,
  OperandCount,
  WordCount,
  Spelling,
  Size,
}

/** What a function's attributes change in the rows of its statements. */
export enum Context {
  NullIsValid = 1 << 0,
  Coroutine = 1 << 1,
}

/** What a key of the memo's table is. */
export enum KeyKind {
  Header,
  Signature,
  Global,
  Shape,
  Variant,
  // The rest are phrases.
  Type,
  /** These three are a type with its attributes: in a header being indexed, in that of a body, and in a call. */
  DeclaredType,
  Parameter,
  Argument,
  Constant,
  /** The kind of an attachment, such as `!tbaa`. */
  Attachment,
  /** The words before the first operand, such as `icmp eq i32`. */
  Operation,
  /** The type after `to`, with the cast's opcode and source type in the tag. */
  CastType,
  Call,
}

export enum Phrase {
  /** 0 if the parser refused the phrase. */
  Dialect,
  Type,
  Flags,
  /** The function type that a call writes, or 0. */
  Signature,
  OperandType,
  /** These three are those of an operation, a constant, or the lower bound of a range. */
  Op,
  A,
  B,
  UpperA,
  UpperB,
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
  /** Where the body, the node or an initializer in brackets starts, or 0. */
  Inner,
  InnerEnd,
  /** The `KnownGlobal` record of the name, and the `Description` of the shape. */
  Record,
  Description,
  Size,
}

export enum EntityKind {
  Metadata,
  FirstShape,
}

/** What the host says about the name of a global. */
export enum KnownGlobal {
  Index,
  ValueType,
  /** An address. 0 until the name has been looked up. */
  Description,
  Size,
}

/** What globals with one shape of header have in common. */
export enum Description {
  Shape,
  /** Two globals of one class and type can stand for each other in a template. 0 until the host has filled in the rest. */
  Class,
  /** 0 if their types do not matter, or else -1. */
  TypeMask,
  AddressSpace,
  /** Those of a reference, where null is not valid. */
  Flags,
  /** The opcode of a call. `Op.None` if it is no function. */
  CallOp,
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

/** What goes past one of these is read in a slower way. */
export enum Most {
  Parameters = 1000,
  ComparedCases = 256,
  Types = 1 << 17,
  Members = 1 << 19,
  StatementBytes = 1 << 18,
  Slots = 1 << 14,
  TemplateFields = 1 << 18,
}
