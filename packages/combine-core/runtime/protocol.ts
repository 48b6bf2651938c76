// The numbers that cross between the core and its host. TypeScript and AssemblyScript both compile this file.

export enum PassKind {
  Combine,
  Scalarize,
}

export enum Phase {
  Parse,
  Combine,
  Print,
  Count,
}
