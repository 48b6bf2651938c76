// Rebuilds shuffles of narrow lanes from the few steps that a machine without a general permute does well, as on MVE.

import { Role } from "../../../target/vocabulary.ts";
import { entriesFor, entryAt } from "../../cost/description.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node } from "../../ir.ts";
import { isLittleEndian } from "../lane_widths.ts";
import { canSplit, splitShuffle } from "./split.ts";

const MOST_USERS = 4;

/** Whether only shuffles use the node, so that it will be tried as a part of theirs. */
function isInsideTree(node: Node): bool {
  if (useCount(node) > MOST_USERS) return false;
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) if (!canSplit(userOf(use))) return false;
  return true;
}

export function shapeShuffleSteps(node: Node): bool {
  if (!canSplit(node) || entryAt(entriesFor(Role.SelectLanes)) === 0) return false;
  return isLittleEndian() && !isInsideTree(node) && splitShuffle(node);
}
