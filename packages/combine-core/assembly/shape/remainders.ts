// Below twice the divisor, a remainder takes at most one subtraction. Where none is due, the difference wraps to more.
import { unsignedMaxOf } from "../analysis/facts/mod.ts";
import { intOf } from "../graph/constants.ts";
import { operand, opOf } from "../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../graph/small_numbers.ts";
import { Node, Op } from "../ir.ts";
import { begin, commit, propose } from "../rewrite/attempt.ts";
import { buildBinary } from "../rewrite/build.ts";
import { defineCombine } from "../rewrite/catalog.ts";
import { buildWithNumber } from "./scalar/build.ts";
import { buildUndefFree } from "./shift_adds/build.ts";

const SUBTRACT_ONCE = defineCombine("remainder-by-subtract", "Finds the remainder of a small value by one subtraction");

export function shapeRemainder(node: Node): bool {
  if (opOf(node) !== Op.URem) return false;
  const divisor = operand(node, 1);
  if (!isNumber(divisor) || unsignedMaxOf(operand(node, 0), node) >> 1 >= intOf(divisor)) return false;
  begin(node);
  const dividend = buildUndefFree(operand(node, 0));
  propose(node, buildBinary(Op.UMin, dividend, buildWithNumber(Op.Add, dividend, -signedNumberOf(divisor))));
  return commit(SUBTRACT_ONCE);
}
