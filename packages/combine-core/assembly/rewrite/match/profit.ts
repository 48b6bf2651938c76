import { opOf } from "../../graph/nodes.ts";
import { added } from "../../graph/proposal.ts";
import { Node } from "../../ir.ts";
import { replaceIfNoLarger, replaceIfSmaller } from "../attempt.ts";
import { roughCostOf } from "../motion.ts";

/**
 * Ends a rule's attempt. A rule that folds several instructions into a costlier one counts on the inner ones to die:
 * if they live on, as in `trunc (mul x, y)` with a shared product, it would only repeat their work.
 */
export function replaceIfItPays(id: i32, root: Node, value: Node, isNested: bool): bool {
  const mustShrink = isNested && added.length === 1 && roughCostOf(opOf(value)) > roughCostOf(opOf(root));
  return mustShrink ? replaceIfSmaller(id, root, value) : replaceIfNoLarger(id, root, value);
}
