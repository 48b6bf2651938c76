import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Diff } from "../editors/diff.tsx";
import type { Chosen } from "../workers/chosen.ts";
import type { StepRequest } from "../workers/combine_worker.ts";
import type { FunctionResult } from "../workers/run.ts";
import { useAnswer } from "../workers/use_answer.ts";
import { Graph } from "./graph.tsx";
import { Inspector } from "./inspector.tsx";
import { ProblemLine } from "./problem_line.tsx";

export interface Position extends StepRequest {
  function: FunctionResult | undefined;
  /** The user came here from another panel, and this one may be off the screen. */
  isJump?: boolean;
}

interface RewritesPanelProps {
  chosen: Chosen | undefined;
  position: Position | undefined;
  isStale: boolean;
  onMove(change: (old: Position | undefined) => Position): void;
}

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function isTypingIn(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement)
    return target.type === "search" ? target.value !== "" : target.type === "text";
  return target instanceof HTMLElement && target.isContentEditable && target.ariaReadOnly !== "true";
}

export function RewritesPanel({ chosen, position, isStale, onMove }: RewritesPanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const count = chosen?.function.stepCount ?? 0;
  // Another function or a new result starts at its first rewrite.
  const valid = (old: Position | undefined): Position =>
    old && old.function === chosen?.function ? old : { function: chosen?.function, index: Math.min(1, count) };
  const { index, selected, isAtSelection } = valid(position);
  const { answer, problem } = useAnswer(
    async (api) => chosen && api.step(chosen.subject, { index, selected, isAtSelection }),
    [chosen, index, selected, isAtSelection],
  );
  const view = chosen && answer;

  const goTo = (next: (index: number) => number): void =>
    onMove((old) => {
      const from = valid(old);
      return {
        function: from.function,
        selected: from.selected,
        index: Math.max(0, Math.min(count, next(from.index))),
      };
    });
  const select = (key: number | undefined): void =>
    onMove((old) => ({ ...valid(old), selected: key, isAtSelection: true, isJump: false }));

  useLayoutEffect(() => {
    const followKey = (event: KeyboardEvent): void => {
      const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
      if (key === "Escape") select(undefined);
      if (!(key in MOVES) || altKey || ctrlKey || metaKey || shiftKey || isTypingIn(event.target)) return;
      // A dropdown that was just used still has the focus, and would take the key as another choice.
      event.preventDefault();
      goTo((from) => from + MOVES[key]);
    };
    addEventListener("keydown", followKey, { capture: true });
    return () => removeEventListener("keydown", followKey, { capture: true });
  }, [chosen]);

  useLayoutEffect(() => {
    if (position?.isJump) panel.current?.scrollIntoView({ block: "nearest" });
  }, [position]);

  return (
    <section class={`panel rewrites ${isStale ? "stale" : ""}`} aria-label="Rewrites" ref={panel}>
      <header>
        <h2>Rewrites</h2>
        <button
          type="button"
          aria-label="Previous rewrite"
          title="Left arrow"
          aria-disabled={index === 0}
          onClick={() => goTo((from) => from - 1)}
        >
          ←
        </button>
        <input
          type="range"
          aria-label="Rewrite"
          min="0"
          max={count}
          value={index}
          onInput={({ currentTarget: { valueAsNumber } }) => goTo(() => valueAsNumber)}
        />
        <button
          type="button"
          aria-label="Next rewrite"
          title="Right arrow"
          aria-disabled={index === count}
          onClick={() => goTo((from) => from + 1)}
        >
          →
        </button>
        <span class="position">
          {index} of {count}
        </span>
      </header>
      <p class="rewrite" aria-live="polite">
        {view?.cause && <b>{view.cause.name}</b>}
        {view?.cause?.isRule ? (
          <code>{view.cause.text}</code>
        ) : (
          (view?.cause?.text ?? (count > 0 ? "The input, before any rewrite." : "Nothing to rewrite."))
        )}
      </p>
      <ProblemLine problem={problem} />
      {view && (
        <div class="step" data-step={view.id}>
          <Graph drawing={view.drawing} stepId={view.id} selected={selected} onSelect={select} />
          <div class="side">
            <Diff label="The function at this step" before={view.before} after={view.after} />
            <Inspector inspection={view.inspection} />
          </div>
        </div>
      )}
    </section>
  );
}
