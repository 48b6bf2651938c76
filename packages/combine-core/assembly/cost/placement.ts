// How often the code generator's instructions for a node run. It hoists what is invariant, constants included.
import { entriesOf, frequencyOf } from "../analysis/frequency.ts";
import { loopOfBlock, NO_LOOP, parentOf } from "../analysis/loops.ts";
import { isInvariant } from "../analysis/recurrences.ts";
import { Node } from "../ir.ts";

/** Bounds the walk up the loop tree. Beyond it, what a hoisted instruction costs hardly counts. */
const MOST_LEVELS = 4;

/** How often a value is computed for a user in `block`. For an instruction, that is its own block. */
export function runsOf(value: Node, block: Node): f64 {
  let runs = frequencyOf(block);
  let loop = loopOfBlock(block);
  for (let level = 0; level < MOST_LEVELS && loop !== NO_LOOP && isInvariant(value, loop); level++) {
    runs = min(runs, entriesOf(loop));
    loop = parentOf(loop);
  }
  return runs;
}
