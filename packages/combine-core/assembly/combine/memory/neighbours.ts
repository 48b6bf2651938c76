// The address of `a[i + 1]` is a constant step from that of `a[i]`, which all of its neighbours can share.
import { isKnownNonNegative } from "../../analysis/facts/mod.ts";
import { linearFormOf, Scope } from "../../analysis/linear_form.ts";
import { smallConstant } from "../../graph/constants.ts";
import {
  detailOf,
  flagsOf,
  isConstant,
  operand,
  operandCount,
  operandsOf,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { indexBitsOf, isVector } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, Node, Op } from "../../ir.ts";
import { begin, replaceIfNoLarger } from "../../rewrite/attempt.ts";
import { buildCast, buildFrom } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { typeAfter } from "./geps.ts";

const GEP_NEIGHBOUR = defineCombine("gep-neighbour", "Steps from the address of a[i] to that of a[i + c]");

function addsConstant(node: Node): bool {
  return (opOf(node) === Op.Add || opOf(node) === Op.Or) && isConstant(operand(node, 1));
}

class OwnConstants extends Scope {
  override mayOpen(node: Node): bool {
    return addsConstant(node) && useCount(node) === 1;
  }
}

export function stepFromNeighbour(gep: Node): bool {
  const last = operandCount(gep) - 1;
  const index = operand(gep, last);
  const isExtended = opOf(index) === Op.ZExt || opOf(index) === Op.SExt;
  if (last === 0 || !isExtended || !addsConstant(operand(index, 0)) || useCount(index) !== 1) return false;
  if (isVector(typeOf(gep)) || widthOf(index) !== indexBitsOf(typeOf(gep))) return false;
  // Lanes are not spaced like elements of their type.
  if (last > 1 && isVector(typeAfter(gep, last - 1))) return false;
  const form = linearFormOf(index, new OwnConstants());
  if (form === null || form.constant === 0 || form.terms.length !== 1) return false;
  const term = form.terms[0];
  const isNonNegative = isKnownNonNegative(term.value, gep);
  // Two steps in one direction stay between the ends of the whole.
  const flags = isNonNegative && form.constant > 0 ? flagsOf(gep) & Flag.Keywords : 0;
  begin(gep);
  const operands = operandsOf(gep);
  operands[last] = isNonNegative
    ? buildCast(Op.ZExt, term.value, typeOf(index), Flag.NonNegative)
    : buildCast(term.extension, term.value, typeOf(index));
  const neighbour = buildFrom(Op.GetElementPtr, typeOf(gep), operands, flags, detailOf(gep));
  const step = smallConstant(typeOf(index), form.constant);
  const stepped = buildFrom(Op.GetElementPtr, typeOf(gep), [neighbour, step], flags, typeAfter(gep, last));
  return replaceIfNoLarger(GEP_NEIGHBOUR, gep, stepped);
}
