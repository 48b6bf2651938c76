import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { InputPanel } from "./panels/input_panel.tsx";
import { OutputPanel } from "./panels/output_panel.tsx";
import { RewritesPanel } from "./panels/rewrites_panel.tsx";
import { RulesPanel } from "./panels/rules_panel.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import type { Session } from "./session/session.ts";
import { type Notice, useSession } from "./session/use_session.ts";
import { useRun } from "./workers/use_run.ts";

function NoticeBar({ notice, onClose }: { notice: Notice; onClose(): void }): JSX.Element {
  return (
    <div class={`notice ${notice.isError ? "error" : ""}`} role={notice.isError ? "alert" : "status"}>
      <span>{notice.text}</span>
      {notice.action && (
        <button type="button" onClick={notice.action.run}>
          {notice.action.label}
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={onClose}>
        ×
      </button>
    </div>
  );
}

export function App({ restored }: { restored: Session | undefined }): JSX.Element {
  const control = useSession(restored);
  const { session, notice, setNotice, edit, replace } = control;
  const run = useRun(session);
  const { result, problem } = run;
  const isAboutRules = problem?.place?.editor === "rules";
  const isStale = problem !== undefined || run.status === "cancelled";

  async function open(file: File): Promise<void> {
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      const change = file.name.endsWith(".rules") ? { rules: text } : { source: text, target: "", functionName: "" };
      replace({ ...session, ...change }, file.name);
      edit({});
    } catch {
      setNotice({ text: `${file.name} cannot be read as UTF-8 text. For bitcode, run llvm-dis first.`, isError: true });
    }
  }

  useEffect(() => {
    const takeFiles = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    addEventListener("dragover", takeFiles, listening);
    addEventListener("drop", takeFiles, listening);
    return () => listening.abort();
  });

  return (
    <>
      <Toolbar control={control} result={result} />
      {notice && <NoticeBar notice={notice} onClose={() => setNotice(undefined)} />}
      <main>
        <InputPanel
          source={session.source}
          run={run}
          problem={isAboutRules ? undefined : problem}
          onChange={(source) => edit({ source })}
          onOpen={open}
        />
        <OutputPanel result={result} isStale={isStale} onNotice={setNotice} />
        <RulesPanel
          rules={session.rules}
          hits={isStale ? [] : (result?.ruleHits ?? [])}
          problem={isAboutRules ? problem : undefined}
          onChange={(rules) => edit({ rules })}
        />
        <RewritesPanel chosen={result?.chosen} isStale={isStale} />
      </main>
    </>
  );
}
