// What the host calls to ask about a value. See queries/facts.ts for the other side.
import { dominatorOrder } from "../../graph/dominators.ts";
import { blockOf, nextOf, terminatorOf, widthOf } from "../../graph/nodes.ts";
import { Node, resetScratch } from "../../ir.ts";
import { Int, low64, shiftRight } from "../../numbers/integer.ts";
import { frequencyOf } from "../frequency.ts";
import { factsOf, generationOfFacts } from "./cache.ts";
import { factsAt } from "./conditions.ts";
import {
  isNotPoison,
  isNotUndef,
  knownOnes,
  knownZeros,
  signBitsOf,
  signedMaxOf,
  signedMinOf,
  unsignedMaxOf,
  unsignedMinOf,
} from "./mod.ts";

let analysedGeneration: u32 = 0;

/** Computes all facts in the order of a sweep, so that an answer does not depend on the questions before it. */
export function analyseFunction(): void {
  if (analysedGeneration === generationOfFacts()) return;
  analysedGeneration = generationOfFacts();
  for (let index = 0; index < dominatorOrder.length; index++) {
    const block = dominatorOrder.get(index);
    for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
      resetScratch();
      factsOf(node);
    }
  }
}

export function askFrequency(instruction: Node): f64 {
  return frequencyOf(blockOf(instruction));
}

export function askSignBits(value: Node, at: Node): i32 {
  return signBitsOf(value, at);
}

/** Bit 0: not zero. 1: zero or a power of two. 2: not poison. 3: not undef. */
export function askProperties(value: Node, at: Node): i32 {
  const facts = factsAt(value, at);
  const definedness = (isNotPoison(value) ? 4 : 0) | (isNotUndef(value) ? 8 : 0);
  return (facts.isNonZero ? 1 : 0) | (facts.isSingleBit ? 2 : 0) | definedness;
}

function numericFact(fact: i32, value: Node, at: Node): Int {
  if (fact < 2) return fact === 0 ? knownZeros(value, at) : knownOnes(value, at);
  if (fact < 4) return fact === 2 ? unsignedMinOf(value, at) : unsignedMaxOf(value, at);
  return fact === 4 ? signedMinOf(value, at) : signedMaxOf(value, at);
}

/** 64 bits, from `firstBit` on, of: 0 the known zeros, 1 the known ones, 2 and 3 the unsigned bounds, 4 and 5 the signed. */
export function askFactBits(fact: i32, value: Node, at: Node, firstBit: i32): u64 {
  resetScratch();
  return low64(shiftRight(numericFact(fact, value, at), firstBit, widthOf(value)), widthOf(value));
}
