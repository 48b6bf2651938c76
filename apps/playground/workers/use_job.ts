import { proxy, type Remote } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Cancelled } from "./channel.ts";
import { newProver } from "./mod.ts";
import type { ProofApi, Report } from "./proof_worker.ts";

interface JobState<Item> {
  subject?: unknown;
  /** What the job has found so far. */
  items: Item[];
  /** What it is doing. Undefined once it has ended. */
  progress?: string;
  /** Undefined until it has ended. */
  ending?: "finished" | "stopped" | "failed";
  failure?: string;
}

export interface LongJob<Item> extends JobState<Item> {
  start(task: (api: Remote<ProofApi>, report: Report<Item>) => Promise<void>): Promise<void>;
  stop(): void;
}

const NOTHING: never[] = [];

/** A job in a worker of its own. What it finds is about `subject`, and goes from view when that changes. */
export function useJob<Item>(subject: unknown, onItem?: (item: Item) => void): LongJob<Item> {
  const channel = useMemo(newProver, []);
  const [state, setState] = useState<JobState<Item>>({ items: NOTHING });
  useEffect(() => () => channel.cancel(), []);

  const start: LongJob<Item>["start"] = async (task) => {
    let isRunning = true;
    const report: Report<Item> = async ({ progress, item }) => {
      if (!isRunning) return;
      if (item) onItem?.(item);
      setState((old) => ({
        ...old,
        progress: progress ?? old.progress,
        items: item ? [...old.items, item] : old.items,
      }));
    };
    const end = (outcome: Pick<JobState<Item>, "ending" | "failure">): void => {
      isRunning = false;
      setState((old) => ({ ...old, ...outcome, progress: undefined }));
    };
    setState({ subject, items: NOTHING, progress: "Starting…" });
    try {
      await channel.call((api) => task(api, proxy(report)));
      end({ ending: "finished" });
    } catch (error) {
      end(error instanceof Cancelled ? { ending: "stopped" } : { ending: "failed", failure: (error as Error).message });
      // A worker remembers a failed import, so only a new one can try again.
      channel.cancel();
    }
  };

  const shown = state.subject === subject ? state : { items: NOTHING, progress: state.progress };
  return { ...shown, start, stop: () => channel.cancel() };
}
