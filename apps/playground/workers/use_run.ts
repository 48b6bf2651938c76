import { useEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../session/session.ts";
import { Cancelled } from "./channel.ts";
import { combiner } from "./mod.ts";
import type { Problem } from "./problem.ts";
import type { RunResult } from "./run.ts";

export interface RunState {
  status: "running" | "done" | "cancelled";
  /** The last result. It stays on show while there is a problem. */
  result?: RunResult;
  problem?: Problem;
}

const TYPING_PAUSE_MS = 60;

/** Runs the combiner whenever the session changes. Changes during a run are gathered into one more. */
export function useRun(session: Session): RunState & { runAgain(): void } {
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
        setState((old) => ({ status: queue.next ? "running" : "done", result: result ?? old.result, problem }));
      } catch (error) {
        const problem = error instanceof Cancelled ? undefined : { message: String(error) };
        queue.next = undefined;
        setState(({ result }) => ({ status: problem ? "done" : "cancelled", result, problem }));
      }
    }
    queue.isBusy = false;
  }

  useEffect(() => {
    const timer = setTimeout(() => request(session), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [session]);

  return { ...state, runAgain: () => request(session) };
}
