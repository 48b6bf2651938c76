import { type Chunk, getChunks, unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { irLanguage } from "./languages.ts";
import { diffLines } from "./line_diff.ts";
import { scrollsAlone, scrollToTop } from "./scrolling.ts";

interface DiffProps {
  label: string;
  before: string;
  after: string;
}

const FOLDING = { margin: 2, minSize: 4 };

function stateOf({ label, before, after }: DiffProps): EditorState {
  return EditorState.create({
    doc: after,
    extensions: [
      irLanguage,
      scrollsAlone,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ "aria-label": label }),
      unifiedMergeView({
        original: before,
        mergeControls: false,
        highlightChanges: false,
        collapseUnchanged: before === after ? undefined : FOLDING,
        diffConfig: { override: diffLines },
      }),
    ],
  });
}

/** IR that cannot be edited, with the lines that it replaces. Unchanged text is folded, and buttons go between changes. */
export function Diff(props: DiffProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const state = useMemo(() => stateOf(props), [props.before, props.after]);
  const changes = getChunks(state)?.chunks ?? [];
  const [visited, setVisited] = useState<Chunk>();
  const index = Math.max(0, changes.indexOf(visited as Chunk));

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: parent.current as HTMLElement });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    view.current?.setState(state);
    view.current?.scrollDOM.scrollTo(0, 0);
  }, [state]);

  function jump(distance: number): void {
    const change = changes[(index + distance + changes.length) % changes.length];
    setVisited(change);
    scrollToTop(view.current as EditorView, Math.min(change.fromB, state.doc.length));
  }

  return (
    <div class="diff">
      <div class="editor" ref={parent} />
      {changes.length > 1 && (
        <div class="floating">
          <span class="count">
            Change {index + 1} of {changes.length}
          </span>
          <button type="button" aria-label="Previous change" onClick={() => jump(-1)}>
            ↑
          </button>
          <button type="button" aria-label="Next change" onClick={() => jump(1)}>
            ↓
          </button>
        </div>
      )}
    </div>
  );
}
