import { TypeKind } from "@dagfold/ir";
import { coreFor, type FunctionValue } from "./lanes_core.ts";

/** What holds for an integer, or for every lane of a vector of them, unless it is poison. Bounds are inclusive. */
export interface ValueFacts {
  width: number;
  /** The bits that are known to be clear, and those known to be set. */
  zeros: bigint;
  ones: bigint;
  /** The bits from the top down, as `0`, `1` or `?`. */
  pattern: string;
  /** How many of the top bits equal the sign bit, itself included. */
  signBits: number;
  unsigned: { min: bigint; max: bigint };
  signed: { min: bigint; max: bigint };
  isNonZero: boolean;
  isPowerOfTwoOrZero: boolean;
  isNotPoison: boolean;
  isNotUndef: boolean;
}

/** What assembly/analysis/facts/queries.ts exports. */
interface FactExports {
  analyseFunction(): void;
  askFactBits(fact: number, value: number, at: number, firstBit: number): bigint;
  askSignBits(value: number, at: number): number;
  askProperties(value: number, at: number): number;
}

function spellBits(zeros: bigint, ones: bigint, width: number): string {
  const [clear, set] = [zeros, ones].map((mask) => mask.toString(2).padStart(width, "0"));
  return Array.from(clear, (isClear, index) => (isClear === "1" ? "0" : set[index] === "1" ? "1" : "?")).join("");
}

/**
 * What the combiner knows about a value where it is defined, including what the branches and assumes before it say about
 * its operands. With `at`, a later instruction, it adds what those before that say about the value itself.
 * Undefined unless the value is an integer or a vector of integers.
 */
export function valueFacts(value: FunctionValue, { at = 0 }: { at?: number } = {}): ValueFacts | undefined {
  if (at !== 0) coreFor({ body: value.body, node: at });
  const exports = coreFor(value).exports as unknown as FactExports;
  const { body, node } = value;
  const { types } = body.module;
  if (types.kind(types.scalar(body.type(node))) !== TypeKind.Integer) return undefined;
  const width = types.bits(body.type(node));
  exports.analyseFunction();
  const [zeros, ones, unsignedMin, unsignedMax, signedMin, signedMax] = [0, 1, 2, 3, 4, 5].map((fact) => {
    let bits = 0n;
    for (let first = 0; first < width; first += 64) {
      bits |= BigInt.asUintN(64, exports.askFactBits(fact, node, at, first)) << BigInt(first);
    }
    return bits;
  });
  const properties = exports.askProperties(node, at);
  return {
    width,
    zeros,
    ones,
    pattern: spellBits(zeros, ones, width),
    signBits: exports.askSignBits(node, at),
    unsigned: { min: unsignedMin, max: unsignedMax },
    signed: { min: BigInt.asIntN(width, signedMin), max: BigInt.asIntN(width, signedMax) },
    isNonZero: (properties & 1) !== 0,
    isPowerOfTwoOrZero: (properties & 2) !== 0,
    isNotPoison: (properties & 4) !== 0,
    isNotUndef: (properties & 8) !== 0,
  };
}
