/** What the core knows about a callee. TypeScript and AssemblyScript both compile this. */
export enum CalleeKind {
  NotAsked,
  Other,
  /** `llvm.lifetime.start` or `.end`, whose last argument is the slot. */
  LifetimeMarker,
  /** These two take destination, source or byte, length, and whether they are volatile. */
  MemoryCopy,
  MemorySet,
}
