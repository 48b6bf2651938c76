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
  Entity,
  Pack,
  /** Room for the `Defined` fields of the functions whose text is loaded. */
  Functions,
  /** Room for the name of a global. */
  Name,
  /** With the bytes before `Job`, those from here to `tablesEnd` are the table of globals. */
  Tables,
  // Set by the host.
  TextShift,
  LabelType,
  BooleanType,
  /** `ptr`, or 0 to take no shortcuts. */
  PointerType,
  /** For a body, every `!n` below this is defined. For the outline, none from it on is. */
  MetadataCount,
  GlobalCount,
  ModuleDialect,
  MaskedSpelling,
  PackLength,
  /** Set by `outline`. */
  DefinitionCount,
  // Set by `stampBody`.
  Context,
  ReturnType,
  Dialect,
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

/** The variable, function or metadata node at which the outline has stopped. All its places are addresses. */
export enum Entity {
  End,
  /** Where the outline can go on, once the parser has come that far. */
  Next,
  /** That of its shape, if it is the first such header. Else 0, and the rest means nothing. */
  Description,
  NameStart,
  NameEnd,
  /** Where the body or an initializer in brackets starts, or 0. */
  Inner,
  InnerEnd,
  /** Where a variable's array type starts, or 0. */
  ArrayType,
  ArrayTypeEnd,
  Size,
}

export enum KnownGlobal {
  Index,
  ValueType,
  /** An address. 0 until the host has been asked for the two fields above. */
  Description,
  /** The rest are offsets in the source, as in `GlobalEntry`, for a global that the outline has taken. */
  Start,
  NameStart,
  NameEnd,
  BodyStart,
  End,
  Size,
}

/** What globals with one shape of header have in common. */
export enum Description {
  /** One more than the index of the global that the parser has read for all of them. */
  Model,
  /** A function's result, or a variable's type unless that is an array. */
  Type,
  /** Two globals of one class and type can stand for each other in a template. 0 until the host has filled in the rest. */
  Class,
  /** 0 if their types do not matter, or else -1. */
  TypeMask,
  AddressSpace,
  /** Those of a reference, where null is not valid. */
  Flags,
  /** The opcode of a call. `Op.None` if it is no function. */
  CallOp,
  /** Those of a function's body. */
  Context,
  Traits,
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
  /** The type of what is in its slot, or the number of a constant. */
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
  Metadata,
  Constant,
}

/** What goes past one of these is read in a slower way. */
export enum Most {
  HeaderBytes = 4096,
  Parameters = 1000,
  LoadedFunctions = 64,
  ComparedCases = 256,
  Types = 1 << 17,
  Members = 1 << 19,
  StatementBytes = 1 << 18,
  Slots = 1 << 14,
  TemplateFields = 1 << 18,
}
