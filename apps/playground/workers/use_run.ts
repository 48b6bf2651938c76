import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../session/session.ts";
import { Cancelled } from "./channel.ts";
import { combiner } from "./mod.ts";
import type { Problem } from "./problem.ts";
import type { RunResult } from "./run.ts";

interface RunState {
  status: "running" | "done" | "cancelled";
  /** The last result, and what it was made from. It stays on show until there is another. */
  last?: { result: RunResult; session: Session };
  problem?: Problem;
}

export interface Run extends Omit<RunState, "last"> {
  result: RunResult | undefined;
  /** Whether `result` was made from the session as it is now. */
  isCurrent: boolean;
  runAgain(): void;
}

const TYPING_PAUSE_MS = 60;

/** Runs the combiner whenever the session changes. Changes during a run are gathered into one more. */
export function useRun(session: Session): Run {
  const [state, setState] = useState<RunState>({ status: "running" });
  const queue = useRef<{ next?: Session; isBusy: boolean }>({ isBusy: false }).current;

  async function request(wanted: Session): Promise<void> {
    queue.next = wanted;
    if (queue.isBusy) return;
    queue.isBusy = true;
    setState((old) => ({ ...old, status: "running" }));
    for (let next = queue.next as Session | undefined; next; next = queue.next) {
      queue.next = undefined;
      const started = next;
      try {
        const { result, problem } = await combiner.call((api) => api.run(started));
        const last = result && { result, session: started };
        setState((old) => ({ status: queue.next ? "running" : "done", last: last ?? old.last, problem }));
      } catch (error) {
        const problem = error instanceof Cancelled ? undefined : { message: String(error) };
        queue.next = undefined;
        setState(({ last }) => ({ status: problem ? "done" : "cancelled", last, problem }));
      }
    }
    queue.isBusy = false;
  }

  useEffect(() => {
    const timer = setTimeout(() => request(session), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [session]);

  const { status, last, problem } = state;
  return {
    status,
    problem,
    result: last?.result,
    isCurrent: last?.session === session,
    runAgain: () => request(session),
  };
}
