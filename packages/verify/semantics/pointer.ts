import { Flag } from "@dagfold/ir";
import { add, sub } from "../smt/arithmetic.ts";
import { sext, signOf, truncate } from "../smt/bits.ts";
import { and, any, eq, ite, ne, not, or, uge, ule, ult } from "../smt/logic.ts";
import { constant, FALSE, type Term, TRUE } from "../smt/term.ts";
import { flagged, wrapFlags } from "./integer.ts";
import type { Lane, LaneOperation } from "./lane.ts";
import { wrappingAdd, wrappingMul, wrappingTruncate } from "./overflow.ts";
import { isInBounds, noProvenance } from "./provenance.ts";

/** One index of a `getelementptr`, and the bytes that a step of it moves. */
export interface Step {
  index: Lane;
  scale: bigint;
}

export function offsetPointer(base: Lane, steps: readonly Step[], { has }: Pick<LaneOperation, "has">): Lane {
  const { width } = base.bits;
  const flags = { has: (flag: Flag) => (flag === Flag.NoSignedWrap ? or(has(flag), has(Flag.InBounds)) : has(flag)) };
  const poison = [base.poison];
  const checked = (lane: Lane): Term => {
    poison.push(lane.poison);
    return lane.bits;
  };
  const addresses = [base.bits];
  let total = constant(width, 0);
  for (const { index, scale } of steps) {
    const count = checked(index);
    const fitted = count.width > width ? checked(wrapFlags(flags, wrappingTruncate(count, width))) : sext(count, width);
    const offset = scale === 1n ? fitted : checked(wrapFlags(flags, wrappingMul(fitted, constant(width, scale))));
    const address = addresses[addresses.length - 1];
    const next = add(address, offset);
    if (addresses.length === 1) total = offset;
    else total = checked(wrapFlags(flags, wrappingAdd(total, offset)));
    poison.push(
      flagged(flags, Flag.NoUnsignedWrap, () => ult(next, address)),
      flagged(flags, Flag.NoSignedWrap, () => ite(signOf(offset), not(ult(next, address)), ult(next, address))),
    );
    addresses.push(next);
  }
  const object = base.provenance ?? noProvenance(width);
  const leaves = (): Term =>
    and(any(steps.map(({ index }) => ne(index.bits, 0))), any(addresses.map((each) => not(isInBounds(object, each)))));
  poison.push(flagged(flags, Flag.InBounds, leaves));
  return { bits: addresses[addresses.length - 1], poison: any(poison), provenance: base.provenance };
}

/** `alignment` is a power of two. */
export function isAligned(address: Term, alignment: number): Term {
  return alignment > 1 ? eq(truncate(address, Math.min(Math.log2(alignment), address.width)), 0) : TRUE;
}

/** Whether `size` bytes from the pointer lie in a live object. */
export function isDereferenceable({ bits, provenance }: Lane, size: number): Term {
  if (!provenance) return FALSE;
  const { start, end, readable } = provenance;
  return and(readable, ule(start, bits), ult(bits, end), uge(sub(end, bits), size));
}
