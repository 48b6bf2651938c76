import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Editor, type EditorControls } from "../editors/editor.tsx";
import { irLanguage } from "../editors/languages.ts";
import type { Tab } from "../session/tab.ts";
import { combiner } from "../workers/mod.ts";
import type { Problem } from "../workers/problem.ts";
import type { FunctionResult } from "../workers/run.ts";
import type { Run } from "../workers/use_run.ts";
import { ProblemLine } from "./problem_line.tsx";
import { counted } from "./wording.ts";

interface InputPanelProps {
  tab: Tab;
  run: Run;
  /** The editor follows it. */
  chosen: FunctionResult | undefined;
  problem: Problem | undefined;
  onOpen(files: File[]): void;
}

function describe({ status, result, problem }: Run): string {
  if (status !== "done") return status === "running" ? "Running…" : "Cancelled";
  if (problem || !result) return "";
  const rewrites = result.functions.reduce((sum, { stepCount }) => sum + stepCount, 0);
  return `${counted(rewrites, "rewrite")} in ${Math.ceil(result.milliseconds)} ms`;
}

export function InputPanel({ tab, run, chosen, problem, onOpen }: InputPanelProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const editor = useRef<EditorControls>(null);
  const marks = useMemo(() => (problem ? [problem] : []), [problem]);
  useLayoutEffect(() => {
    if (chosen) editor.current?.showLine(chosen.input.line);
  }, [chosen?.name, run.result?.source]);
  const openPicked = (input: HTMLInputElement): void => {
    onOpen([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <section class="panel input" aria-label="Input" aria-busy={run.status === "running"}>
      <header>
        <h2>Input</h2>
        <span class="note">{describe(run)}</span>
        {run.status === "running" && (
          <button type="button" class="late" onClick={() => combiner.cancel()}>
            Cancel
          </button>
        )}
        {run.status === "cancelled" && (
          <button type="button" onClick={run.runAgain}>
            Run
          </button>
        )}
        <button type="button" onClick={() => picker.current?.click()}>
          Open…
        </button>
        <input
          type="file"
          hidden
          accept=".ll,.rules"
          ref={picker}
          onChange={({ currentTarget }) => openPicked(currentTarget)}
        />
      </header>
      <Editor
        label="Input IR"
        hint="Paste LLVM IR, or drop a .ll file."
        text={tab.session.source}
        language={irLanguage}
        marks={marks}
        controls={editor}
        onEdit={(edit) => tab.edit("source", edit)}
      />
      <div class="findings">
        <ProblemLine problem={problem} onGoTo={(place) => editor.current?.goTo(place)}>
          {problem?.isWrongTarget && (
            <button type="button" class="remedy" onClick={() => tab.choose({ target: "" })}>
              Detect the target
            </button>
          )}
        </ProblemLine>
      </div>
    </section>
  );
}
