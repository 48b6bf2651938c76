// What the rest of the core uses of the vector combines. docs/vectors.md describes them.
export { combineVectors, vectorVisits } from "./combines.ts";
export { forgetLanes, resetLanes } from "./lanes.ts";
export { resetScalarized, scalarize } from "./scalarize/mod.ts";
export { isSplat } from "./splat.ts";
