// Checks two small functions as one query. It is exact where it applies, so it also finds counterexamples.
import { checkRefinement, type Finding } from "../refinement/check.ts";
import { Discharger } from "../refinement/discharge.ts";
import type { UndefModel } from "../refinement/execution.ts";
import { TRUE } from "../smt/term.ts";
import { MOST_TURNS } from "./control_flow.ts";
import { confirm } from "./counterexample.ts";
import type { Header } from "./header.ts";
import { Pair } from "./pair.ts";
import { PROVED, undecided, type Verdict } from "./verdict.ts";

const SHARE_FOR_WHOLE_UNDEF = 0.05;
export const BOUNDED = `they agree for up to ${MOST_TURNS} turns of each loop`;
const WRITES_MORE = "the target was not shown to write only bytes that the source writes";

export function decideWhole(headers: Header[], effort: number): Verdict {
  const [before, after] = headers.map(({ body }) => body);
  const discharger = new Discharger(effort);
  const pair = new Pair(headers, discharger);
  const check = (undefModel: UndefModel): Finding => {
    // That model can only turn undecided into refuted, and its queries all have a quantifier.
    const allowed = undefModel === "whole" ? effort * SHARE_FOR_WHOLE_UNDEF : effort;
    return checkRefinement(pair, {
      undefModel,
      effort: allowed,
      discharger: allowed === effort ? discharger : new Discharger(allowed),
    });
  };
  let undefModel: UndefModel = "none";
  let finding = check(undefModel);
  if (finding.status === "proved" && pair.hasLoops) return undecided(BOUNDED);
  if (finding.status === "proved") {
    const forSets = check("sets");
    if (forSets.status === "proved") {
      // Writing a byte back races with other threads, and strips the provenance of a pointer. No run shows either.
      pair.world.comparesWrites = true;
      return !pair.hasWrites || check("none").status === "proved" ? PROVED : undecided(WRITES_MORE);
    }
    // Only an argument that is undef as a whole makes a counterexample that can be written down.
    undefModel = "whole";
    finding = check(undefModel);
    if (finding.status !== "refuted") {
      const doubt = forSets.status === "refuted" ? "it is wrong only where" : "it was not proved for the case that";
      return undecided(`${doubt} memory or part of an argument is undef`);
    }
  }
  if (finding.status === "undecided") return undecided(finding.reason);

  const isPlain = pair.world.plainness() === TRUE;
  for (const plainness of isPlain ? [undefined] : (["inside", undefined, "up to the end"] as const)) {
    pair.plainness = plainness;
    const found: Finding = plainness ? check(undefModel) : finding;
    const counterexample = found.status === "refuted" && confirm(pair, [before, after], found);
    if (counterexample) return { verdict: "refuted", reason: found.reason, counterexample };
  }
  return undecided(`the solver finds that ${finding.reason}, but the interpreter cannot confirm it`);
}
