import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** CodeMirror would scroll the page too. On a narrow screen, that pulls the user away from the control in hand. */
export const scrollsAlone: Extension = EditorView.scrollHandler.of((view, { head }, { y, yMargin }) => {
  if (y === "start") view.scrollDOM.scrollTo(0, view.lineBlockAt(head).top - yMargin);
  return y === "start";
});

/** Brings a position near the top of an editor that has `scrollsAlone`. */
export function scrollToTop(view: EditorView, position: number): void {
  view.dispatch({ effects: EditorView.scrollIntoView(position, { y: "start", yMargin: 2 * view.defaultLineHeight }) });
}
