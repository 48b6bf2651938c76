import type { JSX } from "preact";
import type { Problem } from "../workers/problem.ts";

interface ProblemLineProps {
  problem: Problem | undefined;
  details?: readonly string[];
}

export function ProblemLine({ problem, details = [] }: ProblemLineProps): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="problem" role="alert">
      {problem.place && `Line ${problem.place.line}, column ${problem.place.column}: `}
      {problem.message}
      {details.length > 0 && <code>{details.join("\n")}</code>}
    </p>
  );
}
