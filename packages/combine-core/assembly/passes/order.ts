// The passes, and what each runs in which order.
import { canonicalise } from "../combine/mod.ts";
import { dropNoOps } from "../combine/no_ops.ts";
import { splitIntoLanes } from "../combine/vector/scalarize/mod.ts";
import { scalarizer } from "../combine/vector/scalarize/settings.ts";
import { hasTarget } from "../cost/description.ts";
import { hasTrait } from "../graph/function.ts";
import { Node, Trait } from "../ir.ts";
import { Judge, setJudge } from "../rewrite/attempt.ts";
import { cannotLose, hasTrustedRules, isCheaper, isNoDearer, isTrusted } from "../rewrite/judges.ts";
import { sweep } from "../rewrite/sweep.ts";
import { shape } from "../shape/mod.ts";
import { sweepUntilStable } from "./fixed_point.ts";

/** One shape can open the way to another, once what it left behind is cleared. Few functions gain by a third round. */
const ROUNDS = 3;

function canonicaliseIf(judge: Judge | null): void {
  setJudge(judge, false);
  sweepUntilStable(canonicalise);
}

/** Sweeps once with a strategy whose rewrites must lower the cost. True if it made any. */
function shapeWith(strategy: (node: Node) => void): bool {
  setJudge(isCheaper, true);
  return sweep(strategy);
}

/** Each rewrite is priced, and cleaning up may not raise the cost, so it cannot take a shaped form back. */
function combineForTarget(): void {
  canonicaliseIf(isNoDearer);
  for (let round = 0; round < ROUNDS && shapeWith(shape); round++) canonicaliseIf(isNoDearer);
}

export function combine(): bool {
  if (hasTrait(Trait.OptimizedForSize)) {
    // Nothing here counts bytes, and even a deletion can cost some, by breaking a pattern or changing a loop's registers.
    if (hasTrustedRules()) canonicaliseIf(isTrusted);
    return true;
  }
  if (hasTarget()) combineForTarget();
  else {
    dropNoOps();
    canonicaliseIf(hasTrait(Trait.KnownMachine) ? cannotLose : null);
  }
  return true;
}

export function scalarize(): void {
  scalarizer.hasRun = true;
  sweepUntilStable((node) => {
    splitIntoLanes(node);
  });
}
