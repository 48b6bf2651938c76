import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Entry, isEarlierVersion } from "../session/entry.ts";
import type { Tab } from "../session/tab.ts";
import { counted } from "./wording.ts";

const clock = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

function titleOf({ name, subject }: Entry): string {
  return name || subject;
}

function detailsOf({ name, subject, lines }: Entry): string {
  const parts = [
    lines.source && counted(lines.source, "line"),
    lines.rules && `${counted(lines.rules, "line")} of rules`,
    name && subject,
  ];
  return parts.filter(Boolean).join(" · ");
}

function Row({ tab, entry, onOpen }: { tab: Tab; entry: Entry; onOpen(): void }): JSX.Element {
  const { history } = tab;
  return (
    <li>
      <button type="button" class="document" aria-current={entry.key === tab.entry?.key} onClick={onOpen}>
        <span>
          <b>{titleOf(entry)}</b>
          {isEarlierVersion(entry, history.entries) && <small>earlier version</small>}
          {history.failure && !history.isSaved(entry) && <small class="unsaved">not saved</small>}
          <time>{clock.format(entry.time)}</time>
        </span>
        <span class="details">{detailsOf(entry)}</span>
      </button>
      <button type="button" aria-label={`Remove ${titleOf(entry)}`} title="Remove" onClick={() => tab.remove(entry)}>
        ×
      </button>
    </li>
  );
}

function Documents({ tab, onOpened }: { tab: Tab; onOpened(): void }): JSX.Element {
  const [isGone, setGone] = useState(false);
  const { entries } = tab.history;
  const open = async (entry: Entry): Promise<void> => {
    if (entry.key === tab.entry?.key || (await tab.reopen(entry))) onOpened();
    else setGone(true);
  };
  return (
    <>
      {entries.length > 0 && (
        <ul>
          {entries.map((entry) => (
            <Row key={entry.key} tab={tab} entry={entry} onOpen={() => open(entry)} />
          ))}
        </ul>
      )}
      {isGone && <p role="alert">Another tab has changed that document. The list is now up to date.</p>}
      {tab.removed ? (
        <p role="status">
          <span>Removed {titleOf(tab.removed.entry)}.</span>
          <button type="button" class="undo" onClick={() => tab.undoRemove()}>
            Undo
          </button>
        </p>
      ) : (
        <p>Your text is kept in this browser only.</p>
      )}
    </>
  );
}

export function HistoryMenu({ tab }: { tab: Tab }): JSX.Element {
  const menu = useRef<HTMLElement>(null);
  const [isOpen, setOpen] = useState(false);
  const follow = ({ newState }: ToggleEvent): void => {
    setOpen(newState === "open");
    tab.history.sync();
  };
  return (
    <>
      <button type="button" popovertarget="history">
        History
      </button>
      <section id="history" class="history" aria-label="History" popover="auto" ref={menu} onBeforeToggle={follow}>
        {isOpen && <Documents tab={tab} onOpened={() => menu.current?.hidePopover()} />}
      </section>
    </>
  );
}
