import type { JSX } from "preact";
import type { Tab } from "../session/tab.ts";
import type { Notice } from "../session/use_tab.ts";

interface NoticesProps {
  tab: Tab;
  notice: Notice | undefined;
  onDismiss(): void;
}

const FAILURES = {
  full: "Not saved: the browser's storage is full. Remove something from History, or copy your text before you close this tab.",
  blocked: "Not saved: this browser does not let the page store anything. Copy your text before you close this tab.",
};

/** The first two bars follow from the tab's state, so that no passing notice can push them away. */
export function Notices({ tab, notice, onDismiss }: NoticesProps): JSX.Element {
  const { failure } = tab.history;
  return (
    <div class="notices">
      {failure && (
        <div class="notice error" role="alert">
          {FAILURES[failure]}
        </div>
      )}
      {tab.visiting && tab.wayBack && (
        <div class="notice" role="status">
          <span>Opened {tab.visiting}.</span>
          <button type="button" onClick={() => tab.goBack()}>
            Back to my text
          </button>
        </div>
      )}
      {notice && (
        <div class={`notice ${notice.isError ? "error" : ""}`} role={notice.isError ? "alert" : "status"}>
          <span>{notice.text}</span>
          <button type="button" class="dismiss" aria-label="Dismiss" onClick={onDismiss}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
