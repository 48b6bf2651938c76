import type { ComponentChildren, JSX } from "preact";
import type { Problem, TextPlace } from "../workers/problem.ts";
import { capNames } from "./wording.ts";

interface ProblemLineProps {
  problem: Problem | undefined;
  onGoTo?(place: TextPlace): void;
  /** Details, or a remedy. */
  children?: ComponentChildren;
}

/** A message that leads to its place, if it has one. */
export function ProblemLine({ problem, onGoTo, children }: ProblemLineProps): JSX.Element | null {
  if (!problem) return null;
  const { place } = problem;
  const message = capNames(problem.message);
  return (
    <div class="problem" role="alert">
      {place ? (
        <button type="button" class="message" onClick={() => onGoTo?.(place)}>
          <u>
            Line {place.line}, column {place.column}
          </u>
          : {message}
        </button>
      ) : (
        <p>{message}</p>
      )}
      {children}
    </div>
  );
}
