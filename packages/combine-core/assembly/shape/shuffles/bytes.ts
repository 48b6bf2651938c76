// Sees a vector as lanes of another width.
import { isNotPoison, isNotUndef } from "../../facts/mod.ts";
import { hasTrait } from "../../graph/function.ts";
import { typeOf, widthOf } from "../../graph/nodes.ts";
import { integerType, lanesOf, vectorType } from "../../graph/types.ts";
import { Node, Op, Trait } from "../../ir.ts";
import { build, buildCast } from "../../rewrite/build.ts";

export function isLittleEndian(): bool {
  return hasTrait(Trait.KnownLayout) && !hasTrait(Trait.BigEndian);
}

/** A value that can be used twice, or mixed with others, without spreading undef or poison. */
export function buildFrozen(value: Node): Node {
  return isNotPoison(value) && isNotUndef(value) ? value : build(Op.Freeze, typeOf(value), value);
}

/** The same bits as integer lanes of this width. One poison lane would spoil a wider one, so those are frozen. */
export function buildLanes(vector: Node, bits: i32): Node {
  const type = vectorType(integerType(bits), (lanesOf(typeOf(vector)) * widthOf(vector)) / bits);
  return buildCast(Op.BitCast, bits > widthOf(vector) ? buildFrozen(vector) : vector, type);
}
