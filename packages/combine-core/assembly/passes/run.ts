// Runs the passes that the host has chosen on the current function.

import { PassKind } from "../../runtime/protocol.ts";
import { hasTrait } from "../graph/function.ts";
import { warnOfFuel } from "../host.ts";
import { List, Trait } from "../ir.ts";
import { fuel } from "../rewrite/fuel.ts";
import { scalarizer } from "../rewrite/scalarizer.ts";
import { beginPass, loadFunction } from "./begin.ts";
import { combine, scalarize } from "./order.ts";
import { measureLoopsBefore, remarkOnLoops } from "./remarks.ts";
import { useTargetOfFunction } from "./targets.ts";

const passes = new List();
/** In each pass. If it is negative, it grows with the function. */
let mostRewrites: i32 = -1;

export function addPass(pass: PassKind): void {
  passes.push(pass);
}

export function limitFuel(rewrites: i32): void {
  mostRewrites = rewrites;
}

export function configureScalarizer(loadsAndStores: bool, variableIndices: bool, minimumBits: i32): void {
  scalarizer.splitsAccesses = loadsAndStores;
  scalarizer.splitsVariableIndices = variableIndices;
  scalarizer.minimumBits = minimumBits;
}

/** Gives whether the function has changed. */
export function runPasses(): bool {
  useTargetOfFunction();
  loadFunction();
  if (hasTrait(Trait.Untouchable)) return false;
  measureLoopsBefore();
  for (let index = 0; index < passes.length; index++) {
    beginPass(mostRewrites);
    if (passes.get(index) === PassKind.Scalarize) scalarize();
    else combine();
  }
  if (fuel.hasRunOut) warnOfFuel(fuel.lastRewrites);
  if (fuel.burnt > 0) remarkOnLoops();
  return fuel.burnt > 0;
}
