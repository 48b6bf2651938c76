import { targets } from "@dagfold/targets";
import { expose } from "comlink";
import type { Refutations } from "../session/refutations.ts";
import type { Session } from "../session/session.ts";
import { type Drawing, draw } from "./drawing.ts";
import { explain } from "./explain.ts";
import { type Inspection, inspect } from "./inspection.ts";
import { type Problem, problemOf } from "./problem.ts";
import { replay } from "./replay.ts";
import { guardRules, type Objection } from "./rule_guard.ts";
import { type RunResult, run, type Subject } from "./run.ts";

/** All that the output depends on. */
export interface Job {
  session: Session;
  refutations: Refutations;
}

export interface StepView {
  rewrite: { name: string; text: string; isRule: boolean } | undefined;
  before: string;
  after: string;
  drawing: Drawing;
  inspection: Inspection | undefined;
}

/** The chosen function of the last run that succeeded. */
let subject: Subject | undefined;

const api = {
  targetNames: (): string[] => targets.map(({ name }) => name),

  async run({
    session,
    refutations,
  }: Job): Promise<{ result?: RunResult; problem?: Problem; objections: Objection[] }> {
    let objections: Objection[] = [];
    try {
      const guard = await guardRules(session.rules, refutations);
      objections = guard.objections;
      const outcome = run(session, guard);
      subject = outcome.subject;
      return { result: outcome.result, objections };
    } catch (error) {
      return { problem: problemOf(error), objections };
    }
  },

  /** `selected` is the key of a node of an earlier drawing. Undefined if this worker has not run anything yet. */
  step(index: number, selected: number | undefined): StepView | undefined {
    if (!subject) return undefined;
    const step = replay(subject, index);
    const { change } = step;
    return {
      rewrite: change && { name: change.name, ...explain(change.name, subject.options) },
      before: step.before.text,
      after: step.after.text,
      drawing: draw(step, selected),
      inspection: selected === undefined ? undefined : inspect(step, selected),
    };
  },
};

export type CombineApi = typeof api;
expose(api);
