// Shaping of vector code: shuffles, splats and lanes that are wider than their inputs.

import { Parameter, Role } from "../../../target/vocabulary.ts";
import { operand, opOf, typeOf } from "../../graph/nodes.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { isReductionOp, Node, Op } from "../../ir.ts";
import { isInnerInsert } from "../../vector/lanes.ts";
import { hasFewLanes, movesLanes } from "../../vector/origin.ts";
import { entriesFor, entryAt, parameter } from "../description.ts";
import { isLittleEndian } from "./bytes.ts";
import { interleaveLanes, pickWideLanes } from "./interleave.ts";
import { pairAccesses } from "./pairs.ts";
import { splitProduct } from "./products.ts";
import { negateSplat, repeatScalars } from "./splats.ts";
import { canSplit, splitShuffle } from "./split.ts";

export { selectShuffle } from "./select.ts";

const MOST_USERS = 4;

/** Whether only shuffles use the node, so that it will be tried as a part of theirs. */
function isInsideTree(node: Node): bool {
  if (useCount(node) > MOST_USERS) return false;
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) if (!canSplit(userOf(use))) return false;
  return true;
}

function shapeMover(node: Node): bool {
  if (!movesLanes(node) || isInnerInsert(node)) return false;
  if (repeatScalars(node)) return true;
  if (opOf(node) !== Op.ShuffleVector) return false;
  if (pairAccesses(node)) return true;
  return entryAt(entriesFor(Role.SelectLanes)) !== 0 && isLittleEndian() && !isInsideTree(node) && splitShuffle(node);
}

/** Tried on every instruction while shaping. True if it made a rewrite. */
export function shapeShuffles(node: Node): bool {
  const op = opOf(node);
  const type = typeOf(isReductionOp(op) ? operand(node, 0) : node);
  if (!hasFewLanes(type) || parameter(Parameter.VectorBits) === 0) return false;
  if (op >= Op.InsertElement) return op <= Op.ShuffleVector && shapeMover(node);
  if ((op === Op.Sub && negateSplat(node)) || (op === Op.Trunc && splitProduct(node))) return true;
  return pickWideLanes(node) || interleaveLanes(node);
}
