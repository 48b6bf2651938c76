// Shorthand for tables of instructions.
import type { Implications, Instruction, Target } from "@dagfold/combine-core";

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

/** Each feature in a key implies every one in its value. */
export function implying(table: Record<string, string>): Implications {
  return Object.fromEntries(
    Object.entries(table).flatMap(([features, parts]) => words(features).map((feature) => [feature, words(parts)])),
  );
}

/** A description whose long list of instructions is made on first use, so that other targets do not wait for it. */
export function withInstructions(make: () => Instruction[], description: Omit<Target, "instructions">): Target {
  let made: Instruction[] | undefined;
  return {
    ...description,
    get instructions(): Instruction[] {
      made ??= make();
      return made;
    },
  };
}
