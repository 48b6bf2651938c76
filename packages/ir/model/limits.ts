/** Input past one of these limits is refused with a `SourceError`. */
export const LIMITS = {
  /** Bytes in a module. Rows hold offsets in 32 bits. */
  sourceBytes: 2 ** 31 - 2 ** 20,
  /** Levels of types within types, or of constants within constants. */
  nesting: 256,
  /** Bytes that a `%name` for a type other than a struct stands for. */
  typeAliasBytes: 2 ** 16,
  /** Bits in an integer type. This is LLVM's own limit. */
  integerBits: 2 ** 23,
  /** Digits in one integer literal. */
  integerDigits: 100_000,
  /** Lanes in a vector type. */
  vectorLanes: 2 ** 20,
  /** Bytes of constants wider than 64 bits in one function. */
  wideConstantBytes: 2 ** 28,
  /** The `n` of a value `%n`. */
  valueNumber: 10 ** 9,
} as const;
