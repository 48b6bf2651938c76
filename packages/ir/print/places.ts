// TypeScript and AssemblyScript both compile this file.

/** The addresses that the printer's WASM half gives. */
export enum Place {
  Text,
  Pack,
  Chosen,
  Output,
  /** No address: where in the pack the function being printed is. */
  Current,
}
