import { Node } from "../ir.ts";

export { forgetLanes, resetLanes } from "./lanes.ts";
export { isSplat } from "./splat.ts";

/** Tried on every instruction after the rules, pinned ones included. True if it made a rewrite. */
export function combineVectors(_node: Node): bool {
  return false;
}

/** The `scalarize` pass. */
export function scalarize(_loadsAndStores: bool, _variableIndices: bool, _minimumBits: i32): void {}
