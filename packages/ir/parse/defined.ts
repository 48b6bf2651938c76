/** The 32-bit fields of a function that has a body. TypeScript and AssemblyScript both compile this file. */
export enum Defined {
  /** The index of its global, and of the one whose `Header` it shares. */
  Global,
  Model,
  /** An address in the memo, or 0 if the parser has read the header. */
  Description,
  /** Offsets in the source, as in `GlobalEntry`. */
  Start,
  NameEnd,
  BodyStart,
  End,
  Size,
}
