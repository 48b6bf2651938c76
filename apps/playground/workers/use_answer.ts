import type { Remote } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled } from "./channel.ts";
import type { CombineApi } from "./combine_worker.ts";
import { combiner } from "./mod.ts";
import type { Problem } from "./problem.ts";

interface Answered<Answer> {
  answer?: Answer;
  problem?: Problem;
}

/**
 * Asks the combiner's worker whenever `inputs` change. The last answer stays until the next has come, and only the
 * latest question waits, so that dragging a slider or holding a key does not pile up work.
 */
export function useAnswer<Answer>(
  ask: (api: Remote<CombineApi>) => Promise<Answer | undefined>,
  inputs: readonly unknown[],
): Answered<Answer> {
  const [state, setState] = useState<Answered<Answer>>({});
  const lastQuestion = useRef<Promise<void>>(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    lastQuestion.current = lastQuestion.current.then(async () => {
      if (!isWanted) return;
      try {
        const answer = await combiner.call(ask);
        if (answer !== undefined) setState({ answer });
      } catch (error) {
        if (!(error instanceof Cancelled)) setState({ problem: { message: (error as Error).message } });
      }
    });
    return () => {
      isWanted = false;
    };
  }, inputs);
  return state;
}
