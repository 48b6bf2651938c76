// Sees a vector as lanes of another width.

import { isNotPoison, isNotUndef } from "../analysis/facts/mod.ts";
import { bitcastConstant } from "../analysis/folding/bitcasts.ts";
import { frozenConstant } from "../combine/scalar/freeze.ts";
import { hasTrait } from "../graph/function.ts";
import { isConstant, typeOf, widthOf } from "../graph/nodes.ts";
import { integerType, lanesOf, vectorType } from "../graph/types.ts";
import { Node, Op, Trait } from "../ir.ts";
import { buildCast, buildFreeze } from "../rewrite/build.ts";

export function isLittleEndian(): bool {
  return hasTrait(Trait.KnownLayout) && !hasTrait(Trait.BigEndian);
}

/** A value that can be used twice, or mixed with others, without spreading undef or poison. */
export function buildFrozen(value: Node): Node {
  if (isNotPoison(value) && isNotUndef(value)) return value;
  const constant = frozenConstant(value);
  return constant !== 0 ? constant : buildFreeze(value);
}

/** The same bits as integer lanes of this width. One poison lane would spoil a wider one, so those are frozen. */
export function buildLanes(vector: Node, bits: i32): Node {
  const type = vectorType(integerType(bits), (lanesOf(typeOf(vector)) * widthOf(vector)) / bits);
  const source = bits > widthOf(vector) ? buildFrozen(vector) : vector;
  const constant = isConstant(source) ? bitcastConstant(source, type) : 0;
  return constant !== 0 ? constant : buildCast(Op.BitCast, source, type);
}
