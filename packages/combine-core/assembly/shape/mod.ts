import { canonicalise } from "../combines/visit.ts";
import { sweepUntilStable } from "../rewrite/sweep.ts";

/** The `combine` pass. */
export function combine(): void {
  sweepUntilStable(canonicalise);
}
