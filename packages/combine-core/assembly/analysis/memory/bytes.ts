// Constants as the bytes that they are in memory.
import { floatConstant, intConstant, intOf, laneOf, vectorConstant } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { opOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf, hasFloatLanes, hasIntegerLanes, isFixedVector, kindOf, lanesOf, scalarOf } from "../../graph/types.ts";
import { allocateScratch, Node, Op, Trait, Type, TypeKind } from "../../ir.ts";
import { bitOr, fromUnsigned, low64, shiftLeft, shiftRight } from "../../numbers/integer.ts";
import { storeSizeOf } from "./aliasing.ts";

const MOST_BYTES = 256;

/** Whether every value of the type is a short run of whole bytes, each of which is part of a number. */
export function isMadeOfBytes(type: Type): bool {
  const isNumber = hasIntegerLanes(type) || (hasFloatLanes(type) && kindOf(scalarOf(type)) <= TypeKind.Double);
  return isNumber && (bitsOf(type) & 7) === 0 && storeSizeOf(type) > 0 && storeSizeOf(type) <= MOST_BYTES;
}

/** The position in memory of a lane's byte, counted from the least significant. */
function placeOfByte(lane: i32, byte: i32, width: i32): i32 {
  return lane * (width >> 3) + (hasTrait(Trait.BigEndian) ? (width >> 3) - 1 - byte : byte);
}

/** For a type that `isMadeOfBytes`. The byte order must be known, unless all the bytes are equal. */
export function constantFromBytes(type: Type, bytes: usize): Node {
  const width = bitsOf(type);
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < lanes.length; lane++) {
    let bits = fromUnsigned(0, width);
    for (let byte = 0; byte < width >> 3; byte++) {
      const part = fromUnsigned(load<u8>(bytes + placeOfByte(lane, byte, width)), width);
      bits = bitOr(bits, shiftLeft(part, byte << 3, width), width);
    }
    lanes[lane] = hasIntegerLanes(type) ? intConstant(scalarOf(type), bits) : floatConstant(scalarOf(type), bits);
  }
  return isFixedVector(type) ? vectorConstant(type, lanes) : lanes[0];
}

/** The bytes of a constant, in the scratch arena, or 0 if they are not all known. */
export function bytesOfConstant(constant: Node): usize {
  const type = typeOf(constant);
  if (!isMadeOfBytes(type) || !hasTrait(Trait.KnownLayout)) return 0;
  const width = bitsOf(type);
  const bytes = allocateScratch(storeSizeOf(type) as usize);
  for (let lane = 0; lane < lanesOf(type); lane++) {
    const value = laneOf(constant, lane);
    if (opOf(value) !== Op.Int && opOf(value) !== Op.Float) return 0;
    for (let byte = 0; byte < width >> 3; byte++) {
      store<u8>(bytes + placeOfByte(lane, byte, width), low64(shiftRight(intOf(value), byte << 3, width), width) as u8);
    }
  }
  return bytes;
}
