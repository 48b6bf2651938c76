import { Trait } from "../model/rows.ts";
import { AttributeBit } from "./attributes.ts";
import type { Parser } from "./parser.ts";

/** The `Trait` set of the function or initializer that has just been read. */
export function traitsOf(parser: Parser): number {
  return (
    declaredTraits(parser, parser.functionBits) |
    (parser.reader.sawTypedPointer ? Trait.TypedPointers : 0) |
    (parser.unprintable ? Trait.Untouchable : 0)
  );
}

/** Those that do not depend on the body. */
export function declaredTraits({ types: { layout }, scope: { triple } }: Parser, functionBits: number): number {
  return (
    (triple === "" || triple.startsWith("unknown") ? 0 : Trait.KnownMachine) |
    (layout ? Trait.KnownLayout : 0) |
    (layout?.bigEndian ? Trait.BigEndian : 0) |
    (layout?.hasNonIntegralPointers ? Trait.NonIntegralPointers : 0) |
    (functionBits & AttributeBit.StrictFloat ? Trait.StrictFloat : 0) |
    (functionBits & AttributeBit.FlushesDenormals ? Trait.FlushesDenormals : 0) |
    (functionBits & AttributeBit.NullIsValid ? Trait.NullIsValid : 0) |
    (functionBits & AttributeBit.OptimizedForSize ? Trait.OptimizedForSize : 0) |
    (functionBits & AttributeBit.Untouchable ? Trait.Untouchable : 0)
  );
}
