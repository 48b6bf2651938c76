// Shorthand for tables of instructions.
import type { Instruction } from "@dagfold/combine-core";

type Details = Omit<Instruction, "match" | "emit">;

/** A pattern, its assembly, and anything else that is particular to it. */
export type Row = [match: string, emit: string, details?: Details];

/** Instructions for the same types. */
export function forTypes(types: string, rows: Row[]): Instruction[] {
  return rows.map(([match, emit, details]) => ({ match, emit, types, ...details }));
}

/** Rows for two-operand operations, from a map of opcodes to mnemonics. */
export function binary(mnemonics: Record<string, string>, details?: Details): Row[] {
  return Object.entries(mnemonics).map(([op, mnemonic]) => [`(${op} x, y)`, `${mnemonic} $, x, y`, details]);
}

/** Rows for one-operand operations. */
export function unary(mnemonics: Record<string, string>, details?: Details): Row[] {
  return Object.entries(mnemonics).map(([op, mnemonic]) => [`(${op} x)`, `${mnemonic} $, x`, details]);
}

/** Something of about `cost` instructions. */
export function about(cost: number): Details {
  return { cost, latency: cost, estimate: true };
}

export function words(text: string): string[] {
  return text.split(/\s+/);
}
