// In `if (x != last) last = x`, the edge that keeps `last` costs a copy, though `x` would do there as well.
import { isHeaderPhi } from "../../analysis/recurrences.ts";
import { isAvailableAt } from "../../graph/dominators.ts";
import { blockOf, detailOf, operand, operandCount, opOf, terminatorOf } from "../../graph/nodes.ts";
import { Node, Op, Predicate } from "../../ir.ts";
import { begin, commitUnjudged, propose } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { isScalarInteger } from "../scalar/build.ts";

const EQUAL_ON_EDGE = defineCombine(
  "phi-equal-on-edge",
  "Replaces a phi whose inputs are equal on the edge where they differ",
);

/** Whether a block goes to `successor` only if two values are equal. With undef in either, that would be undefined. */
function goesIfEqual(block: Node, successor: Node, first: Node, second: Node): bool {
  const branch = terminatorOf(block);
  if (opOf(branch) !== Op.Br || operandCount(branch) !== 3 || operand(branch, 1) === operand(branch, 2)) return false;
  const test = operand(branch, 0);
  if (opOf(test) !== Op.ICmp || detailOf(test) !== (operand(branch, 1) === successor ? Predicate.Eq : Predicate.Ne))
    return false;
  const left = operand(test, 0);
  return (left === first && operand(test, 1) === second) || (left === second && operand(test, 1) === first);
}

/** Equal pointers may still belong to different objects. */
export function mergeEqualInputs(phi: Node): bool {
  if (operandCount(phi) !== 4 || !isScalarInteger(phi) || isHeaderPhi(phi)) return false;
  for (let index = 0; index < 4; index += 2) {
    const other = operand(phi, 2 - index);
    if (!goesIfEqual(operand(phi, index + 1), blockOf(phi), operand(phi, index), other)) continue;
    if (blockOf(other) === blockOf(phi) || !isAvailableAt(other, phi)) continue;
    begin(phi);
    propose(phi, other);
    return commitUnjudged(EQUAL_ON_EDGE);
  }
  return false;
}
