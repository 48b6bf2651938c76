// Code that was written for typed pointers is full of casts and GEPs that do nothing. Dropping them before the first
// sweep spares most functions a second one.

import { castsAndAddresses } from "../graph/load.ts";
import { blockOf, isDead, isHeldConstant, operand, opOf, typeOf } from "../graph/nodes.ts";
import { Node, Op } from "../ir.ts";
import { replaceByOperand, replaceWith } from "../rewrite/attempt.ts";
import { defineCombine } from "../rewrite/catalog.ts";
import { GEP_NOTHING, hasOnlyZeroIndices } from "./memory/geps.ts";

const CAST_NOTHING = defineCombine("cast-nothing", "Drops a bitcast to the type that its operand has");

function keepsType(node: Node): bool {
  return typeOf(node) === typeOf(operand(node, 0));
}

export function dropNeedlessCast(cast: Node): bool {
  return keepsType(cast) && replaceWith(CAST_NOTHING, cast, operand(cast, 0));
}

/** With `holdsConstants`, the cast of a number stays. */
export function dropNoOps(holdsConstants: bool): void {
  for (let index = 0; index < castsAndAddresses.length; index++) {
    const node = castsAndAddresses.get(index);
    if (blockOf(node) === 0 || isDead(node) || !keepsType(node) || (holdsConstants && isHeldConstant(node))) continue;
    if (opOf(node) === Op.BitCast) replaceByOperand(CAST_NOTHING, node);
    else if (hasOnlyZeroIndices(node)) replaceByOperand(GEP_NOTHING, node);
  }
}
