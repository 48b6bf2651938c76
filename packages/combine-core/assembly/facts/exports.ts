// What the host calls to ask about a value. See queries/facts.ts for the other side.
import { widthOf } from "../graph/nodes.ts";
import { Node } from "../ir.ts";
import { resetScratch } from "../memory/arena.ts";
import { Int, low64, shiftRight } from "../numbers/integer.ts";
import { knownOnes, knownZeros, signedMaxOf, signedMinOf, unsignedMaxOf, unsignedMinOf } from "./mod.ts";

export { isKnownNonZero, isNotPoison, isNotUndef, isPowerOfTwo, signBitsOf } from "./mod.ts";

function numericFact(fact: i32, value: Node): Int {
  if (fact < 2) return fact === 0 ? knownZeros(value) : knownOnes(value);
  if (fact < 4) return fact === 2 ? unsignedMinOf(value) : unsignedMaxOf(value);
  return fact === 4 ? signedMinOf(value) : signedMaxOf(value);
}

/** 64 bits, from `firstBit` on, of: 0 the known zeros, 1 the known ones, 2 and 3 the unsigned bounds, 4 and 5 the signed. */
export function bitsOfFact(fact: i32, value: Node, firstBit: i32): u64 {
  resetScratch();
  return low64(shiftRight(numericFact(fact, value), firstBit, widthOf(value)), widthOf(value));
}
