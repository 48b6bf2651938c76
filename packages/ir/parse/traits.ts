import type { DataLayout } from "../model/data_layout.ts";
import { Trait } from "../model/rows.ts";
import { AttributeBit } from "./attributes.ts";
import type { Parser } from "./parser.ts";

/** The `Trait` set of the function or initializer that has just been read. */
export function traitsOf({ types, functionBits, reader, unprintable }: Parser): number {
  return (
    declaredTraits(types.layout, functionBits) |
    (reader.sawTypedPointer ? Trait.TypedPointers : 0) |
    (unprintable ? Trait.Untouchable : 0)
  );
}

/** Those that do not depend on the body. */
export function declaredTraits(layout: DataLayout | undefined, functionBits: number): number {
  return (
    (layout ? Trait.KnownLayout : 0) |
    (layout?.bigEndian ? Trait.BigEndian : 0) |
    (layout?.hasNonIntegralPointers ? Trait.NonIntegralPointers : 0) |
    (functionBits & AttributeBit.StrictFloat ? Trait.StrictFloat : 0) |
    (functionBits & AttributeBit.FlushesDenormals ? Trait.FlushesDenormals : 0) |
    (functionBits & AttributeBit.NullIsValid ? Trait.NullIsValid : 0) |
    (functionBits & AttributeBit.Untouchable ? Trait.Untouchable : 0)
  );
}
