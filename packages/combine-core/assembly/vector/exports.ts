// What the host calls to run the scalarizer and to ask about lanes.
export { scalarize } from "./mod.ts";
export { askIsSplat, askOriginLane, askOriginSource, askSplatScalar } from "./queries.ts";
