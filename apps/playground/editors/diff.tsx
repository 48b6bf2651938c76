import { getChunks, unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { irLanguage } from "./languages.ts";

interface DiffProps {
  label: string;
  before: string;
  after: string;
}

/** A diff that takes longer is finished coarsely, so that the page stays responsive. */
const DIFF_TIME_MS = 40;

/** IR that cannot be edited, with the lines that it replaces. It opens at the first change. */
export function Diff({ label, before, after }: DiffProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const state = EditorState.create({
      doc: after,
      extensions: [
        irLanguage,
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ "aria-label": label }),
        unifiedMergeView({
          original: before,
          mergeControls: false,
          highlightChanges: false,
          diffConfig: { timeout: DIFF_TIME_MS },
        }),
      ],
    });
    const firstChange = getChunks(state)?.chunks.at(0)?.fromB ?? 0;
    const scrollTo = EditorView.scrollIntoView(Math.min(firstChange, state.doc.length), { y: "nearest", yMargin: 60 });
    const view = new EditorView({ state, parent: parent.current as HTMLElement });
    // On a narrow screen the page scrolls, and must not be pulled to this view.
    if (document.documentElement.scrollHeight <= innerHeight) view.dispatch({ effects: scrollTo });
    return () => view.destroy();
  }, [before, after]);

  return <div class="editor" ref={parent} />;
}
