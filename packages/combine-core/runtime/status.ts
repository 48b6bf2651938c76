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
  /** Where in the pack the function is that is being combined. */
  PackPlace,
  ChangedPack,
  ChangedPackLength,
  Size,
}

/** Why the core has stopped in a pack. */
export enum PackStop {
  Done,
  NeverRests,
  RanOutOfFuel,
}
