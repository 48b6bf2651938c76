// The strategies, in the order in which they are tried on an instruction. A target lists those that it uses.

import { Parameter, Strategy } from "../../target/vocabulary.ts";
import { hasFewLanes } from "../analysis/lanes/origin.ts";
import { isInnerInsert } from "../analysis/lanes/trace.ts";
import { parameter } from "../cost/description.ts";
import { hasAnyFlag, operand, opOf, typeOf } from "../graph/nodes.ts";
import { Flag, isPureOp, isReductionOp, Node, Op } from "../ir.ts";
import { findEqualOrRecord } from "../rewrite/numbering.ts";
import { shapeGathers } from "./gathers/mod.ts";
import { splitProduct } from "./high_products.ts";
import { shapeInterleaves } from "./interleaves/mod.ts";
import { shapeRemainder } from "./remainders.ts";
import { shapeSums } from "./shift_adds/mod.ts";
import { shapeShuffleSteps } from "./shuffle_steps/mod.ts";
import { shapeSplats } from "./splats.ts";
import { applyTargetRules } from "./target_rules.ts";

export function uses(strategy: Strategy): bool {
  return (parameter(Parameter.Strategies) & strategy) !== 0;
}

function shapeVector(node: Node): bool {
  const type = typeOf(isReductionOp(opOf(node)) ? operand(node, 0) : node);
  if (!hasFewLanes(type) || parameter(Parameter.VectorBits) === 0 || isInnerInsert(node)) return false;
  return (
    (uses(Strategy.Splats) && shapeSplats(node)) ||
    (uses(Strategy.HighProducts) && opOf(node) === Op.Trunc && splitProduct(node)) ||
    (uses(Strategy.Interleaves) && shapeInterleaves(node)) ||
    (uses(Strategy.ShuffleSteps) && shapeShuffleSteps(node))
  );
}

function applyStrategies(node: Node): bool {
  return (
    (uses(Strategy.ShiftAdds) && shapeSums(node)) ||
    (uses(Strategy.Remainders) && shapeRemainder(node)) ||
    (uses(Strategy.Gathers) && shapeGathers(node)) ||
    shapeVector(node)
  );
}

/** Makes the first rewrite for the target that pays. */
export function shape(node: Node): void {
  if (hasAnyFlag(node, Flag.Pinned)) return;
  if (isPureOp(opOf(node))) {
    // Lets later attempts reuse the node.
    findEqualOrRecord(node);
    if (applyTargetRules(node)) return;
  }
  applyStrategies(node);
}

/** Sums are left out: for size, the code generator expands multiplies in other ways than the description says. */
export function shapeForSize(node: Node): void {
  if (hasAnyFlag(node, Flag.Pinned) || !isPureOp(opOf(node))) return;
  if (!applyTargetRules(node) && uses(Strategy.Remainders)) shapeRemainder(node);
}
