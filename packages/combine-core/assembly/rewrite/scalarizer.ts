import { functionLoaded } from "../graph/events.ts";

class Scalarizer {
  splitsAccesses: bool = false;
  splitsVariableIndices: bool = false;
  /** Narrower lanes stay together, in pieces of this size. */
  minimumBits: i32 = 0;
  /** Once it has run on the current function, the combiner makes no vector operation of the pieces. */
  hasRun: bool = false;
}

export const scalarizer = new Scalarizer();

functionLoaded.subscribe(() => {
  scalarizer.hasRun = false;
});
