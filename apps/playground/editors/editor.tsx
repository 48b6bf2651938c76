import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Edit } from "../session/tab.ts";
import type { Problem } from "../workers/problem.ts";

interface EditorProps {
  label: string;
  hint: string;
  text: string;
  language: Extension;
  problems: readonly Problem[];
  onEdit(edit: Edit): void;
}

function diagnose(document: Text, problem: Problem): Diagnostic[] {
  if (!problem.place) return [];
  const line = document.line(Math.min(problem.place.line, document.lines));
  const before = new TextDecoder().decode(new TextEncoder().encode(line.text).subarray(0, problem.place.column - 1));
  const token = /^[^\s,()]*/.exec(line.text.slice(before.length))?.[0] ?? "";
  const from = line.from + before.length;
  return [{ from, to: from + token.length, severity: "error", message: problem.message }];
}

function editOf({ state, changes }: ViewUpdate): Edit {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return { text: state.doc.toString(), removed };
}

export function Editor({ label, hint, text, language, problems, onEdit }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const shown = useRef<string | undefined>(undefined);

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: parent.current as HTMLElement });
    return () => view.current?.destroy();
  }, []);

  // Text from outside gets a new state, so that Undo cannot carry one document into another.
  useLayoutEffect(() => {
    if (text === shown.current) return;
    shown.current = text;
    const report = EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      const edit = editOf(update);
      shown.current = edit.text;
      onEdit(edit);
    });
    const extensions = [
      [lineNumbers(), lintGutter(), history(), bracketMatching(), highlightSelectionMatches(), placeholder(hint)],
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      // The page opens a dropped file as a whole; the editor would paste it in.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      language,
      report,
    ];
    view.current?.setState(EditorState.create({ doc: text, extensions }));
    view.current?.scrollDOM.scrollTo(0, 0);
  }, [text]);

  useLayoutEffect(() => {
    if (!view.current) return;
    const { state } = view.current;
    const diagnostics = problems.flatMap((problem) => diagnose(state.doc, problem));
    view.current.dispatch(setDiagnostics(state, diagnostics));
  }, [problems]);

  return <div class="editor" ref={parent} />;
}
