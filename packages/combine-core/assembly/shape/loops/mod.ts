// The strategies that shape a loop as a whole, each as the visit of a sweep.

import { Parameter, Strategy } from "../../../target/vocabulary.ts";
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { removeIfDead } from "../../combine/basics.ts";
import { parameter } from "../../cost/description.ts";
import { hasAnyFlag, opOf } from "../../graph/nodes.ts";
import { Flag, Node, Op } from "../../ir.ts";
import { uses } from "../mod.ts";
import { mergeEqualInputs } from "./equal_edges.ts";
import { orderArms } from "./select_arms.ts";
import { sinkSteps } from "./steps.ts";
import { widenValues } from "./wide_values.ts";

export function widenInLoops(node: Node): void {
  widenValues(node);
}

/** Saves copies between registers. The cost has no part for those, and these rewrites add no other work. */
export function avoidCopies(node: Node): void {
  if (removeIfDead(node)) return;
  if (opOf(node) === Op.Phi) {
    if (uses(Strategy.Copies) && loopOf(node) !== NO_LOOP && !mergeEqualInputs(node)) sinkSteps(node);
  } else if (uses(Strategy.Selects) && parameter(Parameter.SelectsByBranch) !== 0 && !hasAnyFlag(node, Flag.Pinned)) {
    orderArms(node);
  }
}
