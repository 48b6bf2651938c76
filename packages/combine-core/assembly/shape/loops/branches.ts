// Where each select is a branch, one in the arm of another is still tested every time: the code generator cannot sink
// a branch. So the outer one becomes a real branch, with its arm behind it.
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { canSinkToUser, chanceOf, isBranchingExtreme, isBranchingSelect } from "../../cost/placement.ts";
import { hasAnyFlag, operand, operandCount } from "../../graph/nodes.ts";
import { finishSplits } from "../../graph/split.ts";
import { Chance, Flag, List, Node, resetScratch } from "../../ir.ts";
import { begin, commitUnjudged, proposeBranch } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { sweep } from "../../rewrite/sweep.ts";

const FORM_BRANCH = defineCombine("select-to-branch", "Branches around the arm of a select that holds another");
const LONGEST_ARM = 16;

const selects = new List();

/** Appends what only `value` needs, operands first, and then the value. */
function collectArm(value: Node, arm: Node[], depth: i32): void {
  if (depth === LONGEST_ARM || arm.length >= LONGEST_ARM || !canSinkToUser(value)) return;
  for (let index = 0; index < operandCount(value); index++) collectArm(operand(value, index), arm, depth + 1);
  arm.push(value);
}

function formBranch(select: Node, index: i32): bool {
  const arm: Node[] = [];
  collectArm(operand(select, index), arm, 0);
  if (!arm.some((node: Node): bool => isBranchingSelect(node) || isBranchingExtreme(node))) return false;
  const chance = chanceOf(operand(select, 0));
  begin(select);
  proposeBranch(select, arm, chance === 0.5 ? 0 : ((chance * Chance.Certain) as i32));
  return commitUnjudged(FORM_BRANCH);
}

function noteSelect(node: Node): void {
  if (isBranchingSelect(node) && loopOf(node) !== NO_LOOP && !hasAnyFlag(node, Flag.Pinned)) selects.push(node);
}

/** It goes from last to first, so that each instruction changes its block at most once for each level of nesting. */
export function formBranches(): void {
  selects.clear();
  sweep(noteSelect);
  let hasSplit = false;
  while (selects.length > 0) {
    resetScratch();
    const select = selects.pop();
    if (formBranch(select, 1) || formBranch(select, 2)) hasSplit = true;
  }
  if (hasSplit) finishSplits();
}
