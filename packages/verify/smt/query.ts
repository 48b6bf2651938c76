import type { Model } from "./substitute.ts";
import type { Term } from "./term.ts";

/** Asks for values of the other unknowns that make `formula` true whatever the `universal` variables are. */
export interface Query {
  formula: Term;
  universal?: readonly Term[];
}

export type Answer<Solution = Model> =
  | { status: "unsatisfiable" }
  /** `lead` solves a looser query, and is worth trying. */
  | { status: "unknown"; lead?: Solution }
  | { status: "satisfiable"; model: Solution };
