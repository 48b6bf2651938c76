import { Limit } from "./limit.ts";

/** Input past one of these limits is refused with a `SourceError`. */
export const LIMITS = {
  /** Bytes in a module. Rows hold offsets in 32 bits. */
  sourceBytes: Limit.SourceBytes as number,
  /** Levels of types within types, or of constants within constants. */
  nesting: Limit.Nesting as number,
  /** Bytes that a `%name` for a type other than a struct stands for. */
  typeAliasBytes: Limit.TypeAliasBytes as number,
  /** Bits in an integer type. This is LLVM's own limit. */
  integerBits: Limit.IntegerBits as number,
  /** Digits in one integer literal. */
  integerDigits: Limit.IntegerDigits as number,
  /** Lanes in a vector type. */
  vectorLanes: Limit.VectorLanes as number,
  /** Bytes of constants wider than 64 bits in one function. */
  wideConstantBytes: Limit.WideConstantBytes as number,
  /** The `n` of a value `%n`. */
  valueNumber: Limit.ValueNumber as number,
  /** Bytes in a data layout string. */
  dataLayoutBytes: Limit.DataLayoutBytes as number,
} as const;
