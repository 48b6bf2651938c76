import { explainRule, formatExplanation } from "@dagfold/combine-core";
import { targets } from "@dagfold/targets";
import { expose } from "comlink";
import type { Refutations } from "../session/refutations.ts";
import type { Program } from "../session/session.ts";
import { type Cause, causeOf } from "./cause.ts";
import { type Drawing, draw } from "./drawing.ts";
import type { Comparison } from "./gain.ts";
import { type Inspection, inspect } from "./inspection.ts";
import { type Problem, problemOf } from "./problem.ts";
import { Replayer } from "./replay.ts";
import { guardRules, type Objection } from "./rule_guard.ts";
import { type Outcome, type RunResult, run } from "./run.ts";

/** All that the output depends on. */
export interface Job {
  /** Questions about a result give this, since the worker may have gone on to another. */
  id: number;
  program: Program;
  refutations: Refutations;
}

export interface Subject {
  jobId: number;
  functionIndex: number;
}

export interface StepRequest {
  /** 0 is the input. */
  index: number;
  /** The key of the node to inspect. */
  selected?: number;
  /** Draw around the selected node, and not around the change. */
  isAtSelection?: boolean;
}

export interface StepView {
  /** Tells this step from any other. */
  id: string;
  cause: Cause | undefined;
  before: string;
  after: string;
  drawing: Drawing;
  inspection: Inspection | undefined;
}

/** For each reason why a rule did not fire. */
const MOST_NEAR_MISSES = 3;

/** The last run that succeeded. */
let last: (Outcome & { jobId: number; replayer?: Replayer }) | undefined;

const api = {
  targetNames: (): string[] => targets.map(({ name }) => name),

  async run({
    id,
    program,
    refutations,
  }: Job): Promise<{ result?: RunResult; problem?: Problem; objections: Objection[] }> {
    let objections: Objection[] = [];
    try {
      const guard = await guardRules(program.rules, refutations);
      objections = guard.objections;
      last = { ...run(program, guard), jobId: id };
      return { result: last.result, objections };
    } catch (error) {
      return { problem: problemOf(error), objections };
    }
  },

  compare({ jobId, functionIndex }: Subject): Comparison | undefined {
    return last?.jobId === jobId ? last.compare(functionIndex) : undefined;
  },

  /** Why one of the user's rules did not fire, where it nearly did. */
  explain(jobId: number, rule: string): string | undefined {
    if (last?.jobId !== jobId) return undefined;
    const explanation = explainRule(last.result.source, { ...last.options, rule });
    const hits = last.result.ruleHits.get(rule)?.length ?? 0;
    return formatExplanation({ ...explanation, hits }, { most: MOST_NEAR_MISSES });
  },

  step({ jobId, functionIndex }: Subject, { index, selected, isAtSelection }: StepRequest): StepView | undefined {
    if (last?.jobId !== jobId) return undefined;
    last.replayer ??= new Replayer(last.module, last.options);
    const step = last.replayer.step(functionIndex, index);
    return {
      id: [jobId, functionIndex, index].join(),
      cause: step.change && causeOf(step.change, last.options),
      before: step.before.text,
      after: step.after.text,
      drawing: draw(step, isAtSelection ? selected : undefined),
      inspection: selected === undefined ? undefined : inspect(step, selected),
    };
  },
};

export type CombineApi = typeof api;
expose(api);
