/// <reference types="vite/client" />

declare module "z3-solver/build/z3-built.js" {
  const start: (settings: object) => Promise<unknown>;
  export default start;
}

/** The size of z3's binary. A host that compresses it does not tell. */
declare const SOLVER_BYTES: number;
