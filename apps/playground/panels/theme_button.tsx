import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { preference } from "../session/preferences.ts";

const saved = preference("localStorage", "dagfold.theme");

/** The page follows the system's theme until this is pressed. */
export function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useState(saved.get);
  useLayoutEffect(() => {
    if (theme) document.documentElement.dataset.theme = theme;
  }, [theme]);
  const toggle = (): void => {
    const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const other = isDark ? "light" : "dark";
    setTheme(other);
    saved.set(other);
  };
  return (
    <button type="button" aria-label="Switch the theme" title="Switch the theme" onClick={toggle}>
      ◐
    </button>
  );
}
