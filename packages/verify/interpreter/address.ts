import { Flag, TypeKind } from "@dagfold/ir";
import { Integers } from "./integer_lanes.ts";
import { offsetOf, partOf, type Shape } from "./shape.ts";
import type { LaneFunction } from "./values.ts";

/** The first address of the object around an address, and the one past its end. */
export type BoundsOf = (address: bigint) => readonly [start: bigint, end: bigint] | undefined;

export interface AddressOperation {
  flags: number;
  /** The source element type. */
  element: Shape;
  /** The base, then the indices. */
  operands: Shape[];
}

/** One lane of a `getelementptr`. */
export function addressLane({ flags, element, operands }: AddressOperation, boundsOf: BoundsOf): LaneFunction {
  const { indexBits } = operands[0];
  const signed = new Integers(indexBits, true);
  const unsigned = new Integers(indexBits, false);
  const checksSigned = (flags & (Flag.NoSignedWrap | Flag.InBounds)) !== 0;
  const checksUnsigned = (flags & Flag.NoUnsignedWrap) !== 0;
  return ([base, ...indices], choices) => {
    const start = unsigned.wrap(base);
    const bounds = boundsOf(start);
    let signedTotal = 0n;
    let unsignedTotal = 0n;
    let shape = element;
    for (const [position, bits] of indices.entries()) {
      const exact = BigInt.asIntN(operands[position + 1].bits, bits);
      const isMember = position > 0 && shape.kind === TypeKind.Struct;
      const index = isMember ? BigInt(shape.offsets[Number(bits)]) : signed.read(exact);
      const stride = BigInt(isMember ? 1 : position === 0 ? shape.size : offsetOf(shape, 1));
      if (position > 0) shape = partOf(shape, Number(bits));
      signedTotal += index * stride;
      unsignedTotal += unsigned.wrap(index) * stride;
      const address = start + signedTotal;
      const fitsSigned = [exact, index * stride, signedTotal].every((value) => signed.holds(value));
      if (checksSigned && !(fitsSigned && unsigned.holds(address))) return "poison";
      if (checksUnsigned && !(unsigned.holds(bits) && unsigned.holds(start + unsignedTotal))) return "poison";
      const isInside = signedTotal === 0n || (bounds && address >= bounds[0] && address <= bounds[1]);
      if (flags & Flag.InBounds && !isInside) return "poison";
    }
    const end = unsigned.wrap(start + signedTotal);
    // A pointer that strays into another object may not access it, which an address alone cannot tell.
    const reached = boundsOf(end);
    if (reached && reached[0] !== bounds?.[0]) choices.inexact = true;
    return base - start + end;
  };
}
