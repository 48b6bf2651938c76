import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Annotation, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../workers/problem.ts";

interface EditorProps {
  label: string;
  hint: string;
  text: string;
  language: Extension;
  problem: Problem | undefined;
  onChange(text: string): void;
}

/** Marks a change that the page made, and the user did not. */
const fromOutside = Annotation.define<boolean>();

function diagnose(document: Text, problem: Problem | undefined): Diagnostic[] {
  if (!problem?.place) return [];
  const line = document.line(Math.min(problem.place.line, document.lines));
  const before = new TextDecoder().decode(new TextEncoder().encode(line.text).subarray(0, problem.place.column - 1));
  const token = /^[^\s,()]*/.exec(line.text.slice(before.length))?.[0] ?? "";
  const from = line.from + before.length;
  return [{ from, to: from + token.length, severity: "error", message: problem.message }];
}

export function Editor({ label, hint, text, language, problem, onChange }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const shown = useRef(text);

  useLayoutEffect(() => {
    const report = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(fromOutside))) return;
      shown.current = state.doc.toString();
      onChange(shown.current);
    });
    view.current = new EditorView({
      doc: text,
      parent: parent.current as HTMLElement,
      extensions: [
        [lineNumbers(), lintGutter(), history(), bracketMatching(), highlightSelectionMatches(), placeholder(hint)],
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label }),
        // The page opens a dropped file as a whole; the editor would paste it in.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
        language,
        report,
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    if (text === shown.current) return;
    shown.current = text;
    const changes = { from: 0, to: view.current?.state.doc.length, insert: text };
    view.current?.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: fromOutside.of(true),
    });
  }, [text]);

  useLayoutEffect(() => {
    view.current?.dispatch(setDiagnostics(view.current.state, diagnose(view.current.state.doc, problem)));
  }, [problem]);

  return <div class="editor" ref={parent} />;
}
