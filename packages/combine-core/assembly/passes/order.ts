// The passes, and what each runs in which order.
import { canonicalise } from "../combine/mod.ts";
import { dropNoOps } from "../combine/no_ops.ts";
import { splitIntoLanes } from "../combine/vector/scalarize/mod.ts";
import { scalarizer } from "../combine/vector/scalarize/settings.ts";
import { hasTarget } from "../cost/description.ts";
import { hasTrait } from "../graph/function.ts";
import { Trait } from "../ir.ts";
import { Judge, setJudge } from "../rewrite/attempt.ts";
import { cannotLose, hasTrustedRules, isCheaper, isNoDearer, isTrusted } from "../rewrite/judges.ts";
import { sweep } from "../rewrite/sweep.ts";
import { shape } from "../shape/mod.ts";
import { sweepUntilStable } from "./fixed_point.ts";

/** Prices are local, so a cycle is conceivable. Real functions rest after two or three rounds. */
const MOST_ROUNDS = 8;

function canonicaliseIf(judge: Judge | null): void {
  setJudge(judge, false);
  sweepUntilStable(canonicalise);
}

/** Canonicalising may not raise the cost and shaping must lower it, so neither can undo the other. */
function combineForTarget(): bool {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    canonicaliseIf(isNoDearer);
    setJudge(isCheaper, true);
    if (!sweep(shape)) return true;
  }
  return false;
}

/** False if shaping and canonicalising never came to rest. */
export function combine(): bool {
  if (hasTrait(Trait.OptimizedForSize)) {
    // Nothing here counts bytes, and even a deletion can cost some, by breaking a pattern or changing a loop's registers.
    if (hasTrustedRules()) canonicaliseIf(isTrusted);
    return true;
  }
  if (hasTarget()) return combineForTarget();
  dropNoOps();
  canonicaliseIf(hasTrait(Trait.KnownMachine) ? cannotLose : null);
  return true;
}

export function scalarize(loadsAndStores: bool, variableIndices: bool, minimumBits: i32): void {
  scalarizer.splitsAccesses = loadsAndStores;
  scalarizer.splitsVariableIndices = variableIndices;
  scalarizer.minimumBits = minimumBits;
  scalarizer.hasRun = true;
  sweepUntilStable((node) => {
    splitIntoLanes(node);
  });
}
