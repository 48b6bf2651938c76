// TypeScript and AssemblyScript both compile this file.
import { Since } from "./rows.ts";

/** Habits of a function's text that the printer has to follow. */
export enum Spelling {
  /** Some instruction, or some block after the first, has a number that the text does not write. */
  ImplicitNumbers = 1 << 0,
  /** Masked intrinsics take their alignment as an operand, or as an attribute. With neither, nothing says. */
  MaskedAlignOperand = 1 << 1,
  MaskedAlignAttribute = 1 << 2,
  /** A masked intrinsic is called without a declaration. */
  UndeclaredMasked = 1 << 3,
}

/** A function that calls no masked intrinsic follows those that the module declares. */
export function withMaskedSpelling(own: Spelling, declared: Spelling): Spelling {
  return (own & (Spelling.MaskedAlignOperand | Spelling.MaskedAlignAttribute)) !== 0 ? own : own | declared;
}

/** Whether a changed function can keep the numbers of its values, with gaps where some have gone. */
export function keepsNumbers(dialect: Since, spelling: Spelling): boolean {
  return dialect >= Since.NumberGaps && (spelling & Spelling.ImplicitNumbers) === 0;
}
