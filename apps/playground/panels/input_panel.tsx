import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Editor } from "../editors/editor.tsx";
import { irLanguage } from "../editors/languages.ts";
import type { Edit } from "../session/tab.ts";
import { combiner } from "../workers/mod.ts";
import type { Problem } from "../workers/problem.ts";
import type { Run } from "../workers/use_run.ts";
import { ProblemLine } from "./problem_line.tsx";

interface InputPanelProps {
  source: string;
  run: Run;
  problem: Problem | undefined;
  onEdit(edit: Edit): void;
  onOpen(files: File[]): void;
}

function describe({ status, result, problem }: Run): string {
  if (status !== "done") return status === "running" ? "Running…" : "Cancelled";
  if (problem || !result) return "";
  return `${result.rewriteCount} ${result.rewriteCount === 1 ? "rewrite" : "rewrites"} in ${Math.ceil(result.milliseconds)} ms`;
}

export function InputPanel({ source, run, problem, onEdit, onOpen }: InputPanelProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const problems = useMemo(() => (problem ? [problem] : []), [problem]);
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
        text={source}
        language={irLanguage}
        problems={problems}
        onEdit={onEdit}
      />
      <ProblemLine problem={problem} />
    </section>
  );
}
