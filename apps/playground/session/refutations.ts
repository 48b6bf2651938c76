// What Prove has refuted. It holds for the rule in any document and any tab, so it is kept apart from the history.
import { useEffect, useState } from "preact/hooks";
import { preference } from "./preferences.ts";

/** Why each claim is wrong, a line each. The keys come from `claimOf`. */
export type Refutations = Readonly<Record<string, readonly string[]>>;

export interface Finding {
  claim: string;
  /** Undefined if the claim is proved. */
  refutation: readonly string[] | undefined;
}

const MOST_KEPT = 100;
const KEY = "dagfold.refutations";
const stored = preference("localStorage", KEY);

/** Gives `known` itself if the findings hold no news. */
export function withFindings(known: Refutations, findings: readonly Finding[]): Refutations {
  const news = findings.filter(({ claim, refutation }) => claim in known !== (refutation !== undefined));
  if (news.length === 0) return known;
  const all = new Map(Object.entries(known));
  for (const { claim, refutation } of news) {
    if (refutation) all.set(claim, refutation);
    else all.delete(claim);
  }
  return Object.fromEntries([...all].slice(-Math.max(MOST_KEPT, findings.length)));
}

export function useRefutations(): [Refutations, (findings: readonly Finding[]) => void] {
  const [known, setKnown] = useState((): Refutations => JSON.parse(stored.get() ?? "{}"));
  useEffect(() => {
    const follow = ({ key, newValue }: StorageEvent): void => {
      if (key === KEY && newValue) setKnown(JSON.parse(newValue));
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const record = (findings: readonly Finding[]): void =>
    setKnown((old) => {
      const next = withFindings(old, findings);
      stored.set(JSON.stringify(next));
      return next;
    });
  return [known, record];
}
