// Shorthand for tables of instructions.
import type { ByteRange, Implications, Instruction, Target } from "@dagfold/combine-core";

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

/**
 * Gives each instruction the sum of the lengths of its mnemonics, unless it has a length or is an estimate.
 * A key lists mnemonics, and `*` stands for the rest.
 */
export function withBytes(table: Record<string, ByteRange>, instructions: Instruction[]): Instruction[] {
  const lengths = new Map(Object.entries(table).flatMap(([key, range]) => words(key).map((word) => [word, range])));
  const add = (sum: ByteRange, line: string): ByteRange => {
    const [least, most] = lengths.get(words(line.trim())[0]) ?? table["*"];
    return [sum[0] + least, sum[1] + most];
  };
  return instructions.map((one) =>
    one.bytes || one.estimate ? one : { ...one, bytes: one.emit.split(";").filter(Boolean).reduce(add, [0, 0]) },
  );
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
