import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { examples } from "../examples/mod.ts";
import logo from "../logo.svg";
import { haveSameText } from "../session/session.ts";
import type { Tab } from "../session/tab.ts";
import { combiner } from "../workers/mod.ts";
import type { RunResult } from "../workers/run.ts";
import { HistoryMenu } from "./history_menu.tsx";
import { ThemeButton } from "./theme_button.tsx";

interface ToolbarProps {
  tab: Tab;
  result: RunResult | undefined;
  onShare(): void;
}

interface ChoiceProps {
  label: string;
  value: string;
  choices: readonly string[];
  /** The text of the choice whose value is empty. */
  blank?: string;
  onChange(value: string): void;
}

const PASSES = ["combine", "scalarize", "scalarize,combine", "none"];

function Choice({ label, value, choices, blank, onChange }: ChoiceProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {blank && <option value="">{blank}</option>}
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </label>
  );
}

const titles = examples.map(({ title }) => title);

export function Toolbar({ tab, result, onShare }: ToolbarProps): JSX.Element {
  const { session } = tab;
  const [targets, setTargets] = useState<string[]>([]);
  useEffect(() => {
    if (targets.length === 0) combiner.call((api) => api.targetNames()).then(setTargets, () => undefined);
  }, [result]);
  const openExample = (title: string): void => {
    if (title !== "") tab.openExample(examples[titles.indexOf(title)]);
  };
  const example = examples.find((candidate) => haveSameText(candidate.session, session));
  return (
    <header class="toolbar">
      <h1>
        <img src={logo} alt="" /> dagfold
      </h1>
      <Choice label="Example" value={example?.title ?? ""} choices={titles} blank="Choose…" onChange={openExample} />
      <Choice
        label="Target"
        value={session.target}
        choices={targets}
        blank="detect"
        onChange={(target) => tab.choose({ target })}
      />
      <Choice label="Passes" value={session.passes} choices={PASSES} onChange={(passes) => tab.choose({ passes })} />
      <span class="note" />
      <HistoryMenu tab={tab} />
      <button type="button" onClick={onShare}>
        Share
      </button>
      <ThemeButton />
    </header>
  );
}
