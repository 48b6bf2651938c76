// TypeScript and AssemblyScript both compile this file.

export enum GlobalKind {
  Variable,
  Function,
  Alias,
  IFunc,
}
