// The passes, and what each runs in which order.

import { Parameter, Strategy } from "../../target/vocabulary.ts";
import { hasLoops } from "../analysis/loops.ts";
import { canonicalise } from "../combine/mod.ts";
import { dropNoOps } from "../combine/no_ops.ts";
import { splitIntoLanes } from "../combine/vector/scalarize/mod.ts";
import { hasTarget, parameter } from "../cost/description.ts";
import { savesBytes } from "../cost/size.ts";
import { hasTrait } from "../graph/function.ts";
import { Node, Trait } from "../ir.ts";
import { Judge, setJudge } from "../rewrite/attempt.ts";
import { fuel } from "../rewrite/fuel.ts";
import { cannotLose, hasTrustedRules, isCheaper, isNoDearer, isTrusted } from "../rewrite/judges.ts";
import { scalarizer } from "../rewrite/scalarizer.ts";
import { EVER, sweep } from "../rewrite/sweep.ts";
import { keepVectorForms, layOutVectors } from "../shape/layout/mod.ts";
import { formBranches } from "../shape/loops/branches.ts";
import { holdBound, holdMultiplier } from "../shape/loops/held_constants.ts";
import { savePhiCopies } from "../shape/loops/phi_copies.ts";
import { orderArms } from "../shape/loops/select_arms.ts";
import { widenValues } from "../shape/loops/wide_values.ts";
import { shape, shapeForSize, uses } from "../shape/mod.ts";
import { shapeScalar } from "../shape/scalar/mod.ts";
import { sweepChanges, sweepUntilStable } from "./fixed_point.ts";

/** One shape can open the way to another, once what it left behind is cleared. Few functions gain by a third round. */
const ROUNDS = 3;

function canonicaliseIf(judge: Judge | null): void {
  setJudge(judge, false);
  sweepUntilStable(canonicalise);
}

/** Sweeps once with a strategy whose rewrites must lower the cost. True if it made any. */
function shapeWith(strategy: (node: Node) => void, since: i32 = EVER): bool {
  setJudge(isCheaper, true);
  return sweep(strategy, since);
}

/** It may not raise the cost, so it cannot take a shaped form back. */
function cleanUp(since: i32): void {
  setJudge(isNoDearer, false);
  sweepChanges(canonicalise, since);
}

function canonicaliseAndShape(): void {
  keepVectorForms();
  dropNoOps(parameter(Parameter.HoldsConstants) !== 0);
  cleanUp(EVER);
  const canonical = fuel.burnt;
  // Before the strategies for single shuffles, which would hide what a block computes.
  if (layOutVectors()) cleanUp(canonical);
  // Before sums are regrouped, which takes their multiplies apart.
  if (holdsConstants()) shapeWith(holdMultiplier);
  for (let round = 0, lastRound = EVER; round < ROUNDS; round++) {
    const thisRound = fuel.burnt;
    if (!shapeWith(shape, lastRound)) break;
    cleanUp(thisRound);
    lastRound = thisRound;
  }
}

function holdsConstants(): bool {
  return uses(Strategy.HeldConstants) && parameter(Parameter.HoldsConstants) !== 0 && hasLoops();
}

/** Nothing is canonicalised from here on. */
function shapeLoops(): void {
  // After carries, whose phis it widens, and before the bounds of its saturations are held.
  if (uses(Strategy.WideValues)) shapeWith(widenValues);
  if (holdsConstants()) shapeWith(holdBound);
  const branchesForSelects = uses(Strategy.Selects) && parameter(Parameter.SelectsByBranch) !== 0;
  if (branchesForSelects) sweep(orderArms);
  if (uses(Strategy.Copies)) sweep(savePhiCopies);
  // Last, since it changes the blocks.
  if (branchesForSelects) formBranches();
}

function combineForTarget(): void {
  canonicaliseAndShape();
  shapeWith(shapeScalar);
  if (hasLoops()) shapeLoops();
}

/** Only a target can count bytes, and even a deletion can cost some, by breaking a pattern or needing a register. */
function combineForSize(): void {
  if (hasTarget()) {
    canonicaliseIf((id: i32): bool => isTrusted(id) || savesBytes(id));
    setJudge(savesBytes, true);
    sweep(shapeForSize);
    sweep(shapeScalar);
  } else if (hasTrustedRules()) canonicaliseIf(isTrusted);
}

export function combine(): void {
  if (hasTrait(Trait.OptimizedForSize)) combineForSize();
  else if (hasTarget()) combineForTarget();
  else {
    dropNoOps(false);
    canonicaliseIf(hasTrait(Trait.KnownMachine) ? cannotLose : null);
  }
}

export function scalarize(): void {
  scalarizer.hasRun = true;
  sweepUntilStable((node) => {
    splitIntoLanes(node);
  });
}
