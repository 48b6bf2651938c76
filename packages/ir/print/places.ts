// TypeScript and AssemblyScript both compile this file.

/** The addresses that the printer's WASM half gives for one function. */
export enum Place {
  Text,
  Nodes,
  Operands,
  Chosen,
  Output,
}
