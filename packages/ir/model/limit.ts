// TypeScript and AssemblyScript both compile this file. `LIMITS` describes each.

export enum Limit {
  SourceBytes = 2047 << 20,
  Nesting = 256,
  TypeAliasBytes = 1 << 16,
  IntegerBits = 1 << 23,
  IntegerDigits = 100_000,
  VectorLanes = 1 << 20,
  WideConstantBytes = 1 << 28,
  ValueNumber = 1_000_000_000,
  DataLayoutBytes = 1 << 12,
}
