// Whether a rule's result is kept.
import { Keep, Miss } from "../../../rule_language/table/format.ts";
import { hasTarget } from "../../cost/description.ts";
import { hasTrait } from "../../graph/function.ts";
import { opOf } from "../../graph/nodes.ts";
import { added, changes, dying, weigh } from "../../graph/proposal.ts";
import { Node, Trait } from "../../ir.ts";
import {
  abandon,
  commit,
  commitUnjudged,
  propose,
  rateAttempt,
  replaceIfNoLarger,
  replaceIfSmaller,
} from "../attempt.ts";
import { isCheaper, isTrusted } from "../judges.ts";
import { burdensLoop, roughCostOf } from "../motion.ts";
import { isSameComputation } from "../numbering.ts";
import { reportMiss, watchesNearMisses } from "./near_misses.ts";

/**
 * A rule that folds several instructions into a costlier one counts on the inner ones to die: if they live on, as in
 * `trunc (mul x, y)` with a shared product, it would only repeat their work.
 */
function mustShrink(root: Node, value: Node, isNested: bool): bool {
  return isNested && added.length === 1 && roughCostOf(opOf(value)) > roughCostOf(opOf(root));
}

/** A target counts cycles, so in a function that is optimised for size only a user's rule may go by it. */
function hasPrices(id: i32): bool {
  return hasTarget() && (!hasTrait(Trait.OptimizedForSize) || isTrusted(id));
}

function replace(id: i32, root: Node, value: Node, keep: Keep, isNested: bool): bool {
  if (keep === Keep.NoLarger || isSameComputation(root, value)) {
    return mustShrink(root, value, isNested) ? replaceIfSmaller(id, root, value) : replaceIfNoLarger(id, root, value);
  }
  propose(root, value);
  if (keep === Keep.Always) return commit(id);
  return hasPrices(id) && rateAttempt() > 0 && isCheaper(id) ? commitUnjudged(id) : abandon();
}

/** What is to blame if the open attempt is not kept. It leaves `added` and `dying` weighed. */
function likelyMiss(root: Node, value: Node, keep: Keep, isNested: bool): Miss {
  const shrinks = mustShrink(root, value, isNested);
  propose(root, value);
  weigh();
  changes.clear();
  if (isSameComputation(root, value)) return Miss.Unchanged;
  if (keep === Keep.NoLarger) {
    if (added.length > dying.length) return Miss.Larger;
    if (shrinks && added.length === dying.length) return Miss.Costlier;
    if (burdensLoop(added, dying, false)) return Miss.BurdensLoop;
  }
  return hasTarget() ? Miss.Price : keep === Keep.Cheaper ? Miss.NoTarget : Miss.NoPrice;
}

/** Ends a rule's attempt. */
export function replaceIfItPays(id: i32, root: Node, value: Node, keep: Keep, isNested: bool): bool {
  if (!watchesNearMisses()) return replace(id, root, value, keep, isNested);
  const miss = likelyMiss(root, value, keep, isNested);
  const growth = added.length - dying.length;
  if (replace(id, root, value, keep, isNested)) return true;
  reportMiss(miss, id, growth, 1);
  return false;
}
