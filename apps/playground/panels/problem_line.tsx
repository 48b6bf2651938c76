import type { JSX } from "preact";
import type { Problem } from "../workers/problem.ts";

export function ProblemLine({ problem }: { problem: Problem | undefined }): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="problem" role="alert">
      {problem.place && `Line ${problem.place.line}, column ${problem.place.column}: `}
      {problem.message}
    </p>
  );
}
