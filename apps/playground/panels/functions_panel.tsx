import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FunctionResult } from "../workers/run.ts";
import { CostShare } from "./costs.tsx";
import { counted } from "./wording.ts";

interface FunctionsPanelProps {
  /** Best first. */
  functions: readonly FunctionResult[];
  chosen: FunctionResult;
  isStale: boolean;
  onChoose(choice: FunctionResult): void;
}

/** A module can have many thousand functions, so the list grows as it is scrolled. */
const ROWS_AT_A_TIME = 100;
const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

function Row({
  entry,
  isChosen,
  onChoose,
}: {
  entry: FunctionResult;
  isChosen: boolean;
  onChoose(): void;
}): JSX.Element {
  const { name, gain, stepCount } = entry;
  return (
    <button
      type="button"
      role="option"
      id={`function-${entry.index}`}
      aria-selected={isChosen}
      tabIndex={-1}
      title={name}
      onClick={onChoose}
    >
      <code class="one-line">{name}</code>
      <small class="one-line">
        {gain ? (
          <>
            <CostShare {...gain} /> {gain.loopCount > 0 ? "per turn" : "in all"} · {counted(stepCount, "rewrite")}
          </>
        ) : (
          "unchanged"
        )}
      </small>
    </button>
  );
}

export function FunctionsPanel({ functions, chosen, isStale, onChoose }: FunctionsPanelProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState("");
  const [rowCount, setRowCount] = useState(ROWS_AT_A_TIME);
  const matches = useMemo(() => {
    const wanted = query.trim().replace(/^@/, "").toLowerCase();
    return functions.filter(({ name }) => name.toLowerCase().includes(wanted));
  }, [functions, query]);
  const changedCount = useMemo(() => functions.filter(({ gain }) => gain).length, [functions]);

  // Keys can come faster than the page is drawn, and each must start from where the last one led.
  const latest = useRef(chosen);
  latest.current = chosen;
  function choose(choice: FunctionResult): void {
    latest.current = choice;
    onChoose(choice);
  }

  function followKey(event: KeyboardEvent): void {
    const move = event.key === "Enter" ? 0 : MOVES[event.key];
    if (move === undefined || matches.length === 0) return;
    event.preventDefault();
    const from = matches.indexOf(latest.current);
    choose(matches[from < 0 ? 0 : Math.max(0, Math.min(matches.length - 1, from + move))]);
  }

  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const row = box.querySelector<HTMLElement>("[aria-selected=true]");
    // `scrollIntoView` would scroll the page too.
    const lowest = row ? row.offsetTop + row.offsetHeight - box.clientHeight : 0;
    box.scrollTop = Math.max(lowest, Math.min(box.scrollTop, row?.offsetTop ?? 0));
  }, [chosen.name, query]);

  function growNearEnd({ scrollTop, scrollHeight, clientHeight, children }: HTMLElement): void {
    if (scrollTop + 2 * clientHeight > scrollHeight) setRowCount(children.length + ROWS_AT_A_TIME);
  }

  const rows = matches.slice(0, Math.max(rowCount, matches.indexOf(chosen) + 1));
  return (
    <section class={`panel functions ${isStale ? "stale" : ""}`} aria-label="Functions">
      <header>
        <h2>Functions</h2>
        <span class="note">
          {changedCount} of {functions.length} changed
        </span>
      </header>
      <input
        type="search"
        aria-label="Search functions"
        placeholder="Search"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={followKey}
      />
      <div
        role="listbox"
        aria-label="Function"
        aria-activedescendant={`function-${chosen.index}`}
        tabIndex={0}
        ref={list}
        onKeyDown={followKey}
        onScroll={({ currentTarget }) => growNearEnd(currentTarget)}
      >
        {rows.map((entry) => (
          <Row
            key={entry.index}
            entry={entry}
            isChosen={entry === chosen}
            onChoose={() => {
              choose(entry);
              list.current?.focus();
            }}
          />
        ))}
      </div>
      {matches.length === 0 && <p class="footnote">No function has that in its name.</p>}
    </section>
  );
}
