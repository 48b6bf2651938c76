// Shorthand for the instructions that shuffle.
import type { Instruction } from "@dagfold/combine-core";

/** A mask in the notation of patterns. */
export function maskOf(lanes: number, entry: (lane: number) => number): string {
  return `[${Array.from({ length: lanes }, (_, lane) => entry(lane)).join(" ")}]`;
}

/** An instruction that does one mask, on integer lanes of `bits`. It serves floats too. */
export function fixedShuffle(
  { lanes, bits }: { lanes: number; bits: number },
  { entry, ...instruction }: Instruction & { entry: (lane: number) => number },
): Instruction {
  return { match: `(shufflevector x, y, ${maskOf(lanes, entry)})`, types: `v${lanes}i${bits}`, ...instruction };
}
