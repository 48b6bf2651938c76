// The interpreter's integer operations, in the form in which a search calls them millions of times.
import { Op } from "@dagfold/ir";
import { Choices } from "../interpreter/choices.ts";
import { type IntegerOperation, integerLane, overflowLanes } from "../interpreter/integer_lanes.ts";
import { Stop } from "../interpreter/values.ts";

/** Values are unsigned, so this is none of them. It also stands for undefined behaviour, which the prover tells apart. */
export const POISON = -1n;

/** Operands that an operation lacks are 0. */
export type Meaning = (first: bigint, second: bigint, third: bigint) => bigint;

const meanings = new Map<number, Meaning>();
const choices = new Choices();

const select: Meaning = (condition, yes, no) => (condition === 1n ? yes : condition === 0n ? no : POISON);

function strictMeaning(operation: IntegerOperation): Meaning {
  const compute = integerLane(operation) ?? overflowLanes(operation.op, operation.bits)?.[1];
  if (!compute) throw new RangeError(`opcode ${operation.op} is no operation on integers`);
  return (first, second, third) => {
    if (first < 0n || second < 0n || third < 0n) return POISON;
    try {
      const value = compute([first, second, third], choices);
      return value === "poison" ? POISON : value;
    } catch (error) {
      if (error instanceof Stop) return POISON;
      throw error;
    }
  };
}

/** For up to 64 bits. A `with.overflow` intrinsic stands for its second member. */
export function meaningOf(operation: IntegerOperation): Meaning {
  const { op, predicate, flags, bits, resultBits } = operation;
  if (op === Op.Select) return select;
  const key = (((op * 16 + predicate) * 64 + flags) * 64 + bits - 1) * 64 + resultBits - 1;
  let meaning = meanings.get(key);
  if (!meaning) {
    meaning = strictMeaning(operation);
    meanings.set(key, meaning);
  }
  return meaning;
}
