// Saves the copies between registers that phis need. The cost has no part for those, and no other work is added.
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { opOf } from "../../graph/nodes.ts";
import { Node, Op } from "../../ir.ts";
import { mergeEqualInputs } from "./equal_edges.ts";
import { sinkSteps } from "./steps.ts";

export function savePhiCopies(node: Node): void {
  if (opOf(node) === Op.Phi && loopOf(node) !== NO_LOOP && !mergeEqualInputs(node)) sinkSteps(node);
}
