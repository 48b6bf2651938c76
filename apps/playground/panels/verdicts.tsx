import type { JSX } from "preact";
import type { Mark } from "../editors/editor.tsx";
import type { TextPlace } from "../workers/problem.ts";
import type { Verdict } from "../workers/proof_worker.ts";
import { capNames, counted } from "./wording.ts";

const WORST_FIRST: Verdict["verdict"][] = ["refuted", "vacuous", "undecided", "proved"];
const SEVERITIES = { refuted: "error", vacuous: "error", undecided: "warning", proved: "info" } as const;

function groupsOf(verdicts: readonly Verdict[]): Verdict[][] {
  return WORST_FIRST.map((kind) => verdicts.filter(({ verdict }) => verdict === kind)).filter(({ length }) => length);
}

/** Such as "3 rules: 1 refuted, 2 proved." */
export function totalOf(verdicts: readonly Verdict[]): string {
  const parts = groupsOf(verdicts).map((group) => `${group.length} ${group[0].verdict}`);
  return parts.length > 0 ? `${counted(verdicts.length, "rule")}: ${parts.join(", ")}.` : "";
}

export function markOf({ verdict, text, place }: Verdict): Mark {
  return { message: text, place, severity: SEVERITIES[verdict] };
}

interface VerdictsProps {
  verdicts: readonly Verdict[];
  onGoTo?(place: TextPlace): void;
}

export function Verdicts({ verdicts, onGoTo }: VerdictsProps): JSX.Element {
  return (
    <div role="status">
      {groupsOf(verdicts)
        .flat()
        .map(({ verdict, text, place }) => (
          <pre key={text} class={`verdict ${verdict}`}>
            {place ? (
              <button type="button" class="message" onClick={() => onGoTo?.(place)}>
                {text}
              </button>
            ) : (
              capNames(text)
            )}
          </pre>
        ))}
    </div>
  );
}
