// TypeScript and AssemblyScript both compile this file.

/** The arrays that cross between an instance and its host. */
export enum Store {
  Nodes,
  Operands,
  Words,
  Types,
  Members,
  TypeTexts,
}
