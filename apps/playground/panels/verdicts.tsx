import type { Remote } from "comlink";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled } from "../workers/channel.ts";
import { prover } from "../workers/mod.ts";
import type { ProofApi, Verdict } from "../workers/proof_worker.ts";

interface ProofOptions {
  label: string;
  /** What the verdicts are about. They go when it changes. */
  subject: unknown;
  isPossible: boolean;
  /** Called even if the subject has changed meanwhile. */
  onFinish?(verdicts: Verdict[]): void;
}

/** A button that runs a proof and cancels it, and the verdicts of the last one. */
export function useProof(
  task: (api: Remote<ProofApi>) => Promise<Verdict[]>,
  { label, subject, isPossible, onFinish }: ProofOptions,
): { button: JSX.Element; verdicts: JSX.Element; hasVerdicts: boolean } {
  const [verdicts, setVerdicts] = useState<Verdict[]>([]);
  const [isBusy, setBusy] = useState(false);
  const latest = useRef(subject);
  latest.current = subject;
  useEffect(() => setVerdicts([]), [subject]);

  async function start(): Promise<void> {
    setBusy(true);
    setVerdicts([]);
    const found = await prover
      .call(task)
      .catch((error: Error): Verdict[] =>
        error instanceof Cancelled ? [] : [{ verdict: "undecided", text: error.message }],
      );
    if (latest.current === subject) setVerdicts(found);
    onFinish?.(found);
    setBusy(false);
  }

  return {
    hasVerdicts: verdicts.length > 0,
    button: (
      <button
        type="button"
        class={isBusy ? "busy" : "primary"}
        disabled={!isPossible && !isBusy}
        onClick={isBusy ? () => prover.cancel() : start}
      >
        {isBusy ? "Stop" : label}
      </button>
    ),
    verdicts: (
      <div class="verdicts" role="status">
        {verdicts.map(({ verdict, text }) => (
          <pre key={text} class={`verdict ${verdict}`}>
            {text}
          </pre>
        ))}
      </div>
    ),
  };
}
