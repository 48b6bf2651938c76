// A promise is a flag, attribute or piece of metadata that makes a value poison, or a run undefined, where it fails.
// An instruction that takes over the uses of another may keep only the promises that both made.

import { promisesNoMore } from "../../../ir/assembly/read/queries.ts";
import { flagsOf, operand, opOf } from "../graph/nodes.ts";
import { field } from "../graph/rows.ts";
import { Flag, isCommutativeOp, Node, NodeField, State } from "../ir.ts";
import { begin, commit, propose, proposeFlags } from "./attempt.ts";

/** Attributes are compared by their place in the text, which a new node lacks and an exchanged operand has left. */
function isAsWritten(node: Node): bool {
  return field(node, NodeField.TextEnd) !== 0 && (field(node, NodeField.State) & State.Reprinted) === 0;
}

function sharesAnnotations(kept: Node, gone: Node): bool {
  const isCrossed = isCommutativeOp(opOf(kept)) && operand(kept, 0) !== operand(gone, 0);
  return !isCrossed && isAsWritten(kept) && isAsWritten(gone) && promisesNoMore(kept, gone);
}

function sharedPromises(kept: Node, gone: Node): i32 {
  // Another operation makes its promises about other inputs, or other lanes.
  if (opOf(kept) !== opOf(gone)) return 0;
  const shared = flagsOf(kept) & flagsOf(gone);
  return (shared & Flag.Annotated) === 0 || sharesAnnotations(kept, gone) ? shared : shared & ~Flag.Annotated;
}

/** Gives the uses of `gone` to an instruction that it does not merely copy, and intersects their promises. */
export function proposeMerge(gone: Node, kept: Node): void {
  propose(gone, kept);
  proposeFlags(kept, sharedPromises(kept, gone));
}

/** A whole attempt of `proposeMerge`. */
export function mergeInto(id: i32, gone: Node, kept: Node): bool {
  begin(gone);
  proposeMerge(gone, kept);
  return commit(id);
}
