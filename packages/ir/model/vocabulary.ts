// How predicates and flags are spelled. TypeScript and AssemblyScript both compile this file.

import { Op } from "./opcodes.ts";
import { Flag } from "./rows.ts";

/** By predicate. */
// biome-ignore format: a table
export const INTEGER_PREDICATES: string[] = [
  "", "eq", "ugt", "uge", "ult", "ule", "ne", "", "", "", "sgt", "sge", "slt", "sle",
];

// biome-ignore format: a table
export const FLOAT_PREDICATES: string[] = [
  "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
];

export class FlagKeyword {
  text: string = "";
  flags: Flag = Flag.None;
}

/** In the order that LLVM prints them. */
export const FLAG_SPELLINGS: FlagKeyword[] = [
  { text: "inbounds", flags: Flag.InBounds | Flag.NoSignedWrap },
  { text: "nusw", flags: Flag.NoSignedWrap },
  { text: "nuw", flags: Flag.NoUnsignedWrap },
  { text: "nsw", flags: Flag.NoSignedWrap },
  { text: "exact", flags: Flag.Exact },
  { text: "disjoint", flags: Flag.Disjoint },
  { text: "nneg", flags: Flag.NonNegative },
  { text: "samesign", flags: Flag.SameSign },
  { text: "fast", flags: Flag.FastMath },
  { text: "reassoc", flags: Flag.AllowReassociation },
  { text: "nnan", flags: Flag.NoNaNs },
  { text: "ninf", flags: Flag.NoInfinities },
  { text: "nsz", flags: Flag.NoSignedZeros },
  { text: "arcp", flags: Flag.AllowReciprocal },
  { text: "contract", flags: Flag.AllowContract },
  { text: "afn", flags: Flag.ApproximateFunctions },
];

/** `op` is `Op.ICmp` or `Op.FCmp`. */
export function predicateName<P extends number>(op: Op, predicate: P): string {
  return (op === Op.ICmp ? INTEGER_PREDICATES : FLOAT_PREDICATES)[predicate];
}

/** The keywords that spell `flags` on `op`. */
export function flagKeywords(op: Op, flags: Flag): string[] {
  const keywords: string[] = [];
  let left = flags & Flag.Keywords;
  if (left & Flag.InBounds) left |= Flag.NoSignedWrap;
  for (let index = 0; left !== 0 && index < FLAG_SPELLINGS.length; index++) {
    const keyword = FLAG_SPELLINGS[index];
    if ((left & keyword.flags) !== keyword.flags || (op !== Op.GetElementPtr && keyword.text === "nusw")) continue;
    keywords.push(keyword.text);
    left &= ~keyword.flags;
  }
  return keywords;
}
