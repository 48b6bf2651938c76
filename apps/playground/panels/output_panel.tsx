import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Diff } from "../editors/diff.tsx";
import type { Notice } from "../session/use_tab.ts";
import type { FunctionResult, RunResult } from "../workers/run.ts";
import { useProof } from "./verdicts.tsx";

interface OutputPanelProps {
  result: RunResult | undefined;
  /** True unless `result` is that of the text and the settings on show. */
  isStale: boolean;
  onNotice(notice: Notice): void;
}

const VIEWS = ["Output", "Instructions"] as const;
/** Past this many characters, only the chosen function is shown. */
const LARGEST_WHOLE_DIFF = 100_000;

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "output.ll" }).click();
  URL.revokeObjectURL(href);
}

function Listings({ target, listings }: FunctionResult): JSX.Element {
  return (
    <div class="listings">
      {Object.entries(listings).map(([when, { text, count, cost }]) => (
        <section key={when} aria-label={`Instructions ${when}`}>
          <h3>
            {when}, on {target}: <b>{count}</b> {count === 1 ? "instruction" : "instructions"}, cost{" "}
            <b>{Number(cost.toFixed(2))}</b>
          </h3>
          <pre>{text}</pre>
        </section>
      ))}
    </div>
  );
}

function OutputDiff({ source, output, chosen }: RunResult): JSX.Element {
  if (source.length <= LARGEST_WHOLE_DIFF || !chosen) return <Diff label="Output IR" before={source} after={output} />;
  return (
    <>
      <Diff label="Output IR" before={chosen.before} after={chosen.after} />
      <p class="footnote">Showing @{chosen.name}. Copy and Download give the whole module.</p>
    </>
  );
}

export function OutputPanel({ result, isStale, onNotice }: OutputPanelProps): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>("Output");
  const { source = "", output = "", chosen, warnings = [] } = result ?? {};
  const isReady = result !== undefined && !isStale;
  const { button, verdicts } = useProof((api) => api.verify([source, output], chosen?.name ?? ""), {
    label: "Verify",
    subject: result,
    isPossible: isReady && chosen !== undefined,
  });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(output);
      onNotice({ text: "The output is copied." });
    } catch {
      onNotice({ text: "This browser does not let the page copy. Use Download.", isError: true });
    }
  };
  return (
    <section class={`panel output ${isStale ? "stale" : ""}`} aria-label="Result">
      <header>
        {VIEWS.map((name) => (
          <button key={name} type="button" class="tab" aria-pressed={view === name} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
        <span class="note" />
        <button type="button" disabled={!isReady} onClick={copy}>
          Copy
        </button>
        <button type="button" disabled={!isReady} onClick={() => download(output)}>
          Download
        </button>
        {button}
      </header>
      {view === "Output" && result && <OutputDiff {...result} />}
      {view === "Instructions" && chosen && <Listings {...chosen} />}
      {warnings.length > 0 && <p class="footnote warning">{warnings.slice(0, 3).join("\n")}</p>}
      {verdicts}
    </section>
  );
}
