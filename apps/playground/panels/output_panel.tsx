import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Diff } from "../editors/diff.tsx";
import type { Notice } from "../session/use_tab.ts";
import type { Chosen } from "../workers/chosen.ts";
import type { Gain } from "../workers/gain.ts";
import type { Verdict } from "../workers/proof_worker.ts";
import type { FunctionResult, RunResult } from "../workers/run.ts";
import { useJob } from "../workers/use_job.ts";
import { CostChange } from "./costs.tsx";
import { download } from "./download.ts";
import { JobButton, JobStatus } from "./job_controls.tsx";
import { Listings } from "./listings.tsx";
import { Verdicts } from "./verdicts.tsx";
import { capNames } from "./wording.ts";

interface OutputPanelProps {
  result: RunResult | undefined;
  chosen: Chosen | undefined;
  /** True unless `result` is that of the text and the settings on show. */
  isStale: boolean;
  onNotice(notice: Notice): void;
}

const VIEWS = ["Output", "Instructions"] as const;
const MOST_WARNINGS = 3;

function scopeOf({ loopCount }: Gain): string {
  if (loopCount === 0) return "in all";
  return loopCount === 1 ? "per turn of its loop" : `for a turn of all ${loopCount} loops`;
}

function Headline({ name, gain }: FunctionResult): JSX.Element {
  return (
    <p class="headline">
      <code class="one-line" title={name}>
        @{name}
      </code>{" "}
      <span>
        {gain ? (
          <>
            on {gain.target}: cost <CostChange {...gain} /> {scopeOf(gain)}
          </>
        ) : (
          "is unchanged"
        )}
      </span>
    </p>
  );
}

/** Of a module with several functions, it shows the chosen one. */
function OutputDiff({ result, chosen }: { result: RunResult; chosen: FunctionResult | undefined }): JSX.Element {
  const part = result.functions.length > 1 ? chosen : undefined;
  const before = result.source.slice(part?.input.start, part?.input.end);
  const after = result.output.slice(part?.output.start, part?.output.end);
  return <Diff label="Output IR" before={before} after={after} />;
}

export function OutputPanel({ result, chosen, isStale, onNotice }: OutputPanelProps): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>("Output");
  const { source = "", output = "", warnings = [] } = result ?? {};
  const isReady = result !== undefined && !isStale;
  const proof = useJob<Verdict>(chosen?.function);
  const verify = (): void => {
    const pair = { sources: [source, output], functionIndex: chosen?.function.index ?? 0 };
    proof.start((api, report) => api.verify(pair, report));
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(output);
      onNotice({ text: "The output is copied." });
    } catch {
      onNotice({ text: "This browser does not let the page copy. Use Download.", isError: true });
    }
  };
  const unlisted = warnings.length > MOST_WARNINGS ? [`and ${warnings.length - MOST_WARNINGS} more`] : [];
  return (
    <section class={`panel output ${isStale ? "stale" : ""}`} aria-label="Result">
      <header>
        {VIEWS.map((name) => (
          <button key={name} type="button" class="tab" aria-pressed={view === name} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
        <span class="note" />
        <button type="button" title="Copy the whole module" disabled={!isReady} onClick={copy}>
          Copy
        </button>
        <button
          type="button"
          title="Download the whole module"
          disabled={!isReady}
          onClick={() => download("output.ll", output)}
        >
          Download
        </button>
        <JobButton job={proof} label="Verify" isPossible={isReady && chosen !== undefined} onStart={verify} />
      </header>
      {chosen && <Headline {...chosen.function} />}
      {view === "Output" && result && <OutputDiff result={result} chosen={chosen?.function} />}
      {view === "Instructions" && chosen && <Listings chosen={chosen} />}
      <div class="findings">
        <JobStatus job={proof} />
        <Verdicts verdicts={proof.items} />
        {warnings.length > 0 && (
          <p class="footnote warning">{capNames([...warnings.slice(0, MOST_WARNINGS), ...unlisted].join("\n"))}</p>
        )}
      </div>
    </section>
  );
}
