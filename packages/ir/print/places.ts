// TypeScript and AssemblyScript both compile this file.

/** The addresses that the printer's WASM half gives. */
export enum Place {
  Text,
  Pack,
  Chosen,
  Output,
  /** No address: where in the pack the function being printed is. */
  Current,
  /** No address: a number that no other module has. */
  Module,
}

/** A pattern is the text of an instruction after its name. In the place of each operand, it has two bytes. */
export enum PatternFormat {
  /** The first of the two. For an integer, the second is its width. */
  Hole = 0,
  MostBytes = 148,
  /** How many patterns the printer keeps. */
  Slots = 1024,
}
