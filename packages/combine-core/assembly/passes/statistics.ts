// What an instance has done so far.

import { Phase } from "../../runtime/protocol.ts";
import { now } from "../host.ts";
import { List } from "../ir.ts";
import { hits } from "../rewrite/catalog.ts";

let functions: i32 = 0;
let changedFunctions: i32 = 0;
let isTimed: bool = false;
let phaseStart: f64 = 0;
const milliseconds = new StaticArray<f64>(Phase.Count);

export function countFunction(hasChanged: bool): void {
  functions++;
  if (hasChanged) changedFunctions++;
}

export function timePhases(): void {
  isTimed = true;
}

export function startClock(): void {
  if (isTimed) phaseStart = now();
}

export function endPhase(phase: Phase): void {
  const start = phaseStart;
  startClock();
  milliseconds[phase] += phaseStart - start;
}

export function functionsSeen(): i32 {
  return functions;
}

export function functionsChanged(): i32 {
  return changedFunctions;
}

export function millisecondsIn(phase: Phase): f64 {
  return milliseconds[phase];
}

/** By rewrite number. */
export function hitCounts(): List {
  return hits;
}
