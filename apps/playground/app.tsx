import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { InputPanel } from "./panels/input_panel.tsx";
import { Notices } from "./panels/notices.tsx";
import { OutputPanel } from "./panels/output_panel.tsx";
import { RewritesPanel } from "./panels/rewrites_panel.tsx";
import { RulesPanel } from "./panels/rules_panel.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { useRefutations } from "./session/refutations.ts";
import type { Tab } from "./session/tab.ts";
import { useTab } from "./session/use_tab.ts";
import { useRun } from "./workers/use_run.ts";

export function App({ tab }: { tab: Tab }): JSX.Element {
  const { notice, setNotice, openFiles, share } = useTab(tab);
  const { session } = tab;
  const [refutations, recordFindings] = useRefutations();
  const run = useRun(useMemo(() => ({ session, refutations }), [session, refutations]));
  const { result, problem } = run;
  const isAboutRules = problem?.place?.editor === "rules";
  const isStale = !run.isCurrent;

  return (
    <>
      <Toolbar tab={tab} result={result} onShare={share} />
      <Notices tab={tab} notice={notice} onDismiss={() => setNotice(undefined)} />
      <main>
        <InputPanel
          source={session.source}
          run={run}
          problem={isAboutRules ? undefined : problem}
          onEdit={(edit) => tab.edit("source", edit)}
          onOpen={openFiles}
        />
        <OutputPanel result={result} isStale={isStale} onNotice={setNotice} />
        <RulesPanel
          rules={session.rules}
          hits={problem || run.status === "cancelled" ? [] : (result?.ruleHits ?? [])}
          problem={isAboutRules ? problem : undefined}
          objections={run.objections}
          onEdit={(edit) => tab.edit("rules", edit)}
          onProved={recordFindings}
        />
        <RewritesPanel chosen={result?.chosen} isStale={isStale} />
      </main>
    </>
  );
}
