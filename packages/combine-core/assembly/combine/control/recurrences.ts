// Two values that a loop steps by constants, and that are only ever combined, are one such value.

import { poisonOf } from "../../graph/constants.ts";
import { blockOf, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { useCount } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { begin, commit, moveTo, propose } from "../../rewrite/attempt.ts";
import { buildBinary, buildPhiLike, setIncoming } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const JOIN_RECURRENCES = defineCombine(
  "join-recurrences",
  "Steps the sum or product of two loop variables in place of both",
);

/** The operand of its phi by which `step`, an operation with a constant, comes round. -1 unless only `root` sees the cycle. */
function backEdgeOf(step: Node, root: Node): i32 {
  if (opOf(step) !== opOf(root) || useCount(step) !== 2 || opOf(operand(step, 1)) !== Op.Int) return -1;
  const phi = operand(step, 0);
  if (opOf(phi) !== Op.Phi || useCount(phi) !== 1 || operandCount(phi) !== 4) return -1;
  const back = operand(phi, 0) === step ? 0 : 2;
  return operand(phi, back) === step && opOf(operand(phi, 2 - back)) === Op.Int ? back : -1;
}

/** For an operation that is commutative and associative. */
export function joinRecurrences(root: Node): bool {
  const first = operand(root, 0);
  const second = operand(root, 1);
  const back = backEdgeOf(first, root);
  const otherBack = back < 0 ? -1 : backEdgeOf(second, root);
  if (otherBack < 0 || blockOf(first) !== blockOf(second)) return false;
  const phi = operand(first, 0);
  const other = operand(second, 0);
  if (blockOf(phi) !== blockOf(other) || operand(phi, back + 1) !== operand(other, otherBack + 1)) return false;
  const op = opOf(root);
  begin(root);
  const joined = buildPhiLike(phi, typeOf(root));
  moveTo(first);
  const step = buildBinary(op, joined, buildBinary(op, operand(first, 1), operand(second, 1)));
  setIncoming(joined, back, step);
  setIncoming(joined, 2 - back, buildBinary(op, operand(phi, 2 - back), operand(other, 2 - otherBack)));
  propose(root, step);
  propose(first, poisonOf(typeOf(root)));
  propose(second, poisonOf(typeOf(root)));
  return commit(JOIN_RECURRENCES);
}
