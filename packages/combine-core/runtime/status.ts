/** The 32-bit fields in which the core says where its tables are. TypeScript and AssemblyScript both compile this. */
export enum Status {
  Nodes,
  NodeCount,
  Operands,
  OperandCount,
  Words,
  WordCount,
  Hits,
  HitCount,
  LastRewrites,
  LastRewriteCount,
  RewriteCount,
  RanOutOfFuel,
  Size,
}
