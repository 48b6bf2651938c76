// The strategies for scalars that come last, since canonicalising would undo what the code generator needs of them.

import { Strategy } from "../../../target/vocabulary.ts";
import { hasAnyFlag, opOf } from "../../graph/nodes.ts";
import { Flag, Node, Op } from "../../ir.ts";
import { uses } from "../mod.ts";
import { countByExponent, swapInSteps } from "./bits.ts";
import { shapeCarries } from "./carries.ts";
import { shapeClamp } from "./clamps.ts";
import { doubleRotates, halveRotates } from "./rotates.ts";
import { writeOutCall } from "./short_copies.ts";
import { comparePieces, loadSwapped, storeBytes } from "./unaligned.ts";

function shapeByOpcode(node: Node): bool {
  switch (opOf(node)) {
    case Op.Add:
      return uses(Strategy.Carries) && shapeCarries(node);
    case Op.Xor:
      return uses(Strategy.Rotates) && halveRotates(node);
    case Op.FShl:
    case Op.FShr:
      return uses(Strategy.Rotates) && doubleRotates(node);
    case Op.SMin:
    case Op.SMax:
    case Op.UMin:
      return uses(Strategy.Clamps) && shapeClamp(node);
    case Op.ICmp:
      return uses(Strategy.Unaligned) && comparePieces(node);
    case Op.Ctlz:
    case Op.Cttz:
      return uses(Strategy.Bits) && countByExponent(node);
    case Op.BSwap:
      return (uses(Strategy.Unaligned) && loadSwapped(node)) || (uses(Strategy.Bits) && swapInSteps(node));
    case Op.Store:
      return uses(Strategy.Unaligned) && storeBytes(node);
    case Op.Call:
      return uses(Strategy.Unaligned) && writeOutCall(node);
    default:
      return false;
  }
}

export function shapeScalar(node: Node): void {
  if (!hasAnyFlag(node, Flag.Pinned)) shapeByOpcode(node);
}
