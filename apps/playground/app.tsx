import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FunctionsPanel } from "./panels/functions_panel.tsx";
import { InputPanel } from "./panels/input_panel.tsx";
import { Notices } from "./panels/notices.tsx";
import { OutputPanel } from "./panels/output_panel.tsx";
import { type Position, RewritesPanel } from "./panels/rewrites_panel.tsx";
import { RulesPanel } from "./panels/rules_panel.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { useRefutations } from "./session/refutations.ts";
import type { Tab } from "./session/tab.ts";
import { useTab } from "./session/use_tab.ts";
import { chosenOf } from "./workers/chosen.ts";
import type { Hit } from "./workers/run.ts";
import { useRun } from "./workers/use_run.ts";

export function App({ tab }: { tab: Tab }): JSX.Element {
  const { notice, setNotice, openFiles, share } = useTab(tab);
  const { session } = tab;
  const [refutations, recordFindings] = useRefutations();
  const run = useRun(session, refutations);
  const { result, problem } = run;
  const chosen = useMemo(() => chosenOf(run, session.functionName), [result, session.functionName]);
  const [position, setPosition] = useState<Position>();
  const isAboutRules = problem?.place?.editor === "rules";
  const isStale = !run.isCurrent;
  const functions = result?.functions ?? [];

  function showHit({ functionIndex, step }: Hit): void {
    const target = functions.find(({ index }) => index === functionIndex);
    if (!target) return;
    if (target !== chosen?.function) tab.choose({ functionName: target.name });
    setPosition({ function: target, index: step, isJump: true });
  }

  return (
    <>
      <Toolbar tab={tab} result={result} onShare={share} />
      <Notices tab={tab} notice={notice} onDismiss={() => setNotice(undefined)} />
      <main class={functions.length > 1 ? "with-functions" : ""}>
        {functions.length > 1 && chosen && (
          <FunctionsPanel
            functions={functions}
            chosen={chosen.function}
            isStale={isStale}
            onChoose={({ name }) => tab.choose({ functionName: name })}
          />
        )}
        <InputPanel
          tab={tab}
          run={run}
          chosen={functions.length > 1 ? chosen?.function : undefined}
          problem={isAboutRules ? undefined : problem}
          onOpen={openFiles}
        />
        <OutputPanel result={result} chosen={chosen} isStale={isStale} onNotice={setNotice} />
        <RewritesPanel chosen={chosen} position={position} isStale={isStale} onMove={setPosition} />
        <RulesPanel
          tab={tab}
          run={run}
          functionName={chosen?.function.name}
          problem={isAboutRules ? problem : undefined}
          onProved={recordFindings}
          onShowHit={showHit}
        />
      </main>
    </>
  );
}
