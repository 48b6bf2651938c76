// Orderings through division and multiplication: what is scaled down, and then up by no more, has not grown.
import { detailOf, hasAnyFlag, operand, opOf } from "../../graph/nodes.ts";
import { Flag, invertPredicate, Node, Op, Predicate, swapPredicate } from "../../ir.ts";
import { caseOf, conditionOf, guardsOf, truthOf } from "./guards.ts";
import { isNarrowConstant, numberOf, shiftAmountOf } from "./patterns.ts";
import { Ordering, orderingsOf } from "./transfer/orderings.ts";

/** The constant by which a node with one of these opcodes scales its first operand, or 0. */
function scaleOf(node: Node, arithmetic: Op, shift: Op): u64 {
  const op = opOf(node);
  if (op === shift) return shiftAmountOf(node) < 0 ? 0 : (1 as u64) << (shiftAmountOf(node) as u64);
  return op === arithmetic && isNarrowConstant(operand(node, 1)) ? numberOf(operand(node, 1)) : 0;
}

function factorOf(node: Node): u64 {
  return scaleOf(node, Op.Mul, Op.Shl);
}

function divisorOf(node: Node): u64 {
  return scaleOf(node, Op.UDiv, Op.LShr);
}

/** The `n` of `(n / a) * b` with `b <= a`, which is at most `n`. 0 for any other node. */
export function roundedValueOf(node: Node): Node {
  const factor = factorOf(node);
  return factor !== 0 && factor <= divisorOf(operand(node, 0)) ? operand(operand(node, 0), 0) : 0;
}

/** How `index * size + offset` compares with `length` after a guard on `index` and `length / size`, as in a bounds check. */
export function orderingsOfScaledIndex(place: Node, length: Node, at: Node): Ordering {
  const isSum = opOf(place) === Op.Add || (opOf(place) === Op.Or && hasAnyFlag(place, Flag.Disjoint));
  const hasOffset = isSum && isNarrowConstant(operand(place, 1));
  const product = hasOffset ? operand(place, 0) : place;
  const factor = factorOf(product);
  if (factor === 0) return Ordering.Any;
  const offset = hasOffset ? numberOf(operand(place, 1)) : 0;
  const index = operand(product, 0);
  const guards = guardsOf(index, at);
  let possible = Ordering.Any;
  for (let next = 0; next < guards.length; next++) {
    const compare = conditionOf(guards[next]);
    if (opOf(compare) !== Op.ICmp || caseOf(guards[next]) !== 0) continue;
    const side = operand(compare, 0) === index ? 0 : 1;
    const count = operand(compare, 1 - side);
    const divisor = divisorOf(count);
    if (operand(compare, side) !== index || divisor < factor || operand(count, 0) !== length) continue;
    const written = side === 0 ? detailOf(compare) : swapPredicate(detailOf(compare));
    const predicate = truthOf(guards[next]) ? written : invertPredicate(written);
    if (predicate !== Predicate.Ult && predicate !== Predicate.Ule) continue;
    // A strict guard leaves room for one more element.
    const room = predicate === Predicate.Ult ? divisor : 0;
    if (offset <= room) possible &= orderingsOf(offset < room ? Predicate.Ult : Predicate.Ule);
  }
  return possible;
}
