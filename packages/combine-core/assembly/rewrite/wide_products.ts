// On x86, llc 22 takes a vector product of signed 16-bit values, shifted right by 16 or more, for `pmulhw`. In lanes
// wider than 32 bits it then loses the sign. Whether it sees the form depends on its own combines, both before and
// after the shift, so any rewrite nearby could expose it. Such a product is therefore computed in 32 bits, which hold
// it, and no rewrite may widen it again. IR without a triple may end up on x86, so this holds on every target.
import { operandFacts } from "../analysis/facts/conditions.ts";
import { opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { isFixedVector } from "../graph/types.ts";
import { List, Node, Op } from "../ir.ts";

export const FACTOR_BITS: i32 = 16;
export const PRODUCT_BITS: i32 = 32;

export function isWideProduct(node: Node): bool {
  if (opOf(node) !== Op.Mul || !isFixedVector(typeOf(node)) || widthOf(node) <= PRODUCT_BITS) return false;
  const x = operandFacts(node, 0);
  const y = operandFacts(node, 1);
  return min(x.signBits, y.signBits) > widthOf(node) - FACTOR_BITS && !(x.isNonNegative && y.isNonNegative);
}

export function hasWideProduct(nodes: List): bool {
  for (let index = 0; index < nodes.length; index++) if (isWideProduct(nodes.get(index))) return true;
  return false;
}
