// Refinement: unless the source can have undefined behaviour, the target has none, and each of its results is one that
// the source can give.
import { mismatches } from "../semantics/lane.ts";
import { all, and, any, not } from "../smt/logic.ts";
import type { Answer } from "../smt/query.ts";
import { tryValues } from "../smt/sample.ts";
import { solve } from "../smt/solve.ts";
import { evaluate, type Model } from "../smt/substitute.ts";
import { FALSE, type Term, TRUE } from "../smt/term.ts";
import type { Discharger } from "./discharge.ts";
import { Execution, type Fault, type UndefModel, type Witness } from "./execution.ts";

export interface Problem {
  encodeTarget(execution: Execution): void;
  /** It always follows a call of `encodeTarget`, whose execution it is checked against. */
  encodeSource(execution: Execution): void;
  /** The source's result is one value for all its uses. */
  sourceIsFrozen?: boolean;
  /** The witnesses to try, the most promising first. */
  witnesses: readonly Witness[];
  /** Constraints that real inputs meet, but that proofs seldom need. */
  realism?(): Term;
  /** Easier violations, one of which happens whenever this one does. */
  split?(violation: Term): Term[];
}

export interface Refutation {
  status: "refuted";
  model: Model;
  reason: string;
  source: Execution;
  target: Execution;
}

export type Finding = { status: "proved" } | { status: "undecided"; reason: string } | Refutation;

export interface CheckOptions {
  undefModel: UndefModel;
  effort: number;
  discharger: Discharger;
}

const EFFORT_TO_GO_ON = 3;
const PROVED: Finding = { status: "proved" };
const GAVE_UP: Finding = { status: "undecided", reason: "the solver reached its limit" };

export function assumptionOf(source: Execution, target: Execution): Term {
  return all([...source.assumptions, ...target.assumptions, ...source.faults.map(({ condition }) => not(condition))]);
}

function violationsOf(source: Execution, target: Execution): Fault[] {
  const faults = target.faults.map(({ condition, reason }) => ({
    condition,
    reason: `undefined behaviour: ${reason}`,
  }));
  const results = target.observations.flatMap(({ what, lane }, index) => {
    const [differs, isPoison] = mismatches(source.observations[index].lane, lane);
    return [
      { condition: and(differs, not(lane.poison)), reason: `${what} differs` },
      { condition: isPoison, reason: `${what} becomes poison` },
    ];
  });
  return [...results, ...faults].filter(({ condition }) => condition !== FALSE);
}

function findViolation(problem: Problem, [source, target]: Execution[], extra: Term, discharger: Discharger): Answer {
  const assumption = and(assumptionOf(source, target), extra);
  let unknowns = 0;
  for (const { condition } of violationsOf(source, target)) {
    for (const part of problem.split?.(condition) ?? [condition]) {
      const answer = discharger.find(part, assumption);
      if (answer.status === "satisfiable") return answer;
      // A proof is now out of reach, but another violation may still be easy to show.
      if (answer.status === "unknown" && ++unknowns > 1) return answer;
    }
  }
  return unknowns > 0 ? { status: "unknown" } : { status: "unsatisfiable" };
}

function conclude(answer: Answer, source: Execution, target: Execution): Finding {
  if (answer.status !== "satisfiable") return answer.status === "unknown" ? GAVE_UP : PROVED;
  const [approximation] = [...source.approximations, ...target.approximations];
  if (approximation) return { status: "undecided", reason: approximation };
  const { model } = answer;
  const violations = violationsOf(source, target);
  const { reason } = violations.find(({ condition }) => evaluate(condition, model)) ?? violations[0];
  return { status: "refuted", model, reason, source, target };
}

/** Leaves the source's choices to the solver. `lead` is an input on which a witness failed. */
function checkEveryChoice(problem: Problem, options: CheckOptions & { observesTwice: boolean }, lead?: Model): Finding {
  const { undefModel, observesTwice, effort, discharger } = options;
  const target = new Execution({ undefModel, observesTwice });
  problem.encodeTarget(target);
  const source = new Execution({ undefModel, observesTwice, against: { target } });
  problem.encodeSource(source);
  const realism = problem.realism?.() ?? TRUE;
  if (source.choices.length === 0) {
    return conclude(findViolation(problem, [source, target], realism, discharger), source, target);
  }
  const violated = any(violationsOf(source, target).map(({ condition }) => condition));
  const query = { formula: and(assumptionOf(source, target), realism, violated), universal: source.choices };
  const model = lead && tryValues(query, (unknown) => lead.get(unknown) ?? 0n);
  const finding = conclude(model ? { status: "satisfiable", model } : solve(query, effort), source, target);
  // Here the source could freeze a value that suits the target's uses, which in truth come later.
  if (finding === PROVED && source.hasFrozen && target.varyingUses > 0 && !problem.sourceIsFrozen) {
    return { status: "undecided", reason: "the source freezes a value where the target's may be undef" };
  }
  return finding;
}

/** With "sets" and "whole", it takes for granted that the check has passed with "none". */
export function checkRefinement(problem: Problem, options: CheckOptions): Finding {
  const { undefModel, effort, discharger } = options;
  const target = new Execution({ undefModel });
  problem.encodeTarget(target);
  let lead: Model | undefined;
  let hasFrozen = false;
  for (const witness of problem.witnesses) {
    const source = new Execution({ undefModel, against: { target, witness } });
    problem.encodeSource(source);
    // A target that uses each input once sees one member of each set, and the source can use that member throughout.
    if (undefModel === "sets" && !target.hasSecondMember && !source.hasFrozen) return PROVED;
    const answer = findViolation(problem, [source, target], TRUE, discharger);
    const isFixed = !source.hasChosen && source.varyingUses === 0 && !source.hasFrozen;
    if (answer.status === "unsatisfiable" || (isFixed && !problem.realism)) {
      return conclude(answer, source, target);
    }
    // Another witness seldom makes a query easier.
    if (answer.status === "unknown" && (isFixed || effort < EFFORT_TO_GO_ON)) return GAVE_UP;
    if (answer.status === "satisfiable") lead ??= answer.model;
    hasFrozen = source.hasFrozen;
    if (!source.hasChosen) break;
  }
  return checkEveryChoice(problem, { ...options, observesTwice: hasFrozen && target.varyingUses > 0 }, lead);
}
