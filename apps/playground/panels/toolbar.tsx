import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { examples } from "../examples/mod.ts";
import logo from "../logo.svg";
import type { SessionControl } from "../session/use_session.ts";
import { combiner } from "../workers/mod.ts";
import type { RunResult } from "../workers/run.ts";

interface ChoiceProps {
  label: string;
  value: string;
  choices: readonly string[];
  /** The text of the choice whose value is empty. */
  blank?: string;
  onChange(value: string): void;
}

const PASSES = ["combine", "scalarize", "scalarize,combine", "none"];
const THEME_KEY = "dagfold.theme";

function Choice({ label, value, choices, blank, onChange }: ChoiceProps): JSX.Element {
  // A module can have many thousand functions, and the toolbar is drawn at every key.
  const options = useMemo(
    () =>
      choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      )),
    [choices],
  );
  return (
    <label>
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {blank && <option value="">{blank}</option>}
        {options}
      </select>
    </label>
  );
}

function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const other = theme === "dark" ? "light" : "dark";
  const apply = (chosen: string): void => {
    document.documentElement.style.colorScheme = chosen;
    setTheme(chosen);
  };
  useEffect(() => {
    const stored = localStorage.getItem(THEME_KEY);
    if (stored) apply(stored);
  }, []);
  const toggle = (): void => {
    apply(other);
    localStorage.setItem(THEME_KEY, other);
  };
  return (
    <button type="button" aria-label={`Use the ${other} theme`} title={`Use the ${other} theme`} onClick={toggle}>
      ◐
    </button>
  );
}

const titles = examples.map(({ title }) => title);

export function Toolbar({ control, result }: { control: SessionControl; result: RunResult | undefined }): JSX.Element {
  const { session, edit, replace, share } = control;
  const [targets, setTargets] = useState<string[]>([]);
  useEffect(() => {
    if (targets.length === 0) combiner.call((api) => api.targetNames()).then(setTargets, () => undefined);
  }, [result]);
  const openExample = (title: string): void => {
    if (title !== "") replace(examples[titles.indexOf(title)].session, "an example");
  };
  const example = examples.find((candidate) => candidate.session.source === session.source);
  return (
    <header class="toolbar">
      <h1>
        <img src={logo} alt="" /> dagfold
      </h1>
      <Choice label="Example" value={example?.title ?? ""} choices={titles} blank="Choose…" onChange={openExample} />
      <Choice
        label="Function"
        value={result?.chosen?.name ?? ""}
        choices={result?.functionNames ?? []}
        onChange={(functionName) => edit({ functionName })}
      />
      <Choice
        label="Target"
        value={session.target}
        choices={targets}
        blank="detect"
        onChange={(target) => edit({ target })}
      />
      <Choice label="Passes" value={session.passes} choices={PASSES} onChange={(passes) => edit({ passes })} />
      <span class="note" />
      <button type="button" onClick={share}>
        Share
      </button>
      <ThemeButton />
    </header>
  );
}
