import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Refutations } from "../session/refutations.ts";
import type { Program } from "../session/session.ts";
import { Cancelled } from "./channel.ts";
import type { Job } from "./combine_worker.ts";
import { combiner } from "./mod.ts";
import type { Problem } from "./problem.ts";
import type { Objection } from "./rule_guard.ts";
import type { RunResult } from "./run.ts";

interface RunState {
  status: "running" | "done" | "cancelled";
  /** The last result, and what it was made from. It stays on show until there is another. */
  last?: { result: RunResult; job: Job };
  problem?: Problem;
  objections: Objection[];
}

export interface Run extends Omit<RunState, "last"> {
  result: RunResult | undefined;
  /** What `result` was made from. */
  job: Job | undefined;
  /** Whether `result` was made from the job as it is now. */
  isCurrent: boolean;
  runAgain(): void;
}

const TYPING_PAUSE_MS = 60;
let jobCount = 0;

/** Runs the combiner whenever the job changes. Changes during a run are gathered into one more. */
export function useRun({ source, rules, target, passes }: Program, refutations: Refutations): Run {
  const job = useMemo(
    (): Job => ({ id: ++jobCount, program: { source, rules, target, passes }, refutations }),
    [source, rules, target, passes, refutations],
  );
  const [state, setState] = useState<RunState>({ status: "running", objections: [] });
  const queue = useRef<{ next?: Job; isBusy: boolean }>({ isBusy: false }).current;

  async function request(wanted: Job): Promise<void> {
    queue.next = wanted;
    if (queue.isBusy) return;
    queue.isBusy = true;
    setState((old) => ({ ...old, status: "running" }));
    for (let next = queue.next as Job | undefined; next; next = queue.next) {
      queue.next = undefined;
      const started = next;
      try {
        const { result, problem, objections } = await combiner.call((api) => api.run(started));
        const last = result && { result, job: started };
        setState((old) => ({ status: queue.next ? "running" : "done", last: last ?? old.last, problem, objections }));
      } catch (error) {
        const problem = error instanceof Cancelled ? undefined : { message: (error as Error).message };
        queue.next = undefined;
        setState((old) => ({ ...old, status: problem ? "done" : "cancelled", problem }));
      }
    }
    queue.isBusy = false;
  }

  useEffect(() => {
    const timer = setTimeout(() => request(job), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [job]);

  const { last, ...rest } = state;
  return { ...rest, result: last?.result, job: last?.job, isCurrent: last?.job === job, runAgain: () => request(job) };
}
