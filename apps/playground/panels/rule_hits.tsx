import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Hit } from "../workers/run.ts";
import { useAnswer } from "../workers/use_answer.ts";
import { ProblemLine } from "./problem_line.tsx";
import { capNames } from "./wording.ts";

interface RuleHitsProps {
  hits: ReadonlyMap<string, Hit[]>;
  /** The rule whose near misses are on show. */
  explained: string | undefined;
  onExplain(rule: string | undefined): void;
  onShowHit(hit: Hit): void;
}

/** How often each of the user's rules fired. Each press of a count goes to the rule's next step. */
export function RuleHits({ hits, explained, onExplain, onShowHit }: RuleHitsProps): JSX.Element {
  const last = useRef<Hit | undefined>(undefined);
  const showNext = (own: Hit[]): void => {
    last.current = own[(own.indexOf(last.current as Hit) + 1) % own.length];
    onShowHit(last.current);
  };
  return (
    <ul class="hits" aria-label="Hits">
      {[...hits].map(([name, own]) => (
        <li key={name}>
          <code class="one-line">{name}</code>{" "}
          <button type="button" title="Go to its next step" disabled={own.length === 0} onClick={() => showNext(own)}>
            fired {own.length}×
          </button>
          <button
            type="button"
            title="What stopped it where it nearly fired"
            aria-pressed={name === explained}
            onClick={() => onExplain(name === explained ? undefined : name)}
          >
            Why not?
          </button>
        </li>
      ))}
    </ul>
  );
}

export function NearMisses({ jobId, rule }: { jobId: number; rule: string }): JSX.Element {
  const { answer, problem } = useAnswer((api) => api.explain(jobId, rule), [jobId, rule]);
  if (problem) return <ProblemLine problem={problem} />;
  return (
    <pre class="remark" role="status">
      {capNames(answer ?? "Looking…")}
    </pre>
  );
}
