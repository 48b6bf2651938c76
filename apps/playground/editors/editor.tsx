import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { JSX, Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import type { Edit } from "../session/tab.ts";
import type { Problem, TextPlace } from "../workers/problem.ts";
import { scrollsAlone, scrollToTop } from "./scrolling.ts";

/** A message in the text. It is an error unless it says otherwise. */
export interface Mark extends Problem {
  severity?: Diagnostic["severity"];
}

export interface EditorControls {
  /** Puts the cursor there. */
  goTo(place: TextPlace): void;
  /** Scrolls to a line, unless the user is at work in the editor. */
  showLine(line: number): void;
}

interface EditorProps {
  label: string;
  hint: string;
  text: string;
  language: Extension;
  marks: readonly Mark[];
  controls: Ref<EditorControls>;
  onEdit(edit: Edit): void;
}

/** The token at a place. The text may have changed since, so the place may lie past its end. */
function rangeAt(document: Text, place: TextPlace): { from: number; to: number } {
  const line = document.line(Math.min(place.line, document.lines));
  const before = new TextDecoder().decode(new TextEncoder().encode(line.text).subarray(0, place.column - 1));
  const token = /^[^\s,()]*/.exec(line.text.slice(before.length))?.[0] ?? "";
  const from = line.from + before.length;
  return { from, to: from + token.length };
}

function diagnose(document: Text, { place, message, severity = "error" }: Mark): Diagnostic[] {
  return place ? [{ ...rangeAt(document, place), severity, message }] : [];
}

function controlsOf(view: EditorView): EditorControls {
  return {
    goTo(place) {
      const { from } = rangeAt(view.state.doc, place);
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    },
    showLine(line) {
      const { doc } = view.state;
      if (!view.hasFocus) scrollToTop(view, doc.line(Math.min(line, doc.lines)).from);
    },
  };
}

function editOf({ state, changes }: ViewUpdate): Edit {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return { text: state.doc.toString(), removed };
}

export function Editor({ label, hint, text, language, marks, controls, onEdit }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const shown = useRef<string | undefined>(undefined);

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: parent.current as HTMLElement });
    return () => view.current?.destroy();
  }, []);

  useImperativeHandle(controls, () => controlsOf(view.current as EditorView), []);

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
      scrollsAlone,
      language,
      report,
    ];
    view.current?.setState(EditorState.create({ doc: text, extensions }));
    view.current?.scrollDOM.scrollTo(0, 0);
  }, [text]);

  useLayoutEffect(() => {
    if (!view.current) return;
    const { state } = view.current;
    const diagnostics = marks.flatMap((mark) => diagnose(state.doc, mark));
    view.current.dispatch(setDiagnostics(state, diagnostics));
  }, [marks]);

  return <div class="editor" ref={parent} />;
}
