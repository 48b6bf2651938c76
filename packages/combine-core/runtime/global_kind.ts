/** What the core knows about a global. TypeScript and AssemblyScript both compile this. */
export enum GlobalKind {
  NotAsked,
  /** A function, alias or ifunc of no known meaning. */
  Other,
  /** A variable that no other global's name can reach, but an alias. */
  Variable,
  /** A constant whose initializer can be read. */
  Constant,
  /** `llvm.lifetime.start` or `.end`, whose last argument is the slot. */
  LifetimeMarker,
  /** These two take destination, source or byte, length, and whether they are volatile. */
  MemoryCopy,
  MemorySet,
}
