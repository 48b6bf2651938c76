import { opOf } from "../graph/nodes.ts";
import { isDivisionOp, Node, Op } from "../ir.ts";
import { added, replaceIfNoLarger, replaceIfSmaller } from "../rewrite/attempt.ts";

/** A rough order that holds on every target. */
function costOf(op: Op): i32 {
  if (isDivisionOp(op) || op === Op.FDiv || op === Op.FRem || op === Op.Sqrt) return 2;
  return (op === Op.Mul || op === Op.FMul || (op >= Op.UAddSat && op <= Op.SShlSat)) as i32;
}

/**
 * Ends a rule's attempt. A rule that folds several instructions into a costlier one counts on the inner ones to die:
 * if they live on, as in `trunc (mul x, y)` with a shared product, it would only repeat their work.
 */
export function replaceIfItPays(id: i32, root: Node, value: Node, isNested: bool): bool {
  const mustShrink = isNested && added.length === 1 && costOf(opOf(value)) > costOf(opOf(root));
  return mustShrink ? replaceIfSmaller(id, root, value) : replaceIfNoLarger(id, root, value);
}
