// Bitcasts of constants that change the number of lanes.

import {
  floatConstant,
  intConstant,
  intOf,
  isUniformConstant,
  laneOf,
  poisonOf,
  undefOf,
  vectorConstant,
  withType,
} from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { opOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf, hasIntegerLanes, isFixedVector, isVector, kindOf, lanesOf, scalarOf } from "../../graph/types.ts";
import { Family, inFamily, Node, Op, Trait, Type, TypeKind } from "../../ir.ts";
import { bitOr, fromUnsigned, resize, shiftLeft, shiftRight } from "../../numbers/integer.ts";

/** Joining lanes takes time quadratic in this. */
const WIDEST_LANE = 4096;

/** Whether the lanes are numbers whose bits a bitcast lays end to end. */
export function hasPlainBits(type: Type): bool {
  const kind = kindOf(scalarOf(type));
  return kind >= TypeKind.Integer && kind <= TypeKind.Fp128 && bitsOf(type) <= WIDEST_LANE;
}

/** One lane of the bitcast. Positions count from the start of lane 0, which is the top of a big-endian number. */
function castLane(constant: Node, type: Type, lane: i32, isBigEndian: bool): Node {
  const from = bitsOf(typeOf(constant));
  const to = bitsOf(type);
  const start = (lane as i64) * to;
  let bits = fromUnsigned(0, to);
  let isUndef = true;
  for (let source = (start / from) as i32; (source as i64) * from < start + to; source++) {
    const part = laneOf(constant, source);
    if (opOf(part) === Op.Poison) return poisonOf(type);
    if (opOf(part) === Op.Undef) continue;
    if (!inFamily(opOf(part), Family.Number)) return 0;
    isUndef = false;
    const offset = ((source as i64) * from - start) as i32;
    const shift = isBigEndian ? to - from - offset : offset;
    const kept = resize(shiftRight(intOf(part), max(0, -shift), from), from, to);
    bits = bitOr(bits, shiftLeft(kept, max(0, shift), to), to);
  }
  if (isUndef) return undefOf(type);
  return hasIntegerLanes(type) ? intConstant(type, bits) : floatConstant(type, bits);
}

function castInOrder(constant: Node, type: Type, isBigEndian: bool): Node {
  // The lanes of a splat repeat, so one period tells whether the result is a splat too.
  const from = bitsOf(typeOf(constant));
  const isPeriodic = isUniformConstant(constant) && (from % bitsOf(type) === 0 || bitsOf(type) % from === 0);
  const period = isPeriodic ? max(1, from / bitsOf(type)) : 0;
  const first = castLane(constant, scalarOf(type), 0, isBigEndian);
  let repeats = 1;
  while (repeats < period && castLane(constant, scalarOf(type), repeats, isBigEndian) === first) repeats++;
  if (first === 0 || !isVector(type)) return first;
  if (repeats === period) return withType(first, type);
  if (!isFixedVector(type) || lanesOf(type) > WIDEST_LANE) return 0;
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < lanes.length; lane++) {
    lanes[lane] = castLane(constant, scalarOf(type), lane, isBigEndian);
    if (lanes[lane] === 0) return 0;
  }
  return vectorConstant(type, lanes);
}

/** The constant as another type, or 0. Without a data layout, it must be the same in either byte order. */
export function bitcastConstant(constant: Node, type: Type): Node {
  if (laneOf(constant, 0) === 0 || !hasPlainBits(type) || !hasPlainBits(typeOf(constant))) return 0;
  const result = castInOrder(constant, type, hasTrait(Trait.BigEndian));
  return hasTrait(Trait.KnownLayout) || result === castInOrder(constant, type, true) ? result : 0;
}
