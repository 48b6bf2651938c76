import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Diff } from "../editors/diff.tsx";
import { Cancelled } from "../workers/channel.ts";
import type { StepView } from "../workers/combine_worker.ts";
import { combiner } from "../workers/mod.ts";
import type { FunctionResult } from "../workers/run.ts";
import { Graph } from "./graph.tsx";
import { Inspector } from "./inspector.tsx";
import { ProblemLine } from "./problem_line.tsx";

interface Place {
  chosen: FunctionResult | undefined;
  /** 0 is the input. */
  index: number;
  selected?: number;
}

/** Asks for one step at a time, so that dragging the slider does not pile up requests. */
function useStep({ chosen, index, selected }: Place): { view?: StepView; failure?: string } {
  const [state, setState] = useState<{ view?: StepView; failure?: string }>({});
  const lastRequest = useRef<Promise<void>>(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    lastRequest.current = lastRequest.current.then(async () => {
      if (!isWanted) return;
      try {
        setState({ view: chosen && (await combiner.call((api) => api.step(index, selected))) });
      } catch (error) {
        if (!(error instanceof Cancelled)) setState({ failure: String(error) });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [chosen, index, selected]);
  return state;
}

export function RewritesPanel({
  chosen,
  isStale,
}: {
  chosen: FunctionResult | undefined;
  isStale: boolean;
}): JSX.Element {
  const count = chosen?.stepCount ?? 0;
  const [wanted, setPlace] = useState<Place>({ chosen, index: 0 });
  // Each new result starts at its first rewrite.
  const place = wanted.chosen === chosen ? wanted : { chosen, index: Math.min(1, count) };
  const { index, selected } = place;
  const { view, failure } = useStep(place);
  const goTo = (next: number): void => setPlace({ ...place, index: Math.max(0, Math.min(count, next)) });

  useEffect(() => {
    const onKeyDown = ({ key, target, altKey }: KeyboardEvent): void => {
      if (altKey || (target as Element).closest("input, select, .cm-editor")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") goTo(index + (key === "ArrowLeft" ? -1 : 1));
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <section class={`panel rewrites ${isStale ? "stale" : ""}`} aria-label="Rewrites">
      <header>
        <h2>Rewrites</h2>
        <button
          type="button"
          aria-label="Previous rewrite"
          title="Left arrow"
          aria-disabled={index === 0}
          onClick={() => goTo(index - 1)}
        >
          ←
        </button>
        <input
          type="range"
          aria-label="Rewrite"
          min="0"
          max={count}
          value={index}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <button
          type="button"
          aria-label="Next rewrite"
          title="Right arrow"
          aria-disabled={index === count}
          onClick={() => goTo(index + 1)}
        >
          →
        </button>
        <span class="position">
          {index} of {count}
        </span>
      </header>
      <p class="rewrite" aria-live="polite">
        {view?.rewrite && <b>{view.rewrite.name}</b>}
        {view?.rewrite?.isRule ? (
          <code>{view.rewrite.text}</code>
        ) : (
          (view?.rewrite?.text ?? (count > 0 ? "The input, before any rewrite." : "Nothing to rewrite."))
        )}
      </p>
      <ProblemLine problem={failure === undefined ? undefined : { message: failure }} />
      {view && (
        <div class="step">
          <Graph drawing={view.drawing} selected={selected} onSelect={(key) => setPlace({ ...place, selected: key })} />
          <div class="side">
            <Diff label="The function at this step" before={view.before} after={view.after} />
            <Inspector inspection={view.inspection} />
          </div>
        </div>
      )}
    </section>
  );
}
