// The binary of this package. The combiner's binary exports the same, and more.
import { keepScratch } from "./memory/arena.ts";

export * from "./exports.ts";
export * from "./print/exports.ts";

keepScratch();
